"""Nights to write up: whole ones of the bundled scenarios, one full of secrets, and one full of markup."""

import contextlib
import random
from html.parser import HTMLParser

from tabletop.audience.telling import Telling
from tabletop.export.chronicle import chronicle_of
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import Document
from tabletop.prep.sheets import PreparedCharacter, Trait
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.rules.play import effects
from tabletop.rules.story import course
from tabletop.session.session import Session
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.shelf.documents import read_document
from tabletop.words import Refusal

SCENARIOS = {"escape": "the-bridge-will-bear-one", "crisis": "thunder-isle", "mixed": "amnesty-day"}
SECRETS = [f"XYZZY{kind}" for kind in ("card", "note", "result", "clock", "step", "scene", "plot", "aside")]
MARKUP = ["<b>x</b>", "D&D &amp;", "*a* _b_ `c` ~~d~~", "[a](b) ![c](d)", "# 1. > | \\ {{ x }}", "1) a", "- a"]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = set(), set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attrs}

    def handle_data(self, data):
        self.text += data


def line_with(session, words, gm=False):
    return next(line for line, text in chronicle_of(session, Telling(), gm).lines().items() if words in text)


def storm():
    session = Session.begin(c.New("crisis", ("Mara", "Ife"), seed=1))
    session.do(c.Scene(title="Storm", risks=("The mast comes down on deck", "Sharks"), rewards=("A safe cove",)))
    for command in (c.Roll((5, 2)), c.Place(1, 3, says="I take the wheel"), c.Place(2, 1), c.Resolve()):
        session.do(command)
    return session


def played(new, *commands):
    session = Session.begin(new)
    for command in commands:
        session.do(command)
    return session


def bundled(game):
    return read_document(resources_dir() / "scenarios" / f"{SCENARIOS[game]}.json")


def full_night(game, size=4, seed=1):
    scenario, rng = bundled(game), random.Random(seed)
    characters = (*scenario.characters, *(f"Extra {n}" for n in range(12)))[:size]
    session = Session.begin(c.New(game, characters, seed=seed, scenario=scenario))
    while session.night.stage != "over":
        if course.ways_due(session.night):
            session.do(c.Offer())
            session.do(c.Choose(1))
        prepared = course.next_prepared(session.night)
        if game == "crisis" and prepared is None:
            session.do(c.End())
            break
        session.do(c.Scene(prepared=prepared))
        session.do(c.Roll())
        _spend(session, rng)
        challenge = session.night.challenge
        if challenge.kind == "pool":
            cards = rng.sample(challenge.in_play, len(challenge.in_play))
            for die, card in zip(sorted(challenge.dice, key=lambda die: -die.face), cards, strict=False):
                session.do(c.Place(die.number, card.number))
        session.do(c.Resolve())
        if effects.due(session.night):
            session.do(c.Apply())
        while session.night.draws:
            session.do(c.TakeDraw("show"))
    return session


def _spend(session, rng):
    for sheet in session.night.characters:
        own = [die.number for die in session.night.challenge.dice if die.owner == sheet.id and die.face < 3]
        prize = sheet.prizes[0] if sheet.prizes else ""
        ideas = [c.Reroll(sheet.name, die, prize=prize) for die in own]
        ideas += [c.Heal(sheet.name, sheet.name, prize)] * (sheet.stress == 1)
        ideas += [c.Reroll(sheet.name, 1)] * (not sheet.alive)
        ideas += [c.Boost(sheet.name, **{t.kind: t.name}) for t in sheet.traits if t.kind in ("asset", "skill")]
        if ideas and rng.random() < 0.4:
            with contextlib.suppress(Refusal):
                session.do(rng.choice(ideas))


def secret_night():
    dealt = (PreparedCard("risk", "Fire"), PreparedCard("reward", "XYZZYcard", hidden=True))
    prepared = (PreparedScene("Harbour", dealt, "XYZZYaside"), PreparedScene("XYZZYscene", dealt))
    scenario = Document("tabletop-prep", 3, "scenario", "A night", notes="XYZZYplot", scenes=prepared)
    session = Session.begin(c.New("crisis", ("Mara", "Ife"), seed=1, scenario=scenario))
    for command in (
        c.SetClock("XYZZYclock", hidden=True, steps=("", "XYZZYstep")),
        c.Scene(prepared=1),
        c.Note("XYZZYnote", secret=True),
        c.Roll((5, 2)),
        c.Place(1, 1),
        c.Resolve(),
        c.Tick("XYZZYclock"),
        c.RollTable(Table("Omens", "d6", (Row(1, 6, "XYZZYresult"),))),
    ):
        session.do(command)
    return session


def marked_up_night(typed):
    """With `typed` wherever a person can type."""
    card = PreparedCard("risk", typed, effects=(Effect("condition", typed),), place=typed)
    hero = PreparedCharacter(typed, typed, typed, (Trait("asset", typed),), (typed,))
    scenario = Document(
        "tabletop-prep", 3, "scenario", typed, "escape", premise=typed, notes=typed, characters=(hero,),
        scenes=(PreparedScene(typed, (card,), typed),),
    )  # fmt: skip
    session = Session.begin(c.New("mixed", (hero, "Ife", "Wren"), seed=1, scenario=scenario))
    for command in (
        c.Scene(prepared=1),
        c.Roll((2,)),
        c.Place(1, 1, says=typed),
        c.Resolve(),
        c.Apply(),
        c.Note(typed),
        c.Note(typed, secret=True),
        c.Change(typed),
        c.Correct("Ife", stress=0),
        c.LastWords("Ife", typed),
    ):
        session.do(command)
    return session
