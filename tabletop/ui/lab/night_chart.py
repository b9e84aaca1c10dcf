"""The night so far as a chart: each one's Stress and Prizes, or the cards won and lost. It shows public facts only."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil, isnan, nan
from typing import Any, NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QVBoxLayout, QWidget

from tabletop.rules.state import Character, Night
from tabletop.ui.kit import plain, theme
from tabletop.ui.lab.charts import ChartView
from tabletop.words import short

# In the legend, and to pyqtgraph. Each line has a shape, so colour is never the only sign.
_SHAPES = (("●", "o"), ("■", "s"), ("▲", "t1"), ("◆", "d"), ("▼", "t"), ("★", "star"))
_STAGES = {"endgame": "Endgame", "last turn": "Last turn", "over": ""}


class Series(NamedTuple):
    name: str
    colour: QColor
    values: list[float]  # one for each moment; not a number while a character is not in the story


def _sheets(nights: Sequence[Night]) -> dict[str, list[Series]]:
    measures: dict[str, list[Series]] = {"Stress": [], "Prizes": []}
    for last in nights[-1].characters:
        sheets: list[Character | None] = [next((s for s in n.seated if s.id == last.id), None) for n in nights]
        colour = theme.current().colour(last.colour)
        measures["Stress"].append(Series(last.name, colour, [s.stress if s else nan for s in sheets]))
        measures["Prizes"].append(Series(last.name, colour, [len(s.prizes) if s else nan for s in sheets]))
    return measures


def _cards(nights: Sequence[Night]) -> dict[str, list[Series]]:
    t = theme.current()
    won, lost = Series("Won", QColor(t.good), []), Series("Lost", QColor(t.bad), [])
    outcomes: list[str | None] = []
    counted = False
    for night in nights:
        settled = night.challenge if night.challenge and night.challenge.resolved else None
        if settled and not counted:
            outcomes += [card.outcome for card in settled.in_play]
        counted = settled is not None
        won.values.append(outcomes.count("stopped") + outcomes.count("claimed"))
        lost.values.append(outcomes.count("happened") + outcomes.count("lost"))
    return {"Cards": [won, lost]}


def _periods(nights: Sequence[Night]) -> list[tuple[int, str]]:
    """The moment at which each round or scene begins, and its name."""
    names = [_STAGES.get(n.stage, str(n.round)) if n.has_rounds else str(n.scenes or "") for n in nights]
    return [(next(run)[0], name) for name, run in groupby(enumerate(names), lambda each: each[1]) if name]


class _Panel(ChartView):
    """One measure over the night."""

    picked = Signal(int)

    def __init__(self, measure: str, series: list[Series], periods: list[tuple[int, str]], across: str) -> None:
        super().__init__()
        self.series, self._periods, self._across = series, periods, across
        self._last = max(1, len(series[0].values) - 1)
        self._title.setText({"Cards": "CARDS WON AND LOST"}.get(measure, measure.upper()))
        for widget in (self, self.plot):
            widget.setAccessibleName(f"{measure} over the night")
        top = int(max([1, *(value for each in series for value in each.values if not isnan(value))]))
        self._axis("left", [(n, str(n)) for n in range(0, top + 1, ceil(top / 5))], measure, grid=True)
        self.plot.getAxis("left").setWidth(46)
        self.plot.setXRange(-0.03 * self._last, 1.03 * self._last, padding=0)
        # Equal values are the rule, so each line runs a little apart from the next.
        apart = min(0.03 * top, min(0.26 * top, 0.7) / len(series))
        self._shifts = [apart * ((len(series) - 1) / 2 - at) for at in range(len(series))]
        rim = 0.05 * top + self._shifts[0]
        self.plot.setYRange(-rim, top + rim, padding=0)
        for at, _ in periods:
            self.plot.addItem(pg.InfiniteLine(at, pen=pg.mkPen(theme.current().line, style=Qt.PenStyle.DotLine)))
        for each, shift in zip(series, self._shifts, strict=True):
            x = [at + end for at in range(len(each.values)) for end in (0, at < len(each.values) - 1)]
            y = [value + shift for value in each.values for _ in range(2)]
            pen = pg.mkPen(each.colour, width=2 if len(series) <= 6 else 1.3)
            self.plot.addItem(pg.PlotCurveItem(x, y, pen=pen, connect="finite", antialias=True))
        self.now = pg.InfiniteLine(pen=pg.mkPen(theme.current().text, width=1.5))
        self._dots = pg.ScatterPlotItem(size=10, pen=pg.mkPen(theme.current().panel), useCache=False, antialias=True)
        self.plot.addItem(self.now)
        self.plot.addItem(self._dots)
        self.plot.setCursor(Qt.CursorShape.PointingHandCursor)
        self.plot.scene().sigMouseClicked.connect(self._clicked)

    def _clicked(self, click: Any) -> None:
        self.picked.emit(round(self.plot.getViewBox().mapSceneToView(click.scenePos()).x()))

    def mark(self, index: int) -> None:
        self.now.setPos(index)
        self._dots.setData(
            [
                {"pos": (index, each.values[index] + shift), "brush": each.colour, "symbol": _shape(at)[1]}
                for at, (each, shift) in enumerate(zip(self.series, self._shifts, strict=True))
                if not isnan(each.values[index])
            ]
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Each name stands under the middle of its period, if there is room."""
        super().resizeEvent(event)
        metrics, scale = QFontMetrics(theme.font(13)), max(1, self.width() - 100) / self._last
        ends = [*(at for at, _ in self._periods[1:]), self._last]
        ticks, taken = [], -1000.0
        for (start, name), end in zip(self._periods, ends, strict=False):
            middle = (start + end) / 2
            for words in (name, name if name.isdigit() else name[0]):
                half = metrics.horizontalAdvance(words) / 2 + 2
                if middle * scale - half > taken:
                    ticks.append((middle, words))
                    taken = middle * scale + half
                    break
        initials = [f"{words}: {name}" for _, words in ticks for name in _STAGES.values() if name[:1] == words]
        self._axis("bottom", ticks, "  ·  ".join((self._across, *initials)), grid=False)


