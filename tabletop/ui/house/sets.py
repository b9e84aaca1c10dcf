"""A button that names the house rules in hand, and whose menu picks, keeps and forgets named sets of them."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QHBoxLayout, QLineEdit, QMenu, QPushButton, QVBoxLayout, QWidget

from tabletop.limits import MAX_NAME
from tabletop.prep.house import HouseRules
from tabletop.rules.lengths import BRUTAL, SHORT
from tabletop.storage.errors import FileError
from tabletop.storage.personal.rule_sets import RuleSet, forget_set, keep_set, kept_sets
from tabletop.ui.app.drafts import Drafts
from tabletop.ui.kit import plain
from tabletop.words import Refusal, quoted

_USUAL = RuleSet("The usual rules")
_OURS = (_USUAL, *(RuleSet(length.name, length.rules) for length in (SHORT, BRUTAL)))
_UNNAMED = "Not yet named"


class RuleSetButton(QPushButton):
    picked = Signal(object)  # a HouseRules
    sets_changed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        self._rules, self._last_name = HouseRules(), ""
        self.left_out = ""  # a sentence on what is chosen beside them, and no set holds
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill_menu)
        self.setMenu(self._menu)
        self.setAutoDefault(False)
        self.setAccessibleName(name)
        self.setProperty("role", "menu")
        self.look_again()

    def look_again(self) -> None:
        self._kept = kept_sets()
        self.show_rules(self._rules)

    @property
    def current(self) -> RuleSet | None:
        """Of two that are alike, the one that was last picked."""
        alike = [each for each in (_USUAL, *self._kept.sets.values(), *_OURS) if each.rules == self._rules]
        return min(alike, key=lambda each: each.name != self._last_name, default=None)

    def show_rules(self, rules: HouseRules) -> None:
        self._rules = rules
        name = self.current.name if self.current else _UNNAMED
        self.setText(plain.no_mnemonic(self._fitted(name, self.width() - 30)))
        self.setAccessibleDescription(name)
        self.setToolTip(plain.tooltip(f"{name}. Pick a set of house rules, or keep these under a name."))

    def _fitted(self, name: str, width: int) -> str:
        return self.fontMetrics().elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, width)

    def sizeHint(self) -> QSize:
        """The name is cut to fit the button, so it must not size it."""
        return QSize(100, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_rules(self._rules)

    def _fill_menu(self) -> None:
        self.look_again()
        menu, current = self._menu, self.current
        menu.clear()
        for each in (*_OURS, *self._kept.sets.values()):
            action = menu.addAction(plain.no_mnemonic(self._fitted(each.name, 360)), partial(self._pick, each))
            action.setCheckable(True)
            action.setChecked(each is current)
        menu.addSeparator()
        menu.addAction("Keep these as…", self._ask_for_name)
        if current and all(current is not each for each in _OURS):
            words = plain.no_mnemonic(f"Forget {quoted(self._fitted(current.name, 300))}")
            menu.addAction(words, partial(self._forget, current))
        if self._kept.problems:
            tell = partial(self._tell, "\n\n".join(self._kept.problems))
            menu.addAction("A set cannot be read…", tell)

    def _pick(self, chosen: RuleSet) -> None:
        self._last_name = chosen.name
        self.show_rules(chosen.rules)
        self.picked.emit(chosen.rules)

    def _ask_for_name(self) -> None:
        dialog = _NameDialog(self, self._rules, self.left_out)
        dialog.kept.connect(self._changed)
        dialog.open()

    def _forget(self, kept: RuleSet) -> None:
        """Its rules stay in hand, so a slip is mended by keeping them again."""
        try:
            forget_set(kept.name)
        except FileError as error:
            self._tell(str(error))
        self._changed("")

    def _changed(self, name: str) -> None:
        self._last_name = name
        self.look_again()
        self.sets_changed.emit()

    def _tell(self, problem: str) -> None:
        plain.message_box(self, "House rules", problem).open()


class _NameDialog(QDialog):
    kept = Signal(str)

    def __init__(self, parent: QWidget, rules: HouseRules, left_out: str) -> None:
        super().__init__(parent.window())
        self._rules, self._sets, self._left_out = rules, kept_sets(), left_out
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Keep these house rules")
        self._name, self._remark = QLineEdit(maxLength=MAX_NAME), plain.label(wrap=True)
        self._name.setAccessibleName("Name of the set")
        self._name.setPlaceholderText("A name, such as Gritty or Thursday’s table")
        self._keep = plain.button("Keep", self._try_to_keep, "primary")
        self._drafts = Drafts("house rules", self)
        self._drafts.watch(self._name, "name")
        self._name.selectAll()
        self._name.textChanged.connect(self._follow)
        self.finished.connect(self._drafts.flush)
        column, buttons = QVBoxLayout(self), QHBoxLayout()
        column.addWidget(self._name)
        column.addWidget(self._remark)
        column.addLayout(buttons)
        buttons.addStretch()
        buttons.addWidget(plain.button("Cancel", self.reject))
        buttons.addWidget(self._keep)
        self._keep.setDefault(True)
        self.setMinimumWidth(420)
        self._follow()

    def _follow(self) -> None:
        taken = self._sets.path_of(self._name.text())
        self._keep.setText("Replace" if taken else "Keep")
        use = f"You can pick it at set-up, and in the lab. {self._left_out}".strip()
        self._remark.setText("A set already has that name." if taken else use)
        plain.set_role(self._remark, "bad" if taken else "quiet")

    def _try_to_keep(self) -> None:
        try:
            kept = keep_set(self._name.text(), self._rules)
        except (Refusal, FileError) as error:
            self._remark.setText(str(error))
            plain.set_role(self._remark, "bad")
            return
        self._name.clear()
        self.kept.emit(kept.name)
        self.accept()
