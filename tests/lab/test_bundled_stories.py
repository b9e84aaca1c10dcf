"""The bundled scenarios fork, and come out in different ways."""

import re
from random import Random

import pytest

from tabletop.lab.findings import findings
from tabletop.lab.nights import first_state, play_nights
from tabletop.lab.players import Players
from tabletop.lab.setting import Setting
from tabletop.prep.when import read_test
from tabletop.rules import commands as c
from tabletop.rules.play import effects
from tabletop.rules.story import course
from tabletop.storage.shelf.documents import shelf

BUNDLED = {found.document.title: found.document for found in shelf("scenario") if found.bundled}
CRISIS = [title for title, scenario in BUNDLED.items() if scenario.game == "crisis"]


def charts(title, nights, **habits):
    setting = Setting(BUNDLED[title].game, 4, **habits).playing(BUNDLED[title])
    pages = findings((setting,), (play_nights(setting, 1, range(nights)),), 1).pages.values()
    return {x.title: {row.name: row.estimates[0] for row in x.figures} for page in pages for x in page}


@pytest.mark.parametrize("title", CRISIS)
def test_a_table_of_four_comes_to_every_scene_and_several_endings(title):
    found = charts(title, 120)
    shares = [found["Endings"][ending.title].value for ending in BUNDLED[title].endings]
    assert sum(share >= 0.05 for share in shares) >= 3
    assert max(share.value for share in found["Endings"].values()) <= 0.7
    assert all(share.value for share in found["Played"].values())
    assert sum(share.value for share in found["Played"].values()) <= 8.001
    assert sum(len({way.scene for way in scene.ways if way.text}) > 1 for scene in BUNDLED[title].scenes) >= 2


@pytest.mark.parametrize("title", CRISIS)
def test_every_fact_comes_back_and_no_note_asks_the_gm_to_remember(title):
    scenario = BUNDLED[title]
    cards = [card for scene in scenario.scenes for card in scene.cards]
    tested = [*cards, *scenario.endings, *(x for scene in scenario.scenes for x in (*scene.asides, *scene.ways))]
    asked = {name for each in tested for test in each.when for name in read_test(test).names}
    assert {effect.name for card in cards for effect in card.effects if effect.kind == "fact"} <= asked
    notes = [each.notes for each in (scenario, *scenario.scenes, *scenario.world)]
    assert [note for note in notes if re.search(r"(?i)\b(if|unless)\b", note)] == []


@pytest.mark.parametrize("title", [title for title in BUNDLED if title not in CRISIS])
def test_an_escape_keeps_its_epilogue_and_a_night_with_none_has_an_ending(title):
    found = charts(title, 12, dead="spiteful")
    nobody, epilogue = found["Endings"].values()
    assert nobody.value > 0 and epilogue.value == found["How it ends"]["An escape"].value


def isle_night(saves_senna):
    """Wins every card but perhaps the elder's, and takes the first way each time."""
    setting = Setting("crisis").playing(BUNDLED["The Thunder Isle"])
    players = Players(first_state(setting, Random(1)), setting, Random(1))
    dealt = {}
    while number := course.next_prepared(players.night):
        players.do(c.Scene(prepared=number))
        players.do(c.Roll())
        dealt[players.challenge.title] = [card.text for card in players.challenge.in_play]
        for card in players.challenge.in_play:
            players.do(c.Overrule(card.number, saves_senna or not card.text.startswith("The elder dies")))
        players.do(c.Resolve())
        if effects.due(players.night):
            players.do(c.Apply())
        if course.ways_due(players.night):
            players.do(c.Offer())
            players.do(c.Choose(1))
    players.do(c.End())
    return dealt, players.night.conclusion.title


def test_losing_senna_changes_scenes_cards_and_the_ending():
    saved, glad = isle_night(saves_senna=True)
    lost, sad = isle_night(saves_senna=False)
    assert saved.keys() ^ lost.keys() == {"The meeting in the net loft", "A boat for Senna"}
    assert saved["The heart of the storm"] != lost["The heart of the storm"]
    assert (glad, sad) == ("Senna sees the sky", "A storm named Senna")
