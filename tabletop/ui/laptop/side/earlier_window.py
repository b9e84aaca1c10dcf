"""An earlier night of the campaign, to read beside tonight's. It changes nothing, and never reaches the wall."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import QComboBox, QListView, QVBoxLayout, QWidget

from tabletop.audience.find import Passage
from tabletop.audience.story import Line
from tabletop.ui.kit import plain
from tabletop.ui.laptop.side.earlier import EarlierNights, NightRead
from tabletop.ui.laptop.side.line_list import LineList
from tabletop.words import isolated


class EarlierWindow(QWidget):
    def __init__(self, parent: QWidget, earlier: EarlierNights) -> None:
        super().__init__(parent)
        self._earlier, self._shown = earlier, 0
        self.setWindowTitle("Earlier nights")
        self.resize(620, 560)
        self.chooser, self.problem = QComboBox(), plain.label(role="bad", wrap=True)
        self.chooser.setAccessibleName("Which night")
        self.story = LineList("That night's story and notes", "", follow=False)
        column = QVBoxLayout(self)
        for widget in (self.chooser, self.problem, self.story):
            column.addWidget(widget, widget is self.story)
        self.chooser.currentIndexChanged.connect(self._show)
        earlier.arrived.connect(self._list)
        QShortcut(Qt.Key.Key_Escape, self, self.close)
        earlier.read()
        self._list()

    def _list(self) -> None:
        for at, night in enumerate(self._earlier.nights):
            if self.chooser.itemData(at) != night.number:
                label = " · ".join(filter(None, (f"Night {night.number}", isolated(night.title))))
                self.chooser.insertItem(at, label, night.number)

    def _show(self) -> None:
        if self.chooser.currentData() == self._shown:  # another night has only joined the list
            return
        self._shown = self.chooser.currentData()
        night = next(each for each in self._earlier.nights if each.number == self._shown)
        self.problem.setText(night.problem)
        self.problem.setVisible(bool(night.problem))
        self.story.show_lines([*night.lines, *_prepared(night)])
        self.story.scrollToTop()

    def turn_to(self, passage: Passage) -> None:
        self.chooser.setCurrentIndex(self.chooser.findData(passage.at))
        row = self.story.lines.index([line.text for line in self.story.lines.rows].index(passage.text))
        self.story.setFocus()
        self.story.setCurrentIndex(row)
        self.story.scrollTo(row, QListView.ScrollHint.PositionAtCenter)


def _prepared(night: NightRead) -> list[Line]:
    """The adventure's own words, under their headings."""
    told, lines, heading = {line.text for line in night.lines}, list[Line](), ""
    for passage in (each for each in night.finder.passages if each.text not in told):
        if passage.heading != heading:
            heading = passage.heading
            lines.append(Line((-1, len(lines)), f"As prepared: {heading.partition(' · ')[2]}", "scene", secret=True))
        lines.append(Line((-1, len(lines)), passage.text, "note", secret=passage.secret))
    return lines
