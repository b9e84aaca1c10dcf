"""Rolling look-up tables. The GM sees the result first."""

import random
from itertools import cycle

from tabletop.prep.cards import CardKind, PreparedCard
from tabletop.prep.tables import SUGGESTING
from tabletop.rules import commands as c
from tabletop.rules.play import scenes
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import APP_ROLLS, BACKSPACE, ENTER, Choice, Flow, Pick
from tabletop.words import Refusal, folded, whole_number


def roll(desk: Desk) -> Flow:
    tables = desk.tables
    at = yield from asking.look_up(
        "Roll which table?", [Choice(table.name, at, detail=table.dice) for at, table in enumerate(tables)]
    )
    waiting, real_dice = len(desk.night.draws), asking.rolls_real_dice(desk)
    question = f"{tables[at].name}: type the {tables[at].dice} you rolled, or Enter "
    question += "to choose the app's roll" if real_dice else "for the app to roll"
    yield from asking.insist(
        desk, question, lambda text: desk.backstage.table_roll(at, whole_number(text)) if text else None
    )
    if len(desk.night.draws) == waiting:
        if real_dice:  # Enter never rolls for a table that rolls its own
            yield Pick("No roll was typed", [Choice("Let the app roll", None, APP_ROLLS)])
        desk.do(desk.backstage.table_roll(at))
    yield from results(desk)


def suggest(desk: Desk) -> Flow:
    """Offers a stuck GM a risk, a reward or a change, whichever the moment lacks. Only taking it is a step."""
    challenge = desk.night.open_challenge
    if can_suggest_a_scene(desk):
        yield from _suggest_a_scene(desk)
        return
    kinds = [card.kind for card in challenge.cards] if challenge else []
    kind: CardKind = "reward" if kinds.count("risk") > 2 * kinds.count("reward") else "risk"
    table = SUGGESTING[kind if challenge else "show"]
    if not (ideas := desk.backstage.ideas(table)):
        raise Refusal(f"There is no table called {table}.")
    for idea in cycle(_shuffled(desk, ideas)):
        command = c.Deal((PreparedCard(kind, idea),)) if challenge else c.Change(idea)
        use = Choice(f"Make it a {kind}" if challenge else "Show it on the wall", True, ENTER)
        if (yield Pick("An idea is drawn." if desk.shared else idea, [use, Choice("Another", False, "1")])):
            desk.do(command)
            return


def _ideas(desk: Desk, kind: CardKind) -> list[str]:
    return [] if desk.shared else desk.backstage.ideas(SUGGESTING[kind])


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
            Choice("Suggest others", None, "/"),
        ]
        chosen = yield Pick("Only you see these. Pick one to swap it", asking.keyed(choices), shape="list")
        if chosen is ENTER:
            desk.do(c.Deal(tuple(cards)))
            return
        for at in range(len(cards)) if chosen is None else [chosen]:
            cards[at] = PreparedCard(cards[at].kind, next(decks[cards[at].kind]))


def results(desk: Desk) -> Flow:
    while desk.night.draws:
        draw, later = desk.night.draws[0], "" if desk.night.open_challenge else " for the next scene"
        meant = next((use for use, name in SUGGESTING.items() if folded(name) == folded(draw.table)), "show")
        obvious = meant if draw.text else "again"
        uses = [
            ("Show it on the wall", "show", "1"),
            (f"Make it a risk{later}", "risk", "2"),
            (f"Make it a reward{later}", "reward", "3"),
            ("Roll again", "again", "4"),
            ("Drop it", "drop", BACKSPACE),
        ]
        uses = uses if draw.text else uses[-2:]
        choices = [Choice(label, use, key) for label, use, key in uses]
        choices += [Choice(label, use, ENTER) for label, use, _ in uses if use == obvious]
        question = f"{draw.table}, {draw.roll}: {draw.text or 'no row'}" if draw.table else "The table is rolled."
        use = yield Pick(question, choices, "list")
        desk.try_to(c.TakeDraw(use))
