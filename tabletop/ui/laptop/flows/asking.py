"""The exchanges that flows are made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any, Literal

from tabletop.audience.public import Paying
from tabletop.rules.commands import Command, Order
from tabletop.rules.state import GM, Challenge, Night
from tabletop.ui.board.targets import Target
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.prompts.kinds import APP_ROLLS, DIGITS, ENTER, SEATS, Ask, Asking, Choice, Flow, Pick
from tabletop.words import Refusal


def pick(
    question: str,
    choices: Iterable[Choice],
    *,
    shape: Literal["row", "list"] = "row",
    die: int | None = None,
    paying: Paying | None = None,
) -> Asking[Any]:
    """Asks for one of the choices. Refuses, with the first reason, if none is legal."""
    choices = list(choices)
    if not _legal(choices):
        raise Refusal(next((x.why_not for x in choices if x.why_not), "There is nothing to choose from."))
    return (yield Pick(question, with_enter(choices), shape, die=die, paying=paying))


def _legal(choices: Sequence[Choice]) -> list[Choice]:
    return [choice for choice in choices if not choice.why_not and not choice.quiet]


def with_enter(choices: Sequence[Choice]) -> list[Choice]:
    """Enter takes the only legal one. It is still asked, so that the same keys always do the same thing."""
    legal = _legal(choices)
    if len(legal) == 1 and legal[0].target:
        return [*choices, Choice(legal[0].label, legal[0].value, ENTER)]
    return list(choices)


def look_up(question: str, choices: Sequence[Choice], wide: bool = False) -> Asking[Any]:
    """Asks for one of a list. Typing narrows one that has more choices than there are digits."""
    if sum(not choice.key for choice in choices) > len(DIGITS):
        return (yield Pick(question, [replace(choice, key="") for choice in choices], "search", wide=wide))
    return (yield Pick(question, keyed(choices), "list", wide=wide))


def keyed(choices: Iterable[Choice]) -> list[Choice]:
    """Gives each choice with no key the next free digit, while they last."""
    choices = list(choices)
    free = (key for key in DIGITS if all(choice.key != key for choice in choices))
    return [choice if choice.key or choice.quiet else replace(choice, key=next(free, "")) for choice in choices]


def option(desk: Desk, label: str, deed: Command | Flow, detail: str = "", key: str = "") -> Choice:
    """Makes a choice for `menu`: a command to give, or a flow to go on with."""
    return Choice(label, deed, key, why_not=desk.why_not(deed) if isinstance(deed, Order) else None, detail=detail)


def menu(
    desk: Desk,
    question: str,
    choices: Iterable[Choice],
    *,
    shape: Literal["row", "list"] = "list",
    die: int | None = None,
) -> Flow:
    yield from perform(desk, (yield from pick(question, keyed(choices), shape=shape, die=die)))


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
        for sheet, key in zip(desk.night.seated, SEATS, strict=False)
    ]


def several(question: str, choices: Sequence[Choice], chosen: Iterable[Any], done: str = "Done") -> Asking[list[Any]]:
    """Each choice goes in or out, until Enter."""
    chosen = set(chosen)
    while True:
        marked = [replace(choice, chosen=choice.value in chosen) for choice in choices]
        names = ", ".join(choice.label[:24] for choice in marked if choice.chosen) or "none"
        value = yield Pick(question, [*marked, Choice(done, ENTER, ENTER, detail=names)])
        if value is ENTER:
            return [choice.value for choice in choices if choice.value in chosen]
        chosen ^= {value}


def cards(desk: Desk, why_not: Callable[[int], str | None] = lambda number: None) -> list[Choice]:
    return [
        Choice(card.text, card.id, card.letter, Target("card", card.id), why_not(card.id))
        for card in desk.laptop_board().cards
    ]


def die_keys(night: Night) -> dict[int, str]:
    """Gives each die its key: its owner's seat, or G for the GM's. Any further dice take the digits after the seats."""
    seats = {GM: "G"} | {sheet.id: key for sheet, key in zip(night.seated, SEATS, strict=False)}
    spare = iter(DIGITS[len(night.seated) :])
    thrown = night.challenge.dice if night.challenge else ()
    rolled_first = sorted(thrown, key=lambda die: die.source != "roll")
    return {die.number: seats.pop(die.owner, "") or next(spare, "") for die in rolled_first}


def dice(desk: Desk, why_not: Callable[[int], str | None] = lambda number: None) -> list[Choice]:
    keys = die_keys(desk.night)
    return [
        Choice(
            f"{desk.night.owner_name(die.owner)}'s {die.face}",
            die.number,
            keys[die.number],
            Target("die", die.number),
            why_not(die.number),
        )
        for die in open_challenge(desk).dice
    ]


def words(desk: Desk, question: str, command: Callable[[str], Command], text: str = "", secret: bool = False) -> Flow:
    """Asks for words and gives the command, unless they are left as they were."""
    yield from _until_taken(desk, Ask(question, text, secret=secret), lambda x: None if x == text else command(x))


def page(desk: Desk, question: str, command: Callable[[str], Command], text: str, name: str) -> Flow:
    """As `words`, for notes of many lines. `name` says what they are, so that their draft returns to them."""
    ask = Ask(question, text, lines=True, secret=True, page=name)
    yield from _until_taken(desk, ask, lambda typed: None if typed == text else command(typed))


def insist(desk: Desk, question: str, command: Callable[[str], Command | None], text: str = "") -> Flow:
    """Asks for words and gives the command, also for words that are left as they were."""
    yield from _until_taken(desk, Ask(question, text), command)


def _until_taken(desk: Desk, ask: Ask, command: Callable[[str], Command | None]) -> Flow:
    """If the command is refused, says why and hands the words back, so that none are lost."""
    typed = ""
    while True:
        typed = yield replace(ask, refused=typed)
        try:
            if order := command(typed):
                desk.do(order)
        except Refusal as refusal:
            desk.told.emit(str(refusal), True)
        else:
            return


def allowed_words(
    desk: Desk, question: str, command: Callable[[str], Command | None], unsaid: str = "", secret: bool = False
) -> Asking[str]:
    """Asks for words for a command that is given later. `unsaid` stands in, for a GM who has said it aloud."""
    text = ""
    while True:
        text = (yield Ask(question, secret=secret, refused=text)) or unsaid
        try:
            if order := command(text):
                need(desk, order)
        except Refusal as refusal:
            desk.told.emit(str(refusal), True)
        else:
            return text


FACES = [Choice(str(face), face, str(face)) for face in range(1, 7)]


def rolls_real_dice(desk: Desk) -> bool:
    """Whether the table has said so, or has just done so."""
    return desk.settings.real_dice or desk.night.types_dice


def faces(desk: Desk) -> list[Choice]:
    """Offers the faces and the app's roll. Enter rolls only for a table that lets the app roll."""
    offered = [*FACES, Choice("App rolls", None, APP_ROLLS)]
    return offered if rolls_real_dice(desk) else [*offered, Choice("Roll it", None, ENTER, detail="or give its face")]


def face(desk: Desk, question: str, command: Callable[[int | None], Command], die: int | None = None) -> Flow:
    """Gives the command with the face that is entered. Backspace, just after, asks again."""
    need(desk, command(None))
    desk.do(command((yield Pick(question, faces(desk), "faces", die=die))))
    desk.dice.retake = lambda: face(desk, question, command, die)


def need(desk: Desk, command: Command) -> None:
    if reason := desk.why_not(command):
        raise Refusal(reason)


def open_challenge(desk: Desk) -> Challenge:
    if desk.night.open_challenge is None:
        raise Refusal("No challenge is open.")
    return desk.night.open_challenge
