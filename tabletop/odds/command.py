"""`tabletop odds`."""

import argparse
import json
from fractions import Fraction

from tabletop.limits import MAX_CARDS, MAX_CHARACTERS, MAX_NEEDS, MAX_STRESS
from tabletop.odds import contest, endgame, last_turn, pool
from tabletop.odds.words import table
from tabletop.prep.house import HouseRules
from tabletop.rules.scoring import Scoring

_MOST = 200  # dice or rerolls


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rules = HouseRules()
    questions = parser.add_subparsers(dest="question", required=True)
    ask = questions.add_parser("endgame", help="each one's chance to be the last standing, with no Prize spent")
    ask.add_argument("stress", type=int, nargs="+", help="each character's Stress")
    ask.add_argument("--wipe-out", choices=("hang on", "nobody escapes"), default=rules.wipe_out)
    ask = questions.add_parser("pool", help="the chance of each number of successes, or of cards won")
    ask.add_argument("dice", type=int)
    ask.add_argument("--success-on", type=int, choices=range(2, 7), default=rules.success_on)
    ask.add_argument("--cards", type=int, nargs="+", metavar="NEEDS", help="the successes that each card needs")
    ask.add_argument("--cost-up-to", type=int, choices=range(2, 7), help="a card with no higher die is won at a cost")
    ask = questions.add_parser("contest", help="each one's chance of Stress and of a Prize in a scene of Escape")
    ask.add_argument("characters", type=int)
    ask = questions.add_parser("last-turn", help="the chance of escape, with the rerolls well used")
    ask.add_argument("rerolls", type=int, help="the survivor's Prizes plus Stress")
    ask.add_argument("--tie", choices=("escapes", "dies"), default=rules.last_turn_tie)
    for ask in questions.choices.values():
        ask.add_argument("--json", action="store_true", help="print exact fractions as JSON")


def run(args: argparse.Namespace) -> str:
    """Answers the question that the arguments ask. Raises ValueError."""
    return {"endgame": _endgame, "pool": _pool, "contest": _contest, "last-turn": _last_turn}[args.question](args)


def _within(number: int, low: int, high: int, what: str) -> int:
    if not low <= number <= high:
        raise ValueError(f"{what} goes from {low} to {high}, not {number}.")
    return number


def _json(**answers: Fraction | list[Fraction]) -> str:
    return json.dumps(answers, default=lambda chance: f"{chance.numerator}/{chance.denominator}", separators=(",", ":"))


def _percent(chance: Fraction) -> str:
    return f"{float(chance):.2%}"


def _endgame(args: argparse.Namespace) -> str:
    _within(len(args.stress), 1, MAX_CHARACTERS, "The number of characters")
    stress = [_within(each, 1, MAX_STRESS, "A living character's Stress") for each in args.stress]
    hang_on = args.wipe_out == "hang on"
    if args.json:
        return _json(survive=endgame.last_standing(stress, hang_on))
    chances = endgame.last_standing_rounded(stress, hang_on)
    rows = [[str(at + 1), str(stress[at]), _percent(chance)] for at, chance in enumerate(chances)]
    nobody = [] if hang_on else [["Nobody", "", _percent(Fraction(1) - sum(chances))]]
    return table([["Character", "Stress", "Last standing"], *rows, *nobody]) + "\nIf no Prize is spent."


def _pool(args: argparse.Namespace) -> str:
    spread = pool.successes(Scoring(args.success_on), _within(args.dice, 0, _MOST, "The number of dice"))
    if args.cards or args.cost_up_to:
        return _cards(args, spread)
    if args.json:
        return _json(successes=spread)
    rows = [[str(n), _percent(chance), _percent(pool.at_least(spread, n))] for n, chance in enumerate(spread)]
    return table([["Successes", "Exactly", "At least"], *rows]) + f"\nA die succeeds on {args.success_on} or more."


def _cards(args: argparse.Namespace, spread: list[Fraction]) -> str:
    needs = args.cards or [1] * min(max(args.dice, 1), MAX_CARDS)
    _within(len(needs), 1, MAX_CARDS, "The number of cards")
    needs = [_within(each, 1, MAX_NEEDS, "What a card needs") for each in needs]
    cards = pool.cards_won(Scoring(args.success_on, args.cost_up_to), needs, [pool.FRESH] * args.dice)
    if args.json:
        return _json(
            successes=spread, won=cards.won, at_no_cost=cards.clean, share=cards.share, real_choice=cards.real_choice
        )
    rows = [["Cards won", "Exactly", "At least", "At least, at no cost"]] + [
        [str(n), *map(_percent, (chance, pool.at_least(cards.won, n), pool.at_least(cards.clean, n)))]
        for n, chance in enumerate(cards.won)
    ]
    costs = f" {_percent(cards.costly_share)} of the cards come at a cost." if args.cost_up_to else ""
    return (
        f"{table(rows if args.cost_up_to else [row[:3] for row in rows])}\n"
        f"They win {_percent(cards.share)} of the cards, and face a real choice {_percent(cards.real_choice)} "
        f"of the time.{costs}\n"
        f"A die succeeds on {args.success_on} or more, and is placed to win the most cards. Abilities are left out."
    )


def _contest(args: argparse.Namespace) -> str:
    prize = contest.highest(_within(args.characters, 1, MAX_CHARACTERS, "The number of characters"))
    if args.json:
        return _json(stress=contest.STRESS, prize=prize)
    rows = [["Loses 1 Stress", _percent(contest.STRESS)], ["Wins a Prize", _percent(prize)]]
    return table(rows) + "\nFor each character, if no Prize is spent."


def _last_turn(args: argparse.Namespace) -> str:
    rerolls = _within(args.rerolls, 0, _MOST, "The number of rerolls")
    chances = [last_turn.before_the_roll(n, args.tie == "escapes") for n in range(rerolls + 1)]
    if args.json:
        return _json(escape=chances[-1])
    rows = [[str(n), _percent(chance)] for n, chance in enumerate(chances)]
    return table([["Rerolls", "Escapes"], *rows]) + "\nIf they are well used, and the dead spend nothing."
