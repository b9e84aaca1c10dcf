"""A form, built from declared fields and kept in step with the open document."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QBoxLayout, QFrame, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.prep.address import Address, shape_at
from tabletop.ui import plain
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.fields import Field, Rows
from tabletop.ui.prepare.grid import Grid
from tabletop.ui.prepare.inputs import Flag, Input, LineInput, Menu, Number, Pills, Prose, input_for, share_undo

_UNDO_NOUNS = {"continues": "scene", "hidden": "clock", "filled": "clock", "needs": "card"}


def column(parent: QWidget, margin: int = 0, spacing: int = 8) -> QVBoxLayout:
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    return layout


def row_of(*widgets: QWidget | None) -> QHBoxLayout:
    """Lays widgets side by side, with a stretch for each None."""
    layout = QHBoxLayout()
    layout.setSpacing(6)
    for widget in widgets:
        if widget:
            layout.addWidget(widget)
        else:
            layout.addStretch()
    return layout


def framed(role: str) -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    return frame


class Form(QWidget):
    """Edits the fields of the record at `at`."""

    def __init__(self, edits: Edits, rows: Rows, at: Address) -> None:
        super().__init__()
        self._edits, self._at = edits, at
        self._parts: list[tuple[Field, QWidget, Input | Grid]] = []
        self.lines: list[QBoxLayout] = []
        layout = column(self, spacing=10)
        for fields in rows:
            self.lines.append(line := row_of())
            layout.addLayout(line)
            for field in fields:
                self._add(line, field)
        edits.settling.connect(self._finish)

    def _add(self, line: QBoxLayout, field: Field) -> None:
        at, holder = (*self._at, field.key), QWidget()
        inside = column(holder, spacing=4)
        editor: Input | Grid
        if field.columns:
            editor = Grid(self._edits, field, at)
        else:
            editor = input_for(field, shape_at(at), partial(self._hand_in, field))
            editor.setAccessibleName(field.label)
            share_undo(editor)
        if field.look != "title" and not isinstance(editor, Flag):
            inside.addWidget(plain.label(field.label.upper(), "secret" if field.look == "secret" else "heading"))
        if field.look == "secret":
            column(frame := framed("secret"), 1).addWidget(editor)
            inside.addWidget(frame)
        elif field.look == "menu":
            editor.setMinimumWidth(66)
            inside.addWidget(editor, 0, Qt.AlignmentFlag.AlignLeft)  # it stays small when it is alone in its row
        else:
            inside.addWidget(editor)
        if isinstance(editor, Grid):
            inside.addWidget(editor.line)
        elif isinstance(editor, Pills) and field.hint:
            inside.addWidget(plain.label(field.hint, "quiet", wrap=True))
        elif isinstance(editor, Flag):
            editor.setMinimumHeight(30)
            inside.setAlignment(Qt.AlignmentFlag.AlignBottom)
        if field.width:
            holder.setFixedWidth(field.width)
            inside.setAlignment(Qt.AlignmentFlag.AlignBottom)
        line.addWidget(holder, 0 if isinstance(editor, Menu) else 1)
        self._parts.append((field, holder, editor))

    def _hand_in(self, field: Field, value: Any) -> bool:
        at, name = (*self._at, field.key), "notes" if field.look == "secret" else field.key.replace("_", " ")
        name = f"the change to the {_UNDO_NOUNS.get(name, name)}"
        taken = self._edits.change(name, at, value, run=isinstance(value, str) and field.key not in ("game", "colour"))
        if not taken:
            self.follow(self._at)
        return taken

    def _finish(self) -> None:
        for _, _, editor in self._parts:
            if isinstance(editor, Number) and editor.hasFocus():
                editor.interpretText()
            elif isinstance(editor, LineInput) and editor.hasFocus():
                editor.editingFinished.emit()

    def follow(self, at: Address) -> None:
        """Shows the record at `at`. A field that this game does not use still shows while it holds something."""
        self._at, document, focus = at, self._edits.document, QApplication.focusWidget()
        owner = self._edits.get(at)
        for field, holder, editor in self._parts:
            value = getattr(owner, field.key)
            if isinstance(editor, Grid):
                editor.follow((*at, field.key))
            else:
                editor.show_value(value)
            holds_something = bool(value) and value != field.usual and field.key != "game"
            in_hand = isinstance(focus, LineInput | Prose | Menu) and focus is editor
            holder.setVisible(bool(document and field.when(document, owner)) or holds_something or in_hand)

    @property
    def empty(self) -> bool:
        return all(holder.isHidden() for _, holder, _ in self._parts)

    def focus_first(self) -> None:
        editor = self._parts[0][2]
        (editor.line if isinstance(editor, Grid) else editor).setFocus()
        if isinstance(editor, LineInput):
            editor.selectAll()

    def field_of(self, widget: QWidget | None) -> str:
        return next((field.key for field, _, editor in self._parts if editor is widget), "")
