"""Spending Prizes: the commonest thing in a night, so the fewest keys."""

from collections.abc import Callable
from dataclasses import replace
from string import ascii_uppercase
from typing import Any, NamedTuple

from tabletop.audience.public import Paying
from tabletop.audience.sentences import spender
from tabletop.rules import commands as c
from tabletop.rules.decide import why_not
from tabletop.rules.state import Character, Night
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import ENTER, Ask, Asking, Choice, Flow, Pick
from tabletop.words import isolated, searchable, short

_TAKEN_KEYS = "ABGNU"  # two seats, the GM's die, naming, and Undo


class _Named(NamedTuple):
    prize: str | None  # None is a name that is still to be typed


def rerolled_in(desk: Desk) -> Night:
    """The night that a reroll would act on: just after Resolve, the one before it. Raises Refusal."""
    challenge = desk.night.challenge
    return desk.if_reopened() if challenge and challenge.resolved and challenge.dice else desk.night


def reroll(desk: Desk, by: str | None = None, die: int | None = None, prize: str = "") -> Flow:
    night = rerolled_in(desk)
    numbers = [die] if die else [each.number for each in (night.challenge or asking.open_challenge(desk)).dice] or [1]

    def cannot_pay(name: str) -> str | None:
        reasons = [why_not(night, c.Reroll(name, number)) for number in numbers]
        return reasons[0] if all(reasons) else None

    question = "Who pays for a reroll?" if night is desk.night else "Who pays for a reroll? That reopens the challenge"
    payer: str = by or (yield from asking.pick(question, asking.characters(desk, cannot_pay), die=die))
    if not desk.night.open_challenge:
        desk.reopen()
    sheet, dice = _sheet(desk, payer), asking.dice(desk, lambda number: desk.why_not(c.Reroll(payer, number)))
    number: int = die or (
        yield from asking.pick(f"{spender(sheet)} rerolls which die?", dice, paying=_paying(sheet, prize))
    )
    asking.need(desk, c.Reroll(payer, number, prize=prize))
    face, prize = yield from _spend(sheet, prize, lambda what: f"{what}. New face?", asking.faces(desk), number)
    desk.do(c.Reroll(payer, number, face, prize))
    desk.retake = lambda: reroll(desk, payer, number, prize)


def heal(desk: Desk) -> Flow:
    names = [sheet.name for sheet in desk.night.seated]

    def cannot_heal(name: str) -> str | None:
        reasons = [desk.why_not(c.Heal(name, who)) for who in (name, *names)]
        return reasons[0] if all(reasons) else None

    by = yield from asking.pick("Who pays for a heal?", asking.characters(desk, cannot_heal))
    patients = asking.characters(desk, lambda who: desk.why_not(c.Heal(by, who)))
    who, prize = yield from _spend(_sheet(desk, by), "", lambda what: f"{what}, to heal whom?", patients)
    desk.do(c.Heal(by, who, prize))


def heal_with(desk: Desk, by: str, who: str, prize: str) -> Flow:
    desk.do(c.Heal(by, who, prize or (yield from _if_all_are_named(_sheet(desk, by)))))


def _sheet(desk: Desk, name: str) -> Character:
    return next(sheet for sheet in desk.night.seated if sheet.name == name)


def _spends(sheet: Character, prize: str) -> str:
    what = f"“{prize}”" if prize else "a Prize" if sheet.prizes else "1 Stress"
    return f"{short(spender(sheet))} spends {isolated(what)}"


def _paying(sheet: Character, prize: str) -> Paying:
    return Paying(f"{_spends(sheet, prize)}…", sheet.colour)


def _named(sheet: Character) -> list[Choice]:
    """Each by its initial, where that key is free."""
    choices: list[Choice] = []
    for prize in dict.fromkeys(filter(None, sheet.prizes)):
        free = [key for key in ascii_uppercase if key not in _TAKEN_KEYS and all(x.key != key for x in choices)]
        initials = (word[0].upper() for word in searchable(prize).split())
        key = next((key for key in (*initials, *free) if key in free), "")
        choices.append(Choice(short(prize), _Named(prize), key))
    return choices


def _if_all_are_named(sheet: Character, die: int | None = None) -> Asking[str]:
    """A Prize with a name is never used up unasked."""
    if "" in sheet.prizes or not sheet.prizes:
        return ""
    choices = _named(sheet)
    choices += [Choice("", choices[0].value, ENTER, quiet=True)] if len(choices) == 1 else []
    chosen = yield Pick(f"Which Prize does {spender(sheet)} spend?", choices, die=die, paying=_paying(sheet, ""))
    return str(chosen.prize)


def _spend(
    sheet: Character, prize: str, question: Callable[[str], str], answers: list[Choice], die: int | None = None
) -> Asking[tuple[Any, str]]:
    """The answer, and the Prize that pays for it. One more key chooses a Prize by its name, or gives one a name."""
    prize = prize or (yield from _if_all_are_named(sheet, die))
    others = [*_named(sheet), *([Choice("Name it…", _Named(None), "N")] if "" in sheet.prizes else [])]
    while True:
        marked = [replace(each, chosen=each.value.prize == prize) for each in others]
        answer = yield Pick(question(_spends(sheet, prize)), answers + marked, die=die, paying=_paying(sheet, prize))
        if not isinstance(answer, _Named):
            return answer, prize
        if answer.prize is None:
            prize = yield Ask("What is the Prize? A talent, a tool, a grudge")
        else:
            prize = "" if answer.prize == prize and "" in sheet.prizes else answer.prize
