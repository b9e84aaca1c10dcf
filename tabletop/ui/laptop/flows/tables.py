"""Rolling look-up tables. The GM sees the result first."""

import random
from itertools import cycle

from tabletop.prep.cards import CardKind, PreparedCard
from tabletop.prep.tables import SUGGESTING
from tabletop.rules import commands as c
from tabletop.rules.play import scenes
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, SPACE, Choice, Flow, Pick
from tabletop.words import Refusal, folded, whole_number


def roll(desk: Desk) -> Flow:
    tables = desk.tables
    choices = asking.keyed(Choice(table.name, at, detail=table.dice) for at, table in enumerate(tables))
    at = yield Pick("Roll which table?", choices, row=False, search=len(choices) > 12)
    before, typing = desk.place, desk.night.types_dice
    question = f"{tables[at].name}: type the {tables[at].dice} you rolled, or Enter "
    question += "to choose the app's roll" if typing else "for the app to roll"
    yield from asking.insist(desk, question, lambda text: desk.table_roll(at, whole_number(text)) if text else None)
    if desk.place == before:
        if typing:  # Enter never rolls for a table that types its dice
            yield Pick("No roll was typed", [Choice("Let the app roll", None, SPACE)])
        desk.do(desk.table_roll(at))
    yield from results(desk)


def suggest(desk: Desk) -> Flow:
    """Rolls an idea for a stuck GM: a risk, a reward or a change, whichever the moment lacks."""
    challenge = desk.night.open_challenge
    if can_suggest_a_scene(desk):
        yield from _suggest_a_scene(desk)
        return
    kinds = [card.kind for card in challenge.cards] if challenge else []
    use = "show" if challenge is None else "reward" if kinds.count("risk") > 2 * kinds.count("reward") else "risk"
    at = desk.table_called(SUGGESTING[use])
    if at is None:
        raise Refusal(f"There is no table called {SUGGESTING[use]}.")
    desk.do(desk.table_roll(at))
    yield from results(desk, use)


def _ideas(desk: Desk, kind: CardKind) -> list[str]:
    at = desk.table_called(SUGGESTING[kind])
    return [] if at is None else list(dict.fromkeys(row.text for row in desk.tables[at].rows))


def can_suggest_a_scene(desk: Desk) -> bool:
    """In Mixed, while it has no cards."""
    night, challenge = desk.night, desk.night.open_challenge
    empty = challenge is not None and night.in_rounds and night.has_pool and not challenge.cards and not challenge.dice
    return empty and bool(_ideas(desk, "risk") and _ideas(desk, "reward"))


def _shuffled(desk: Desk, ideas: list[str]) -> list[str]:
    """Those that have been played tonight come last."""
    played = {*desk.night.won, *desk.night.averted, *desk.night.suffered}
    return sorted(random.sample(ideas, len(ideas)), key=lambda idea: idea in played)


def _suggest_a_scene(desk: Desk) -> Flow:
    kinds: tuple[CardKind, ...] = ("risk", "reward")
    each = scenes.cards_that_suit(len(asking.open_challenge(desk).who))
    decks = {kind: cycle(_shuffled(desk, _ideas(desk, kind))) for kind in kinds}
    cards = [PreparedCard(kind, next(decks[kind])) for kind in kinds for _ in range(each)]
    while True:
        choices = [
            Choice("Lay these out", ENTER, ENTER),
            *(Choice(card.text, at, detail=card.kind) for at, card in enumerate(cards)),
            Choice("Suggest others", SPACE, SPACE),
        ]
        chosen = yield Pick("Only you see these. Pick one to swap it", asking.keyed(choices), row=False)
        if chosen is ENTER:
            desk.do(c.Deal(tuple(cards)))
            return
        for at in range(len(cards)) if chosen is SPACE else [chosen]:
            cards[at] = PreparedCard(cards[at].kind, next(decks[cards[at].kind]))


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
