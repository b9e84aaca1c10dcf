"""A practice roll: the night's own cast on the real board, in a copy of the night that is thrown away."""

from msgspec.structs import replace

from tabletop.audience.board import public_board
from tabletop.audience.public import PublicBoard
from tabletop.audience.telling import Telling
from tabletop.rules import commands as c
from tabletop.rules.decide import decide, why_not
from tabletop.rules.play import rolling
from tabletop.rules.state import ENDGAME, Night, Stage
from tabletop.secrecy.night import redacted
from tabletop.session.dice import seeded

_SCENE = c.Scene(title="A practice roll", risks=("A goose that holds a grudge",), rewards=("The last biscuit",))


def _staged(night: Night) -> Night:
    """Everyone who is here, alive and unhurt, in one scene."""
    night = redacted(night)
    cast = tuple(replace(sheet, alive=True, stress=night.rules.starting_stress) for sheet in night.characters)
    stage: Stage = "round 4" if night.has_rounds else "open"
    rules = replace(night.rules, dice_bank=False)
    fresh = Night(night.game, stage, cast, rules=rules, backdrop=night.backdrop, round=ENDGAME - 1)
    return decide(fresh, _SCENE, seeded("")).night


def practice_rollers(night: Night) -> list[str]:
    """The name of each die's owner, in the order in which the faces are given."""
    staged = _staged(night)
    return [staged.owner_name(owner) for owner in rolling.rollers(staged)]


def _rolled(night: Night, faces: tuple[int, ...], seed: str, rerolls: tuple[c.Reroll, ...]) -> Night:
    staged = decide(_staged(night), c.Roll(faces), seeded(seed)).night
    for reroll in rerolls:
        staged = decide(staged, reroll, seeded(seed)).night
    return staged


def practice_rerolls(
    night: Night, faces: tuple[int, ...], seed: str, rerolls: tuple[c.Reroll, ...]
) -> dict[str, c.Reroll]:
    """Those that could come next, by the die's name. Its owner pays, or else the first who can."""
    rolled = _rolled(night, faces, seed, rerolls)
    possible = {}
    for die in rolled.open_challenge.dice if rolled.open_challenge else ():
        payers = sorted(rolled.seated, key=lambda sheet: sheet.id != die.owner)
        tries = (c.Reroll(sheet.name, die.number) for sheet in payers)
        if reroll := next((each for each in tries if not why_not(rolled, each)), None):
            possible[f"{rolled.owner_name(die.owner)}'s {die.face}"] = reroll
    return possible


def practice_board(
    night: Night,
    telling: Telling,
    faces: tuple[int, ...] = (),
    seed: str | None = None,
    rerolls: tuple[c.Reroll, ...] = (),
) -> PublicBoard:
    """With the faces so far. A seed rolls all that are left."""
    staged = _staged(night)
    if seed is None and len(faces) < len(rolling.rollers(staged)):
        board = public_board(staged, telling, faces)
    else:
        board = public_board(_rolled(night, faces, seed or "", rerolls), telling)
    return replace(board, subtitle="Nothing counts")
