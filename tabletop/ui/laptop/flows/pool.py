"""Placing the pool's dice, and adding to it."""

from tabletop.prep import shorthand
from tabletop.prep.cards import PreparedCard
from tabletop.prep.sheets import Trait
from tabletop.rules import commands as c
from tabletop.rules.challenges import rules_of
from tabletop.rules.state import PARTY
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.flows import asking, naming, prizes, rolling
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.flows.dealing import dealing, known
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, DIGITS, ENTER, Asking, Choice, Flow
from tabletop.words import Refusal, folded, quoted

_UNNAMED = "a surprise"


def can_be_placed(desk: Desk) -> bool:
    challenge = desk.night.open_challenge
    return challenge is not None and rules_of(challenge).has_pool and challenge.rolled


def pick_up(desk: Desk, key: str) -> Flow:
    by_key = {each: number for number, each in asking.die_keys(desk.night).items()}
    if key not in by_key:
        raise Refusal(f"There is no die {key}. A die has its owner's number.")
    yield from place(desk, by_key[key])


def place(desk: Desk, number: int) -> Flow:
    die = asking.open_challenge(desk).die(number)
    choices = [
        *asking.cards(desk, lambda card: desk.why_not(c.Place(number, card))),
        *([Choice("Back to the pool", c.Lift(number), BACKSPACE)] if die.card else []),
        Choice("More…", die_menu(desk, number), "/"),
        *(Choice("", pick_up(desk, key), key, quiet=True) for key in DIGITS),
    ]
    chosen = yield from asking.pick(
        f"{desk.night.owner_name(die.owner)}'s {die.face} goes on which card?", choices, die=number
    )
    yield from asking.perform(desk, c.Place(number, chosen) if isinstance(chosen, int) else chosen)


def could_cover(desk: Desk, card: int) -> list[Choice]:
    """Gives the successes that wait in the pool, and could go on a card."""
    if not can_be_placed(desk):
        return []
    waiting = {die.id for die in desk.laptop_board().dice if die.success and die.card is None}
    return [x for x in asking.dice(desk) if x.value in waiting and not desk.why_not(c.Place(x.value, card))]


def cover(desk: Desk, card: int, more: Flow) -> Flow:
    """Places a die when the table names the card first."""
    question = f"Whose success goes on {quoted(asking.open_challenge(desk).card(card).name)}?"
    choices = could_cover(desk, card)
    if len(choices) == 1:
        choices.append(Choice(choices[0].label, choices[0].value, ENTER))
    chosen = yield from asking.pick(question, [*choices, Choice("More…", more, "/")])
    yield from asking.perform(desk, c.Place(chosen, card) if isinstance(chosen, int) else chosen)


def choose_die(desk: Desk) -> Flow:
    """Reaches every die, also those that have no digit."""
    number = yield from asking.pick("Which die?", asking.dice(desk))
    yield from (place if rules_of(asking.open_challenge(desk)).has_pool else rolling.correct)(desk, number)


def die_menu(desk: Desk, number: int) -> Flow:
    die = asking.open_challenge(desk).die(number)
    choices = [option(desk, "Reroll it…", prizes.reroll(desk, die=number))] if desk.night.has_stress else []
    if die.card:
        choices += [
            option(desk, "Narrate the action…", narrate(desk, number, die.card, die.says)),
            option(desk, "Someone else takes the action…", hand_over(desk, number, die.card)),
            option(desk, "Back to the pool", c.Lift(number), key=BACKSPACE),
        ]
    choices.append(option(desk, "Correct its face…", rolling.correct(desk, number)))
    yield from asking.menu(desk, f"{desk.night.owner_name(die.owner)}'s {die.face}", choices, die=number)


def narrate(desk: Desk, die: int, card: int, was: str) -> Flow:
    yield from asking.words(desk, "What do they do?", lambda text: c.Place(die, card, says=text), was)


def hand_over(desk: Desk, die: int, card: int) -> Flow:
    choices = asking.characters(desk, lambda name: desk.why_not(c.Place(die, card, name)))
    desk.do(c.Place(die, card, (yield from asking.pick("Who takes the action?", choices, die=die))))


def _who_adds(desk: Desk, question: str) -> Asking[str]:
    choices = asking.characters(desk, lambda name: desk.why_not(c.Escalate(name, "anything")))
    name: str = yield from asking.pick(question, choices)
    return name


