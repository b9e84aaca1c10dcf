"""The cast's grid in play. It changes every sheet in one step, and play goes on beside it."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop.limits import MAX_NAME
from tabletop.prep.pictures import Picture
from tabletop.rules.commands import SetSheets, SheetChange
from tabletop.storage.pictures import picture_file
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.desk.desk import Desk
from tabletop.ui.kit import plain
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.kit.pages import Page, Remark, title
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.laptop.cast.grid import CastGrid, grammar
from tabletop.ui.laptop.cast.rows import COLUMNS, BadCell, CastRow, as_draft, from_draft, row_of, sheets_of
from tabletop.words import Refusal

_FIELDS = (*COLUMNS, "portrait", "face")


def _changed_fields(row: CastRow, was: CastRow) -> list[str]:
    return [field for field in _FIELDS if getattr(row, field) != getattr(was, field)]


def rebased(typed: Sequence[CastRow], before: Sequence[CastRow], now: Sequence[CastRow]) -> list[CastRow]:
    """The sheets as they are now, with the cells that the GM has changed since they were as `before`."""
    mine, was = {row.seat: row for row in typed}, {row.seat: row for row in before}
    rows = []
    for row in now:
        edited = _changed_fields(mine[row.seat], was[row.seat]) if row.seat in mine and row.seat in was else []
        rows.append(replace(row, **{field: getattr(mine[row.seat], field) for field in edited}))
    return rows + [row for row in typed if not row.seat]


class CastWindow(Page):
    def __init__(self, parent: QWidget, desk: Desk) -> None:
        super().__init__(parent)
        self._desk, self._drafts = desk, Drafts(f"cast of {desk.night_id}", self)
        self.setWindowTitle("The cast")
        self.resize(1060, min(560, 250 + 51 * (len(desk.night.seated) + 1)))
        pictures = PictureLoader(picture_file)
        pictures.setParent(self)
        self.grid, self.remark = CastGrid(pictures), Remark()
        self.discard = plain.button("Discard the changes", lambda: self.grid.change_to(self._sheets))
        self.apply = KeyButton("Change the sheets", "Ctrl+Enter", self.go_on, primary=True)
        foot, column = QHBoxLayout(), QVBoxLayout(self)
        foot.addWidget(plain.button("Close", self.close))
        foot.addWidget(self.discard)
        foot.addWidget(self.remark, 1)
        foot.addWidget(self.apply)
        foot.setSpacing(10)
        column.setContentsMargins(24, 16, 24, 18)
        column.setSpacing(8)
        column.addWidget(title("The cast", 28))
        column.addWidget(plain.label(grammar(desk.night.game), "quiet", wrap=True))
        column.addSpacing(6)
        column.addWidget(self.grid, 1)
        column.addLayout(foot)

        self._sheets = from_draft(self._drafts.get("sheets"))
        self.grid.set_game(desk.night.game)
        self.grid.set_rows(from_draft(self._drafts.get("typed")))
        self.grid.changed.connect(self._keep)
        self.grid.finished.connect(self.go_on)
        self.grid.refused.connect(self.remark.refuse)
        desk.stepped.connect(self._follow_play)
        self._follow_play()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.grid.go_to(0)

    def _follow_play(self) -> None:
        night, before = self._desk.night, self._sheets
        self._sheets = [row_of(sheet, night.face_of(sheet)) for sheet in night.seated]
        self.grid.set_rows(rebased(self.grid.rows, before, self._sheets))
        self._keep()

    def _keep(self) -> None:
        edited = self.grid.rows != self._sheets
        self._drafts.put("typed", as_draft(self.grid.rows if edited else []))
        self._drafts.put("sheets", as_draft(self._sheets if edited else []))
        self.discard.setEnabled(edited)
        self.remark.say("")

    def go_on(self) -> None:
        self.grid.finish()
        try:
            if changes := self._changes():
                self._give(changes)
        except Refusal as refusal:
            self.remark.refuse(str(refusal))
            if isinstance(refusal, BadCell):
                self.grid.point_out(refusal)
        else:
            self.grid.change_to(self._sheets)
            self.close()

    def _changes(self) -> list[SheetChange]:
        """Of the cells that were changed. No other is read, so nothing that play put in one can be refused."""
        was = {row.seat: row for row in self._sheets}
        edits = [(row, _changed_fields(row, was.get(row.seat, CastRow()))) for row in self.grid.rows]
        bare = [replace(CastRow(row.name), **{x: getattr(row, x) for x in fields}) for row, fields in edits]
        return [
            SheetChange(was[row.seat].name if row.seat else None, **{x: getattr(sheet, x) for x in fields})
            for (row, fields), sheet in zip(edits, sheets_of(bare, self._desk.night.game), strict=True)
            if fields
        ]

    def _give(self, changes: list[SheetChange]) -> None:
        """A new portrait is first taken into the night, as the command knows a picture by its name there."""
        if reason := self._desk.why_not(SetSheets(tuple(replace(x, portrait=x.portrait and "") for x in changes))):
            raise Refusal(reason)
        for at, change in enumerate(changes):
            if change.portrait:
                picture = Picture((change.name or change.who or "")[: MAX_NAME - 5], change.portrait)
                changes[at] = replace(change, portrait=self._desk.keep_picture(picture))
        self._desk.do(SetSheets(tuple(changes)))

    def go_back(self) -> None:
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.grid.finish()
        self._drafts.flush()
        super().closeEvent(event)
