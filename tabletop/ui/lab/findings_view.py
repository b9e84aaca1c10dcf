"""A run's findings: the conclusion, the headline figures and the charts."""

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QFrame, QGridLayout, QHBoxLayout, QLabel, QScrollArea, QTabWidget, QVBoxLayout, QWidget

from tabletop.lab.findings import SIDES, Chart, Figure, Findings
from tabletop.ui import plain, theme
from tabletop.ui.lab.charts import MARKS, ChartView, side_colour

GAP = 10


def tint(label: QLabel, side: int) -> QLabel:
    palette = QPalette()
    palette.setColor(QPalette.ColorRole.WindowText, side_colour(side))
    label.setPalette(palette)
    return label


class _Headline(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self._name = plain.label(role="heading")
        self._cells = [(plain.label(), plain.label(role="quiet")) for _ in SIDES]
        grid = QGridLayout(self)
        grid.setContentsMargins(14, 8, 8, 6)
        grid.setVerticalSpacing(0)
        grid.setHorizontalSpacing(3)
        grid.addWidget(self._name, 0, 0, 1, 4)
        for side, (value, error) in enumerate(self._cells):
            value.setFont(theme.font(24, theme.BOLD))
            error.setFont(theme.font(12))
            grid.addWidget(value, 1, 2 * side)
            grid.addWidget(error, 1, 2 * side + 1)
            grid.setColumnStretch(2 * side + 1, 1)

    def show_figure(self, figure: Figure) -> None:
        self._name.setText(figure.name.upper())
        for side, (value, error) in enumerate(self._cells):
            words = figure.words(side) if side < len(figure.estimates) else ("", "")
            tint(value, side).setText(words[0])
            value.setAccessibleName(words[0] and f"{figure.name}, {SIDES[side]}: {words[0]}")
            error.setText(words[1])


class _Page(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "ground")
        self.views = [ChartView() for _ in range(3)]
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, GAP, 0, 0)
        self._grid.setSpacing(GAP)
        self._level: bool | None = None

    def show_charts(self, charts: list[Chart]) -> None:
        """Lays out up to three charts: side by side if they share their rows, or else with the third underneath."""
        level = all(chart.shape == "rows" for chart in charts)
        names = min(30, max(len(figure.name) for figure in charts[0].figures))  # widths are in letters
        widths = [36 + names, 36 if len(charts) > 1 else 0, 36 if len(charts) > 2 else 0] if level else [1, 1, 0]
        self._grid.setRowStretch(0, 1)
        self._grid.setRowStretch(1, 0 if level else 1)
        for at, view in enumerate(self.views):
            if level != self._level:
                self._grid.addWidget(view, *((1, 0, 1, 2) if at == 2 and not level else (0, at, 1, 1)))
            self._grid.setColumnStretch(at, widths[at])
            view.setVisible(at < len(charts))
            if at < len(charts):
                view.show_chart(charts[at], named=not (level and at))
        self._level = level


class FindingsView(QWidget):
    """Shows a run's findings, with a tab for each page of charts. `unfolded` shows all pages, for a picture."""

    def __init__(self, unfolded: bool = False) -> None:
        super().__init__()
        self.found: Findings | None = None
        self.conclusion = plain.label(role="lead", wrap=True)
        self._legend = [plain.label(wrap=True) for _ in SIDES]
        self._headlines = [_Headline() for _ in range(4)]
        self.pages = [_Page(), _Page()]
        self.tabs = None if unfolded else QTabWidget()
        layout, legend, headlines = QVBoxLayout(self), QHBoxLayout(), QHBoxLayout()
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        headlines.setSpacing(GAP)
        legend.setSpacing(GAP)
        for label in self._legend:
            label.setFont(theme.font(15, theme.SEMIBOLD))
            legend.addWidget(label, 1)
        for headline in self._headlines:
            headlines.addWidget(headline, 1)
        layout.addWidget(self.conclusion)
        for row in legend, headlines:
            layout.addSpacing(8)
            layout.addLayout(row)
        if self.tabs is None:
            for page in self.pages:
                layout.addWidget(page, 1)
            return
        # Two lines' room, so that the charts keep still while the sentence changes.
        self.conclusion.setMinimumHeight(48)
        self.tabs.setAccessibleName("Charts")
        for page in self.pages:
            scroll = QScrollArea(widgetResizable=True)
            scroll.setWidget(page)
            self.tabs.addTab(scroll, "")
        self.tabs.currentChanged.connect(self._draw)
        layout.addWidget(self.tabs, 1)

    def show_findings(self, found: Findings) -> None:
        self.found = found
        self.conclusion.setText(found.conclusion)
        for side, label in enumerate(self._legend):
            tint(label, side).setVisible(side < len(found.labels))
            label.setText("".join(f"{MARKS[side]} {SIDES[side]}   {words}" for words in found.labels[side : side + 1]))
        for headline, figure in zip(self._headlines, found.headlines, strict=True):
            headline.show_figure(figure)
        names = list(found.pages)
        for at, page in enumerate(self.pages):
            if self.tabs is None:
                page.setVisible(at < len(names))
            else:
                self.tabs.setTabVisible(at, at < len(names))
                self.tabs.setTabText(at, names[at] if at < len(names) else "")
        self._draw()

    def _draw(self) -> None:
        for at, charts in enumerate(self.found.pages.values() if self.found else ()):
            if self.tabs is None or self.tabs.currentIndex() == at:
                self.pages[at].show_charts(charts)
