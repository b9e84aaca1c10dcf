"""The exchanges that flows are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from tabletop.audience.public import Paying
from tabletop.rules.challenges import rules_of
from tabletop.rules.commands import Command, Order
from tabletop.rules.state import GM, Challenge
from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.prompts.kinds import ENTER, KEYS, SPACE, Ask, Asking, Choice, Flow, Pick
from tabletop.words import Refusal


def pick(
    question: str, choices: Iterable[Choice], *, row: bool = True, die: int | None = None, paying: Paying | None = None
) -> Asking[Any]:
    """Refuses, with the first reason, if there is nothing legal to choose."""
    choices = list(choices)
    legal = [choice for choice in choices if not choice.why_not and not choice.quiet]
    if not legal:
        raise Refusal(next((x.why_not for x in choices if x.why_not), "There is nothing to choose from."))
    if len(legal) == 1 and legal[0].target:  # it is still asked, so that the same keys always do the same thing
        choices.append(Choice(legal[0].label[:24], legal[0].value, ENTER))
    return (yield Pick(question, choices, row, die=die, paying=paying))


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
        value = yield Pick(
            f"{question} {names}. A key or a click adds one, or takes it out.", [*marked, Choice(done, ENTER, ENTER)]
        )
        if value is ENTER:
            return [choice.value for choice in choices if choice.value in chosen]
        chosen ^= {value}


def cards(desk: Desk, why_not: Callable[[int], str | None] = lambda number: None) -> list[Choice]:
    return [
        Choice(card.text, card.id, card.letter, Target("card", card.id), why_not(card.id))
        for card in desk.laptop_board().cards
    ]


def dice(desk: Desk, why_not: Callable[[int], str | None] = lambda number: None) -> list[Choice]:
    """In a contest a die has its owner's key, and the GM's is G. In a pool it has its own digit."""
    night, challenge = desk.night, open_challenge(desk)
    seats = {GM: "G"} | {sheet.id: key for sheet, key in zip(night.seated, KEYS, strict=False)}
    return [
        Choice(
            f"{night.owner_name(die.owner)}'s {die.face}",
            die.number,
            key if rules_of(challenge).has_pool else seats[die.owner],
            Target("die", die.number),
            why_not(die.number),
        )
        for die, key in zip(challenge.dice, KEYS, strict=False)
    ]


def words(
    desk: Desk, question: str, command: Callable[[str], Command], text: str = "", at: Target | None = None
) -> Flow:
    """Gives the command, unless the words are left as they were."""
    yield from insist(desk, question, lambda typed: None if typed == text else command(typed), text, at)


def page(desk: Desk, question: str, command: Callable[[str], Command], text: str) -> Flow:
    """As `words`, for notes of many lines."""
    yield from insist(desk, question, lambda typed: None if typed == text else command(typed), text, page=True)


def insist(
    desk: Desk,
    question: str,
    command: Callable[[str], Command | None],
    text: str = "",
    at: Target | None = None,
    page: bool = False,
) -> Flow:
    """If the command is refused, says why and hands the words back, so that none are lost."""
    typed = ""
    while True:
        typed = yield Ask(question, text, at, lines=page, refused=typed, page=page)
        try:
            if order := command(typed):
                desk.do(order)
        except Refusal as refusal:
            desk.told.emit(str(refusal), True)
        else:
            return


def allowed_words(
    desk: Desk, question: str, command: Callable[[str], Command], unsaid: str = "", blind: bool = False
) -> Asking[str]:
    """Words for a command that is given later. `unsaid` stands in, for a GM who has said it aloud."""
    text: str = (yield Ask(question, blind=blind)) or unsaid
    while reason := desk.why_not(command(text)):
        desk.told.emit(reason, True)
        text = yield Ask(question, blind=blind, refused=text)
    return text


FACES = [*(Choice(str(face), face, str(face)) for face in range(1, 7)), Choice("App rolls", None, SPACE)]


def faces(desk: Desk) -> list[Choice]:
    """Enter rolls only for a table that lets the app roll."""
    return FACES if desk.night.types_dice else [*FACES, Choice("", None, ENTER, quiet=True)]


def face(desk: Desk, question: str, command: Callable[[int | None], Command], die: int | None = None) -> Flow:
    """Gives the command with the face that is typed. Backspace, just after, asks again."""
    need(desk, command(None))
    desk.do(command((yield Pick(question, faces(desk), die=die))))
    desk.retake = lambda: face(desk, question, command, die)


def need(desk: Desk, command: Command) -> None:
    if reason := desk.why_not(command):
        raise Refusal(reason)


def open_challenge(desk: Desk) -> Challenge:
    if desk.night.open_challenge is None:
        raise Refusal("No challenge is open.")
    return desk.night.open_challenge
