import pytest

from tabletop.prep.address import cards_of, put
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.sheets import Clock, PreparedCharacter, Trait, colours_of
from tabletop.prep.tables import Table

ROPE, HEAT = Trait("asset", "Rope"), Trait("counter", "Heat")


def scenario(*effects, text="Fire", **parts):
    scenes = tuple(PreparedScene(cards=(PreparedCard("risk", text, effects=(effect,)),)) for effect in effects)
    return Document("tabletop-prep", 3, "scenario", "Mine", scenes=scenes, **parts)


def names(document):
    return [effect.name for _, card in cards_of(document) for effect in card.effects]


def cast(*sheets):
    return tuple(PreparedCharacter(name, traits=traits) for name, traits in zip(("Mara", "Ife"), sheets, strict=False))


@pytest.mark.parametrize(
    ("at", "expected"),
    [
        (("party", 0), ["New", "heat", "Heat", "Heat", "Heat"]),
        (("characters", 0, "traits", 0), ["Heat", "New", "Heat", "Heat", "Heat"]),
        (("characters", 0, "traits", 1), ["Heat", "heat", "New", "Heat", "Heat"]),
        (("clocks", 0), ["Heat", "heat", "Heat", "New", "Heat"]),
        (("tables", 0), ["Heat", "heat", "Heat", "Heat", "New"]),
        (("characters", 0), ["Heat", "heat", "Heat", "Heat", "Heat"]),
    ],
)
def test_a_rename_reaches_its_own_effects_and_no_others(at, expected):
    document = scenario(
        Effect("counter", "Heat", whom="party"),
        Effect("counter", "heat", whom="all"),
        *(Effect(kind, "Heat") for kind in ("asset", "clock", "table")),
        party=(HEAT,),
        characters=cast((HEAT, Trait("asset", "Heat"))),
        clocks=(Clock("Heat"),),
        tables=(Table("Heat", "d6", ()),),
    )
    assert names(put(document, (*at, "name"), "New")) == expected


def test_an_effect_aimed_at_nobody_who_has_it_follows_the_partys():
    assert names(put(scenario(Effect("counter", "Heat"), party=(HEAT,)), ("party", 0, "name"), "Noise")) == ["Noise"]


@pytest.mark.parametrize(("text", "name"), [("Fire", "Rope"), ("Ife slips", "Rope"), ("Mara slips", "Cord")])
def test_what_two_characters_hold_follows_only_on_a_card_that_names_the_one(text, name):
    document = scenario(Effect("asset", "Rope", -1), text=text, characters=cast((ROPE,), (ROPE,)))
    assert names(put(document, ("characters", 0, "traits", 0, "name"), "Cord")) == [name]


@pytest.mark.parametrize("interruption", [(), ("Ctrl+S",), ("Ctrl+PgUp", "Ctrl+PgDown", "Ctrl+3", "End")])
def test_a_name_that_passes_through_a_namesake_takes_only_its_own_effects(gm, interruption):
    clocks = Clock("Doom"), Clock("Doom 2")
    gm.edits.add("it", scenario(Effect("clock", "Doom"), Effect("clock", "Doom 2"), clocks=clocks), ("clocks", 1))
    gm.press("Ctrl+3", "End", "Backspace", "Backspace", *interruption)
    gm.type("sday")
    assert names(gm.edits.document) == ["Doom", "Doomsday"]


def test_a_counter_is_renamed_in_its_cell_past_a_namesake_and_undone_whole(gm):
    effects = (Effect("counter", name, whom="party") for name in ("Boats", "Oars"))
    gm.edits.add("it", scenario(*effects, party=(Trait("counter", "Boats"), Trait("counter", "Oars"))), ("party", 1))
    gm.focus("Party traits")
    gm.press("F2")
    gm.enter("Boats lost")
    assert names(gm.edits.document) == ["Boats", "Boats lost"]
    gm.press("Ctrl+Z")
    assert names(gm.edits.document) == ["Boats", "Oars"]


def test_a_sheet_with_no_colour_takes_one_that_nobody_chose(gm):
    characters = (PreparedCharacter("Mara"), PreparedCharacter("Ife", colour="amber"), PreparedCharacter("Wren"))
    assert colours_of(characters) == ("sky", "amber", "mint")
    gm.edits.add("it", scenario(characters=characters))
    assert [row.colour for row in gm.window.outline.rail.entries.rows if row.colour] == ["sky", "amber", "mint"]
