"""What one night or scene hands on to the next arrives whole, and in the right place."""

import pytest

from tabletop.audience.board import public_board
from tabletop.audience.find import Finder, passages
from tabletop.audience.gm import gm_board
from tabletop.audience.loose_ends import loose_ends
from tabletop.audience.telling import Telling
from tabletop.notes.read import read_markdown_note
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.checks import problems
from tabletop.rules import commands as c
from tabletop.rules.play.effects import due
from tabletop.storage.shelf.documents import documents_on_shelf
from tests.rules.book import Play, crisis


def from_note(effects, more=""):
    text = f"---\ngame: crisis\n---\n# Night two\n\n## The toll\n\n- Risk: They demand a toll -> {effects}\n{more}"
    return read_markdown_note(text, "", lambda path: "").document


def test_a_new_notes_effects_find_what_the_campaign_already_has():
    night = (
        crisis("Mara", "Ife").give(counter="Crowns", count=240).give(counter="Food", count=3).clock("Doom").entry("Odo")
    )
    night.next_night(scenario=from_note("Crowns -100, Food, Doom +2, Odo is angry")).scene(prepared=1).roll(
        1, 1
    ).resolve()
    assert not any(each.guessed for each in due(night.state))
    assert (night.apply().holds(), night.holds("Mara"), night.clocks) == ({"Crowns": 140, "Food": 2}, {}, {"Doom": 2})
    assert night.state.entry("Odo").status == "angry"


@pytest.mark.parametrize("holder", [None, "Ife"])
def test_a_counter_is_taken_from_whoever_has_it(holder):
    card = PreparedCard("risk", "Toll", effects=(Effect("counter", "Crowns", -1), Effect("counter", "Nobody's", -1)))
    night = (
        crisis("Mara", "Ife").give(holder, counter="Crowns", count=5).scene(cards=(card,)).roll(1, 1).resolve().apply()
    )
    assert (night.holds(holder), night.holds("Mara")) == ({"Crowns": 4}, {})


@pytest.mark.parametrize("effect", ["Tide +2", "The Tyde +2", "clock: Tide", "Tide"])
def test_a_near_name_is_offered(effect):
    document = from_note(effect, "\n## Clocks\n\n- **The Tide**\n")
    assert ["Did you mean “The Tide”?" in problem.text for problem in problems(document)] == [True]


@pytest.mark.parametrize("closing", [(c.Roll(), c.Resolve()), (c.Cancel(),), (c.Close(),), (c.End(),)])
def test_a_card_that_was_never_revealed_is_a_loose_end_and_can_be_found(closing):
    night = crisis("Mara").scene(
        cards=(PreparedCard("risk", "The guide is a spy", True), PreparedCard("risk", "Rain", True))
    )
    for command in (c.Reveal(2), *closing):
        night.do(command)
    assert loose_ends(night.next_night().state) == ["Night 1: Never revealed: The guide is a spy"]
    assert Finder(passages(night.state, [])).find("spy")


def test_all_that_was_added_in_play_goes_on_when_the_adventure_is_left():
    night = Play(c.New("crisis", ("Mara",), scenario=from_note("Wet"))).brief(epilogue="They sail home.")
    night.prepare(PreparedScene("The mill", (PreparedCard("risk", "It burns"),), "Odo hides here", read="It creaks."))
    notes = {note.text for note in night.next_night(goes_on=False).state.campaign.notes}
    assert notes == {"They sail home.", "The mill", "It burns", "Odo hides here", "It creaks."}


def letters(night):
    wall, laptop = ({x.text: x.letter for x in make(night.state, Telling()).cards} for make in (public_board, gm_board))
    assert wall.items() <= laptop.items()
    return wall


def test_a_card_keeps_its_letter_from_the_moment_that_it_is_seen():
    dealt = (
        PreparedCard("risk", "Spy", True),
        *(PreparedCard("risk", x, place=x[-1]) for x in ("Fire N", "Ice S", "Fog N")),
    )
    night = crisis("Mara").scene(cards=dealt).roll(1)
    seen = letters(night)
    assert seen == {"Fire N": "A", "Fog N": "B", "Ice S": "C"}
    assert letters(night.reveal(1)) == seen | {"Spy": "D"}
    assert letters(night.card("risk", "Hail", place="N").move_card(4, 1)) == seen | {"Spy": "D", "Hail": "E"}
    assert letters(night.remove_card(2).hide(4)) == {"Ice S": "C", "Spy": "D", "Hail": "E"}
    assert letters(night.resolve()) == {"Ice S": "C", "Spy": "D", "Hail": "E"}


def test_a_special_prize_is_offered_to_all_whichever_scene_opens_its_round():
    day = next(each for each in documents_on_shelf("scenario") if each.title == "Amnesty Day")
    numbers = {scene.title: number for number, scene in enumerate(day.scenes, 1)}
    night = Play(c.New("escape", ("Mara", "Ife", "Wren", "Odd"), scenario=day)).in_round(2)
    offered = []
    for title in ("The honeymoon suite", "The cable car"):
        offered.append(
            [card.prize for card in night.scene(prepared=numbers[title]).state.challenge.cards if card.prize]
        )
        night.roll(1, 6, 6).resolve()
    assert offered[0] == offered[1] and len(offered[0]) == 1
