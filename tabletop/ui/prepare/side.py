"""The right of the window: the wall as it would be, the scene's notes, and what to check."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt, QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QFrame, QScrollArea, QWidget

from tabletop.audience.public import Board
from tabletop.rules.words import Refusal, counted
from tabletop.ui import plain
from tabletop.ui.board.scene import BoardScene
from tabletop.ui.models.board import BoardModels
from tabletop.ui.prepare import fields
from tabletop.ui.prepare.bench import Bench
from tabletop.ui.prepare.checks import doubts
from tabletop.ui.prepare.form import Form, column, row_of
from tabletop.ui.prepare.rail import Entry, Rail
from tabletop.ui.prepare.rehearsal import rehearse
from tabletop.ui.projector.preview import Preview

_MARGIN = 12


class Side(QFrame):
    def __init__(self, bench: Bench, play: Callable[[], object]) -> None:
        super().__init__()
        self._bench, self.models = bench, BoardModels()
        self._scene = BoardScene(self.models, laptop=False)
        self._scene.setParent(self)
        self._scene.resize(QSizeF(1920, 1080))
        self._preview, self._caption = Preview(self._scene), plain.label(role="quiet", wrap=True)
        self._notes = Form(bench, [[fields.NOTES]], ("scenes", 0))
        self._doubts_heading, self.doubts = plain.label(role="heading"), Rail("Things to check", wrap=True)
        self.doubts.picked.connect(lambda key: bench.go(key[0]))
        self._bundled = plain.label(
            "This comes with Tabletop. Your first edit makes your own copy.", "quiet", wrap=True
        )
        self.play = plain.button("Play this   F5", play, "primary")
        self.play.setAccessibleName("Play this")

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
        for widget in (self._doubts_heading, self.doubts, self._bundled, self.play):
            layout.addWidget(widget)

        self._soon = QTimer(self, singleShot=True, interval=40)  # typing never waits for the board
        self._soon.timeout.connect(self._rehearse)
        bench.changed.connect(self.follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._preview.setFixedHeight((self.width() - 2 * _MARGIN) * 9 // 16)
        super().resizeEvent(event)

    def follow(self) -> None:
        bench, document = self._bench, self._bench.document
        self.setVisible(document is not None)
        if document is None:
            return
        on_scene, found = bench.page[:1] == ("scenes",), doubts(document)
        if on_scene:
            self._notes.follow(bench.page)
        self._notes.setVisible(on_scene)
        self._doubts_heading.setText(f"{counted(len(found), 'thing')} to check".upper() if found else "")
        self._doubts_heading.setVisible(bool(found))
        self.doubts.fill([Entry((one.at, n), one.text, one.place, warning=True) for n, one in enumerate(found)])
        self.doubts.setVisible(bool(found))
        self.doubts.setFixedHeight(min(66 * len(found), 120 if on_scene else 240))
        self._bundled.setVisible(bench.item.bundled)
        self.play.setVisible(fields.scenario(document))
        if not self._soon.isActive():
            self._soon.start()

    def _rehearse(self) -> None:
        document, page = self._bench.document, self._bench.page
        if document is None:
            return
        hidden = sum(card.hidden for card in self._bench.get(page).cards) if page[:1] == ("scenes",) else 0
        caption = f"Not shown: {counted(hidden, 'hidden card')}." if hidden else ""
        try:
            self.models.show(rehearse(document, self._bench.at))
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
            column(large).addWidget(Preview(self._scene))
        large.show()
        large.raise_()
