"""What the story remembers: changing a fact, overruling a test, and dealing a card that a test kept back."""

from tabletop.audience import reasons
from tabletop.audience.facts import facts_of
from tabletop.audience.reasons import Reason
from tabletop.prep.when import When
from tabletop.rules import commands as c
from tabletop.rules.story.facts import Verdict, verdicts
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import ENTER, Choice, Flow
from tabletop.words import Refusal, folded, quoted, stopped


def choose_a_fact(desk: Desk) -> Flow:
    """Lists the facts. Choosing one remembers it, or forgets it."""
    new = asking.words(desk, "What does the story remember? Such as “Pim was left”", c.SetFact, secret=True)
    choices = [
        Choice(fact.name, c.SetFact(fact.name, not fact.holds), chosen=fact.holds, detail=fact.cause)
        for fact in facts_of(desk.night)
    ]
    if not choices:
        yield from new
        return
    question = "Facts. Pick one to remember it, or to forget it"
    yield from asking.perform(
        desk, (yield from asking.look_up(question, [Choice("A new fact…", new), *choices], wide=True))
    )


def fact_menu(desk: Desk, name: str) -> Flow:
    fact = next(fact for fact in facts_of(desk.night) if folded(fact.name) == folded(name))
    choices = [
        option(desk, "Forget it" if fact.holds else "Remember it", c.SetFact(name, not fact.holds)),
        option(desk, "All facts…", choose_a_fact(desk)),
    ]
    yield from asking.menu(desk, f"{name}. {fact.cause}", choices, shape="row")


def rulings(desk: Desk, when: When) -> list[Choice]:
    """Offers to turn each test the other way, or to take back the ruling that it has."""
    return [_ruling(desk, verdict) for verdict in dict.fromkeys(verdicts(desk.night, when))]


def _ruling(desk: Desk, verdict: Verdict) -> Choice:
    test = quoted(verdict.test)
    if verdict.overruled:
        detail = f"you ruled that it {'holds' if verdict.holds else 'fails'}"
        return option(desk, f"Take back the ruling on {test}", c.OverruleTest(verdict.test, None), detail)
    label = f"Rule that {test} {'fails' if verdict.holds else 'holds'}"
    return option(desk, label, c.OverruleTest(verdict.test, not verdict.holds), verdict.why)


def overrule(desk: Desk, when: When | None = None) -> Flow:
    """Offers those tests, or all of the scenario's."""
    choices = rulings(desk, reasons.all_tests(desk.night) if when is None else when)
    if not choices:
        raise Refusal("Nothing here depends on a test.")
    question = "Overrule which test? It stays so for the rest of the night"
    yield from asking.perform(desk, (yield from asking.look_up(question, choices, wide=True)))


def reason_menu(desk: Desk, reason: Reason) -> Flow:
    deal = [option(desk, "Deal it anyway", c.Deal((reason.card,)), key=ENTER)] if reason.card else []
    question = f"{stopped(reason.card.text)} {reason.why}" if reason.card else reason.why
    yield from asking.menu(desk, question, [*deal, *rulings(desk, reason.when)])


def deal_one_kept_back(desk: Desk) -> Flow:
    night = desk.night
    cards = reasons.kept_back(night)
    if not cards:
        raise Refusal("No test has kept a card back from this scene.")
    choices = [option(desk, card.text, c.Deal((card,)), reasons.because(night, card.when)) for card in cards]
    yield from asking.perform(desk, (yield from asking.look_up("Deal which card anyway?", choices, wide=True)))
