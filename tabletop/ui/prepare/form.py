"""A form, built from declared fields and kept in step with the open document."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QBoxLayout, QWidget

from tabletop.prep.address import PREVIEWED, Address, chosen_ending, shape_at
from tabletop.ui.kit import plain
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.face_input import FaceInput
from tabletop.ui.prepare.fields import Field, Rows
from tabletop.ui.prepare.grid import Grid
from tabletop.ui.prepare.inputs import Flag, Input, LineInput, Menu, Number, Pills, Prose, input_for, share_undo
from tabletop.ui.prepare.layouts import column, framed, row_of
from tabletop.ui.prepare.pickers import Picker, RulesPicker, ScenePicker
from tabletop.ui.prepare.picture_edits import PictureEdits
from tabletop.ui.prepare.picture_input import PictureInput
from tabletop.ui.prepare.sound_picker import SoundPicker, SoundsPicker
from tabletop.ui.prepare.when_picker import WhenPicker

_UNDO_NOUNS = {
    "continues": "scene",
    "hidden": "clock",
    "filled": "clock",
    "needs": "card",
    "read": "opening",
    "text": "line",
    "on": "ability",
    "does": "ability",
    "short": "short name",
}

_PICKERS = {
    "tests": WhenPicker,
    "scene": ScenePicker,
    "rules": RulesPicker,
    "sound": SoundPicker,
    "sounds": SoundsPicker,
}

Editor = Input | Grid | PictureInput | Picker | FaceInput


class Form(QWidget):
    """Edits the fields of the record at `at`. Those that hold a picture need `pictures`."""

    def __init__(self, edits: Edits, rows: Rows, at: Address, pictures: PictureEdits | None = None) -> None:
        super().__init__()
        self._edits, self._at, self._pictures = edits, at, pictures
        self._parts: list[tuple[Field, QWidget, Editor]] = []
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
        editor: Editor
        if field.columns:
            editor = Grid(self._edits, field, at)
        elif field.look in _PICKERS:
            editor = _PICKERS[field.look](self._edits)
        elif field.look == "picture" and self._pictures:
            editor = PictureInput(field.label, self._pictures)
            editor.setAccessibleName(field.label)
        elif field.look == "likeness":
            editor = FaceInput(partial(self._hand_in, field))
        else:
            editor = input_for(field, shape_at(at), partial(self._hand_in, field))
            editor.setAccessibleName(field.label)
            share_undo(editor)
        if field.look not in ("title", "picture", "likeness") and not isinstance(editor, Flag):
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
        elif isinstance(editor, PictureInput | FaceInput):
            inside.setAlignment(Qt.AlignmentFlag.AlignBottom)
        if field.width:
            holder.setFixedWidth(field.width)
            inside.setAlignment(Qt.AlignmentFlag.AlignBottom)
        line.addWidget(holder, 0 if isinstance(editor, Menu | PictureInput | FaceInput) else 1)
        self._parts.append((field, holder, editor))

    def _hand_in(self, field: Field, value: Any) -> bool:
        at, name = (*self._at, field.key), "notes" if field.look == "secret" else field.key.replace("_", " ")
        name = "ending" if chosen_ending(at) else _UNDO_NOUNS.get(name, name)
        name = f"the change to the {name}"
        taken = self._edits.change(
            name, at, value, run=isinstance(value, str) and field.key not in ("game", "colour", "does", "face")
        )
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
            if isinstance(editor, PictureInput | Picker):
                editor.at = (*at, field.key)
            if isinstance(editor, Grid):
                editor.follow((*at, field.key))
            else:
                editor.show_value(value)
            holds_something = bool(value) and field.key not in ("game", "needs", "rules")  # those always do
            in_hand = isinstance(focus, LineInput | Prose | Menu) and focus is editor
            holder.setVisible(bool(document and field.when(document, owner)) or holds_something or in_hand)

    def focus_first(self) -> None:
        editor = next(editor for _, _, editor in self._parts if not isinstance(editor, PictureInput | FaceInput))
        (editor.line if isinstance(editor, Grid) else editor).setFocus()
        if isinstance(editor, LineInput):
            editor.selectAll()

    def previewed_by(self, widget: QWidget | None) -> Address | None:
        """The address of the field that this widget edits, if the wall has a view of its own for that field."""
        keys = (field.key for field, _, editor in self._parts if editor is widget and field.key in PREVIEWED)
        return next(((*self._at, key) for key in keys), None)
