"""Lines and veils, agreed before the night begins."""

from PySide6.QtWidgets import QDialog, QLineEdit, QVBoxLayout, QWidget

from tabletop.ui.app.drafts import Drafts
from tabletop.ui.kit import plain


class LimitsDialog(QDialog):
    """It keeps its words however it is closed."""

    def __init__(self, parent: QWidget, drafts: Drafts) -> None:
        super().__init__(parent)
        self.setWindowTitle("Lines and veils")
        self.setMinimumWidth(520)
        self.lines, self.veils, column = QLineEdit(), QLineEdit(), QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 16)
        column.setSpacing(8)
        self.advice = plain.label(role="quiet", wrap=True)
        column.addWidget(self.advice)
        for key, field, question in (
            ("lines", self.lines, "Lines: what stays out of the story"),
            ("veils", self.veils, "Veils: what happens only off screen"),
        ):
            field.setAccessibleName(question)
            drafts.watch(field, key)
            column.addWidget(plain.label(question))
            column.addWidget(field)
        column.addWidget(done := plain.button("Done", self.accept, "primary"))
        done.setDefault(True)

    def ask(self, warnings: str) -> None:
        warned = warnings and f" This scenario's content warnings: {warnings}"
        self.advice.setText(f"Ask the players. The wall shows their answers whenever it is covered.{warned}")
        self.lines.setFocus()
        self.open()

    def forget(self) -> None:
        self.lines.clear()
        self.veils.clear()
