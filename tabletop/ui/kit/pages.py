"""The parts of a page that asks one thing: its titles, its remark, and what Enter and Esc do."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget

from tabletop.ui.kit import plain, theme, voice

MARGINS = (32, 12, 32, 20)
ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def title(text: str, size: int) -> QLabel:
    made = plain.Elided("")
    made.setText(text)
    made.setFont(theme.font(size, theme.BOLD, serif=True))
    return made


def kicker(text: str = "", role: str = "quiet") -> QLabel:
    """A line of spaced capitals."""
    made, face = plain.label(text, role), QFont(theme.font(12, theme.BOLD))
    face.setLetterSpacing(QFont.SpacingType.PercentageSpacing, 110)
    face.setCapitalization(QFont.Capitalization.AllUppercase)
    made.setFont(face)
    made.setMinimumWidth(1)
    return made


class Remark(QLabel):
    """A place for advice or a refusal, which a screen reader hears too."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setMinimumWidth(1)

    def say(self, sentence: str, role: str = "quiet") -> None:
        self.setText(sentence)
        plain.set_role(self, role)

    def refuse(self, sentence: str) -> None:
        self.say(sentence, "bad")
        voice.say(sentence, first=True)


class Page(QWidget):
    """Enter presses the button that has the focus, or else goes on. Esc goes back."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setProperty("role", "ground")
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)

    def go_on(self) -> None:
        """What the page's main button does."""

    def go_back(self) -> None:
        """The first page has nowhere to go."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus, held = self.focusWidget(), event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if event.key() == Qt.Key.Key_Escape:
            self.go_back()
        elif event.key() not in ENTER:
            super().keyPressEvent(event)
        elif isinstance(focus, QAbstractButton) and not (held or (focus.group() and focus.isChecked())):
            focus.click()
        else:
            self.go_on()
