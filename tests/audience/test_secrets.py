"""No secret leaks, even indirectly."""

import contextlib
import random

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tabletop.audience.advice import advice, with_odds
from tabletop.audience.board import public_board
from tabletop.audience.gm import briefing, gm_board
from tabletop.audience.report import report
from tabletop.audience.story import Story
from tabletop.audience.telling import Telling
from tabletop.export.chronicle import as_html, as_markdown
from tabletop.export.recap import for_chat, recap_of
from tabletop.prep.branches import Aside, Ending, Way
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.pictures import Picture
from tabletop.prep.sheets import PreparedCharacter
from tabletop.prep.tables import Row, Table
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.secrecy.night import redacted
from tabletop.session.session import Session
from tabletop.ui.projector.picture import picture
from tabletop.words import Refusal
from tests.random_play import random_command, random_new, random_session

MARKER = "XYZZY"


def public(session, story):
    night = session.night
    board = with_odds(public_board(night, Telling(), caption=story.caption()), advice(night, patient=False))
    board = replace(board, sheets=tuple(replace(sheet, odds="") for sheet in board.sheets))  # these may come late
    lines = [(line.text, line.topic, line.colour) for line in story.lines(secrets=False)]
    return board, report(night, public=True), lines


def add_a_secret(rng, session):
    challenge = session.night.open_challenge
    secrets = [card for card in challenge.cards if MARKER in card.text] if challenge else []
    effects = (Effect("condition", MARKER),)
    unmet = (Effect("fact", MARKER), Effect("status", MARKER + " unmet", value=MARKER))
    in_play = [card for card in challenge.cards if len(card.effects) < 5] if challenge else []
    choices = [
        [c.Note(MARKER, secret=True)],
        [c.SetFact(MARKER), c.OverruleTest(MARKER, True)],
        # Only beside an effect of its own, as one more would give the GM a step that the other night lacks.
        [c.EditCard(card.number, effects=(*card.effects, *unmet)) for card in in_play[:1] if card.effects],
        [c.TakePicture(name=MARKER, hash="b" * 32)],
        [c.SetEntry(MARKER, "clue", MARKER, MARKER, MARKER), c.SetEntry(MARKER, picture=MARKER)],
        [c.SetEntry(entry.name, notes=MARKER) for entry in session.night.world],
        [c.Brief(notes=MARKER), c.SceneNotes(MARKER)],
        [c.AddCard("reward", MARKER, prize=MARKER), c.Hide(challenge.cards_dealt + 1)] * (len(secrets) < 2)
        if challenge and challenge.framed
        else [],
        [c.SetClock(MARKER, hidden=True, steps=(MARKER, MARKER)), c.Tick(MARKER)],
        [c.AddCard(rng.choice(["risk", "reward"]), MARKER, hidden=True, place=MARKER, effects=effects)]
        * (len(secrets) < 2),
        [c.MoveCard(card.number, 1) for card in secrets],
        [c.RemoveCard(card.number) for card in secrets[:1]],
    ]
    with contextlib.suppress(Refusal):
        for command in rng.choice(choices):
            session.do(command)


def same_for_twin(command, plain, twin):
    """The twin's secret cards shift the numbers of the others."""
    cards = [
        [card for card in night.challenge.cards if MARKER not in card.text]
        for night in (plain, twin)
        if night.challenge
    ]
    number = {ours.number: theirs.number for ours, theirs in zip(*cards, strict=True)} if cards else {}
    if isinstance(command, c.MoveCard):
        position = twin.challenge.cards.index(cards[1][command.position - 1]) + 1
        return c.MoveCard(number[command.card], position)
    if isinstance(command, c.Scene):
        return replace(command, carry=tuple(number[card] for card in command.carry), notes=MARKER)
    return replace(command, card=number[command.card]) if hasattr(command, "card") else command


def with_untaken_branches(scene):
    """Adds a way, a card and an aside whose tests never hold, and a test that always does."""
    never, always = (MARKER + " never",), f"not {MARKER} never"
    cards = (
        *(replace(card, when=(*card.when, always)) for card in scene.cards),
        PreparedCard("risk", MARKER, when=never),
    )
    ways = (Way(MARKER, MARKER, never, "c" * 32), *scene.ways)
    return replace(scene, cards=cards, ways=ways, asides=(Aside((always,), MARKER),))


