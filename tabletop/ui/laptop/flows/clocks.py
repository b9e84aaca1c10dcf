"""Clocks and countdowns."""

from tabletop.prep import shorthand
from tabletop.prep.sheets import Clock
from tabletop.rules import commands as c
from tabletop.rules.play.circumstances import find_clock
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, Ask, Choice, Flow
from tabletop.words import whole_number


def progress(clock: Clock) -> str:
    return "; next: ".join((f"{clock.filled} of {clock.size}", *clock.steps[clock.filled : clock.filled + 1]))


def choose(desk: Desk) -> Flow:
    clocks = desk.night.clocks
    choices = [option(desk, f"Step {x.name}", tick(desk, x.name), progress(x)) for x in clocks]
    choices += [option(desk, f"Change {x.name}…", clock_menu(desk, x.name)) for x in clocks]
    if choices:
        yield from asking.menu(desk, "The clocks", [*choices, option(desk, "A new one…", new(desk))])
    else:
        yield from new(desk)


def new(desk: Desk) -> Flow:
    who_sees = asking.pick("Who sees it?", [Choice("Everyone", False, "1"), Choice("Only you", True, "2")])
    blind: bool = desk.shared and (yield from who_sees)  # asked first, so that a secret name is typed unseen
    question = "Name the clock: what is coming?"
    name = yield from asking.allowed_words(desk, question, lambda text: c.SetClock(text, new=True), secret=blind)
    sizes = [Choice(str(size), size, str(size)) for size in (3, 4, 6, 8)]
    size = yield from asking.pick("How many segments?", [*sizes, Choice("A countdown of events…", None, "0")])
    events = Ask("The events in order. Shift+Enter starts the next one.", lines=True, secret=True)
    steps = None if size else tuple(shorthand.lines((yield events)))
    hidden = blind if desk.shared else (yield from who_sees)
    desk.do(c.SetClock(name, size=size, hidden=hidden, steps=steps, new=True))


def tick(desk: Desk, name: str) -> Flow:
    desk.do(c.Tick(name))
    clock = find_clock(desk.night, name)
    if clock and clock.hidden and clock.filled <= len(clock.steps):
        event = clock.steps[clock.filled - 1]
        choices = [
            option(desk, "Keep it in your notes", c.Note(f"{name}: {event}", secret=True), key=ENTER),
            option(desk, "Show it on the wall", c.Change(event)),
        ]
        yield from asking.menu(desk, f"{name}: {event}", choices)


def clock_menu(desk: Desk, name: str) -> Flow:
    clock = find_clock(desk.night, name)
    if clock is None:
        return
    size = asking.words(desk, "How many segments?", lambda t: c.SetClock(name, size=whole_number(t)), str(clock.size))
    choices = [
        option(desk, "Step it on", tick(desk, name), progress(clock)),
        option(desk, "Step it back", c.Tick(name, -1)),
        option(desk, "Show it on the wall" if clock.hidden else "Hide it", c.SetClock(name, hidden=not clock.hidden)),
        option(desk, "Rename…", asking.words(desk, "Rename the clock", lambda t: c.SetClock(name, t), name)),
        option(desk, "Segments…", size),
        option(desk, "Remove", c.SetClock(name, remove=True), key=BACKSPACE),
    ]
    yield from asking.menu(desk, name, choices)
