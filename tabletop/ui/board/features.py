"""What fills the wall in place of the board: the painter for each, and how it treats the picture behind it."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF

from tabletop.audience.public import Board, Lesson, Moment, Opening, Person, Profile, Shown
from tabletop.ui.board import moments, openings, profiles
from tabletop.ui.board.backdrop import Area, Treatment
from tabletop.ui.board.fixtures import Fixture, caption
from tabletop.ui.board.piece import Layer
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.shapes import BOTTOM, Look, cut, inset

PORTRAIT, _PROFILE = 384, 1024  # pixels
CALM = "general-calm"


def feature_fixtures(board: Board, wall: QRectF, look: Look, loader: PictureLoader) -> Iterator[Fixture]:
    """A fixture's id changes with the feature, so that each new one makes its entrance."""

    def portraits(people: tuple[Person, ...]) -> openings.Portraits:
        return {person.portrait: loader.thumbnail(person.portrait, PORTRAIT, PORTRAIT) for person in people}

    body, feature = QRectF(wall), board.feature
    foot = inset(cut(body, BOTTOM, 64 * look.unit), 100 * look.unit, 0)
    match feature:
        case Opening():
            details = (look, feature, portraits(feature.cast))
            yield Fixture(("opening", feature.title), body, openings.paint_opening, details, Layer.FEATURE)
        case Moment():
            faces = portraits(tuple(person for group in feature.groups for person in group))
            yield Fixture(("moment", feature.title), body, moments.paint_moment, (look, feature, faces), Layer.FEATURE)
        case Profile():
            picture = loader.thumbnail(feature.picture, _PROFILE, _PROFILE, whole=True)
            yield Fixture(
                ("entry", feature.name), wall, profiles.paint_profile, (look, feature, picture), Layer.FEATURE
            )
        case Lesson():
            yield Fixture(("lesson", feature.title), wall, moments.paint_lesson, (look, feature), Layer.FEATURE)
        case Shown(text=text) if text:
            yield Fixture(("words", text), wall, moments.paint_words, (look, text), Layer.FEATURE)
    if isinstance(feature, Opening) or (isinstance(feature, Moment) and not feature.clock):
        yield caption(foot, look, board.caption, board.paying)


def treatment(board: Board, screen: QRectF, wall: QRectF, look: Look, size: tuple[int, int]) -> Treatment:
    """`wall` is the screen within its margin."""
    match board.feature:
        case Shown(picture) if picture:
            return Treatment(picture, size, look.theme, (), whole=True)
        case Moment(grave=True):
            return Treatment(board.backdrop, size, look.theme, grave=True)
        case Opening() as opening:
            parts = openings.opening_parts(wall.adjusted(0, 0, 0, -64 * look.unit), look, opening)
            words, foot = parts.kicker.united(parts.title).united(parts.text), parts.foot
            words.setLeft(0)
            band = QRectF(0, foot.top(), screen.width(), screen.bottom() - foot.top())
            return Treatment(board.backdrop, size, look.theme, (_share(words, screen), _share(band, screen)))
    return Treatment(board.backdrop, size, look.theme, grave=board.climax and not board.feature)


def _share(rect: QRectF, screen: QRectF) -> Area:
    width, height = screen.width(), screen.height()
    return rect.x() / width, rect.y() / height, rect.width() / width, rect.height() / height
