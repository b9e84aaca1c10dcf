"""The small questions that the list of nights asks."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QHBoxLayout, QInputDialog, QLineEdit, QVBoxLayout, QWidget

from tabletop.storage.nights.campaigns import SavedCampaign
from tabletop.ui.kit import plain
from tabletop.ui.library.rows import campaign_row
from tabletop.ui.library.view import RowsView
from tabletop.words import quoted


def ask_for_name(parent: QWidget, what: str, was: str, use: Callable[[str], object]) -> None:
    ask = QInputDialog(parent)
    ask.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    ask.setWindowTitle("Rename")
    ask.setLabelText(what)
    ask.setOkButtonText("Rename")
    ask.setTextValue(was)
    ask.resize(420, 0)
    for field in ask.findChildren(QLineEdit):
        field.setAccessibleName(what)
    ask.textValueSelected.connect(use)
    ask.open()


class JoinDialog(QDialog):
    """Asks which campaign a lone night follows on from. Another lone night becomes a campaign's first."""

    def __init__(
        self, parent: QWidget, title: str, offered: Sequence[SavedCampaign], use: Callable[[SavedCampaign], object]
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Join a campaign")
        self.resize(560, 500)
        self.list = RowsView("Campaigns and lone nights")
        self.list.fill([campaign_row(each)._replace(nights=()) for each in offered])
        self.list.chosen.connect(self.accept)
        self.accepted.connect(lambda: use(offered[self.list.currentIndex().row()]))
        buttons, column, join = QHBoxLayout(), QVBoxLayout(self), plain.button("Join it", self.accept, "primary")
        join.setDefault(True)
        buttons.addStretch()
        buttons.addWidget(plain.button("Cancel", self.reject))
        buttons.addWidget(join)
        advice = "It becomes the latest night of the one that you choose. Its sheets and its story stay as they are."
        column.setContentsMargins(20, 16, 16, 16)
        column.setSpacing(8)
        column.addWidget(plain.label(f"What does {quoted(title)} follow?", "lead", wrap=True))
        column.addWidget(plain.label(advice, "quiet", wrap=True))
        column.addWidget(self.list, 1)
        column.addLayout(buttons)
        self.list.setFocus()
