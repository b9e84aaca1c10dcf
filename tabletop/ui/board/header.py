"""How the words around the cards look: the track, the groups, the title, clocks, banners and the cover."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen

from tabletop.audience.public import Banner, ClockView, GroupView, Paying, Stop
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, END, START, TOP, Look, box, cut, inset
from tabletop.ui.kit.text import CENTRE, RIGHT, width_of, write, write_kicker
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_LONG = 300  # characters


def paint_title(painter: QPainter, rect: QRectF, look: Look, title: str) -> None:
    write(painter, rect, title, rect.height() * 0.86, look.theme.text, BOLD, shrink=0.55, serif=True)


def paint_subtitle(painter: QPainter, rect: QRectF, look: Look, text: str) -> None:
    write_kicker(painter, rect, text, 28 * look.unit, look.theme.prize)


def paint_tip(painter: QPainter, rect: QRectF, look: Look, text: str) -> None:
    write(painter, rect, text, 32 * look.unit, look.theme.prize, SEMIBOLD, align=CENTRE, shrink=0.75)


def paint_caption(painter: QPainter, rect: QRectF, look: Look, text: str) -> None:
    write(painter, rect, text, 31 * look.unit, look.theme.text, align=CENTRE, italic=True, shrink=0.8)


def paint_paying(painter: QPainter, rect: QRectF, look: Look, paying: Paying) -> None:
    """In the payer's colour, and large enough for the far side of the table."""
    theme, height = look.theme, rect.height() * 0.84
    size = height * 0.76
    pill = shapes.centred(rect, width_of(paying.words, size, BOLD) + height * 2, height)
    box(painter, pill, height / 2, theme.panel, theme.colour(paying.colour), height * 0.06)
    row = inset(pill, height * 0.4, 0)
    mark = shapes.centred(cut(row, START, height * 0.55, height * 0.25), height * 0.55, height * 0.66)
    shapes.symbol(painter, mark, "prize", theme.prize)
    write(painter, row, paying.words, size, theme.text, BOLD, align=CENTRE, shrink=0.65)


def paint_stop(painter: QPainter, rect: QRectF, look: Look, stop: Stop) -> None:
    theme = look.theme
    if stop.progress == "now":
        shapes.pill(painter, rect, stop.label, theme.ink, theme.accent)
    elif stop.progress == "done":
        shapes.pill(painter, rect, stop.label, theme.quiet, theme.chip)
    else:
        shapes.pill(painter, rect, stop.label, theme.text if stop.progress == "next" else theme.quiet, edge=theme.line)


def member_width(name: str, height: float) -> float:
    return min(width_of(name, height * 0.62, SEMIBOLD), height * 5) + height * 0.95


