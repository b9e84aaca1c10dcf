"""The wall speaks of a thing only while it is public."""

import contextlib
import random

import pytest

from tabletop.audience.board import public_board
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.export.chronicle import as_markdown, chronicle_of
from tabletop.rules import commands as c
from tabletop.session.session import Session
from tabletop.words import Refusal
from tests.random_play import random_command, random_session


def wall(session):
    return public_board(session.night, Telling(), caption=Story(session, Telling()).caption())


def in_public(session):
    story = Story(session, Telling())
    return repr((wall(session), story.lines(secrets=False), as_markdown(session, Telling())))


def played(*commands, names=("Mara", "Ife")):
    session = Session.begin(c.New("crisis", names))
    for command in (c.Scene(title="Storm", risks=("Fire",)), c.Roll((5, 2)), *commands):
        session.do(command)
    return session


def told(session):
    return [line.text for line in Story(session, Telling()).lines(secrets=False)]


SHOWN_AND_HIDDEN = {
    "a revealed card": (c.AddCard("risk", "ZZ", hidden=True), c.Reveal(2), c.Hide(2)),
    "a card with a die on it": (c.AddCard("risk", "ZZ"), c.Place(1, 2, says="Buckets!"), c.Hide(2)),
    "a ruled card": (c.AddCard("risk", "ZZ"), c.Overrule(2, True), c.Hide(2)),
    "a push's risk": (c.Push("Ife", "ZZ", 4), c.Hide(2)),
    "a reworded line about it": (c.Push("Ife", "ZZ", 4), c.Retell((2, 1), "Ife risks ZZ"), c.Hide(2)),
    "a countdown": (c.SetClock("ZZ", steps=("ZZ step", "")), c.Tick("ZZ"), c.SetClock("ZZ", hidden=True)),
    "a renamed clock": (c.SetClock("ZZ"), c.Tick("ZZ"), c.SetClock("ZZ", "Doom"), c.SetClock("Doom", hidden=True)),
}


@pytest.mark.parametrize("case", SHOWN_AND_HIDDEN)
def test_what_is_hidden_again_leaves_every_public_view(case):
    *showing, hiding = SHOWN_AND_HIDDEN[case]
    assert "ZZ" in in_public(played(*showing))
    assert "ZZ" not in in_public(played(*showing, hiding))
    assert "ZZ" not in in_public(played(*showing, hiding, c.Resolve(), c.Scene()))


def test_typed_narration_and_the_record_of_finished_scenes_stay():
    assert told(played(*SHOWN_AND_HIDDEN["a card with a die on it"]))[-1] == "Buckets!"
    assert "Buckets!" in as_markdown(played(*SHOWN_AND_HIDDEN["a card with a die on it"]), Telling())
    assert "Mara stops “Fire”." in told(played(c.Place(1, 1), c.Resolve(), c.Scene(risks=("Flood",)), c.Hide(1)))


def test_whatever_is_hidden_or_removed_leaves_the_same_wall_whatever_its_words_were():
    tried = 0
    for seed in range(90):
        walls, before = [], []
        for words in ("Aardvark", "Zebra crossing at noon"):
            session, rng = random_session(seed, 30), random.Random(seed)
            card = session.night.challenge.cards_dealt + 1 if session.night.challenge else 1
            show, take_back = rng.choice([
                ([c.AddCard("risk", words, True), c.Reveal(card), c.Place(1, card)],
                 [c.Hide(card), c.RemoveCard(card)]),
                ([c.Push("Mara", words), c.Overrule(card, True)], [c.Hide(card), c.RemoveCard(card)]),
                ([c.SetClock(words, steps=(words, words)), c.Tick(words)],
                 [c.SetClock(words, hidden=True), c.SetClock(words, remove=True)]),
                ([c.Give("Mara", condition=words)], [c.EditTrait("condition", words, "Mara", remove=True)]),
            ])  # fmt: skip
            for command in (*show, *(random_command(rng, session.night) for _ in range(rng.randrange(3)))):
                with contextlib.suppress(Refusal):
                    session.do(command)
            before.append(wall(session))
            with contextlib.suppress(Refusal):
                session.do(rng.choice(take_back))
                walls.append(wall(session))
        if len(walls) == 2 and before[0] != before[1]:
            tried += 1
            assert walls[0] == walls[1], seed
    assert tried > 30


def test_the_story_follows_a_corrected_die_and_a_card_reworded_in_the_chronicle():
    session = played(c.Place(2, 1), c.CorrectDie(2, 6))
    story = Story(session, Telling())
    assert "Ife stops “Fire”." in told(session)
    session.do(c.Resolve())
    session.do(c.Scene())
    story.lines(secrets=False)
    line = next(line for line, text in chronicle_of(session, Telling()).lines().items() if text == "Fire")
    session.do(c.Retell(line, "The blaze"))
    assert {"Ife stops “The blaze”.", "Stopped: The blaze."} <= {x.text for x in story.lines(secrets=False)}


def test_right_to_left_words_are_isolated_inside_ours_and_left_alone_in_the_gms_own():
    session = played(c.AddCard("risk", "نار في القرية"), c.Place(1, 2), c.Note("ليلى تركض"), names=("ليلى", "عمر"))
    assert told(session)[1:] == [
        "The pool: \u2067ليلى\u2069 5, \u2067عمر\u2069 2.",
        "\u2067ليلى\u2069 stops “\u2067نار في القرية\u2069”.",
        "ليلى تركض",
    ]
    assert "\u2067ليلى\u2069" in as_markdown(session, Telling())


def test_many_reworded_endgame_rolls_are_written_up_in_a_few_passes(monkeypatch):
    from tabletop.export import chronicle

    session = Session.begin(c.New("escape", ("Mara", "Ife")))
    for _ in range(4):
        session.do(c.SkipRound())
    for roll in range(100):
        for command in (c.Roll((1, 6, 6)), c.Resolve(), c.Retell((session.cursor, 0), f"Roll {roll}.")):
            session.do(command)
    passes, written = [], chronicle._written
    monkeypatch.setattr(chronicle, "_written", lambda *args, **more: passes.append(1) or written(*args, **more))
    whole = chronicle_of(session, Telling())
    assert len(passes) <= 3 and {f"Roll {roll}." for roll in range(100)} <= set(whole.lines().values())
