"""Ending the night. The GM sees the ending before the wall does, and may pick another."""

from tabletop.audience.reasons import because
from tabletop.prep.branches import Ending
from tabletop.rules import commands as c
from tabletop.rules.decide import tried
from tabletop.rules.state import Night
from tabletop.rules.story.endings import proposed
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, between, remembering
from tabletop.ui.laptop.prompts.kinds import ENTER, Asking, Choice, Flow, Pick
from tabletop.words import Refusal, stopped

_OVERRULE = object()


def endings_of(night: Night) -> tuple[Ending, ...]:
    """Where players can see the screen, the desk's night has none."""
    return night.scenario.endings if night.scenario else ()


def end(desk: Desk) -> Flow:
    """With scenes still to play, the adventure's ending is a secret unless the GM says that it is over."""
    asking.need(desk, c.End())
    yield from between.settle_first(desk)
    if desk.backstage.has_scenes_left:
        choices = [Choice("To be continued", True, ENTER), Choice("It is over: show its ending", False, "1")]
        if (yield from asking.pick("The adventure has scenes left", choices)):
            desk.do(c.End(to_be_continued=True))
            return
    if not endings_of(desk.night) or desk.night.has_rounds:
        desk.do(c.End())
        return
    while (title := (yield from _which(desk.night, can_overrule=True))) is None:
        yield from remembering.overrule(desk, tuple(test for x in endings_of(desk.night) for test in x.when))
    desk.do(c.End(ending=title))


def resolving(desk: Desk) -> Asking[c.Resolve]:
    """Gives the command, with the GM's word on the ending if it brings the night to one."""
    if endings_of(desk.night) and (after := tried(desk.night, c.Resolve())).conclusion:
        return c.Resolve((yield from _which(after)))
    return c.Resolve()


def look_ahead(desk: Desk) -> Flow:
    """Lists the endings as they stand. It ends nothing."""
    night, likely = desk.night, proposed(desk.night)
    choices = [Choice(x.title, x, chosen=x is likely, detail=_why(night, x)) for x in endings_of(night)]
    question = "The endings, as things stand. Pick one to overrule its test"
    yield from remembering.overrule(desk, (yield from asking.look_up(question, choices, wide=True)).when)


def why_no_other(desk: Desk) -> str | None:
    if desk.night.stage != "over" or desk.night.to_be_continued:
        return "The adventure has not ended."
    return None if endings_of(desk.night) else "This night has no other endings."


def another(desk: Desk) -> Flow:
    if reason := why_no_other(desk):
        raise Refusal(reason)
    desk.do(c.End(ending=(yield from _which(desk.night))))


def _which(night: Night, can_overrule: bool = False) -> Asking[str | None]:
    """Asks for an ending's title, or "" for the epilogue. Picking one only reads it. None asks to overrule a test."""
    epilogue = Ending("", read=night.scenario.epilogue if night.scenario else "")
    endings = (*endings_of(night), epilogue)
    if night.stage == "over":
        title = night.conclusion.title if night.conclusion else ""
        picked = next((ending for ending in endings if ending.title == title), epilogue)
    else:
        picked = proposed(night) or epilogue
    while True:
        choices = [Choice(_name(x), x, chosen=x is picked, detail=_why(night, x)) for x in endings]
        if can_overrule and any(ending.when for ending in endings):
            choices.append(Choice("Overrule a test…", _OVERRULE))
        choices.append(Choice("Show this ending", ENTER, ENTER, detail=_name(picked)))
        question = f"The ending: {stopped(_name(picked))} Or pick another, to read it"
        answer = yield Pick(question, asking.keyed(choices), "list", aloud=picked.read, lead=picked.read, wide=True)
        if not isinstance(answer, Ending):
            return None if answer is _OVERRULE else picked.title
        picked = answer


def _name(ending: Ending) -> str:
    return ending.title or ("The epilogue" if ending.read else "None of these")


def _why(night: Night, ending: Ending) -> str:
    return because(night, ending.when) or "If none above holds"