def _shape(at: int) -> tuple[str, str]:
    return _SHAPES[at % len(_SHAPES)]


class NightChart(QWidget):
    picked = Signal(int)  # the moment that was clicked

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Chart of the night")
        self.panels: dict[str, _Panel] = {}
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)

    def show_states(self, nights: Sequence[Night]) -> None:
        """One night for each moment, and at least one."""
        for old in self.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly):
            old.hide()
            old.deleteLater()
        rounds, periods = nights[-1].has_rounds, _periods(nights)
        measures = _sheets(nights) if rounds else _cards(nights)
        self.panels = {
            measure: _Panel(measure, series, periods, "Round" if rounds else "Scene")
            for measure, series in measures.items()
        }
        for panel in self.panels.values():
            self._column.addWidget(panel, 1)
            panel.picked.connect(self.picked)
        self._column.addWidget(_legend(next(iter(measures.values()))))
        self.mark(len(nights) - 1)

    def mark(self, index: int) -> None:
        for panel in self.panels.values():
            panel.mark(index)
            known = (each for each in panel.series if not isnan(each.values[index]))
            panel.setAccessibleDescription(", ".join(f"{each.name} {each.values[index]}" for each in known))


def _legend(series: list[Series]) -> QWidget:
    """Of plain labels, as pyqtgraph's own would read a name as HTML."""
    legend = QWidget()
    grid = QGridLayout(legend)
    grid.setContentsMargins(14, 0, 0, 0)
    grid.setVerticalSpacing(0)
    across = 4 if all(len(each.name) <= 8 for each in series) else 2
    for at, each in enumerate(series):
        label = plain.label(f"{_shape(at)[0]} {short(each.name)}")
        label.setStyleSheet(f"color: {each.colour.name()}; font-size: 14px; font-weight: 600")
        label.setToolTip(plain.tooltip(each.name))
        label.setMinimumWidth(1)
        grid.addWidget(label, at // across, at % across)
    for column in range(across):
        grid.setColumnStretch(column, 1)
    return legend