def paint_group(painter: QPainter, rect: QRectF, look: Look, group: GroupView, members: list[QRectF]) -> None:
    """Those who have had their scene are ticked; those who are up have a solid edge."""
    theme, height = look.theme, rect.height()
    edge = {"now": theme.prize, "next": theme.quiet}.get(group.progress, theme.line)
    done = group.progress == "done"
    width = (3 if group.progress == "now" else 2) * look.unit
    box(painter, rect, height * 0.28, None if done else theme.panel, None if done else edge, width, not group.members)
    if not group.members:
        write(painter, rect, "+", height * 0.7, theme.quiet, BOLD, align=CENTRE)
    for member, at in zip(group.members, members, strict=True):
        row = QRectF(at)
        size = min(height, row.width() * 0.65)
        centre = cut(row, START, size * 0.75).center() + QPointF(size * 0.05, 0)
        if done:
            painter.setPen(QPen(theme.colour(member.colour), size * 0.09, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline([centre + QPointF(x, y) * size for x, y in ((-0.2, 0), (-0.06, 0.15), (0.2, -0.17))])
        else:
            shapes.dot(painter, centre, size * 0.18, theme.colour(member.colour))
        write(painter, row, member.name, height * 0.62, theme.quiet if done else theme.text, SEMIBOLD)


def paint_dial(painter: QPainter, dial: QRectF, look: Look, clock: ClockView) -> None:
    theme, full = look.theme, clock.filled == clock.size
    lit = theme.secret if clock.hidden else theme.bad if full else theme.accent if theme.dark else theme.prize
    painter.setPen(QPen(QColor(theme.ground), dial.width() * 0.055))
    for segment in range(clock.size):
        painter.setBrush(QColor(lit if segment < clock.filled else theme.line))
        painter.drawPie(dial, round(16 * (90 - 360 * segment / clock.size)), round(-16 * 360 / clock.size))


def paint_clock(painter: QPainter, rect: QRectF, look: Look, clock: ClockView) -> None:
    theme, row, full = look.theme, QRectF(rect), clock.filled == clock.size
    dial = cut(row, END, min(row.height(), row.width() * 0.45), row.height() * 0.16)
    paint_dial(painter, shapes.square(dial.center(), dial.width()), look, clock)
    name, count = shapes.grid(row, 2, 1)
    write(painter, name, clock.name, 32 * look.unit, theme.secret if clock.hidden else theme.text, BOLD, align=RIGHT)
    words = f"{'hidden · ' if clock.hidden else ''}{clock.filled} of {clock.size}"
    write(painter, count, words, 30 * look.unit, theme.bad if full else theme.quiet, SEMIBOLD, align=RIGHT)


def paint_banner(painter: QPainter, rect: QRectF, look: Look, banner: Banner) -> None:
    theme, u = look.theme, look.unit
    glow = QColor(theme.risk) if banner.kind == "death" else theme.colour("blue")
    faded = QColor(glow)
    glow.setAlpha((46 if banner.kind == "story" else 130) // (1 if theme.dark else 2))
    faded.setAlpha(6)
    grand = rect.height() > (260 if banner.kind == "story" else 210) * u and len(banner.text) < _LONG
    wash = QLinearGradient(rect.topLeft(), rect.bottomLeft() if grand else rect.topRight())
    wash.setStops([(0.0, glow), (1.0, faded)])
    box(painter, rect, 24 * u, theme.panel)
    painter.setBrush(wash)
    painter.drawRoundedRect(rect, 24 * u, 24 * u)
    ink = theme.prize if banner.kind == "story" else theme.text
    if grand:
        body = shapes.centred(inset(rect, 60 * u, 24 * u), 1400 * u, (400 if len(banner.text) > 110 else 250) * u)
        if banner.heading:
            size = min((64 if banner.kind == "story" else 120) * u, body.height() * 0.5)
            write(painter, cut(body, TOP, size * 1.25), banner.heading, size, ink, BOLD, align=CENTRE, shrink=0.4)
        write(painter, body, banner.text, 48 * u, theme.text, align=CENTRE, lines=9, shrink=0.55)
    else:
        body, size = inset(rect, 32 * u, 8 * u), (42 if banner.kind == "story" else 68) * u
        heading = cut(body, START, min(width_of(banner.heading, size, BOLD) + 2, body.width() * 0.45), 36 * u)
        write(painter, heading, banner.heading, size, ink, BOLD, lines=2, shrink=0.5)
        write(painter, body, banner.text, 36 * u, theme.text, lines=30, shrink=0.6, italic=banner.kind == "death")


def paint_cover(painter: QPainter, rect: QRectF, look: Look, lines: str, veils: str) -> None:
    """Over the calm picture. It gives no reason."""
    theme, u = look.theme, look.unit
    body = shapes.centred(inset(rect, 90 * u), 1400 * u, 760 * u)
    limits = [(name, text) for name, text in (("Lines: not in our story", lines), ("Veils: off screen", veils)) if text]
    columns = shapes.grid(cut(body, BOTTOM, 360 * u if limits else 0), len(limits), len(limits) or 1, 80 * u)
    for (name, text), column in zip(limits, columns, strict=True):
        write(painter, cut(column, TOP, 60 * u), name, 36 * u, theme.quiet, BOLD, align=CENTRE)
        write(painter, column, text, 40 * u, theme.text, align=CENTRE, lines=9, top=True, shrink=0.5)
    write(painter, body, "Back in a moment", 96 * u, theme.text, BOLD, align=CENTRE, serif=True)
