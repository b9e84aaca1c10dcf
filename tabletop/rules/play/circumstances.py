"""How things change between challenges: by a word, a look-up table or a clock (C10)."""

from msgspec.structs import replace

from tabletop.limits import MAX_CLOCK, MAX_CLOCKS, MAX_DRAWS
from tabletop.prep.cards import PreparedCard
from tabletop.prep.identity import known_as, with_name
from tabletop.prep.names import pointed_at
from tabletop.prep.notation import read_dice
from tabletop.prep.pointers import Pointer
from tabletop.prep.sheets import Clock
from tabletop.prep.tables import Table
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.rules.move import Move
from tabletop.rules.play import cards
from tabletop.rules.state import Draw, Night
from tabletop.rules.story import course
from tabletop.words import Refusal, folded, tidy, tidy_name


def change(move: Move, command: c.Change) -> str:
    move.record(e.CircumstancesChanged(tidy(command.text, "A change of circumstances", needed=True)))
    return "the change of circumstances"


def find_clock(night: Night, name: str) -> Clock | None:
    return with_name(night.clocks, name)


def set_clock(move: Move, command: c.SetClock) -> str:
    before = find_clock(move.night, command.name)
    if command.remove:
        move.record(e.ClockChanged(_need_clock(move, command.name)))
        return "removing a clock"
    base = before or Clock(command.name)
    name = tidy_name(base.name if command.rename is None else command.rename, "A clock's name", needed=True)
    if find_clock(move.night, name) not in (None, None if command.new else before):
        raise Refusal(f"There is already a clock called {name}.")
    steps = base.steps if command.steps is None else tuple(tidy(step, "A step") for step in command.steps)
    size = command.size if command.size is not None else len(command.steps or ()) or base.size
    if not 1 <= size <= MAX_CLOCK:
        raise Refusal(f"A clock has 1 to {MAX_CLOCK} segments, not {size}.")
    if len(steps) > size:
        raise Refusal(f"This countdown has {len(steps)} steps, so it needs at least as many segments.")
    filled = min(base.filled, size) if command.filled is None else command.filled
    if not 0 <= filled <= size:
        raise Refusal(f"This clock goes from 0 to {size}.")
    hidden = base.hidden if command.hidden is None else command.hidden
    identity = before.identity if before else move.night.known.identity_for("clock", name)
    _change_clock(move, before, known_as(Clock(name, size, filled, hidden, steps), identity))
    return "the change to a clock" if before else "the new clock"


def _need_clock(move: Move, name: str) -> Clock:
    clock = find_clock(move.night, name)
    if clock is None:
        raise Refusal(f"There is no clock called “{name[:40]}”.")
    return clock


def tick(move: Move, command: c.Tick) -> str:
    clock = _need_clock(move, command.name)
    advance(move, Pointer("clock", clock.name, clock.identity), command.by)
    if not move.events:
        raise Refusal(f"{clock.name} stays at {clock.filled} of {clock.size}.")
    return f"the tick of {clock.name}"


def advance(move: Move, which: Pointer, by: int) -> None:
    """Moves a clock. An effect may name one that nobody made: that starts it hidden, as the name has been a secret."""
    before = pointed_at(move.night.clocks, which)
    clock = before or known_as(Clock(which.name, hidden=True), which.identity)
    after = replace(clock, filled=max(0, min(clock.filled + by, clock.size)))
    if after != before:
        _change_clock(move, before, after)


def _change_clock(move: Move, before: Clock | None, after: Clock) -> None:
    if before is None and len(move.night.clocks) >= MAX_CLOCKS:
        raise Refusal(f"A night holds at most {MAX_CLOCKS} clocks.")
    move.record(e.ClockChanged(before, after))
    if before and not after.hidden:
        move.record(*(e.CircumstancesChanged(step) for step in after.steps[before.filled : after.filled] if step))


def find_table(night: Night, name: str) -> Table:
    if table := night.table(name):
        return table
    raise Refusal(f"This night has no table called “{name[:40]}”.")


def roll_table(move: Move, command: c.RollTable) -> str:
    table = find_table(move.night, command.table) if isinstance(command.table, str) else command.table
    cards.keep(move, (table,))
    draw(move, table, command.roll)
    return f"the roll on {table.name}"


def draw(move: Move, table: Table, typed: int | None = None) -> None:
    if len(move.night.draws) >= MAX_DRAWS:
        raise Refusal(f"{MAX_DRAWS} results are waiting. Show or drop some first.")
    dice = read_dice(table.dice)
    if typed is None:
        roll = dice.roll(lambda which, sides: move.roller(("table", move.night.table_rolls, which), sides))
    elif typed in dice.results() or table.look_up(typed) is not None:
        roll = typed
    else:
        raise Refusal(f"{dice} cannot roll {typed}.")
    move.record(e.Drawn(Draw(table.name, roll, table.look_up(roll) or "")))


def take_draw(move: Move, command: c.TakeDraw) -> str:
    if not move.night.draws:
        raise Refusal("No table's result is waiting.")
    result, use = move.night.draws[0], command.use
    move.record(e.DrawTaken())
    if use == "again":
        draw(move, find_table(move.night, result.table))
        return f"the roll on {result.table}"
    if use == "drop":
        return "dropping a table's result"
    if not folded(result.text):
        raise Refusal(f"{result.table} has no row for {result.roll}. Roll again.")
    text = tidy(result.text, "A table's result", needed=True)
    if use == "show":
        move.record(e.CircumstancesChanged(text))
        return "showing a table's result"
    if move.night.open_challenge:
        cards.lay_out(move, [PreparedCard(use, text)], ())
    else:
        cards.hold(move, c.Hold((PreparedCard(use, text),)))
    return f"the new {use}"


def change_is_due(night: Night) -> bool:
    """Between two challenges of Crisis, until something has changed. A long scene's next part brings its own."""
    if not night.change_due or night.has_rounds or night.open_challenge or night.ending:
        return False
    if night.ways or night.way_taken or course.ways_due(night):  # the players' choice is the change
        return False
    coming = course.next_prepared(night)
    return not (night.scenario and (night.scenario.scenes[coming - 1].continues if coming else night.played))


def countdown_due(night: Night) -> Clock | None:
    """The adventure's own comes before one that an earlier adventure left running."""
    own = {clock.identity for clock in night.scenario.clocks} if night.scenario else set()
    running = [clock for clock in night.clocks if clock.filled < len(clock.steps)]
    return min(running, key=lambda clock: clock.identity not in own, default=None) if change_is_due(night) else None


def was_held_back(night: Night, clock: Clock) -> bool:
    """Whether the players have just stopped a risk that would have moved the clock on."""
    cards = night.challenge.cards if night.challenge else ()
    spared = (effect for card in cards if card.outcome == "stopped" for effect in card.effects)
    return any(x.kind == "clock" and x.amount > 0 and folded(x.name) == folded(clock.name) for x in spared)
