"""One grammar for play, the editor and pasting."""

import pytest

from tabletop.prep import shorthand
from tabletop.prep.cards import Effect, PreparedCard
from tabletop.prep.names import Known
from tabletop.prep.sheets import Clock, Trait
from tabletop.words import Refusal

LEADS = ["", "- ", "-", "•\t", "* ", "\uf0b7\t", "1. ", "12) ", "(a) ", "iv. ",
         "\ufeff", "\u200b", "\u00a0", "> - [ ] ", "o\t",
         "➤ ", "**", "Risk: ", "- Risk 2: ", "§ ", "1.2. ", "– ", "\u3164", "1\t"]  # fmt: skip


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("mark", ["?", "? ", "？"])
def test_a_question_mark_hides_a_card_after_any_bullet_number_or_unseen_character(lead, mark):
    assert shorthand.cards(f"{lead}{mark}The guide is a spy") == (PreparedCard("risk", "The guide is a spy", True),)


@pytest.mark.parametrize(("line", "card"), [
    ("Reward 1: Complete the journey", PreparedCard("reward", "Complete the journey")),
    ("- Reward: Gold", PreparedCard("reward", "Gold")),
    ("\uf0b7\t**reward:** Gold", PreparedCard("reward", "Gold")),
    ("1. Fire", PreparedCard("risk", "Fire")),
    ("• + Gold", PreparedCard("reward", "Gold")),
    ("+ ?Gold", PreparedCard("reward", "Gold", True)),
    ("?+ Gold", PreparedCard("reward", "Gold", True)),
    ("Hidden risk: A spy", PreparedCard("risk", "A spy", True)),
    ("Risk (needs 2): Fire", PreparedCard("risk", "Fire", needs=2)),
    ("Fire (needs 3)", PreparedCard("risk", "Fire", needs=3)),
    ("Risk: Poison -> Poisoned", PreparedCard("risk", "Poison", effects=(Effect("condition", "Poisoned"),))),
    *((text, PreparedCard("risk", text)) for text in (
        "+2 torches", "3 guards arrive", "A. Smith arrives", "Who? Me?",
        "Is it a trap?", "Port → Reef", "1.5 days lost",
    )),
])  # fmt: skip
def test_cards(line, card):
    assert shorthand.cards(line) == (card,)


@pytest.mark.parametrize(("text", "kind", "traits"), [
    ("Supplies 3", None, [Trait("counter", "Supplies", 3)]),
    ("Supplies 3", "counter", [Trait("counter", "Supplies", 3)]),
    ("Rope, Map", None, [Trait("asset", "Rope"), Trait("asset", "Map")]),
    ("Rope,Map", "asset", [Trait("asset", "Rope"), Trait("asset", "Map")]),
    ("Salves x2, skill: Catch 22", "asset", [Trait("asset", "Salves", 2), Trait("skill", "Catch 22")]),
    ("Key to room 101", "asset", [Trait("asset", "Key to room 101")]),
    ("1,000 coins", None, [Trait("asset", "1,000 coins")]),
])  # fmt: skip
def test_traits(text, kind, traits):
    assert shorthand.traits(text, kind) == traits


def test_a_known_name_may_hold_a_comma_or_end_in_a_number():
    known, card = Known(clocks=(Clock("Doom, at last"), Clock("Act 2"))), PreparedCard("risk", "Fire")
    assert shorthand.effects("Doom, at last\nAct 2, Hurt", card, known) == [
        Effect("clock", "Doom, at last"), Effect("clock", "Act 2"), Effect("condition", "Hurt"),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("typed", "on", "does"),
    [
        ("Lucky (on 1-2: reroll)", (1, 2), "reroll"),
        ("ability: Lucky (on 1, 6: Twin)", (1, 6), "twin"),
        ("Lucky (on 5+ extra)", (5, 6), "extra"),
        ("Lucky (on 3 or 4)", (3, 4), None),
    ],
)
def test_an_ability_is_typed_with_its_faces_and_what_it_does(typed, on, does):
    assert shorthand.traits(f"Rope, {typed}, Map")[1] == Trait("ability", "Lucky", on=on, does=does)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("Lucky (on 7)", "1 to 6"), ("Lucky (on 6: fly)", "not “fly”"), ("ability: Lucky", "its faces")],
)
def test_an_ability_that_cannot_be_read_says_why(typed, cause):
    with pytest.raises(Refusal, match=cause):
        shorthand.traits(typed)


def test_traits_and_names_are_written_as_they_are_read():
    names = ["Rope", "Room 101", "Salt, pepper", "skill: none", "Boat (on loan)", "Lamp (reusable)", "x2", "Ammo x3"]
    held = [
        trait
        for name in names
        for trait in (
            *(Trait(kind, name) for kind in ("asset", "skill", "condition")),
            Trait("asset", name, 2, True),
            Trait("counter", name, 0),
            Trait("ability", name, on=(1, 2, 6), does="nudge"),
        )
    ]
    assert shorthand.traits(", ".join(map(shorthand.written_trait, held))) == held
    assert ", ".join(map(shorthand.written_trait, held[:6])) == (
        "Rope, skill: Rope, condition: Rope, Rope x2 (reusable), Rope 0, Rope (on 1/2/6: nudge)"
    )
    assert shorthand.names(shorthand.written_names(names)) == names


@pytest.mark.parametrize(
    ("line", "text", "short", "needs"),
    [
        ("+Their jeep, keys and all (short: Jeep)", "Their jeep, keys and all", "Jeep", 1),
        ("+Their jeep (needs 2) (Short: The jeep)", "Their jeep", "The jeep", 2),
        ("Reward: Their jeep (short: Jeep) (needs 3) -> Jeep", "Their jeep", "Jeep", 3),
        ("+(short: Jeep)", "(short: Jeep)", "", 1),
        ("+A rope (short: ) (short, frayed)", "A rope (short: ) (short, frayed)", "", 1),
    ],
)
def test_a_card_may_end_in_its_short_name(line, text, short, needs):
    [card] = shorthand.cards(line)
    assert (card.text, card.short, card.needs) == (text, short, needs)


def test_brackets_keep_their_commas_and_a_plural_holds_for_its_line():
    assert shorthand.traits("Prayer book (old, wet), skills: Medicine, Latin, asset: Rum\nSaw") == [
        Trait("asset", "Prayer book (old, wet)"),
        Trait("skill", "Medicine"),
        Trait("skill", "Latin"),
        Trait("asset", "Rum"),
        Trait("asset", "Saw"),
    ]
    awkward = [Trait("asset", "Frown :("), Trait("asset", "skills: none"), Trait("asset", "Smile :)")]
    assert shorthand.traits(", ".join(map(shorthand.written_trait, awkward))) == awkward
    assert shorthand.names(shorthand.written_names(["Frown :(", "Smile :)"])) == ["Frown :(", "Smile :)"]


def test_a_typed_arrow_leads_to_effects_with_no_label_too():
    assert shorthand.cards("Ice -> Injured") == (
        PreparedCard("risk", "Ice", effects=(Effect("condition", "Injured"),)),
    )
