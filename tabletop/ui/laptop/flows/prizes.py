"""Spending Prizes: the commonest thing in a night, so the fewest keys."""

from tabletop.rules import commands as c
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.prompts.kinds import Ask, Asking, Choice, Flow, Pick

_NAME_IT = Choice("Name it…", object(), "N")


def reroll(desk: Desk, by: str | None = None, die: int | None = None, prize: str = "") -> Flow:
    challenge = asking.open_challenge(desk)
    numbers = [die] if die else [each.number for each in challenge.dice] or [1]

    def cannot_pay(name: str) -> str | None:
        reasons = [desk.why_not(c.Reroll(name, number)) for number in numbers]
        return reasons[0] if all(reasons) else None

    payer: str = by or (yield from asking.pick("Who pays for a reroll?", asking.characters(desk, cannot_pay), die=die))
    dice = asking.dice(desk, lambda number: desk.why_not(c.Reroll(payer, number)))
    number: int = die or (yield from asking.pick(f"{payer} rerolls which die?", dice))
    asking.need(desk, c.Reroll(payer, number, prize=prize))
    has_prize = bool(_held(desk, payer))
    question = f"{payer} spends {(prize or 'a Prize') if has_prize else '1 Stress'}. New face?"
    faces = [*asking.FACES, asking.ROLL_ON_ENTER, *([_NAME_IT] if has_prize else [])]
    while (face := (yield Pick(question, faces, die=number))) is _NAME_IT.value:
        prize = yield from _which_prize(desk, payer)
        question = f"{payer} spends {prize or 'a Prize'}. New face?"
    desk.do(c.Reroll(payer, number, face, prize))
    desk.retake = lambda: reroll(desk, payer, number, prize)


def _held(desk: Desk, payer: str) -> tuple[str, ...]:
    return next(sheet.prizes for sheet in desk.night.seated if sheet.name == payer)


def _which_prize(desk: Desk, payer: str) -> Asking[str]:
    held, name = _held(desk, payer), ""
    if named := [Choice(prize, prize) for prize in dict.fromkeys(held) if prize]:
        other = [Choice("Another name…", "", "N")] if "" in held else []
        name = yield from asking.pick("Which Prize?", asking.keyed(named + other), row=False)
    return name or str((yield Ask("What is the Prize? A talent, a tool, a grudge")))


def heal(desk: Desk) -> Flow:
    names = [sheet.name for sheet in desk.night.seated]

    def cannot_heal(name: str) -> str | None:
        reasons = [desk.why_not(c.Heal(name, who)) for who in (name, *names)]
        return reasons[0] if all(reasons) else None

    by, prize = (yield from asking.pick("Who pays for a heal?", asking.characters(desk, cannot_heal))), ""
    patients = [*asking.characters(desk, lambda who: desk.why_not(c.Heal(by, who))), _NAME_IT]
    while (who := (yield Pick(f"{by} heals whom{f', with {prize}' if prize else ''}?", patients))) is _NAME_IT.value:
        prize = yield from _which_prize(desk, by)
    desk.do(c.Heal(by, who, prize))
