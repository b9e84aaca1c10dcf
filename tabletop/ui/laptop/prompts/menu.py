"""A prompt that a click asked for, as a menu."""

from PySide6.QtCore import QPoint, QRect, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from tabletop.ui.kit import plain
from tabletop.ui.kit.buttons import key_cap
from tabletop.ui.laptop.prompts.key_names import key_of
from tabletop.ui.laptop.prompts.kinds import Pick
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.words import isolated


class PromptMenu(QMenu):
    def __init__(self, parent: QWidget, runner: FlowRunner, prompt: Pick) -> None:
        super().__init__(parent)
        self._runner, self._prompt, self._screen = runner, prompt, parent.screen().availableGeometry()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for choice in (choice for choice in prompt.choices if not choice.quiet):
            label = plain.no_mnemonic(isolated(choice.label) + (f"  ({choice.detail[:60]})" if choice.detail else ""))
            item = self.addAction(f"{label}\t{key_cap(choice.key)}")
            item.setEnabled(not choice.why_not)
            item.triggered.connect(lambda _=False, choice=choice: runner.choose(choice))

        def dismissed() -> None:
            if runner.prompt is prompt:
                runner.cancel()

        self.aboutToHide.connect(lambda: QTimer.singleShot(0, parent, dismissed))  # a choice comes after the hiding

    def open_beside(self, subject: QRect, click: QPoint) -> None:
        """Clear of the subject: to its right, its left, or failing those under it."""
        size, screen = self.sizeHint(), self._screen
        if subject.right() + size.width() + 4 <= screen.right():
            self.popup(QPoint(subject.right() + 4, min(click.y(), screen.bottom() - size.height())))
        elif subject.left() - size.width() - 4 >= screen.left():
            self.popup(QPoint(subject.left() - size.width() - 4, min(click.y(), screen.bottom() - size.height())))
        else:
            self.popup(QPoint(click.x(), subject.bottom() + 4))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = key_of(event)
        if key and any(choice.key == key and not choice.quiet for choice in self._prompt.choices):
            self.close()
            self._runner.press(key)
        else:
            super().keyPressEvent(event)
