import pytest

from tabletop.prep.coverage import faults
from tabletop.prep.shorthand import cards as read_cards
from tabletop.rules import commands as c
from tabletop.rules.play import effects
from tabletop.rules.story import course
from tabletop.session.session import Session
from tabletop.storage.shelf.documents import shelf

DOCUMENTS = [found.document for kind in ("scenario", "templates", "tables") for found in shelf(kind) if found.bundled]
NIGHTS = [
    pytest.param(document, game, size, id=f"{document.title}, {game}, {size}")
    for document in DOCUMENTS
    if document.kind == "scenario"
    for game in (["crisis"] if document.game == "crisis" else ["escape", "mixed"])
    for size in (1 if game == "crisis" else 2, 8, 12)
]


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.title)
def test_effects_name_what_the_document_has_and_tables_have_no_gaps(document):
    named = {(x.kind, x.name) for scene in document.scenes for card in scene.cards for x in card.effects}
    there = {("clock", x.name) for x in document.clocks} | {("table", x.name) for x in document.tables}
    assert {each for each in named if each[0] in ("clock", "table")} <= there
    assert [fault for table in document.tables for fault in faults(table)] == []


@pytest.mark.parametrize(("scenario", "game", "size"), NIGHTS)
def test_a_scenario_plays_to_its_end(scenario, game, size):
    characters = (*scenario.characters, *(f"Extra {n}" for n in range(12)))[:size]
    session = Session.begin(c.New(game, characters, seed=size, scenario=scenario))
    unprepared = 0
    while session.night.stage != "over":
        if ways := course.ways_due(session.night):
            session.do(c.Offer())
            session.do(c.Choose(1 + size % len(ways)))
        prepared = course.next_prepared(session.night)
        if game == "crisis" and prepared is None:
            session.do(c.End())
            continue
        unprepared += session.night.in_rounds and prepared is None
        session.do(c.Scene(prepared=prepared))
        session.do(c.Roll())
        challenge = session.night.challenge
        for die, card in zip(challenge.dice, challenge.in_play * (challenge.kind == "pool"), strict=False):
            session.do(c.Place(die.number, card.number))
        session.do(c.Resolve())
        if effects.due(session.night):
            session.do(c.Apply())
    assert len(session.night.played) in (7, 8) if game == "crisis" else session.night.ending != "called"
    assert unprepared == 0 or size > 8


def test_typed_lines_become_cards():
    typed = "Fire\n + Gold \n\n– Flood\n?+ A map\n? Spies\n+2 torches\n• Smoke"
    assert [(card.kind, card.text, card.hidden) for card in read_cards(typed)] == [
        ("risk", "Fire", False),
        ("reward", "Gold", False),
        ("risk", "Flood", False),
        ("reward", "A map", True),
        ("risk", "Spies", True),
        ("risk", "+2 torches", False),
        ("risk", "Smoke", False),
    ]


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.title)
def test_every_reward_has_a_name_that_fits_a_sheet(document):
    rewards = [card for scene in document.scenes for card in scene.cards if card.kind == "reward"]
    assert [card.text for card in rewards if not 0 < len(card.short) <= 20] == []


@pytest.mark.parametrize("scenario", [d for d in DOCUMENTS if d.kind == "scenario"], ids=lambda each: each.title)
def test_a_scenario_says_whom_it_suits(scenario):
    assert all((scenario.players, scenario.tone, scenario.warnings))
