"""Play by ear: what has changed on the board, and what a question offers, in words."""

from collections.abc import Iterator

from tabletop.audience.public import Board, DieView
from tabletop.ui.board.scene import DIE_KEYS
from tabletop.ui.laptop.prompts.kinds import Choice, Pick
from tabletop.ui.models.board import card_words, die_words

_MOST_CHOICES = 16


def news(before: Board, after: Board) -> Iterator[str]:
    if after.banner and after.banner != before.banner:
        yield from (after.banner.heading, after.banner.text)
    known = {(card.letter, card.text) for card in before.cards}
    yield from (card_words(card) for card in after.cards if (card.letter, card.text) not in known)
    if awaited := next((die for die in after.dice if die.awaited), None):
        typed = [die for die in after.dice if die.face and _gist(die) not in map(_gist, before.dice)]
        yield from (f"{die.owner} {die.face}" for die in typed)
        if typed or not any(die.awaited and die.id == awaited.id for die in before.dice):
            yield f"{'The GM' if awaited.colour == 'gm' else awaited.owner}'s die?"
        return
    was_due = any(die.awaited for die in before.dice)
    for at, die in enumerate(after.dice):
        if was_due or _gist(die) not in map(_gist, before.dice):
            yield _pool_die(die, at) if after.layout == "pool" else die_words(die)
    if after.layout == "pool" and after.status != before.status:
        yield ", ".join(phrase.text for phrase in after.status)


def _gist(die: DieView) -> object:
    """Without what only turns from “would” into “did” as it is resolved."""
    return die.id, die.owner, die.face, die.success, die.doomed, die.ability


def _pool_die(die: DieView, at: int) -> str:
    allows = f", allows {die.ability}" if die.ability else ""
    return f"Die {DIE_KEYS[at : at + 1]}, {die.owner}'s {die.face}, {'success' if die.success else 'failure'}{allows}"


def question(pick: Pick) -> str:
    """With the key of each choice. The faces of a die need no telling."""
    choices = [x for x in pick.choices if not x.quiet and not x.why_not and x.label != x.key and not pick.search]
    more = ["and more: the arrow keys read them"] if len(choices) > _MOST_CHOICES else []
    return " ".join(
        filter(None, (pick.question, pick.aloud, "; ".join([*map(choice, choices[:_MOST_CHOICES]), *more])))
    )


def choice(each: Choice) -> str:
    return ", ".join(filter(None, (each.key, each.label, each.detail, "chosen" if each.chosen else "")))
