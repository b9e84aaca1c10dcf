import pytest

from tabletop.prep.cards import PreparedCard
from tabletop.prep.sheets import PreparedCharacter, Trait
from tabletop.prep.tables import Table
from tabletop.rules.commands import New
from tests.rules.book import Play, crisis, escape

SIXTEEN = tuple(f"Risk {number}" for number in range(16))


def test_a_challenge_holds_16_cards():
    assert "at most 16 cards" in crisis("Mara").why_not.scene(risks=SIXTEEN, rewards=("One more",))
    night = crisis("Mara").scene(risks=SIXTEEN)
    no = night.why_not
    refusals = {no.card("risk", "More", hidden=True), no.push("Mara", "More"), no.escalate("Mara", "Gun", "More")}
    assert refusals | {no.deal((PreparedCard("risk", "More"),))} == {"A challenge holds at most 16 cards."}
    assert len(night.remove_card(1).card("risk", "More").cards) == 16


def test_a_challenge_holds_36_dice_and_keeps_room_for_the_roll():
    night = crisis(*"ABCDEFGHIJKL", dice_per_character=2).give("A", asset="Flare").scene()
    for _ in range(12):
        night.escalate("A", "Gun")
    assert "at most 36 dice" in night.why_not.escalate("A", "Gun")
    assert len(night.roll().dice) == 36
    assert (
        night.why_not.boost("A", asset="Flare")
        == night.why_not.push("A", "More")
        == "A challenge holds at most 36 dice."
    )


@pytest.mark.parametrize(
    ("verb", "before"),
    [("card", ("risk",)), ("edit_card", (1,)), ("push", ("Mara",)), ("change", ()), ("limits", ())],
)
def test_a_text_holds_2000_characters(verb, before):
    night = crisis("Mara").scene(risks=("Fire",))
    assert "can hold 2,000 characters, and this one has 2,001" in getattr(night.why_not, verb)(*before, "é" * 2001)
    assert "é" * 2000 in repr(getattr(night, verb)(*before, "é" * 2000).session.steps[-1])


def test_a_note_holds_20000_characters():
    assert "can hold 20,000 characters" in crisis("Mara").why_not.note("é" * 20_001)
    assert crisis("Mara").note("é" * 20_000).scene(notes="é" * 20_000).state.challenge.notes == "é" * 20_000


def test_too_many_tables_are_refused_before_any_is_kept(monkeypatch):
    night, tables = crisis("Mara"), tuple(Table(str(n), "d6", ()) for n in range(10_000))
    monkeypatch.setattr("tabletop.rules.play.cards.e.TableKept", None)
    assert "at most 200 tables" in night.why_not.scene(tables=tables)


def test_a_name_holds_200_characters():
    assert "can hold 200 characters" in crisis("Mara").why_not.join("x" * 201)
    assert crisis("Mara").join("x" * 200).living == ["Mara", "x" * 200]


def test_words_are_tidied_but_stay_text():
    assert crisis("Mara").scene(risks=("  D&D\n<b>x</b>\x00\ud800 ",)).cards == ["D&D <b>x</b>"]


@pytest.mark.parametrize(("name", "why"), [(" ", "blank"), ("gm", "called GM"), ("IFE ", "already a character")])
def test_joining_and_renaming_need_a_name_of_ones_own(name, why):
    night = escape("Mara", "Ife")
    assert why in night.why_not.join(name)
    assert why in night.why_not.describe("Mara", name)


def test_a_prepared_sheet_holds_no_negative_count_and_no_asset_of_which_there_is_none():
    traits = (Trait("counter", "Food", -2), Trait("asset", "Flare", 0), Trait("asset", "Coin", 500))
    night = Play(New("crisis", (PreparedCharacter("Mara", traits=traits),), party=traits))
    assert night.holds("Mara") == night.holds() == {"Food": 0, "Coin": 99}
    assert "no asset called “Flare”" in night.scene().why_not.boost("Mara", asset="Flare")


def test_a_sheet_holds_40_things_and_a_night_8_clocks():
    night = crisis("Mara")
    for number in range(40):
        night.give("Mara", asset=f"Tool {number}").clock(f"Clock {number % 8}")
    assert "sheet is full" in night.why_not.give("Mara", skill="Medic")
    assert "at most 8 clocks" in night.why_not.clock("Doom")
    assert night.give("Mara", asset="Tool 0").holds("Mara")["Tool 0"] == 2
