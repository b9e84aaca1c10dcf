"""Rolling look-up tables. The GM sees the result first."""

from tabletop.prep.tables import SUGGESTING
from tabletop.rules import commands as c
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, SPACE, Choice, Flow, Pick
from tabletop.words import Refusal, folded, whole_number


def roll(desk: Desk) -> Flow:
    tables = desk.tables
    choices = asking.keyed(Choice(table.name, at, detail=table.dice) for at, table in enumerate(tables))
    at = yield Pick("Roll which table?", choices, row=False, search=len(choices) > 12)
    question = f"{tables[at].name}: type the {tables[at].dice} you rolled, or Enter for the app to roll"
    yield from asking.insist(desk, question, lambda text: desk.table_roll(at, whole_number(text) if text else None))
    yield from results(desk)


def suggest(desk: Desk) -> Flow:
    """Rolls an idea for a stuck GM: a risk, a reward or a change, whichever the moment lacks."""
    challenge = desk.night.open_challenge
    kinds = [card.kind for card in challenge.cards] if challenge else []
    use = "show" if challenge is None else "reward" if kinds.count("risk") > 2 * kinds.count("reward") else "risk"
    at = desk.table_called(SUGGESTING[use])
    if at is None:
        raise Refusal(f"There is no table called {SUGGESTING[use]}.")
    desk.do(desk.table_roll(at))
    yield from results(desk, use)


def results(desk: Desk, usual: str = "show") -> Flow:
    while desk.night.draws:
        draw, later = desk.night.draws[0], "" if desk.night.open_challenge else " for the next scene"
        meant = next((use for use, name in SUGGESTING.items() if folded(name) == folded(draw.table)), usual)
        obvious = meant if draw.text else "again"
        uses = [
            ("Show it on the wall", "show", "S"),
            (f"Make it a risk{later}", "risk", "-"),
            (f"Make it a reward{later}", "reward", "+"),
            ("Roll again", "again", SPACE),
            ("Drop it", "drop", BACKSPACE),
        ]
        uses = uses if draw.text else uses[-2:]
        choices = [Choice(label, use, key, detail="or Enter" if use == obvious else "") for label, use, key in uses]
        question = f"{draw.table}, {draw.roll}: {draw.text or 'no row'}" if draw.table else "The table is rolled."
        use = yield Pick(question, [*choices, Choice("", obvious, ENTER, quiet=True)], row=False)
        desk.try_to(c.TakeDraw(use))
