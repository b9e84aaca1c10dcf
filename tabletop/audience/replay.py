"""The night so far, as the players saw it."""

from msgspec.structs import replace

from tabletop.audience.board import public_board
from tabletop.audience.public import Board
from tabletop.audience.report import report
from tabletop.audience.story import SHOWN_BY_THE_BOARD, Story
from tabletop.session.session import Session


def turning_points(session: Session) -> list[int]:
    """How many steps lead to each moment that looks different in public, so that a secret step leaves no pause."""
    points, last = [], None
    for steps, night in enumerate(session.states[: session.cursor + 1]):
        seen = (report(night, public=True), night.news)
        if seen != last:
            points.append(steps)
            last = seen
    return points


def scene_ends(session: Session, points: list[int]) -> list[int]:
    """Which of the points show a challenge just resolved, with the first and the last."""
    settled = [bool((challenge := session.states[steps].challenge) and challenge.resolved) for steps in points]
    return [at for at in range(len(points)) if at in (0, len(points) - 1) or settled[at] > settled[at - 1]]


def moment(session: Session, steps: int, story: Story) -> Board:
    told = [x.text for x in story.lines(secrets=False) if x.id[0] == steps - 1 and x.topic not in SHOWN_BY_THE_BOARD]
    board = public_board(session.states[steps], story.telling, caption=" ".join(told))
    return replace(board, title=f"Previously: {board.title}")
