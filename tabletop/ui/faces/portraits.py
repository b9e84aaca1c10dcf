"""Paints someone's face as a round medallion or as a bust, and keeps what it has painted."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from math import ceil, hypot
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QTransform, qGray

from tabletop.faces import read_face
from tabletop.ui.faces import light
from tabletop.ui.faces.bust import draw_bust
from tabletop.ui.faces.canvas import NIGHT, Canvas, Mode, alpha, mix, oval
from tabletop.ui.faces.figure import Figure
from tabletop.ui.faces.headwear import as_worn
from tabletop.ui.faces.moods import GHOSTLY, Mood
from tabletop.ui.faces.pictures import draw_picture
from tabletop.ui.kit.theme import DARK

_BUST = QRectF(-140, -140, 280, 340)
_CLOSE = QRectF(-98, -94, 200, 200)  # a small medallion is nearly all face
_WHOLE = QRectF(-119, -113, 240, 240)
_ARCH = "M -104,200 L -104,-10 C -104,-150 104,-150 104,-10 L 104,200 Z"
BUST_SHAPE = _BUST.width() / _BUST.height()
MOST_BYTES = 8 * 2**20
_MOST_PIXELS = 1536  # high. A larger one is stretched.


class Sitter(NamedTuple):
    face: str  # its code. With none, and no picture, it is a blank figure.
    colour: str  # by name
    mood: Mood = "calm"
    picture: QImage | None = None  # the GM's own, in place of the drawing


GM = Sitter("shadow hood cloak oval", "gm", "firm")
_kept: OrderedDict[Hashable, QImage] = OrderedDict()


def paint_medallion(painter: QPainter, rect: QRectF, sitter: Sitter) -> None:
    """In a ring of their colour."""
    side = min(rect.width(), rect.height())
    place = QRectF(0, 0, side, side)
    place.moveCenter(rect.center())
    pixels = _pixels(painter, side)
    _put(painter, place, _keep(sitter, ("medallion", pixels), lambda: medallion_image(sitter, pixels)))


def paint_bust(painter: QPainter, rect: QRectF, sitter: Sitter, *, flip: bool = False, fade: bool = False) -> None:
    """Head and shoulders, on the rectangle's bottom edge. It looks right unless flipped. `fade` melts its chest."""
    height = min(rect.height(), rect.width() / BUST_SHAPE)
    width = height * BUST_SHAPE
    place = QRectF(rect.center().x() - width / 2, rect.bottom() - height, width, height)
    pixels = _pixels(painter, height)
    _put(painter, place, _keep(sitter, ("bust", pixels, flip, fade), lambda: bust_image(sitter, pixels, flip, fade)))


def kept_bytes() -> int:
    return sum(image.sizeInBytes() for image in _kept.values())


def _pixels(painter: QPainter, length: float) -> int:
    """Rounded up by at most a sixteenth, so that near sizes share an image."""
    transform = painter.deviceTransform()
    exact = min(_MOST_PIXELS, max(8, ceil(length * hypot(transform.m21(), transform.m22()))))
    step = 1 << max(0, exact.bit_length() - 5)
    return ceil(exact / step) * step


def _keep(sitter: Sitter, shape: Hashable, make: Callable[[], QImage]) -> QImage:
    key = shape, sitter.face if sitter.picture is None else sitter.picture.cacheKey(), sitter.colour, sitter.mood
    if key not in _kept:
        _kept[key] = make()
        while len(_kept) > 1 and kept_bytes() > MOST_BYTES:
            _kept.popitem(last=False)
    _kept.move_to_end(key)
    return _kept[key]


def _put(painter: QPainter, place: QRectF, image: QImage) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.drawImage(place, image)
    painter.restore()


def _aim(painter: QPainter, image: QImage, view: QRectF) -> Canvas:
    """Makes the view fill the image."""
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
    painter.scale(image.width() / view.width(), image.height() / view.height())
    painter.translate(-view.topLeft())
    return Canvas(painter)


def _drawn(sitter: Sitter, view: QRectF, height: int) -> QImage:
    colour, scale = DARK.colour(sitter.colour), height / view.height()
    figure = Figure(as_worn(read_face(sitter.face or "bald")), colour, sitter.mood)
    image = light.layer(round(view.width() * scale), height)
    with QPainter(image) as painter:
        draw_bust(_aim(painter, image, view), figure)
        painter.setCompositionMode(Mode.CompositionMode_SourceAtop)
        painter.fillRect(view, light.ramp((20, 20), (-110, 190), (0, alpha("#1c1440", 0)), (1, alpha("#1c1440", 0.3))))
    if not sitter.face:
        light.wash(image, figure.fold)
    if sitter.mood in GHOSTLY:
        image = light.ghostly(image, min(3.4, (235 / qGray(figure.skin.rgb())) ** 1.3))
    light.light_rim(image, colour, 2.8 * scale**0.65)
    return image


