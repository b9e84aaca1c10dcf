import pytest

from tabletop.prep.house import HouseRules
from tabletop.storage.personal.rule_sets import forget_set, keep_set, kept_sets, rules_called
from tabletop.words import Refusal

GRITTY = HouseRules(success_on=5)


def test_a_set_is_kept_replaced_and_forgotten_by_its_name_however_it_is_typed():
    keep_set("../Thursday’s: table", HouseRules(dice_bank=True))
    keep_set("Gritty", HouseRules())
    keep_set(" gritty ", GRITTY)
    assert ([each.name for each in kept_sets().sets.values()], rules_called("GRITTY")) == (
        ["../Thursday’s: table", "gritty"],
        GRITTY,
    )
    forget_set("Gritty")
    with pytest.raises(Refusal, match="Thursday’s: table"):
        rules_called("Gritty")


def test_a_damaged_set_is_named_and_left_alone_and_costs_no_other(data_dir):
    keep_set("Gritty", GRITTY)
    (damaged := data_dir / "house-rules" / "mine.json").write_text('{"name": "Mine", "rules": {"success_on": 9}}')
    keep_set("Mine", GRITTY)
    kept = kept_sets()
    assert len(kept.sets) == 2 and "mine.json" in kept.problems[0] and "9" in damaged.read_text()
