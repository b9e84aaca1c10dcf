"""The night so far, as the players saw it."""

from msgspec.structs import replace

from tabletop.audience.board import public_board
from tabletop.audience.public import Board
from tabletop.audience.report import report
from tabletop.audience.story import Story
from tabletop.session.session import Session


def turning_points(session: Session) -> list[int]:
    """How many steps lead to each moment that looks different in public, so that a secret step leaves no pause."""
    points, last = [], None
    for steps, night in enumerate(session.nights[: session.cursor + 1]):
        seen = (report(night, public=True), night.news)
        if seen != last:
            points.append(steps)
            last = seen
    return points


def moment(session: Session, steps: int, story: Story) -> Board:
    told = [line.text for line in story.lines(secrets=False) if line.id[0] == steps - 1]
    board = public_board(session.nights[steps], story.telling, caption=" ".join(told))
    return replace(board, title=f"Previously: {board.title}")
