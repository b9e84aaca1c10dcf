import contextlib
import random

from msgspec.structs import replace

from tabletop.audience.advice import advice
from tabletop.audience.public import Advice
from tabletop.odds import endgame
from tabletop.prep.house import HouseRules
from tabletop.prep.sheets import Clock
from tabletop.rules import commands as c
from tabletop.rules.decide import decide
from tabletop.rules.nights.night import begin
from tabletop.rules.state import Card
from tabletop.session.dice import seeded
from tabletop.words import Refusal
from tests.random_play import NAMES, random_command, random_new

TO_THE_ENDGAME = (c.SkipRound(),) * 4
STORM = c.Scene(risks=("Fire", "Flood"), rewards=("A secret",))


def after(game, size, *commands, seed="a", **rules):
    night = begin(c.New(game, tuple(NAMES[:size]), HouseRules(**rules)))
    for command in commands:
        night = decide(night, command, seeded(seed)).night
    return night


def test_a_pool_says_what_it_covers_and_what_one_more_die_adds():
    assert advice(after("crisis", 4, STORM)).lines == (
        "4 dice: 69% to stop all risks, 31% to win all cards",
        "With one more die: 81% and 50%",
    )
    assert (
        advice(after("crisis", 4, STORM, success_on=5)).lines[0]
        == "4 dice: 41% to stop all risks, 11% to win all cards"
    )


def test_dice_that_are_already_known_count_as_they_lie():
    escalated = after("crisis", 2, STORM, c.Escalate("Mara", "A gun", value=6))
    assert advice(escalated).lines[0] == "3 dice: 75% to stop all risks, 25% to win all cards"
    banked = after("crisis", 2, c.FillBank((6, 1, 2, 4)), STORM, dice_bank=True)
    assert advice(banked).lines[0] == "Best picks: 100% to stop all risks, 0% to win all cards"
    assert advice(after("crisis", 2, STORM, dice_bank=True)).lines[0].startswith("Best picks: 56% to stop")


def test_a_rolled_pool_says_how_far_short_it_is():
    assert advice(after("crisis", 3, STORM, c.Roll((6, 5, 1)))) == Advice(
        ("Well placed, these dice win 2 of 3 cards", "One more die succeeds 50% of the time")
    )
    assert advice(after("mixed", 2, STORM, c.Roll((1,)))) == Advice(
        ("Well placed, these dice stop 0 of 2 risks", "One more die succeeds 50% of the time"),
        {1: "reroll: 50% succeeds"},
    )


def test_a_pool_says_what_it_wins_at_no_cost():
    assert advice(after("crisis", 4, STORM, cost_up_to=4)).lines == (
        "4 dice: 69% to stop all risks, 31% to win all cards",
        "At no cost: 41% and 11%",
        "With one more die: 81% and 50%",
    )
    rolled = after("crisis", 3, STORM, c.Roll((6, 4, 4)), cost_up_to=4)
    assert advice(rolled).lines == ("Well placed, these dice win every card, 2 at a cost",)
    ruled = decide(rolled, c.Overrule(1, True), seeded("a")).night
    assert advice(ruled).lines == ("Well placed, these dice win every card, 1 at a cost",)


def test_a_pool_says_when_it_leaves_an_ability_out():
    lucky = c.Give("Mara", ability="Lucky", on=(1,), does="reroll")
    assert advice(after("crisis", 4, lucky, STORM)).lines[1] == "With one more die: 81% and 50% (no ability used)"
    assert advice(after("crisis", 2, lucky, STORM, c.Roll((1, 6)))).lines[1].endswith("(no ability used)")
    assert "ability" not in advice(after("crisis", 2, lucky, STORM, c.Roll((2, 6)))).lines[1]


def test_a_contest_counts_only_those_who_roll():
    scene = c.Scene(who=("Mara", "Ife", "Tomás"))
    assert advice(after("escape", 3, scene, c.Ignore("Ife"))).lines == (
        "Each, with no rerolls: loses Stress 58%, wins a Prize 42%",
    )


