"""Rolling look-up tables. The GM sees the result first."""

from tabletop.rules import commands as c
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, SPACE, Choice, Flow, Pick
from tabletop.words import Refusal, whole_number


def roll(desk: Desk) -> Flow:
    choices = asking.keyed(Choice(table.name, table, detail=table.dice) for table in desk.tables)
    table = yield Pick("Roll which table?", choices, row=False, search=len(choices) > 12)
    question = f"{table.name}: type the {table.dice} you rolled, or Enter for the app to roll"
    yield from asking.insist(desk, question, lambda text: c.RollTable(table, whole_number(text) if text else None))
    yield from results(desk)


def suggest(desk: Desk) -> Flow:
    """For a stuck GM: whichever the moment lacks."""
    challenge = desk.night.open_challenge
    kinds = [card.kind for card in challenge.cards] if challenge else []
    wanted = "Rewards" if kinds.count("risk") > 2 * kinds.count("reward") else "Risks"
    wanted = wanted if challenge else "Changes of circumstance"
    table = next((table for table in desk.tables if table.name == wanted), None)
    if table is None:
        raise Refusal(f"There is no table called {wanted}.")
    desk.do(c.RollTable(table))
    yield from results(desk)


def results(desk: Desk) -> Flow:
    while desk.night.draws:
        draw, later = desk.night.draws[0], "" if desk.night.open_challenge else " for the next scene"
        obvious = {"Risks": "risk", "Rewards": "reward"}.get(draw.table, "show") if draw.text else "again"
        uses = [
            ("Show it on the wall", "show", "S"),
            (f"Make it a risk{later}", "risk", "-"),
            (f"Make it a reward{later}", "reward", "+"),
            ("Roll again", "again", SPACE),
            ("Drop it", "drop", BACKSPACE),
        ]
        uses = uses if draw.text else uses[-2:]
        choices = [Choice(label, use, key, detail="or Enter" * (use == obvious)) for label, use, key in uses]
        question = f"{draw.table}, {draw.roll}: {draw.text or 'no row'}" if desk.secrets else "The table is rolled."
        use = yield Pick(question, [*choices, Choice("", obvious, ENTER, quiet=True)], row=False)
        desk.try_to(c.TakeDraw(use))
