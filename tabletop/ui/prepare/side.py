"""The right of the window: the wall as it would be, the scene's notes, and what to check."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QWidget

from tabletop.audience.public import Board
from tabletop.prep.document import has_only_secret_effects
from tabletop.storage.pictures import picture_file
from tabletop.ui.board.scene import BoardScene
from tabletop.ui.kit import plain
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.notes.changed import NoteChangedLine
from tabletop.ui.prepare import fields
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.form import Form
from tabletop.ui.prepare.layouts import column, row_of
from tabletop.ui.prepare.rail import Rail, RailRow
from tabletop.ui.prepare.rehearsal import caption_for, rehearse
from tabletop.ui.projector.preview import WallPreview
from tabletop.words import Refusal, counted

_MARGIN = 12


class Side(QFrame):
    def __init__(self, edits: Edits, play: Callable[[], object], update_tonight: Callable[[], object]) -> None:
        super().__init__()
        self._edits = edits
        self._scene = BoardScene(laptop=False, pictures=PictureLoader(picture_file))
        self.models = self._scene.models
        self._scene.setParent(self)
        self._scene.resize(QSizeF(1920, 1080))
        self._preview, self._caption = WallPreview(self._scene), plain.label(role="quiet", wrap=True)
        self._notes = Form(edits, [[fields.NOTES]], ("scenes", 0))
        self._problems_heading, self.problems = plain.label(role="heading"), Rail("Things to check", wrap=True)
        self.problems.picked.connect(lambda key: edits.go(key[0]))
        self._bundled = plain.label(
            "This comes with Tabletop. Your first edit makes your own copy.", "quiet", wrap=True
        )
        self._stakes = plain.button("Open the stakes", edits.open_the_stakes)
        self._stakes.setAccessibleName("Open the stakes")
        self._stakes.setToolTip("Every effect here is secret. This lets the players see them on the cards")
        self.note_changed = NoteChangedLine(self)
        self.play = plain.button("Play this   F5", play, "primary")
        self.play.setAccessibleName("Play this")
        self.tonight: str | None = None  # the title of the adventure in play
        self.update_tonight = plain.button("Use these changes tonight", update_tonight)
        self.update_tonight.setToolTip("The night in play has its own copy of this adventure")

        layout = column(self, _MARGIN)
        layout.addLayout(row_of(plain.label("ON THE WALL", "heading"), None, plain.button("Enlarge", self.enlarge)))
        layout.addWidget(self._preview)
        layout.addWidget(self._caption)
        self._scroll, notes = QScrollArea(widgetResizable=True), QWidget()
        self._scroll.setAccessibleName("The scene’s notes")
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidget(notes)
        inside = column(notes)
        inside.addWidget(self._notes)
        inside.addStretch(1)
        layout.addWidget(self._scroll, 1)
        for widget in (self._problems_heading, self.problems, self._bundled, self.note_changed, self._stakes):
            layout.addWidget(widget)
        layout.addWidget(self.update_tonight)
        layout.addWidget(self.play)

        self._soon = QTimer(self, singleShot=True, interval=40)  # typing never waits for the board
        self._soon.timeout.connect(self._rehearse)
        edits.changed.connect(self.follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._preview.setFixedHeight((self.width() - 2 * _MARGIN) * 9 // 16)
        super().resizeEvent(event)

    def follow(self) -> None:
        edits, document = self._edits, self._edits.document
        self.setVisible(document is not None)
        if document is None:
            return
        on_scene, found = edits.page[:1] == ("scenes",), edits.problems()
        if on_scene:
            self._notes.follow(edits.page)
        self._notes.setVisible(on_scene)
        self._problems_heading.setText(f"{counted(len(found), 'thing')} to check".upper() if found else "")
        self._problems_heading.setVisible(bool(found))
        self.problems.fill([RailRow((one.at, n), one.text, one.place, warning=True) for n, one in enumerate(found)])
        self.problems.setVisible(bool(found))
        self.problems.setFixedHeight(min(66 * len(found), 120 if on_scene else 240))
        self._bundled.setVisible(edits.item.bundled)
        self.note_changed.follow(document)
        self._stakes.setVisible(fields.pool(document) and has_only_secret_effects(document))
        self.play.setVisible(fields.scenario(document))
        is_tonights = fields.scenario(document) and document.label == self.tonight
        self.update_tonight.setVisible(is_tonights and not edits.item.bundled)
        if not self._soon.isActive():
            self._soon.start()

    def _rehearse(self) -> None:
        document = self._edits.document
        if document is None:
            return
        caption = caption_for(document, self._edits.at)
        try:
            self.models.show(rehearse(document, self._edits.at))
        except Refusal as refusal:
            self.models.show(Board())
            caption = str(refusal)
        self._caption.setText(caption)
        self._caption.setVisible(bool(caption))

    def enlarge(self) -> None:
        large = self.findChild(QDialog) or QDialog(self)
        if not large.layout():
            large.setWindowTitle("Preview of the wall")
            large.resize(1024, 576)
            column(large).addWidget(WallPreview(self._scene))
        large.show()
        large.raise_()
