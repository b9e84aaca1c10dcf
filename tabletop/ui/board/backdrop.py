"""The picture behind the wall. Wherever words lie on it, it is toned until they keep their contrast."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRect, QRectF, QSize, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.theme import Theme

Area = tuple[float, float, float, float]  # left, top, width and height, as shares of the wall
EVERYWHERE: tuple[Area, ...] = ((0, 0, 1, 1),)
_FADE_MS, _GLARE = 380, 215
_MASK, _FEATHER = QSize(192, 108), 42
# No channel passes these, which leaves the theme's faintest words a contrast of 4.5 to 1.
_LIGHTEST, _LIGHTEST_RED, _DARKEST = QColor(64, 61, 74), QColor(108, 42, 36), QColor(222, 218, 206)
_Mode = QPainter.CompositionMode


class Treatment(NamedTuple):
    picture: str
    size: tuple[int, int]  # in the screen's own pixels
    theme: Theme
    under_words: tuple[Area, ...] = EVERYWHERE
    whole: bool = False  # it is shown for its own sake: never cut, and never toned
    grave: bool = False  # a red glow
    apart: bool = False  # nothing of the night may linger behind it


def composed(how: Treatment, read: Callable[..., QImage | None]) -> QImage:
    size = QSize(*how.size)
    canvas = QImage(size, QImage.Format.Format_RGB32)
    canvas.fill(QColor(how.theme.ground))
    mode = Qt.AspectRatioMode.KeepAspectRatio if how.whole else Qt.AspectRatioMode.KeepAspectRatioByExpanding
    picture = read(how.picture, size, mode) if how.picture else None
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
    del picture
    glaring = _brightness(canvas) > _GLARE if how.theme.dark else _brightness(canvas) < 255 - _GLARE
    if how.under_words == EVERYWHERE or (how.under_words and glaring):  # on it, patches of tone would be blots
        _tone(canvas, how)
    elif how.under_words:
        toned = canvas.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        _tone(toned, how)
        with QPainter(toned) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setCompositionMode(_Mode.CompositionMode_DestinationIn)
            painter.drawImage(toned.rect(), _mask(how.under_words))
        with QPainter(canvas) as painter:
            painter.drawImage(0, 0, toned)
    return canvas


def _brightness(image: QImage) -> int:
    """The median, from 0 to 255."""
    small = image.scaled(16, 9)
    levels = sorted(small.pixelColor(x, y).value() for x in range(small.width()) for y in range(small.height()))
    return levels[len(levels) // 2]


def _tone(image: QImage, how: Treatment) -> None:
    """Scales every pixel into the range that words can stand on, whatever the picture holds."""
    brightness = _brightness(image)
    with QPainter(image) as painter:
        if not how.theme.dark:
            painter.setCompositionMode(_Mode.CompositionMode_Screen)
            painter.fillRect(image.rect(), _DARKEST)
            return
        if brightness < 110:  # a night scene would vanish, so its shadows are lifted first
            painter.setCompositionMode(_Mode.CompositionMode_Screen)
            painter.drawImage(0, 0, image)
        glow = QRadialGradient(QPointF(0.5 * image.width(), 0.28 * image.height()), 0.55 * image.width())
        if how.grave:
            painter.setCompositionMode(_Mode.CompositionMode_Screen)
            glow.setStops([(0.0, QColor(190, 190, 190)), (1.0, QColor("black"))])
            painter.fillRect(image.rect(), glow)
            glow.setStops([(0.0, _LIGHTEST_RED), (1.0, QColor(44, 32, 34))])
        painter.setCompositionMode(_Mode.CompositionMode_Multiply)
        painter.fillRect(image.rect(), glow if how.grave else _LIGHTEST)


def _mask(areas: tuple[Area, ...]) -> QImage:
    """Opaque over the areas, and fading out around them."""
    mask, width, height = QImage(_MASK, QImage.Format.Format_ARGB32_Premultiplied), _MASK.width(), _MASK.height()
    mask.fill(Qt.GlobalColor.transparent)
    with QPainter(mask) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        covered = 0.0
        for ring in range(_FEATHER, 0, -1):
            nearness = 1 - (ring - 1) / _FEATHER
            wanted = nearness**2 * (3 - 2 * nearness)
            painter.setBrush(QColor.fromRgbF(0, 0, 0, (wanted - covered) / (1 - covered)))
            covered = wanted
            for x, y, w, h in areas:
                reach = ring if h > 0.3 or w < 0.9 else 1 + ring / 3  # a band along the foot fades sooner
                rect = QRectF(x * width, y * height, w * width, h * height).adjusted(-reach, -reach, reach, reach)
                painter.drawRoundedRect(rect, reach, reach)
    return mask


class Backdrop(QObject):
    """Until a new picture is ready the old one stays, unless that was one that the GM has just taken down."""

    changed = Signal()

    def __init__(self, parent: QObject, loader: PictureLoader) -> None:
        super().__init__(parent)
        self._loader = loader
        self._shown: Treatment | None = None
        self._image: QImage | None = None
        self._fading: QImage | None = None
        self._fade = QVariantAnimation(self, startValue=1.0, endValue=0.0, duration=_FADE_MS)
        self._fade.valueChanged.connect(self.changed)
        self._fade.finished.connect(self._faded)

    @property
    def moving(self) -> bool:
        return self._fading is not None or self._loader.busy

    def show(self, how: Treatment, fade: bool) -> None:
        if how == self._shown:
            return
        if self._shown and (self._shown.whole or how.apart or self._shown.theme != how.theme):
            self._shown = self._image = self._fading = None
            self.changed.emit()
        if image := self._loader.large(how, lambda read: composed(how, read)):
            self._fade.stop()
            self._fading = self._image if fade else None
            self._shown, self._image = how, image
            if self._fading:
                self._fade.start()
            self.changed.emit()

    def _faded(self) -> None:
        self._fading = None
        self.changed.emit()

    def paint(self, painter: QPainter, wall: QRectF) -> bool:
        """Whether there was a picture to paint."""
        if self._image:
            painter.drawImage(wall, self._image)
        if self._fading:
            painter.setOpacity(self._fade.currentValue())
            painter.drawImage(wall, self._fading)
            painter.setOpacity(1)
        return self._image is not None
