"""Clocks and countdowns."""

from tabletop.prep import shorthand
from tabletop.prep.sheets import Clock
from tabletop.rules import commands as c
from tabletop.rules.play.circumstances import find_clock
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, Ask, Choice, Flow
from tabletop.words import whole_number


def progress(clock: Clock) -> str:
    return "; next: ".join((f"{clock.filled} of {clock.size}", *clock.steps[clock.filled : clock.filled + 1]))


def choose(desk: Desk) -> Flow:
    choices = [option(desk, "", x.name, clock_menu(desk, x.name), progress(x)) for x in desk.night.clocks]
    if choices:
        yield from asking.menu(desk, "Which clock?", [*choices, option(desk, "N", "A new one…", new(desk))])
    else:
        yield from new(desk)


def new(desk: Desk) -> Flow:
    who_sees = asking.pick("Who sees it?", [Choice("Everyone", False, "E"), Choice("Only you", True, "H")])
    blind: bool = desk.shared and (yield from who_sees)  # asked first, so that a secret name is typed unseen
    question = "Name the clock: what is coming?"
    name = yield from asking.allowed_words(desk, question, lambda text: c.SetClock(text, new=True), blind=blind)
    sizes = [Choice(str(size), size, str(size)) for size in (3, 4, 6, 8)]
    size = yield from asking.pick("How many segments?", [*sizes, Choice("A countdown of events…", None, "C")])
    events = Ask("The events in order. Shift+Enter starts the next one.", lines=True, blind=desk.shared)
    steps = None if size else tuple(shorthand.lines((yield events)))
    hidden = blind if desk.shared else (yield from who_sees)
    desk.do(c.SetClock(name, size=size, hidden=hidden, steps=steps, new=True))


def tick(desk: Desk, name: str) -> Flow:
    desk.do(c.Tick(name))
    clock = find_clock(desk.night, name)
    if clock and clock.hidden and clock.filled <= len(clock.steps):
        event = clock.steps[clock.filled - 1]
        choices = [
            option(desk, ENTER, "Keep it in your notes", c.Note(f"{name}: {event}", secret=True)),
            option(desk, "S", "Show it on the wall", c.Change(event)),
        ]
        yield from asking.menu(desk, f"{name}: {event}", choices)


def clock_menu(desk: Desk, name: str) -> Flow:
    clock = find_clock(desk.night, name)
    if clock is None:
        return
    size = asking.words(desk, "How many segments?", lambda t: c.SetClock(name, size=whole_number(t)), str(clock.size))
    choices = [
        option(desk, "+", "Step it on", tick(desk, name), progress(clock)),
        option(desk, "-", "Step it back", c.Tick(name, -1)),
        option(
            desk, "H", "Show it on the wall" if clock.hidden else "Hide it", c.SetClock(name, hidden=not clock.hidden)
        ),
        option(desk, "N", "Rename…", asking.words(desk, "Rename the clock", lambda t: c.SetClock(name, t), name)),
        option(desk, "S", "Segments…", size),
        option(desk, BACKSPACE, "Remove", c.SetClock(name, remove=True)),
    ]
    yield from asking.menu(desk, name, choices)