def test_a_reroll_is_weighed_only_while_it_can_be_bought():
    rolled = (c.Scene(who=("Mara", "Ife")), c.Roll((4, 6, 3)))
    assert advice(after("escape", 2, *rolled)).dice == {
        1: "reroll: 33% helps",
        2: "reroll: 33% safe",
        3: "reroll: 33% safe",
    }
    assert 3 not in advice(after("escape", 2, *rolled, c.Reroll("Ife", 3, 1))).dice
    assert advice(after("escape", 2, *rolled, starting_prizes=0)) == Advice()


def test_last_standing_follows_the_dice_showing_and_the_house_rules():
    level = after("escape", 2, *TO_THE_ENDGAME, starting_stress=1)
    assert advice(level).sheets == {1: "last standing 50%", 2: "last standing 50%"}
    assert advice(replace(level, rules=HouseRules(wipe_out="nobody escapes"))).sheets[1] == "last standing 36%"
    rolled = decide(level, c.Roll((1, 2, 5)), seeded("a")).night
    assert advice(rolled).sheets == {1: "last standing 0%", 2: "last standing 100%"}


def test_a_large_endgame_waits_for_a_patient_call_and_is_then_remembered():
    endgame._KEPT[True] = endgame._Solved(2**64, True)
    night = after("escape", 8, *TO_THE_ENDGAME)
    assert (advice(night).pending, advice(night).sheets) == (True, {})
    assert advice(night, patient=True).sheets[8] == "last standing 13%"
    assert len(advice(decide(night, c.Roll(), seeded("a")).night).sheets) == 8


def test_stress_corrected_beyond_counting_says_so():
    night = after("escape", 12, *TO_THE_ENDGAME, *(c.Correct(name, stress=12) for name in NAMES[:12]))
    assert advice(night, patient=True).lines[-1].startswith("Too much Stress")


def test_the_last_turn_names_the_better_die_to_reroll():
    alone = (c.Correct("Ife", stress=0), c.Correct("Ife", prizes=0), c.Correct("Mara", stress=1, prizes=0))
    assert advice(after("escape", 2, *alone, c.Roll((6, 4)))) == Advice(
        ("Escapes 67% of the time, with 1 reroll well used",),
        {1: "if rerolled: 67% to escape", 2: "if rerolled: 17% to escape"},
    )


def test_the_last_turn_says_what_the_dead_could_do():
    rich = (c.Correct("Ife", stress=0), c.Correct("Ife", prizes=24), c.Correct("Mara", stress=3, prizes=9))
    hindered, left_alone = advice(after("escape", 2, *rich)).lines
    assert hindered.endswith("if the dead hinder (24 Prizes)") and left_alone == "If they spend none: all but certain"
    assert "99%" not in hindered


def test_the_seed_changes_nothing():
    assert advice(after("mixed", 3, STORM, seed="a")) == advice(after("mixed", 3, STORM, seed="b")) != Advice()


def test_in_any_play_it_is_short_and_secrets_change_nothing():
    advised = set()
    for seed in range(40):
        rng = random.Random(seed)
        night = begin(random_new(rng))
        for _ in range(200):
            with contextlib.suppress(Refusal):
                night = decide(night, random_command(rng, night), seeded(str(seed))).night
                given = advice(night)
                assert len(given.lines) <= 3 and all(len(line) < 60 for line in given.lines)
                if challenge := night.challenge:
                    secret = replace(challenge, cards=(Card("risk", "Secret", True, number=99), *challenge.in_play))
                    assert advice(replace(night, challenge=secret, clocks=(Clock("Doom", hidden=True),))) == given
                    advised |= {challenge.kind} if given.lines else set()
    assert advised == {"pool", "contest", "endgame", "last turn"}
