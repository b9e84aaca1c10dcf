"""What the dice gave a played challenge, beyond what fair dice give on average.

Each throw is held against all that it might have shown. So luck averages nothing, however the table plays.
"""

from collections.abc import Mapping
from fractions import Fraction

from tabletop.lab.played import PlayedChallenge, gms_cards
from tabletop.odds import contest, pool
from tabletop.rules.challenges import rules_of
from tabletop.rules.scoring import FACES
from tabletop.rules.state import GM, Challenge


def luck(played: PlayedChallenge) -> Fraction:
    """In a pool, the cards that it can win; in a contest, the characters who lose Stress."""
    challenge, first = played.challenge, [turn for turn in played.turns if not turn.late]
    if not first:
        return Fraction(0)
    faces = {turn.die: turn.face for turn in first}
    if rules_of(challenge).has_pool:
        last = {turn.die: turn for turn in first}.values()
        dice = [pool.FRESH if turn.thrown else (turn.face,) for turn in last]
        needs = _needs(challenge)
        expected = pool.cards_won(challenge.scoring, needs, dice).mean
    else:
        expected = contest.STRESS * (len(faces) - 1)
    total = _worth(challenge, faces) - expected
    for turn in played.turns[len(first) :]:
        if turn.thrown:
            worths = {face: _worth(challenge, faces | {turn.die: face}) for face in FACES}
            total += worths[turn.face] - Fraction(sum(worths.values()), len(worths))
        faces[turn.die] = turn.face
    return total


def _needs(challenge: Challenge) -> list[int]:
    return [card.needs for card in gms_cards(challenge)]


def _worth(challenge: Challenge, faces: Mapping[int, int]) -> int:
    if rules_of(challenge).has_pool:
        return challenge.scoring.best(_needs(challenge), faces.values()).won
    gm_first = [faces[number] for number in sorted(faces, key=lambda number: challenge.die(number).owner != GM)]
    return len(gm_first) - 1 - len(contest.who_is_safe(gm_first, endgame=False))
