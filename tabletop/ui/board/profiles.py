"""How a person, a place or a clue looks on the wall: its picture, and beside that its name and its line."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop.audience.public import Profile
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import START, TOP, Look, centred, cut, inset
from tabletop.ui.kit.text import CENTRE, LEFT, height_of, write, write_kicker
from tabletop.ui.kit.theme import BOLD, REGULAR


def paint_profile(painter: QPainter, rect: QRectF, look: Look, profile: Profile, picture: QImage | None) -> None:
    theme, u = look.theme, look.unit
    body = centred(inset(rect, 90 * u), 1640 * u, rect.height())
    if profile.picture:
        room = cut(body, START, body.width() * 0.45, 80 * u)
        if picture:
            fitted = QSizeF(picture.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
            frame = centred(room, fitted.width(), fitted.height())
            shapes.box(painter, frame.translated(0, 14 * u), 24 * u, QColor(0, 0, 0, 90))
            shapes.picture(painter, frame, 24 * u, picture)
    emblem = 290 * u if profile.medallion and not profile.picture else 0
    align, size = LEFT if profile.picture else CENTRE, 56 * u * look.card_text
    kicker = 56 * u if profile.kicker else 0
    name = height_of(profile.name, QRectF(0, 0, body.width(), 290 * u), 120 * u, BOLD, 2, 0.4, True)
    room = QRectF(0, 0, body.width(), body.height() - emblem - kicker - name - 24 * u)
    text = height_of(profile.text, room, size, REGULAR, 40, 0.4, True)
    body = centred(body, body.width(), emblem + kicker + name + 24 * u + text)
    if emblem:
        face = centred(cut(body, TOP, emblem), 250 * u, 250 * u)
        shapes.medallion(painter, face, theme, profile.name, theme.colour("silver"), None)
    write_kicker(painter, cut(body, TOP, kicker), profile.kicker, 34 * u, theme.prize, align)
    title = cut(body, TOP, name, 24 * u)
    write(painter, title, profile.name, 120 * u, theme.text, BOLD, align=align, lines=2, shrink=0.4, serif=True)
    write(painter, body, profile.text, size, theme.text, align=align, lines=40, shrink=0.4, serif=True)
