"""A pool of dice, placed on cards (C2, C4, C15 to C17), and what it costs and wins in Mixed (M1, M2)."""

from msgspec.structs import replace

from tabletop.rules.challenges.kind import CardStanding, ChallengeRules, Standing, with_deaths
from tabletop.rules.state import Card, Challenge, Die, Group, Night, Outcome, Reason, Result

_OUTCOMES: dict[tuple[str, bool], Outcome] = {
    ("risk", True): "stopped",
    ("risk", False): "happened",
    ("reward", True): "claimed",
    ("reward", False): "lost",
}


def is_success(challenge: Challenge, face: int) -> bool:
    return face >= challenge.success_on


def is_costly(challenge: Challenge, face: int) -> bool:
    """C17: a card that is won with only such faces is won at a cost."""
    return face <= (challenge.cost_up_to or 0)


class Pool(ChallengeRules):
    has_pool = True

    def rollers(self, night: Night, who: Group) -> Group:
        return tuple(each for each in who for _ in range(night.rules.dice_per_character))

    def counts(self, challenge: Challenge, die: Die, result: Result | None) -> bool:
        return is_success(challenge, die.face)

    def standing(self, night: Night, challenge: Challenge) -> Standing:
        return replace(
            super().standing(night, challenge),
            cards={card.number: _card(challenge, card) for card in challenge.in_play},
            unused_successes=sum(is_success(challenge, die.face) for die in challenge.dice_on(None)),
        )

    def results(self, night: Night, challenge: Challenge) -> list[Result]:
        if not night.has_rounds:
            return []
        outcomes = _outcomes(challenge)
        return with_deaths(night, [_result(challenge, outcomes, who) for who in challenge.who])

    def result(self, night: Night, challenge: Challenge, who: int) -> Result:
        return _result(challenge, _outcomes(challenge), who)


def _outcomes(challenge: Challenge) -> list[tuple[Card, Outcome]]:
    return [(card, _card(challenge, card).outcome) for card in challenge.in_play]


def _result(challenge: Challenge, outcomes: list[tuple[Card, Outcome]], who: int) -> Result:
    hurt, prizes = False, []
    for card, outcome in outcomes:
        match outcome:
            case "happened":
                hurt = hurt or not card.threatens or who in card.threatens
            case "claimed":
                dice = challenge.dice_on(card.number)
                if any(die.owner == who and die.face == max(each.face for each in dice) for die in dice):
                    prizes.append(card.prize)
    reasons: tuple[Reason, ...] = ("claimed",) if prizes else ()
    return Result(who, int(hurt), tuple(prizes), (*reasons, "threatened") if hurt else reasons)


def _card(challenge: Challenge, card: Card) -> CardStanding:
    dice = challenge.dice_on(card.number)
    succeeded: Group = ()
    failed: Group = ()
    for die in dice:
        if is_success(challenge, die.face):
            succeeded += (die.doer,)
        else:
            failed += (die.doer,)
    needs = card.needs if card.ruled_won is None else 0
    missing = max(0, needs - len(succeeded))
    won = not missing if card.ruled_won is None else card.ruled_won
    # A recorded outcome stands, whatever the rules have become since.
    outcome = card.outcome or _OUTCOMES[card.kind, won]
    cost = won and card.ruled_won is None and all(is_costly(challenge, die.face) for die in dice)
    return CardStanding(outcome, needs, missing, card.ruled_won is not None, succeeded, failed, cost)
