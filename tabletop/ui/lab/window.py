"""The lab: two settings, thousands of nights, and what came of them. The nights are played in other processes."""

from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QProgressBar,
    QScrollArea,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from tabletop.lab.findings import SIDES, Findings, findings
from tabletop.lab.formats import write_csv
from tabletop.lab.run import Run, workers
from tabletop.prep.document import Document, GameName
from tabletop.storage.atomic import cause_of
from tabletop.storage.errors import FileError
from tabletop.ui import plain
from tabletop.ui.lab.findings_view import FindingsView
from tabletop.ui.lab.picture import draw_png
from tabletop.ui.lab.settings_form import SettingBox, SettingsForm

_NIGHTS = (500, 2_000, 10_000, 50_000)
_FIRST_LOOK_MS, _LATER_LOOKS_MS = 40, 400


class LabWindow(QWidget):
    rules_chosen = Signal(object)  # a HouseRules, for the next game

    def __init__(self, parent: QWidget | None, scenarios: list[Document], game: GameName = "escape") -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.run: Run | None = None
        self._pool: ProcessPoolExecutor | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._look)
        self.setWindowTitle("The lab")
        self.setProperty("role", "ground")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self.form, self.view = SettingsForm(scenarios), FindingsView()
        self.form.choose_game(game)
        self.form.changed.connect(self.start)
        policy = self.view.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.view.setSizePolicy(policy)
        self.view.hide()
        layout, right = QHBoxLayout(self), QVBoxLayout()
        layout.setContentsMargins(12, 12, 12, 12)
        layout.setSpacing(16)
        layout.addWidget(self._settings_panel())
        layout.addLayout(right, 1)
        right.setSpacing(8)
        right.addWidget(self.view, 1)
        right.addLayout(self._footer())
        self.setMinimumSize(1240, 560)
        self.resize(1340, 700)
        plain.wheel_needs_focus(self)
        QShortcut(QKeySequence.StandardKey.Cancel, self, self.cancel).setAutoRepeat(False)
        QShortcut(QKeySequence.StandardKey.Close, self, self.close).setAutoRepeat(False)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self._shut_down)

    def _settings_panel(self) -> QFrame:
        panel, top, uses = QFrame(), QHBoxLayout(), QHBoxLayout()
        panel.setProperty("role", "panel")
        panel.setFixedWidth(476)
        top.setSpacing(16)
        top.addWidget(plain.label("The lab", "title"))
        top.addWidget(self.form.subject, 1)
        scroll = QScrollArea(widgetResizable=True)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setWidget(self.form)
        uses.addWidget(plain.label("For the next game", "quiet"), 1)
        self.use_buttons = [
            plain.button(f"Use {letter}’s house rules", partial(self._use, side)) for side, letter in enumerate(SIDES)
        ]
        for button in self.use_buttons:
            uses.addWidget(button)
        layout = QVBoxLayout(panel)
        layout.setContentsMargins(14, 8, 14, 12)
        layout.addLayout(top)
        layout.addWidget(scroll, 1)
        layout.addLayout(uses)
        return panel

    def _footer(self) -> QHBoxLayout:
        self.status = plain.label(role="quiet", wrap=True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName("Nights played")
        self.nights = SettingBox("Nights for each setting", (f"{nights:,} nights" for nights in _NIGHTS))
        self.nights.setMinimumWidth(136)
        self.nights.setCurrentIndex(1)
        self.nights.currentIndexChanged.connect(self.start)
        self.seed = QSpinBox(prefix="Seed ", maximum=9_999, value=1)
        self.seed.setKeyboardTracking(False)
        self.seed.setAccessibleName("Seed")
        self.seed.valueChanged.connect(self.start)
        self.go = plain.button("Cancel", lambda: self.cancel() if self._timer.isActive() else self.start())
        self.go.setMinimumWidth(92)
        self.exports = [
            plain.button(f"Export {kind.upper()}…", partial(self._export, kind, write))
            for kind, write in (("png", draw_png), ("csv", write_csv))
        ]
        footer, state = QHBoxLayout(), QVBoxLayout()
        state.setSpacing(2)
        state.addWidget(self.status)
        state.addWidget(self.progress)
        footer.addLayout(state, 1)
        for widget in self.go, self.nights, self.seed, *self.exports:
            footer.addWidget(widget)
        return footer

    def start(self) -> None:
        if self.run:
            self.run.cancel()
        self._pool = self._pool or workers()
        nights = _NIGHTS[self.nights.currentIndex()]
        self.progress.setRange(0, nights)
        self.progress.setValue(0)
        try:
            self.run = Run(self._pool, self.form.settings, nights, self.seed.value())
        except (ValueError, BrokenExecutor, OSError) as error:
            self._fail(error)
            return
        self._timer.start(_FIRST_LOOK_MS)
        self._say("Playing the first nights…")

    def _look(self) -> None:
        assert self.run
        try:
            self.run.collect()
        except (ValueError, BrokenExecutor) as error:
            self._fail(error)
            return
        if self.run.played > self.progress.value():
            found = findings(self.run.settings, self.run.tallies, self.run.seed)
            self.progress.setValue(found.nights)
            self.view.show_findings(found)
            self.view.show()
            self._timer.setInterval(_LATER_LOOKS_MS)
            if not self.run.running:
                self._timer.stop()
            self._say(found.method)

    def cancel(self) -> None:
        """Stops the run. What was played so far stays in view."""
        if self.run and self._timer.isActive():
            self._timer.stop()
            self.run.cancel()
            self.view.setVisible(self.run.played > 0)
            self._say(f"Stopped after {self.run.played:,} nights")

    def _fail(self, error: Exception) -> None:
        self._shut_down()
        self.view.hide()
        self._say(str(error) if isinstance(error, ValueError) else f"The nights could not be played: {error}", "bad")

    def _say(self, text: str, role: str = "quiet") -> None:
        self.status.setText(text)
        plain.set_role(self.status, role)
        self.go.setText("Cancel" if self._timer.isActive() else "Run again")
        for button in self.exports:
            button.setEnabled(not self.view.isHidden())

    def _use(self, side: int) -> None:
        self.rules_chosen.emit(self.form.settings[side].rules)
        self._say(f"The next game has {SIDES[side]}’s house rules", "good")

    def _export(self, kind: str, write: Callable[[Findings, Path], None]) -> None:
        def save(path: Path) -> None:
            assert self.view.found
            try:
                write(self.view.found, path)
            except FileError as error:
                self._say(f"{path.name}: {cause_of(error, path)}", "bad")
            else:
                self._say(f"Saved {path.name}", "good")

        plain.ask_where_to_save(self, f"Export {kind.upper()}", Path(f"lab.{kind}"), f"{kind.upper()} (*.{kind})", save)

    def _shut_down(self) -> None:
        """Stops the workers. They finish the small batch in hand, and the interpreter waits for them on exit."""
        self.cancel()
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous() and not self._timer.isActive() and self.progress.value() < self.progress.maximum():
            self.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._shut_down()
        super().closeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.run:
            self.form.refresh()
            if self.view.found:
                self.view.show_findings(self.view.found)
