"""How a moment, a lesson and shown words look: each fills the wall, over the dimmed picture."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from tabletop.audience.public import Example, Lesson, Moment, Person
from tabletop.ui.board.dice import paint_die
from tabletop.ui.board.header import paint_dial
from tabletop.ui.board.openings import Portraits
from tabletop.ui.kit import shapes
from tabletop.ui.kit.shapes import BOTTOM, START, TOP, Look, box, centred, cut, inset
from tabletop.ui.kit.text import CENTRE, LEFT, height_of, width_of, write, write_kicker
from tabletop.ui.kit.theme import BOLD, REGULAR

_SIGN = 90  # characters; longer words are a letter


def paint_moment(painter: QPainter, rect: QRectF, look: Look, moment: Moment, portraits: Portraits) -> None:
    theme, u = look.theme, look.unit
    body = centred(inset(rect, 70 * u, 0).adjusted(0, 56 * u, 0, 0), 1620 * u, rect.height())
    if moment.foot:
        _paint_foot(painter, cut(body, BOTTOM, 110 * u, 30 * u), look, moment.foot, moment.prizes)
    told = bool(moment.kicker)  # its text is for reading aloud, and no mere detail
    emblem = (180 if moment.grave and told else 260) * u if moment.clock or moment.grave else 0
    groups = 0 if moment.grave else 230 * u * math.ceil(sum(map(len, moment.groups)) / 7)
    title_size, text_size = 136 * u, (46 if moment.title else 76) * u
    title = height_of(moment.title, QRectF(0, 0, body.width(), 190 * u), title_size, BOLD, 2, 0.4, True)
    ask = height_of(moment.ask, QRectF(0, 0, body.width(), 150 * u), 62 * u, BOLD, 3, 0.5, True)
    fixed = emblem + groups + title + ask + (52 * u if moment.kicker else 0) + 70 * u
    room = QRectF(0, 0, body.width(), max(body.height() - fixed, 60 * u))
    text = height_of(moment.text, room, text_size, REGULAR, 30, 0.4, told)
    body = centred(body, body.width(), fixed + text)
    if moment.clock:
        paint_dial(painter, centred(cut(body, TOP, emblem, 20 * u), emblem * 0.9, emblem * 0.9), look, moment.clock)
    elif moment.grave:
        _paint_faces(painter, cut(body, TOP, emblem, 10 * u), look, moment.groups[0], portraits)
    if moment.kicker:
        write_kicker(painter, cut(body, TOP, 52 * u), moment.kicker, 34 * u, theme.prize, CENTRE)
    write(
        painter,
        cut(body, TOP, title, 10 * u),
        moment.title,
        title_size,
        theme.text,
        BOLD,
        align=CENTRE,
        lines=2,
        shrink=0.4,
        serif=True,
    )
    ink = theme.text if told else theme.quiet
    write(
        painter,
        cut(body, TOP, text, 30 * u),
        moment.text,
        text_size,
        ink,
        align=CENTRE,
        lines=30,
        shrink=0.4,
        serif=told,
    )
    write(
        painter, cut(body, TOP, ask), moment.ask, 62 * u, theme.bad, BOLD, align=CENTRE, lines=3, shrink=0.5, serif=True
    )
    if groups:
        _paint_groups(painter, cut(body, BOTTOM, groups), look, moment.groups, portraits)


def _paint_faces(painter: QPainter, row: QRectF, look: Look, people: tuple[Person, ...], portraits: Portraits) -> None:
    side = min(row.height(), row.width() / len(people) / 1.15)
    cells = shapes.grid(centred(row, side * 1.15 * len(people), side), len(people), len(people))
    for person, cell in zip(people, cells, strict=True):
        colour, portrait = look.theme.colour(person.colour), portraits.get(person.portrait)
        shapes.medallion(painter, centred(cell, side, side), look.theme, person.name, colour, portrait)


def _paint_groups(
    painter: QPainter, rect: QRectF, look: Look, groups: tuple[tuple[Person, ...], ...], portraits: Portraits
) -> None:
    theme, u, per_row = look.theme, look.unit, math.ceil(len(groups) / round(rect.height() / (230 * look.unit)))
    rows = [groups[at : at + per_row] for at in range(0, len(groups), per_row)]
    for its_groups, row in zip(rows, shapes.grid(rect, len(rows), 1, 20 * u), strict=True):
        people, gaps = sum(map(len, its_groups)), 40 * u * (len(its_groups) - 1)
        width = min(210 * u, (row.width() - gaps) / people)
        row = centred(row, width * people + gaps, 220 * u)
        for group in its_groups:
            panel = cut(row, START, width * len(group), 40 * u)
            box(painter, panel, 28 * u, theme.panel, theme.line, 2 * u)
            for person, cell in zip(
                group, shapes.grid(inset(panel, 8 * u, 18 * u), len(group), len(group)), strict=True
            ):
                write(
                    painter,
                    cut(cell, BOTTOM, 48 * u, 6 * u),
                    person.name,
                    38 * u,
                    theme.text,
                    BOLD,
                    align=CENTRE,
                    shrink=0.55,
                )
                side, portrait = min(cell.height(), cell.width() * 0.85), portraits.get(person.portrait)
                shapes.medallion(
                    painter, centred(cell, side, side), theme, person.name, theme.colour(person.colour), portrait
                )


def _paint_foot(painter: QPainter, row: QRectF, look: Look, text: str, prizes: int = 0) -> None:
    theme, u = look.theme, look.unit
    count = width_of(str(prizes), 60 * u, BOLD) + 90 * u if prizes else 0
    pill = centred(row, width_of(text, 40 * u) + count + 110 * u, row.height())
    box(painter, pill, pill.height(), theme.panel, theme.line, 2 * u)
    inside = inset(pill, 50 * u, 10 * u)
    if prizes:
        shapes.symbol(painter, centred(cut(inside, START, 50 * u, 12 * u), 50 * u, 60 * u), "prize", theme.prize)
        write(painter, cut(inside, START, count - 62 * u), str(prizes), 60 * u, theme.prize, BOLD)
    write(painter, inside, text, 40 * u, theme.text, align=CENTRE, lines=2)


def paint_lesson(painter: QPainter, rect: QRectF, look: Look, lesson: Lesson) -> None:
    theme, u = look.theme, look.unit
    body = centred(inset(rect, 70 * u, 0), 1720 * u, 900 * u)
    write_kicker(painter, cut(body, TOP, 52 * u), lesson.kicker, 32 * u, theme.prize, CENTRE)
    write(painter, cut(body, TOP, 140 * u, 50 * u), lesson.title, 104 * u, theme.text, BOLD, align=CENTRE, serif=True)
    _paint_foot(painter, cut(body, BOTTOM, 110 * u, 30 * u), look, lesson.foot)
    count = len(lesson.examples)
    cells = shapes.grid(centred(body, 800 * u * count, body.height()), count, count, 30 * u)
    for example, cell in zip(lesson.examples, cells, strict=True):
        _paint_example(painter, centred(cut(cell, TOP, 220 * u, 26 * u), 220 * u, 220 * u), look, example)
        write(
            painter,
            cut(cell, TOP, 70 * u, 6 * u),
            example.heading.text,
            54 * u,
            theme.tone(example.heading.tone),
            BOLD,
            align=CENTRE,
        )
        write(painter, cell, example.text, 40 * u, theme.text, align=CENTRE, lines=4, top=True)


def _paint_example(painter: QPainter, square: QRectF, look: Look, example: Example) -> None:
    theme, side = look.theme, square.width()
    match example.symbol:
        case "die" | "failed die":
            paint_die(painter, square, look, example.colour, example.number, example.symbol == "die")
        case "risk" | "reward":
            card = square.adjusted(-side * 0.15, 0, side * 0.15, 0)
            box(painter, card, side * 0.08, theme.paper)
            band = cut(QRectF(card), TOP, side * 0.3)
            painter.save()
            painter.setClipRect(band)
            box(painter, card, side * 0.08, theme.risk if example.symbol == "risk" else theme.reward)
            painter.restore()
            shapes.symbol(painter, inset(cut(band, START, side * 0.32), side * 0.07), example.symbol, "#ffffff")
            write(painter, band, example.symbol.upper(), side * 0.17, "#ffffff", BOLD)
            slot = shapes.square(card.center() + QPointF(0, side * 0.15), side * 0.46)
            box(painter, slot, side * 0.09, None, theme.slot, side * 0.014, dashed=True)
        case "prize":
            shapes.symbol(painter, square, "prize", theme.prize)
        case "stress":
            shapes.dot(painter, square.center(), side * 0.42, theme.bad)
        case "number":
            box(painter, inset(square, side * 0.04), side, theme.panel, theme.prize, side * 0.035)
            write(painter, square, str(example.number), side * 0.56, theme.prize, BOLD, align=CENTRE, serif=True)


def paint_words(painter: QPainter, rect: QRectF, look: Look, text: str) -> None:
    """On paper: a few words as a sign, and more as a letter."""
    u, sign = look.unit, len(text) <= _SIGN
    size, weight, margin = (112 if sign else 58) * u, BOLD if sign else REGULAR, 90 * u
    room = inset(centred(inset(rect, 60 * u), (1700 if len(text) > 900 else 1380) * u, rect.height()), margin)
    words = centred(room, room.width(), height_of(text, room, size, weight, 60, 0.3, True))
    paper = inset(words, -margin)
    box(painter, paper.translated(0, 14 * u), 14 * u, QColor(0, 0, 0, 90))
    box(painter, paper, 10 * u, look.theme.paper)
    box(painter, inset(paper, 26 * u), 4 * u, None, look.theme.slot, 2 * u)
    write(
        painter,
        words,
        text,
        size,
        look.theme.ink,
        weight,
        align=CENTRE if sign else LEFT,
        lines=60,
        shrink=0.3,
        serif=True,
    )