def _pictured(picture: QImage, mood: Mood, view: QRectF, frame: QRectF, height: int) -> QImage:
    image = light.layer(round(height * view.width() / view.height()), height)
    with QPainter(image) as painter:
        _aim(painter, image, view)
        draw_picture(painter, frame, picture, mood)
    return light.ghostly(image, 1.5) if mood in GHOSTLY else image


def _glow(sitter: Sitter) -> QColor:
    """The colour of the air around them."""
    moody = {"dread": "#ff5a3c", "triumph": "#ffd166", "dead": light.GHOST, "ghost": light.GHOST}
    return QColor(moody.get(sitter.mood) or DARK.colour(sitter.colour))


def _sky(sitter: Sitter) -> tuple[QColor, QColor]:
    """What is behind a medallion's head, from its lit side to its shaded one. The face must stand out from it."""
    glow, dusk = _glow(sitter), "#1a1838"
    if sitter.mood in GHOSTLY:
        return mix(glow, dusk, 0.82), mix(glow, dusk, 0.95)
    if read_face(sitter.face).skin in ("pale", "fair", "olive"):
        return mix(glow, dusk, 0.25), mix(glow, dusk, 0.6)
    return mix(glow, "#ffffff", 0.5), mix(glow, dusk, 0.1)


def _cut_to(image: QImage, view: QRectF, shape: str) -> None:
    mask = light.layer(image.width(), image.height())
    with QPainter(mask) as painter:
        _aim(painter, mask, view).fill(shape, NIGHT)
    with QPainter(image) as painter:
        painter.setCompositionMode(Mode.CompositionMode_DestinationIn)
        painter.drawImage(0, 0, mask)


def _sparks(canvas: Canvas, places: tuple[tuple[float, float, float], ...]) -> None:
    for x, y, size in places:
        with canvas.moved(x, y, size, size):
            canvas.fill("M 0,-1 Q 0.14,-0.14 1,0 Q 0.14,0.14 0,1 Q -0.14,0.14 -1,0 Q -0.14,-0.14 0,-1 Z", "#fff3c4")


def medallion_image(sitter: Sitter, side: int) -> QImage:
    disc = QRectF(-50, -50, 100, 100)
    if sitter.picture is None:
        image = _drawn(sitter, _CLOSE if side < 72 else _WHOLE, side)
    else:
        image = _pictured(sitter.picture, sitter.mood, disc, disc, side)
    sky = light.ramp((side, 0), (0, side), *enumerate(_sky(sitter)))
    light.wash(image, sky, Mode.CompositionMode_DestinationOver)
    ring = max(3, 180 / side)
    _cut_to(image, disc, oval(0, 0, 50 - ring / 2))
    with QPainter(image) as painter:
        canvas = _aim(painter, image, disc)
        canvas.line(oval(0, 0, 50 - ring * 1.1), alpha(NIGHT, 0.6), ring * 0.7)
        canvas.line(oval(0, 0, 50 - ring / 2), DARK.colour(sitter.colour), ring)
        if sitter.mood == "triumph":
            _sparks(canvas, ((35, -33, 13), (-38, -12, 7), (39, 10, 5)))
    return image


def bust_image(sitter: Sitter, height: int, flip: bool = False, fade: bool = False) -> QImage:
    if sitter.picture is None:
        image = _drawn(sitter, _BUST, height)
        if flip:
            image = image.transformed(QTransform.fromScale(-1, 1), Qt.TransformationMode.FastTransformation)
    else:  # never flipped: it may hold words
        image = _pictured(sitter.picture, sitter.mood, _BUST, QRectF(-104, -116, 208, 264), height)
        _cut_to(image, _BUST, _ARCH)
        with QPainter(image) as painter:
            _aim(painter, image, _BUST).line(_ARCH, DARK.colour(sitter.colour), 5)
        light.melt(image, 0.66, 0.845)
    light.add_halo(image, _glow(sitter), 0.85 if sitter.mood in ("dread", "triumph") else 0.45)
    if sitter.mood == "triumph":
        with QPainter(image) as painter:
            _sparks(_aim(painter, image, _BUST), ((100, -80, 13), (-104, -46, 8), (112, -10, 5), (-86, -100, 5)))
    if fade or sitter.mood in GHOSTLY:
        light.melt(image, 0.66, 1)
    return image
