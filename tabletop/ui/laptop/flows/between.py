"""After a challenge: its consequences, and how the circumstances change."""

from tabletop.audience.stakes import effect_words
from tabletop.rules import commands as c
from tabletop.rules.play import effects
from tabletop.rules.state import PARTY, Group
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, clocks, sheets, tables
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, Asking, Choice, Flow
from tabletop.words import counted, listed, quoted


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
    # Where players can see, a fact or a hidden clock is a blank, and has no line.
    lines = [at for at, each in enumerate(due) if each.effect.name or each.holders]
    if not lines:
        desk.do(c.Apply())
        return
    for at, each in enumerate(due):
        if each.guessed:
            hits[at] = yield from _aim(desk, each, hits[at])
    while True:
        choices = [
            Choice("Apply them", ENTER, ENTER, detail=counted(len(lines), "consequence")),
            *(Choice(_line(desk, due[at], hits[at]), at, detail=due[at].card.text) for at in lines),
            Choice("Waive them all", BACKSPACE, BACKSPACE),
        ]
        at = yield from asking.pick(
            "Consequences. Pick one to change who gets it, or to drop it", asking.keyed(choices), shape="list"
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
    what, everyone = _what(due), sheets.holders(desk)
    more = [Choice("Several…", "several", "/"), Choice("Nobody", None, BACKSPACE)]
    more += [Choice(_names(desk, hit)[:24], "same", ENTER)] if hit else []
    question = f"Who gets {quoted(what)}, from {quoted(due.card.name)}?" if due.effect.name else f"Who gets {what}?"
    chosen = yield from asking.pick(question, everyone + more)
    if chosen == "several":
        return tuple((yield from asking.several(f"Who gets {what}?", everyone, hit or ()))) or None
    return hit if chosen == "same" else None if chosen is None else (chosen,)


def _names(desk: Desk, hit: Group) -> str:
    return listed(map(desk.night.holder_name, hit))


def _what(due: effects.Due) -> str:
    """Names an effect. Where players can see, it is still a secret, and goes by its card."""
    effect = due.effect
    if not effect.name:
        return f"what {quoted(due.card.name)} brings"
    if effect.kind == "status":
        return f"{effect.name} is now {effect.value}" if effect.value else f"{effect.name} has no status now"
    if effect.kind == "fact":
        return f"The story {'forgets' if effect.amount < 0 else 'remembers'} {quoted(effect.name)}"
    return effect_words(effect)


def _line(desk: Desk, due: effects.Due, hit: Group | None) -> str:
    what = _what(due)
    if hit is None:
        return f"{what}: waived"
    return f"{_names(desk, hit)}: {what}" if hit else what


def _hit(desk: Desk, number: int, hit: Group | None) -> c.Hit:
    names = tuple(desk.night.name(who) for who in hit or () if who != PARTY)
    return c.Hit(number, names, PARTY in (hit or ()), waive=hit is None)


def change(desk: Desk, or_else: Choice | None = None) -> Flow:
    choices = [
        option(desk, "Say how…", asking.words(desk, "What changes? It goes on the wall", c.Change)),
        option(desk, "Roll a table…", tables.roll(desk)),
        *(option(desk, f"Step {x.name}", clocks.tick(desk, x.name), clocks.progress(x)) for x in desk.night.clocks),
        option(desk, "Start a clock or a countdown…", clocks.new(desk)),
    ]
    yield from asking.menu(desk, "How do the circumstances change?", [*choices, or_else] if or_else else choices)
