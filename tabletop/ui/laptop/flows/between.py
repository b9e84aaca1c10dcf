"""After a challenge: its consequences, and how the circumstances change."""

from tabletop.audience.gm import effect_words
from tabletop.rules import commands as c
from tabletop.rules.play import effects
from tabletop.rules.state import PARTY, Group
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking, clocks, sheets, tables
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, Asking, Choice, Flow
from tabletop.words import listed, quoted


def aftermath(desk: Desk) -> Flow:
    yield from settle_first(desk)
    if desk.night.draws and desk.night.stage != "over":
        yield from tables.results(desk)


def settle_first(desk: Desk) -> Flow:
    """Before a scene opens, as that would drop the consequences of the last."""
    if effects.due(desk.night):
        yield from consequences(desk)


def consequences(desk: Desk) -> Flow:
    due = effects.due(desk.night)
    hits: list[Group | None] = [each.holders for each in due]  # None is waived
    for at, each in enumerate(due):
        if each.guessed:
            hits[at] = yield from _aim(desk, each, hits[at])
    while True:
        choices = [
            Choice("Apply them", ENTER, ENTER),
            *(Choice(_line(desk, due[at], hits[at]), at, detail=due[at].card.text) for at in range(len(due))),
            Choice("Waive them all", BACKSPACE, BACKSPACE),
        ]
        at = yield from asking.pick(
            "Consequences. Pick one to change who gets it, or to drop it", asking.keyed(choices), row=False
        )
        if not isinstance(at, int):
            orders = (_hit(desk, number, hit if at is ENTER else None) for number, hit in enumerate(hits, 1))
            if desk.try_to(c.Apply(tuple(orders))):
                return
        elif due[at].holders:
            hits[at] = yield from _aim(desk, due[at], hits[at])
        else:
            hits[at] = () if hits[at] is None else None


def _aim(desk: Desk, due: effects.Due, hit: Group | None) -> Asking[Group | None]:
    what, everyone = effect_words(due.effect), sheets.holders(desk)
    more = [Choice("Several…", "several", "S"), Choice("Nobody", None, BACKSPACE)]
    more += [Choice(_names(desk, hit)[:24], "same", ENTER)] if hit else []
    chosen = yield from asking.pick(f"Who gets {quoted(what)}, from {quoted(due.card.text)}?", everyone + more)
    if chosen == "several":
        return tuple((yield from asking.several(f"{what} hits:", everyone, hit or ()))) or None
    return hit if chosen == "same" else None if chosen is None else (chosen,)


def _names(desk: Desk, hit: Group) -> str:
    return listed(map(desk.night.holder_name, hit))


def _line(desk: Desk, due: effects.Due, hit: Group | None) -> str:
    what = effect_words(due.effect)
    if hit is None:
        return f"{what}: waived"
    return f"{_names(desk, hit)}: {what}" if hit else what


def _hit(desk: Desk, number: int, hit: Group | None) -> c.Hit:
    names = tuple(desk.night.name(who) for who in hit or () if who != PARTY)
    return c.Hit(number, names, PARTY in (hit or ()), waive=hit is None)


def change(desk: Desk) -> Flow:
    choices = [
        option(desk, "X", "Say how…", asking.words(desk, "What changes? It goes on the wall", c.Change)),
        option(desk, "T", "Roll a table…", tables.roll(desk)),
        *(
            option(desk, "", f"Step {clock.name}", clocks.tick(desk, clock.name), clocks.progress(clock))
            for clock in desk.night.clocks
        ),
        option(desk, "K", "Start a clock or a countdown…", clocks.new(desk)),
    ]
    yield from asking.menu(desk, "How do the circumstances change?", choices)
