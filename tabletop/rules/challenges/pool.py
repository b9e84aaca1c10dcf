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


class Pool(ChallengeRules):
    has_pool = True
    has_gm_die = False

    def rollers(self, night: Night, who: Group) -> Group:
        return tuple(each for each in who for _ in range(night.rules.dice_per_character))

    def counts(self, challenge: Challenge, die: Die, result: Result | None) -> bool:
        return challenge.scoring.successes(die.face) > 0

    def standing(self, night: Night, challenge: Challenge) -> Standing:
        return replace(
            super().standing(night, challenge),
            cards={card.number: _card(challenge, card) for card in challenge.in_play},
            unused_successes=challenge.scoring.total(die.face for die in challenge.dice_on(None)),
        )

    def results(self, night: Night, challenge: Challenge) -> list[Result]:
        if not night.has_stress:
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
    scoring = challenge.scoring
    overruled = card.ruled_won is not None
    needs = 0 if overruled else card.needs
    grade = scoring.grade(needs, [die.face for die in dice])
    won = bool(card.ruled_won) if overruled else not grade.missing
    return CardStanding(
        outcome=card.outcome or _OUTCOMES[card.kind, won],  # a recorded one stands, whatever the rules have become
        needs=needs,
        missing=grade.missing,
        overruled=overruled,
        succeeded=tuple(die.doer for die in dice if scoring.successes(die.face)),
        failed=tuple(die.doer for die in dice if not scoring.successes(die.face)),
        cost=grade.cost,
    )
