"""The night so far: a chart, and a slider that steps the board through it without changing anything."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QSlider, QVBoxLayout, QWidget

from tabletop.storage.pictures import picture_file
from tabletop.ui.board.scene import BoardScene, Staging
from tabletop.ui.board.view import BoardView
from tabletop.ui.kit import plain
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.lab.night_chart import NightChart
from tabletop.ui.laptop.play.screen import PlayScreen


class Replay(QWidget):
    def __init__(self, parent: QWidget, play: PlayScreen) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("The night so far")
        plain.resize_within_screen(self, 1300, 640)
        self._play, self._so_far = play, play.desk.night_so_far()
        board = BoardView(BoardScene(laptop=False, pictures=PictureLoader(picture_file)), "The board at that moment")
        board.board_scene.stage(Staging(play.wall.board_scene.staging.theme))
        self.models = board.models
        board.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.chart = NightChart()
        self.chart.setFixedWidth(400)
        self.chart.show_states(self._so_far.states)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setAccessibleName("Moment of the night")
        self.slider.setRange(0, len(self._so_far.states) - 1)
        self.slider.setValue(self.slider.maximum())
        self.on_wall = QCheckBox("Show it on the wall: “Previously”")
        self.on_wall.setAccessibleName("Show it on the wall")
        self.on_wall.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the arrow keys with the slider
        self._place = plain.label(role="quiet")
        self._place.setFixedWidth(100)
        above, below, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        above.addWidget(board, 1)
        above.addWidget(self.chart)
        for text, name, key, go in (
            ("‹ Scene", "A scene back", "PgUp", partial(self._by_scene, -1)),
            ("‹", "A moment back", "Left", partial(self._step, -1)),
            ("›", "A moment on", "Right", partial(self._step, 1)),
            ("Scene ›", "A scene on", "PgDown", partial(self._by_scene, 1)),
        ):
            button = plain.button(text, go)
            button.setAccessibleName(name)
            button.setToolTip(f"{name} ({key})")
            QShortcut(QKeySequence(key), self, go)
            button.setAutoRepeat(True)
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            below.addWidget(button)
        below.addWidget(self.slider, 1)
        below.addWidget(self._place)
        below.addWidget(self.on_wall)
        column.setSpacing(10)
        column.addLayout(above, 1)
        column.addLayout(below)
        self.slider.valueChanged.connect(self._show)
        self.chart.picked.connect(self.slider.setValue)
        self.on_wall.toggled.connect(self._show)
        play.desk.stepped.connect(self.close)
        self.slider.setFocus()
        self._show()

    def _step(self, by: int) -> None:
        self.slider.setValue(self.slider.value() + by)

    def _by_scene(self, by: int) -> None:
        now, ends = self.slider.value(), self._so_far.scene_ends()
        self.slider.setValue(next((at for at in ends[::by] if (at - now) * by > 0), now))

    def _show(self) -> None:
        at, play = self.slider.value(), self._play
        board = self._so_far.board(at)
        self.models.show(board)
        self.chart.mark(at)
        self._place.setText(f"{at + 1} of {len(self._so_far.states)}")
        play.lend_wall(board if self.on_wall.isChecked() else None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._play.lend_wall(None)