def twins(seed, tries):
    """Two sessions with the same public play, after each step of it. Only the second has the secrets."""
    rng = random.Random(seed)
    new = random_new(rng, size=rng.choice([2, 3, 5]))
    to_come = PreparedScene(MARKER, (PreparedCard("risk", MARKER),), MARKER, round=4, read=MARKER, picture="c" * 32)
    scenario = replace(
        new.scenario,
        notes=MARKER,
        world=(Entry(MARKER + " unmet", "person", MARKER, MARKER, MARKER, picture="c" * 32),),
        pictures=(Picture(MARKER + " to come", "c" * 32),),
        scenes=(*map(with_untaken_branches, new.scenario.scenes), to_come),
        endings=(Ending(MARKER, (MARKER + " never",), MARKER, "c" * 32), *new.scenario.endings),
    )
    plain, twin = Session.begin(new), Session.begin(replace(new, scenario=scenario))
    for _ in range(tries):
        add_a_secret(rng, twin)
        command, before = random_command(rng, plain.night), plain.night
        if not isinstance(command, c.Retell) and not plain.why_not(command):
            plain.do(command)
            twin.do(same_for_twin(command, before, twin.night))
        yield plain, twin
    with contextlib.suppress(Refusal):
        twin.do(c.RollTable(Table(MARKER, "d6", (Row(1, 6, MARKER),))))
    yield plain, twin


@given(st.integers(0, 10**6))
def test_secrets_change_no_public_word_gap_or_number(seed):
    stories = None
    for plain, twin in twins(seed, 60):
        stories = stories or [Story(session, Telling()) for session in (plain, twin)]
        assert public(plain, stories[0]) == public(twin, stories[1])
    assert as_html(plain, Telling()) == as_html(twin, Telling())
    assert for_chat(recap_of(plain, Telling())) == for_chat(recap_of(twin, Telling()))


@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_secrets_change_no_pixel(qapp, seed):
    for step, sessions in enumerate(twins(seed, 40)):
        if step % 10 == 0:
            boards = [
                public_board(each.night, Telling(), caption=Story(each, Telling()).caption()) for each in sessions
            ]
            assert picture(boards[0], 800, 450) == picture(boards[1], 800, 450)


def test_the_marker_is_in_what_the_gm_sees_and_in_no_public_output():
    seen_by_gm = 0
    for seed in range(12):
        *_, (_, twin) = twins(seed, 50)
        shared = redacted(twin.night)
        outputs = (public(twin, Story(twin, Telling())), shared, as_html(twin, Telling()), as_markdown(twin, Telling()))
        assert MARKER not in msgspec.json.encode(outputs).decode()
        seen_by_gm += MARKER in repr((gm_board(twin.night, Telling()), briefing(twin.night)))
    assert seen_by_gm >= 10


def test_the_seed_changes_nothing_public_but_the_faces_that_nobody_chose():
    cast = (PreparedCharacter("Mara", face="old"), PreparedCharacter("Ife", face="young"))
    sessions = [Session.begin(c.New("escape", cast, seed=seed)) for seed in (MARKER, "other")]
    for session in sessions:
        session.do(c.Scene())
        session.do(c.Roll((4, 2)))
    assert public(sessions[0], Story(sessions[0], Telling())) == public(sessions[1], Story(sessions[1], Telling()))


@given(st.integers(0, 10**6))
def test_a_framed_scenes_cards_change_no_public_byte_until_they_are_laid_out(seed):
    rng, sessions = random.Random(seed), [random_session(seed, 40) for _ in range(2)]
    cards = (PreparedCard("reward", MARKER, prize=MARKER), PreparedCard("risk", MARKER, needs=2, place=MARKER))
    for session, its_cards in zip(sessions, ((), cards), strict=True):
        for command in (c.Cancel(), c.Scene(title="Ford", read="Rain.", cards=its_cards, framed=True)):
            with contextlib.suppress(Refusal):
                session.do(command)
    for _ in range(12):
        if not (sessions[0].night.challenge and sessions[0].night.challenge.framed):
            break
        assert MARKER in repr(sessions[1].night)
        assert len({repr((public(x, Story(x, Telling())), as_html(x, Telling()))) for x in sessions}) == 1
        command = random_command(rng, sessions[0].night)
        if (
            not isinstance(command, c.Retell)
            and not hasattr(command, "card")
            and not any(x.why_not(command) for x in sessions)
        ):
            for session in sessions:
                session.do(command)
    for session in sessions:
        for command in (
            (rng.choice([c.Close(True), c.Cancel(True)]), c.Scene())
            if session.night.challenge and session.night.challenge.framed
            else ()
        ):
            with contextlib.suppress(Refusal):
                session.do(command)
            assert MARKER not in repr((public(session, Story(session, Telling())), as_html(session, Telling())))


def test_a_secret_effect_changes_no_public_byte_until_it_is_applied():
    secret = (Effect("condition", MARKER, secret=True), Effect("clock", MARKER), Effect("table", MARKER))
    sessions = [Session.begin(c.New("crisis", ("Mara", "Ife"), seed=1)) for _ in range(2)]
    for session, effects in zip(sessions, ((), secret), strict=True):
        session.do(c.Scene(cards=(PreparedCard("risk", "Fire", effects=effects), PreparedCard("risk", "Flood"))))
    for command in (c.Roll((1, 2)), c.Place(1, 1), c.Resolve(), c.End()):
        for session in sessions:
            session.do(command)
        got = [
            (public(x, Story(x, Telling())), as_html(x, Telling()), for_chat(recap_of(x, Telling()))) for x in sessions
        ]
        assert got[0] == got[1]
