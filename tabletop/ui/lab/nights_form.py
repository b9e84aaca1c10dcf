"""The played nights to compare, and the habits of the lab's players who face their challenges again."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.lab.setting import HABITS, Setting
from tabletop.rules.house import HouseRule
from tabletop.storage.nights.campaigns import campaigns
from tabletop.storage.nights.library import SavedNight, entries
from tabletop.ui.kit import plain, theme
from tabletop.ui.lab.settings_form import COMPACT, SettingBox
from tabletop.ui.library.rows import when
from tabletop.ui.prepare.rail import Rail, RailRow
from tabletop.words import counted

_FILES = "Tabletop sessions and packs (*.json *.tabletop);;All files (*)"


def _row(saved: SavedNight, number: int = 0) -> RailRow:
    """A row's id is the paths that it ticks."""
    title = " ".join((f"Night {number}: {saved.title}" if number else saved.title).split())
    if saved.problem or not saved.summary:
        return RailRow((saved.path,), title, "Damaged", warning=True, depth=bool(number))
    detail = f"{saved.summary.game.title()} · {counted(saved.summary.scenes, 'scene')} · {when(saved.modified)}"
    return RailRow((saved.path,), title, detail, depth=bool(number))


def _library(elsewhere: Mapping[str, str]) -> Iterator[RailRow]:
    for campaign in campaigns(entries(elsewhere=elsewhere)):
        nights = [(night.saved, night.number) for night in campaign.nights if night.saved]
        if len(nights) == 1:
            yield _row(nights[0][0])
            continue
        name = " ".join((campaign.name or campaign.latest.title).split())
        yield RailRow(tuple(saved.path for saved, _ in nights), name, f"Campaign · {counted(len(nights), 'night')}")
        yield from (_row(*night) for night in nights)


class NightsForm(QWidget):
    changed = Signal()

    def __init__(self, elsewhere: Mapping[str, str]) -> None:
        super().__init__()
        self.setStyleSheet(COMPACT)
        self.habits, self._elsewhere = Setting(), elsewhere
        self._rows: list[RailRow] = []
        self._added: list[RailRow] = []
        self._ticked: set[Path] = set()
        self.list = Rail("Played nights")
        self.list.pressed_on.connect(self._tick)
        self.list.opened.connect(self._tick)
        self.add = plain.button(
            "Add files…", lambda: plain.ask_for_files(self, "Add played nights", _FILES, self.add_files)
        )
        top, habits = QHBoxLayout(), QGridLayout()
        top.addWidget(plain.label("Tick nights, or a whole campaign.", "quiet"), 1)
        top.addWidget(self.add)
        habits.setVerticalSpacing(2)
        habits.setColumnStretch(1, 1)
        habits.addWidget(plain.label("THE LAB’S PLAYERS", "heading"), 0, 0, 1, 2)
        self.boxes = {habit.name: self._add_habit(habits, habit) for habit in HABITS}
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(top)
        column.addWidget(self.list, 1)
        column.addLayout(habits)

    def _add_habit(self, grid: QGridLayout, habit: HouseRule) -> SettingBox:
        words = f"{habit.label}, in {habit.games[0].title()}" if len(habit.games) == 1 else habit.label
        row, name, box = grid.rowCount(), plain.label(words), SettingBox(words, (each for _, each in habit.choices))
        name.setFont(theme.font(14))
        box.setToolTip(plain.tooltip(habit.explanation))
        box.activated.connect(partial(self._choose, habit))
        grid.addWidget(name, row, 0)
        grid.addWidget(box, row, 1)
        return box

    def _choose(self, habit: HouseRule, at: int) -> None:
        self.habits = self.habits.changed({habit.name: habit.choices[at][0]})
        self.changed.emit()

    @property
    def chosen(self) -> list[Path]:
        """The nights of a campaign come in their order."""
        return list(dict.fromkeys(path for row in self._rows for path in row.id if path in self._ticked))

    def look_again(self) -> None:
        """Reads the library. With nothing ticked, it ticks what was last played."""
        self._rows = [*self._added, *_library(self._elsewhere)]
        if self._rows and not self.chosen:
            self._ticked = set(self._rows[0].id)
        self._fill()

    def add_files(self, paths: list[Path]) -> None:
        listed = {path for row in self._rows for path in row.id}
        self._added += [RailRow((path,), path.name, str(path.parent)) for path in paths if path not in listed]
        self._ticked |= set(paths)
        self.look_again()
        self.changed.emit()

    def _tick(self, paths: tuple[Path, ...]) -> None:
        self._ticked = self._ticked - set(paths) if self._ticked >= set(paths) else self._ticked | set(paths)
        self._fill()
        self.changed.emit()

    def _fill(self) -> None:
        self.list.fill([row._replace(ticked=self._ticked >= set(row.id)) for row in self._rows], self.list.current)
