"""Lights a finished bust or picture: a rim and a halo in the character's colour, and the pallor of a ghost."""

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QLinearGradient, QPainter

from tabletop.ui.faces.canvas import Ink, Mode, alpha, mix

GHOST = "#cfeaff"
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


def layer(width: int, height: int) -> QImage:
    image = QImage(width, height, _FORMAT)
    image.fill(0)
    return image


def ramp(start: tuple[float, float], end: tuple[float, float], *stops: tuple[float, Ink]) -> QBrush:
    gradient = QLinearGradient(*start, *end)
    for at, ink in stops:
        gradient.setColorAt(at, QColor(ink))
    return QBrush(gradient)


def wash(image: QImage, brush: QBrush | QColor, mode: Mode = Mode.CompositionMode_SourceAtop) -> None:
    with QPainter(image) as painter:
        painter.setCompositionMode(mode)
        painter.fillRect(image.rect(), brush)


def _silhouette(image: QImage, ink: Ink) -> QImage:
    shape = image.copy()
    wash(shape, QColor(ink), Mode.CompositionMode_SourceIn)
    return shape


def light_rim(image: QImage, colour: QColor, width: float) -> None:
    """The rim is the silhouette, less the silhouette moved away from the light."""
    rim = _silhouette(image, mix(colour, "#ffffff", 0.2))
    with QPainter(rim) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(Mode.CompositionMode_DestinationOut)
        painter.drawImage(QPointF(-max(1, width), width * 0.5), image)
    with QPainter(image) as painter:
        painter.setCompositionMode(Mode.CompositionMode_SourceAtop)
        painter.setOpacity(0.9 * min(1, width))
        painter.drawImage(0, 0, rim)


def add_halo(image: QImage, ink: Ink, strength: float) -> None:
    """A blur is the image made small, and grown again in steps."""
    smooth, any_shape = Qt.TransformationMode.SmoothTransformation, Qt.AspectRatioMode.IgnoreAspectRatio
    halo = _silhouette(image.scaled(24, 29, any_shape, smooth), alpha(ink, strength))
    for grown in (2, 4):
        halo = halo.scaled(24 * grown, 29 * grown, any_shape, smooth)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setCompositionMode(Mode.CompositionMode_DestinationOver)
        painter.drawImage(image.rect(), halo)


def ghostly(image: QImage, lift: float) -> QImage:
    """The image in moonlight. A `lift` above 1 brightens the middle tones, so a dark one keeps its features."""
    grey = image.convertToFormat(QImage.Format.Format_Grayscale8)
    grey.reinterpretAsFormat(QImage.Format.Format_Indexed8)
    grey.setColorTable([_moonlit(_lifted(level / 255, lift)).rgb() for level in range(256)])
    ghost = grey.convertToFormat(_FORMAT)
    with QPainter(ghost) as painter:
        painter.setCompositionMode(Mode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, image)
    return ghost


def _lifted(level: float, lift: float) -> float:
    return level * lift / (1 + level * (lift - 1))


def _moonlit(level: float) -> QColor:
    return mix("#14244e", "#7ba3d4", level * 2) if level < 0.5 else mix("#7ba3d4", "#eefaff", level * 2 - 1)


def melt(image: QImage, start: float, end: float) -> None:
    """Fades it to nothing, between two shares of its height."""
    stops = (0, "#000000"), (0.5, alpha("#000000", 0.62)), (1, alpha("#000000", 0))
    fading = ramp((0, image.height() * start), (0, image.height() * end), *stops)
    wash(image, fading, Mode.CompositionMode_DestinationIn)
