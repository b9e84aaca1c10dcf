"""The exchanges that flows are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from tabletop.rules.commands import Command, Order
from tabletop.rules.state import Challenge
from tabletop.rules.words import Refusal
from tabletop.ui.board.scene import CARD_KEYS
from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.prompts import ENTER, KEYS, SPACE, Ask, Asking, Choice, Flow, Pick


def pick(question: str, choices: Iterable[Choice], *, row: bool = True, die: int | None = None) -> Asking[Any]:
    """Refuses, with the first reason, if there is nothing legal to choose."""
    choices = list(choices)
    if all(choice.why_not for choice in choices if not choice.quiet):
        raise Refusal(
            next((choice.why_not for choice in choices if choice.why_not), "There is nothing to choose from.")
        )
    return (yield Pick(question, choices, row, die=die))


def keyed(choices: Iterable[Choice]) -> list[Choice]:
    """Those with no key get the next free one."""
    choices = list(choices)
    free = (key for key in KEYS if all(choice.key != key for choice in choices))
    return [choice if choice.key else replace(choice, key=next(free, "")) for choice in choices]


def option(desk: Desk, key: str, label: str, deed: Command | Flow, detail: str = "") -> Choice:
    """A choice for `menu`: a command to give, or a flow to go on with."""
    return Choice(label, deed, key, why_not=desk.why_not(deed) if isinstance(deed, Order) else None, detail=detail)


def menu(desk: Desk, question: str, choices: Iterable[Choice], *, row: bool = False, die: int | None = None) -> Flow:
    yield from perform(desk, (yield from pick(question, keyed(choices), row=row, die=die)))


def perform(desk: Desk, deed: Command | Flow) -> Flow:
    if isinstance(deed, Order):
        desk.do(deed)
    else:
        yield from deed


def at_once(deed: Callable[[], object]) -> Flow:
    """A flow that asks nothing."""
    deed()
    yield from ()


def characters(desk: Desk, why_not: Callable[[str], str | None] = lambda name: None) -> list[Choice]:
    """A character's key is their seat's, whoever else can be chosen."""
    return [
        Choice(sheet.name, sheet.name, key, Target("sheet", sheet.id), why_not(sheet.name))
        for sheet, key in zip(desk.night.seated, KEYS, strict=False)
    ]


def several(question: str, choices: Sequence[Choice], chosen: Iterable[Any], done: str = "Done") -> Asking[list[Any]]:
    """Each choice goes in or out, until Enter."""
    chosen = set(chosen)
    while True:
        marked = [replace(choice, chosen=choice.value in chosen) for choice in choices]
        names = ", ".join(choice.label[:24] for choice in marked if choice.chosen) or "none"
        value = yield Pick(f"{question}  {names}", [*marked, Choice(done, ENTER, ENTER)])
        if value is ENTER:
            return [choice.value for choice in choices if choice.value in chosen]
        chosen ^= {value}


def cards(desk: Desk, why_not: Callable[[int], str | None] = lambda number: None) -> list[Choice]:
    return [
        Choice(card.text, card.id, key, Target("card", card.id), why_not(card.id))
        for card, key in zip(desk.laptop_board().cards, CARD_KEYS, strict=False)
    ]


def words(
    desk: Desk, question: str, command: Callable[[str], Command], text: str = "", at: Target | None = None
) -> Flow:
    """Gives the command. If it is refused, says why and hands the words back, so that none are lost."""
    was = text
    while (text := (yield Ask(question, text, at))) != was:
        try:
            desk.do(command(text))
        except Refusal as refusal:
            desk.told.emit(str(refusal), True)
        else:
            return


def allowed_words(desk: Desk, question: str, command: Callable[[str], Command]) -> Asking[str]:
    """Words for a command that is given later."""
    text: str = yield Ask(question)
    while reason := desk.why_not(command(text)):
        desk.told.emit(reason, True)
        text = yield Ask(question, text)
    return text


def number(text: str) -> int:
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        raise Refusal(f"“{text[:40]}” is not a whole number.") from None


FACES = [*(Choice(str(face), face, str(face)) for face in range(1, 7)), Choice("App rolls", None, SPACE)]
ROLL_ON_ENTER = Choice("", None, ENTER, quiet=True)


def face(desk: Desk, question: str, command: Callable[[int | None], Command], die: int | None = None) -> Flow:
    """Gives the command with the face that is typed. Backspace, just after, asks again."""
    need(desk, command(None))
    desk.do(command((yield Pick(question, [*FACES, ROLL_ON_ENTER], die=die))))
    allow_retake(desk, lambda: face(desk, question, command, die))


def allow_retake(desk: Desk, again: Callable[[], Flow]) -> None:
    desk.retake = (desk.last_step, again) if desk.last_step else None


def need(desk: Desk, command: Command) -> None:
    if reason := desk.why_not(command):
        raise Refusal(reason)


def open_challenge(desk: Desk) -> Challenge:
    if desk.night.open_challenge is None:
        raise Refusal("No challenge is open.")
    return desk.night.open_challenge
