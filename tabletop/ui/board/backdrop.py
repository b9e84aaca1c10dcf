"""The picture behind a board. It stays lit: a scrim lies only under words, and is only as strong as they need."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.sights import stored_as
from tabletop.ui.board.ornaments import eased, faint
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.theme import Theme

_FRAME_MS = 16
_WIPE_STRIDE, _WIPE_EDGE = 0.028, 0.09  # shares of the width: what a frame gains, and the soft edge
_WIPE_STEPS = 14
_GRID = QSize(320, 180)  # where brightness is measured
# Greys from 0 to 255. On one no lighter than the first, or for dark words no darker than the second, the wall's
# faintest ink has a contrast of 4.5 to 1.
_LIGHTEST, _DARKEST = 72, 208
_GLARE = 170  # on a picture that is mostly brighter, scrims would be blots, so all of it is toned down
_FEATHER = 0.08, 0.26  # of the wall's height: around a single word, and at most
_COARSE = 20  # a scrim is drawn with this many pixels in its feather, and stretched


class Treatment(NamedTuple):
    picture: str
    size: tuple[int, int]  # in the screen's own pixels
    theme: Theme
    whole: bool = False  # it is shown for its own sake: never cut, and never toned
    apart: bool = False  # nothing of the night may linger behind it


class Scrim(NamedTuple):
    core: QRectF
    feather: float
    strength: float

    @property
    def rect(self) -> QRectF:
        return self.core.adjusted(-self.feather, -self.feather, self.feather, self.feather)

    def least_on(self, rect: QRectF) -> float:
        """How opaque it is at its faintest, anywhere on the rectangle."""
        across = max(0, self.core.left() - rect.left(), rect.right() - self.core.right())
        down = max(0, self.core.top() - rect.top(), rect.bottom() - self.core.bottom())
        return self.strength * eased(max(0, 1 - math.hypot(across, down) / self.feather))


def composed(how: Treatment, read: Callable[..., QImage | None]) -> QImage:
    size = QSize(*how.size)
    mode = Qt.AspectRatioMode.KeepAspectRatio if how.whole else Qt.AspectRatioMode.KeepAspectRatioByExpanding
    picture = read(how.picture, size, mode) if how.picture else None
    is_ready = picture and picture.size() == size and picture.format() == QImage.Format.Format_RGB32
    canvas = picture if picture and is_ready else _on_its_ground(picture, how)
    if picture and not how.whole:
        greys = sorted(_greys(canvas))
        median = greys[len(greys) // 2]
        if not how.theme.dark or median > _GLARE:
            with QPainter(canvas) as painter:
                painter.fillRect(canvas.rect(), faint(_shade(how.theme), _needed(median, how.theme) * 0.8))
    return canvas


def _is_of_the_same(shown: Treatment, how: Treatment) -> bool:
    """A map stays up while it is zoomed, turned or uncovered."""
    return how.whole and stored_as(shown.picture) == stored_as(how.picture)


def _on_its_ground(picture: QImage | None, how: Treatment) -> QImage:
    canvas = QImage(QSize(*how.size), QImage.Format.Format_RGB32)
    canvas.fill(QColor(how.theme.ground))
    if picture is None:
        return canvas
    with QPainter(canvas) as painter:
        place = QRect(picture.rect())
        place.moveCenter(canvas.rect().center())
        if how.whole and place != canvas.rect():  # its own colours, blurred and dimmed, fill the margins
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setOpacity(0.25)
            painter.drawImage(canvas.rect(), picture.scaled(6, 4, mode=Qt.TransformationMode.SmoothTransformation))
            painter.setOpacity(1)
        if how.whole and picture.hasAlphaChannel():  # a drawing with no ground of its own is meant for paper
            painter.fillRect(place, QColor(how.theme.paper))
        painter.drawImage(place, picture)
    return canvas


def _greys(image: QImage) -> bytes:
    """The brightness of each cell of the grid, row by row."""
    sampled = image.scaled(_GRID * 2).scaled(_GRID, mode=Qt.TransformationMode.SmoothTransformation)
    grey = sampled.convertToFormat(QImage.Format.Format_Grayscale8)
    return bytes(grey.constBits())


def _shade(theme: Theme) -> QColor:
    return QColor(12, 10, 34) if theme.dark else QColor(250, 247, 240)


def _needed(grey: float, theme: Theme) -> float:
    """How opaque a scrim must be for words to stand on that grey."""
    if theme.dark:
        return max(0, grey - _LIGHTEST) / max(1, grey - 12)
    return max(0, _DARKEST - grey) / max(1, 247 - grey)


@lru_cache(maxsize=128)
def _soft_patch(width: int, height: int, theme: Theme) -> QImage:
    """Opaque, but for a feather all around."""
    patch = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    patch.fill(Qt.GlobalColor.transparent)
    with QPainter(patch) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        covered = 0.0
        for ring in range(1, _COARSE):
            wanted = eased(ring / (_COARSE - 1))
            painter.setBrush(faint(_shade(theme), min(1, (wanted - covered) / (1 - covered))))
            covered = wanted
            radius = _COARSE - ring
            painter.drawRoundedRect(QRectF(patch.rect()).adjusted(ring, ring, -ring, -ring), radius, radius)
    return patch


class Backdrop(QObject):
    """Until a new picture is ready the old one stays, unless that was one that the GM has just taken down.

    A new one wipes across the old, so that each frame repaints only a strip.
    """

    changed = Signal(QRectF)

    def __init__(self, parent: QObject, loader: PictureLoader) -> None:
        super().__init__(parent)
        self._loader = loader
        self._screen = QRectF()
        self._shown: Treatment | None = None
        self._image: QImage | None = None
        self._greys = b""
        self._scrims: list[Scrim] = []
        self._veil = QColor(0, 0, 0, 0)
        self._leaving: QImage | None = None
        self._leaving_scrims: list[Scrim] = []
        self._edge = 0.0  # as a share of the width; the old picture is whole to its right
        self._is_new = False  # a wipe is about to bring the picture in, and its scrims with it
        self._wipe = QTimer(self, interval=_FRAME_MS)
        self._wipe.timeout.connect(self._wipe_on)

    @property
    def moving(self) -> bool:
        return self._leaving is not None or self._loader.busy

    def shows(self, how: Treatment) -> bool:
        return how == self._shown

    def show(self, how: Treatment, screen: QRectF, wipe: bool) -> None:
        self._screen = screen
        if how == self._shown:
            return
        is_taken_down = self._shown and self._shown.whole and not _is_of_the_same(self._shown, how)
        if self._shown and (is_taken_down or how.apart or self._shown.theme != how.theme):
            self._shown = self._image = self._leaving = None
            self.changed.emit(screen)
        if image := self._loader.large(how, lambda read: composed(how, read)):
            was_still = self._leaving is None
            self._wipe.stop()
            self._leaving = self._image if wipe and self._image and self._image.size() == image.size() else None
            self._shown = how
            self._image = image
            self._greys = _greys(image)
            self._leaving_scrims = self._scrims
            self._edge = 0
            self._is_new = was_still and self._leaving is not None
            if self._leaving:
                self._wipe.start()
            if not self._is_new:
                self.changed.emit(screen)

    def shade(self, under_words: list[QRectF], veil: QColor) -> None:
        """Lays the veil over all of the picture, and a scrim under each of those rectangles that needs one."""
        scrims = self._scrims_for(under_words, veil.alphaF())
        if veil != self._veil:
            self.changed.emit(self._screen)
        if not self._is_new:
            for scrim in (*scrims, *self._scrims):
                if (scrim in scrims) != (scrim in self._scrims):
                    self.changed.emit(scrim.rect)
        self._is_new = False
        self._scrims = scrims
        self._veil = veil

    def _scrims_for(self, under_words: list[QRectF], veiled: float) -> list[Scrim]:
        """One that a neighbour's feather already darkens is the weaker for it."""
        if self._shown is None:
            return []
        scrims: list[Scrim] = []
        for rect in sorted(under_words, key=lambda rect: -rect.width() * rect.height()):
            passing = 1 - veiled
            for scrim in scrims:
                passing *= 1 - scrim.least_on(rect)
            strength = 1 - (1 - _needed(self._worst_grey(rect, self._shown.theme), self._shown.theme)) / passing
            if strength > 0:
                scrims.append(self._scrim(QRectF(rect.toAlignedRect()), math.ceil(strength * 25) / 25))
        return scrims

    def _scrim(self, core: QRectF, strength: float) -> Scrim:
        """A larger one fades more slowly. One near an edge of the wall runs off it, so that it has no shape."""
        screen = self._screen
        least, most = (share * screen.height() for share in _FEATHER)
        feather = min(most, least + 0.55 * math.sqrt(core.width() * core.height()))
        if core.left() < feather:
            core.setLeft(0)
        if core.top() < feather:
            core.setTop(0)
        if core.right() > screen.right() - feather:
            core.setRight(screen.right())
        return Scrim(core, feather, strength)

    def _worst_grey(self, rect: QRectF, theme: Theme) -> int:
        across = _GRID.width() / self._screen.width()
        down = _GRID.height() / self._screen.height()
        cells = QRectF(rect.x() * across, rect.y() * down, rect.width() * across, rect.height() * down)
        inside = cells.toAlignedRect().intersected(QRect(0, 0, _GRID.width(), _GRID.height()))
        starts = (y * _GRID.width() + inside.left() for y in range(inside.top(), inside.bottom() + 1))
        greys = b"".join(self._greys[start : start + inside.width()] for start in starts)
        return max(greys, default=0) if theme.dark else min(greys, default=255)

    def _wipe_on(self) -> None:
        """By the same stride however late it comes, as a longer one would make the next frame later still."""
        width = self._screen.width()
        left = (self._edge - _WIPE_EDGE) * width
        self._edge += _WIPE_STRIDE
        self.changed.emit(QRectF(left - 1, 0, self._edge * width - left + 2, self._screen.height()))
        if self._edge > 1 + _WIPE_EDGE:
            self._wipe.stop()
            self._leaving = None

    def paint(self, painter: QPainter, exposed: QRectF) -> bool:
        """Whether there was a picture to paint."""
        if self._image is None or self._shown is None:
            return False
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawImage(self._screen, self._image)
        front = self._edge * self._screen.width() if self._leaving else self._screen.right()
        self._paint_scrims(painter, self._scrims, self._shown.theme, exposed.intersected(QRectF(0, 0, front, 1e6)))
        if self._leaving:
            self._paint_leaving(painter, self._leaving)
            back = front - _WIPE_EDGE / 2 * self._screen.width()
            rest = exposed.intersected(QRectF(back, 0, 1e6, 1e6))
            self._paint_scrims(painter, self._leaving_scrims, self._shown.theme, rest)
        if self._veil.alpha():
            painter.fillRect(exposed, self._veil)
        painter.restore()
        return True

    def _paint_scrims(self, painter: QPainter, scrims: list[Scrim], theme: Theme, within: QRectF) -> None:
        painter.save()
        painter.setClipRect(within.toAlignedRect(), Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        for scrim in scrims:
            if (rect := scrim.rect).intersects(within):
                painter.setOpacity(scrim.strength)
                cell = scrim.feather / _COARSE
                painter.drawImage(rect, _soft_patch(round(rect.width() / cell), round(rect.height() / cell), theme))
        painter.restore()

    def _paint_leaving(self, painter: QPainter, image: QImage) -> None:
        width = self._screen.width()
        sharpness = image.width() / width
        edges = [round((self._edge - _WIPE_EDGE * (1 - step / _WIPE_STEPS)) * width) for step in range(_WIPE_STEPS)]
        for step, (left, right) in enumerate(zip(edges, [*edges[1:], width], strict=True), 1):
            strip = QRectF(left, 0, right - left, self._screen.height()).intersected(self._screen)
            if not strip.isEmpty():
                painter.setOpacity(step / _WIPE_STEPS)
                painter.drawImage(strip, image, QRectF(strip.topLeft() * sharpness, strip.size() * sharpness))
        painter.setOpacity(1)
