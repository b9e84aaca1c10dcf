"""What the features share: a heading with words to read, and a row of people."""

from collections.abc import Hashable, Sequence

from PySide6.QtCore import QRectF, QSizeF, Qt

from tabletop.audience.public import Person, SheetView
from tabletop.ui.board.layout import SMALLEST, Layout, Type
from tabletop.ui.board.wall import cast
from tabletop.ui.faces import Mood
from tabletop.ui.kit.shapes import BOTTOM, START, TOP, cut, inset
from tabletop.ui.kit.text import CENTRE, LEFT
from tabletop.ui.kit.theme import BOLD, SEMIBOLD

_CRAMPED = 190  # with less width each, they take two rows
_GROUP_GAP = 0.4  # of a person's width


def stage(layout: Layout) -> QRectF:
    """All the room that a feature has."""
    u = layout.unit
    return layout.body.adjusted(72 * u, 44 * u, -72 * u, -12 * u)


def place_title(
    layout: Layout, room: QRectF, kicker: str, title: str, size: float, align: Qt.AlignmentFlag = LEFT
) -> None:
    """Cuts them from the top of the room. A title shrinks a little before it wraps."""
    theme = layout.look.theme
    layout.paragraph("kicker", room, kicker.upper(), Type(30, BOLD, align), theme.prize)
    how = Type(size, BOLD, align, lines=1 if len(title) <= 25 else 2, least=44, serif=True)
    most = QRectF(room.left(), room.top(), room.width(), min(room.height() * 0.55, size * 1.9 * layout.unit))
    layout.paragraph("title", most, title, how, gap=14)
    room.setTop(most.top())


def place_reading(layout: Layout, room: QRectF, text: str, size: float = 50) -> None:
    """Cuts words to read aloud from the top of the room."""
    layout.paragraph("text", room, text, Type(size * layout.look.card_text, lines=40, least=21, serif=True), gap=20)


def _about(person: Person) -> list[tuple[str, Type, str]]:
    """The lines under a name, each with its type and its tone."""
    small = Type(SMALLEST, align=CENTRE, lines=2, least=20)
    lines = [
        (person.honour, small._replace(size=32, weight=SEMIBOLD), "prize"),
        (person.detail, small, "quiet"),
        (person.holds, small._replace(weight=SEMIBOLD), "prize"),
        (person.words and f"“{person.words}”", small._replace(size=30, lines=4, serif=True, italic=True), "plain"),
        (person.player and f"played by {person.player}", small._replace(lines=1, italic=True), "quiet"),
    ]
    return [line for line in lines if line[0]]


def place_people(
    layout: Layout,
    room: QRectF,
    groups: Sequence[Sequence[Person]],
    height: float,
    mood: Mood = "calm",
    middle: bool = False,
    sheets: Sequence[SheetView] = (),
) -> None:
    """Stands them along the room's foot, each group apart, and cuts their rows from it.

    A bust is `height` units tall at most. A crowd stands in two rows.
    """
    count = sum(map(len, groups))
    if not count:
        return
    rows = [groups]
    if room.width() / count < _CRAMPED * layout.unit:
        half = len(groups) // 2
        rows = [groups[half:], groups[:half]] if half else [[groups[0][count // 2 :]], [groups[0][: count // 2]]]
        height = min(height, room.height() * 0.2 / layout.unit)
    places = max(sum(map(len, row)) + _GROUP_GAP * (len(row) - 1) for row in rows)
    wordy = any(len(text) > 16 for group in groups for person in group for text, _, _ in _about(person))
    wanted = max(height * 0.8, 300) if wordy else max(height * 0.76, 220)
    width = min(room.width() / places, wanted * layout.unit)
    each = QSizeF(width, min(height * layout.unit, width * 1.4))
    numbers = {sheet.id: sheet for sheet in sheets if sheet.stress is not None}
    for at, row in enumerate(rows):
        _place_row(layout, at, room, row, each, mood, middle, numbers)


def _place_row(
    layout: Layout,
    nth: int,
    room: QRectF,
    groups: Sequence[Sequence[Person]],
    each: QSizeF,
    mood: Mood,
    middle: bool,
    numbers: dict[int, SheetView],
) -> None:
    """The first row stands in the floor's shade, and one behind it on a scrim."""
    u = layout.unit
    people = [person for group in groups for person in group]
    cell = QRectF(0, 0, each.width() - 16 * u, 170 * u)
    about = max(sum(layout.measure(cell, text, how)[1].height() for text, how, _ in _about(x)) for x in people)
    about += cast.NUMBERS * u * any(person.sheet in numbers for person in people)
    plates = cut(room, BOTTOM, (cast.NAME + 4) * u + about)
    cut(room, BOTTOM, each.height() * cast.RISEN, 16 * u)
    width = each.width() * (len(people) + _GROUP_GAP * (len(groups) - 1))
    plates.setLeft(plates.left() + middle * (plates.width() - width) / 2)
    plates.setWidth(width)
    if nth:
        layout.scrims.append(QRectF(plates))
    else:
        cast.place_floor(layout, plates.top())
    foot = plates.top() + (8 * u if nth else each.height() * cast.SUNK)
    for number, group in enumerate(groups):
        for at, person in enumerate(group):
            key = (nth, number, at)
            plate = cut(plates, START, each.width())
            sitter = cast.sitter(layout, person, "ghost" if person.fallen else mood)
            faces_left = len(groups) > 1 and at >= len(group) / 2
            cast.place_bust(
                layout, key, plate.center().x(), min(foot, layout.screen.bottom()), each.height(), sitter, faces_left
            )
            _place_plate(layout, key, plate, person, numbers.get(person.sheet))
        cut(plates, START, each.width() * _GROUP_GAP)


def _place_plate(layout: Layout, key: Hashable, plate: QRectF, person: Person, sheet: SheetView | None) -> None:
    u = layout.unit
    plate = inset(plate, 8 * u, 0)
    cast.place_name(layout, key, cut(plate, TOP, cast.NAME * u), person.name, 38, person.fallen)
    if sheet:
        cast.place_numbers(layout, cut(plate, TOP, cast.NUMBERS * u), sheet)
    for at, (text, how, tone) in enumerate(_about(person)):
        room = QRectF(plate.left(), plate.top(), plate.width(), 170 * u)
        used = layout.words(("about", key, at), room, text, how, layout.look.theme.tone(tone), top=True, scrim=False)
        plate.setTop(used.bottom())