def boost_command(by: str, holder: int, kind: str, name: str, face: int | None = None) -> c.Boost:
    asset, skill = (name, None) if kind == "asset" else (None, name)
    return c.Boost(by, asset, skill, face, party=holder == PARTY)


def boost(desk: Desk) -> Flow:
    by = yield from _who_adds(desk, "Who brings in an asset or a skill?")
    own = next(sheet.id for sheet in desk.night.seated if sheet.name == by)
    choices = [
        Choice(
            trait.name,
            boost_with(desk, holder, trait.kind, trait.name, by),
            why_not=desk.why_not(boost_command(by, holder, trait.kind, trait.name)),
            detail=_cost(trait, holder),
        )
        for holder in (own, PARTY)
        for trait in desk.night.traits(holder)
        if trait.kind in ("asset", "skill")
    ]
    choices += [
        option(desk, "An asset that is not on the sheet…", _boost_with_new(desk, own, "asset")),
        option(desk, "A skill that is not on the sheet…", _boost_with_new(desk, own, "skill")),
    ]
    yield from asking.menu(desk, f"What does {by} bring in?", choices)


def _cost(trait: Trait, holder: int) -> str:
    cost = "skill" if trait.kind == "skill" else "kept" if trait.reusable else f"spends 1 of {trait.count}"
    return f"the party's, {cost}" if holder == PARTY else cost


def _boost_with_new(desk: Desk, who: int, kind: str) -> Flow:
    by = desk.night.name(who)

    def give(name: str) -> c.Give:
        return c.Give(by, asset=name) if kind == "asset" else c.Give(by, skill=name)

    name = yield from asking.allowed_words(desk, f"Name the {kind}", give)
    desk.do(give(name))
    yield from boost_with(desk, who, kind, name, by)


def boost_with(desk: Desk, holder: int, kind: str, name: str, by: str | None = None) -> Flow:
    user = by or (desk.night.name(holder) if holder else (yield from _who_adds(desk, f"Who uses {name}?")))
    yield from asking.face(desk, f"{user}'s die for {name}", lambda face: boost_command(user, holder, kind, name, face))


def _risk(desk: Desk, typed: str) -> PreparedCard:
    """Reads a risk in the shorthand, so that “-> Exhausted” is an effect. Raises Refusal."""
    read = shorthand.cards(typed, "risk", known(desk))
    if not read or read[0].hidden or read[0].kind != "risk":
        raise Refusal("That must be a risk that the players can see.")
    return read[0]


def push(desk: Desk) -> Flow:
    choices = asking.characters(desk, lambda name: desk.why_not(c.Push(name, "anything")))
    by = yield from asking.pick("Who pushes, for one more die?", choices)

    def command(risk: PreparedCard, face: int | None = None) -> c.Push:
        return c.Push(by, risk.text, face, effects=risk.effects)

    question, unsaid = f"What new risk does {by} take on?", f"It costs {by} dearly"
    typed = yield from asking.allowed_words(desk, question, lambda typed: command(_risk(desk, typed)), unsaid)
    [risk] = yield from naming.checked_cards(desk, [_risk(desk, typed)])
    yield from asking.face(desk, f"{by}'s die for the push", lambda face: command(risk, face))


def escalate(desk: Desk) -> Flow:
    by = yield from _who_adds(desk, "Who escalates, for one more die?")
    brought_in = {folded(die.label) for die in asking.open_challenge(desk).dice} - {"", _UNNAMED}

    def command(thing: str) -> c.Escalate:
        if folded(thing) in brought_in:  # C8
            raise Refusal(f"{quoted(thing)} has already served in this challenge.")
        return c.Escalate(by, thing)

    def answer(typed: str) -> c.Command | None:
        return dealing(desk, (_risk(desk, typed),)) if typed else None

    thing = yield from asking.allowed_words(desk, f"What does {by} bring in?", command, _UNNAMED)
    yield from asking.face(desk, f"{by}'s die for {thing}", lambda face: c.Escalate(by, thing, value=face))
    question = "How does the other side answer? A risk, or Enter for none"
    if typed := (yield from asking.allowed_words(desk, question, answer)):
        desk.do(dealing(desk, (yield from naming.checked_cards(desk, [_risk(desk, typed)]))))
