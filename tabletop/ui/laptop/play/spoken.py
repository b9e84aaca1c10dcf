"""Play by ear: what has changed on the board, and what a question offers, in words."""

from collections.abc import Iterator

from PySide6.QtCore import QObject

from tabletop.audience.public import Board, DieView
from tabletop.ui.kit import voice
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Ask, Choice, Pick, Prompt
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.board import card_words, die_words

_MOST_CHOICES = 16


class Speaker(QObject):
    """Tells a screen reader of each step, each change on the board and each question."""

    def __init__(self, runner: FlowRunner) -> None:
        super().__init__(runner)
        self._runner = runner
        self._desk = runner.desk
        self._board: Board | None = None
        self._next = ""
        self._prompt: Prompt | None = None
        runner.changed.connect(self._say_prompt)
        runner.desk.stepped.connect(self._say_step)

    def follow(self, board: Board, big_button: str) -> None:
        if voice.listening() and self._board is not None:
            for words in news(self._board, board, asking.die_keys(self._desk.night)):
                voice.say(words)
            if big_button != self._next and not any(die.awaited for die in board.dice):
                voice.say(f"Enter: {big_button}")
        self._board = board
        self._next = big_button

    def _say_step(self, onward: bool) -> None:
        if onward and voice.listening():
            voice.say(" ".join(line.text for line in self._desk.last_lines() if line.topic != "roll"))

    def _say_prompt(self) -> None:
        prompt, is_new = self._runner.prompt, self._runner.prompt is not self._prompt
        self._prompt = prompt
        if not voice.listening():
            return
        if self._runner.hot:
            voice.say(choice(self._runner.hot))
        elif isinstance(prompt, Pick):
            voice.say(question(prompt) if is_new or self._runner.shown else "Nothing found")
        elif isinstance(prompt, Ask) and is_new:
            voice.say(prompt.question)


def news(before: Board, after: Board, keys: dict[int, str]) -> Iterator[str]:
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
    for die in after.dice:
        if was_due or _gist(die) not in map(_gist, before.dice):
            yield _pool_die(die, keys.get(die.id, "")) if after.layout == "pool" else die_words(die)
    if after.layout == "pool" and after.status != before.status:
        yield ", ".join(phrase.text for phrase in after.status)


def _gist(die: DieView) -> object:
    """Without what only turns from “would” into “did” as it is resolved."""
    return die.id, die.owner, die.face, die.success, die.doomed, die.ability


def _pool_die(die: DieView, key: str) -> str:
    allows = f", allows {die.ability.name}" if die.ability else ""
    return f"Die {key}, {die.owner}'s {die.face}, {'success' if die.success else 'failure'}{allows}"


def question(pick: Pick) -> str:
    """With the key of each choice. The faces of a die need no telling."""
    choices = [x for x in pick.choices if not x.quiet and not x.why_not and x.label != x.key and pick.shape != "search"]
    more = ["and more: the arrow keys read them"] if len(choices) > _MOST_CHOICES else []
    return " ".join(
        filter(None, (pick.question, pick.aloud, "; ".join([*map(choice, choices[:_MOST_CHOICES]), *more])))
    )


def choice(each: Choice) -> str:
    return ", ".join(filter(None, (each.key, each.label, each.detail, "chosen" if each.chosen else "")))
