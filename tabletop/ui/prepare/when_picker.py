"""The editor of a list of tests. Each is put together from what the scenario has."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QInputDialog, QMenu, QWidget

from tabletop.limits import MAX_CLOCK, MAX_TESTS
from tabletop.prep.givens import Givens, givens_of
from tabletop.prep.when import ESCAPED, Reading, When, read_test
from tabletop.ui.kit import plain
from tabletop.ui.prepare import fields
from tabletop.ui.prepare.edits import Edits
from tabletop.ui.prepare.layouts import column, row_of
from tabletop.ui.prepare.pickers import MenuButton, Picker, add_choice
from tabletop.words import folded

_GROUPS = {"fact": "Facts", "counter": "Counters", "clock": "Clocks", "asset": "Assets", "condition": "Conditions"}
_SIGNS = {"<": "is below", "<=": "is at most", "=": "is exactly", ">=": "is at least", ">": "is above"}
# How a bare name reads, and its opposite.
_BARE = {
    "fact": ("is so", "is not so"),
    "counter": ("is above 0", "is 0"),
    "clock": ("is full", "is not full"),
    "asset": ("is held", "is not held"),
    "condition": ("is on someone", "is on nobody"),
}


class WhenPicker(Picker):
    def __init__(self, edits: Edits) -> None:
        super().__init__(edits)
        self._rows: list[_Row] = []
        self._layout = column(self, spacing=4)
        self._add = MenuButton("Add a test", lambda menu: self.fill_subjects(menu, len(self.edits.get(self.at))))
        self._add.setFixedWidth(170)
        self._layout.addWidget(self._add)
        self.setFocusProxy(self._add)

    @property
    def givens(self) -> Givens:
        return givens_of(self.edits.get(()))

    def show_value(self, value: When) -> None:
        while len(self._rows) < len(value):
            self._rows.append(row := _Row(self, len(self._rows)))
            self._layout.insertWidget(len(self._rows) - 1, row)
            row.come_before(self._add)
        givens = self.givens if value else None
        for number, row in enumerate(self._rows):
            row.setVisible(number < len(value))
            if givens and number < len(value):
                row.show_test(givens.reading(value[number]), givens)
        self._add.show_words("And only when…" if value else "Always")
        self._add.setEnabled(len(value) < MAX_TESTS)

    def put(self, number: int, text: str | None) -> None:
        """Sets the test at that place, or removes it."""
        self.edits.settle()
        tests = self.edits.get(self.at)
        name = (
            "removing the test" if text is None else "the change to the test" if tests[number:] else "adding the test"
        )
        self.edits.change(name, self.at, (*tests[:number], *filter(None, [text]), *tests[number + 1 :]))

    def fill_subjects(self, menu: QMenu, number: int) -> None:
        """Offers all that the scenario has or gives, each with its likeliest test."""
        givens = self.givens
        with_status = [(givens.entries[key], statuses) for key, statuses in givens.statuses.items() if statuses]
        groups = {"Statuses": [f"{name} is {x}" for name, statuses in with_status for x in statuses.values()]}
        for kind, heading in _GROUPS.items():
            groups[heading] = [given.name for given in givens.things.values() if given.kind == kind]
        if not fields.rounds(self.edits.get(())):
            groups[_GROUPS["fact"]].remove(ESCAPED)
        for heading, tests in groups.items():
            if tests:
                menu.addAction(heading.upper()).setEnabled(False)
            for test in tests:
                add_choice(menu, test, partial(self.put, number, test))
        menu.addSeparator()
        question = "Its name, such as a fact that an earlier night gives:"
        add_choice(menu, "Something else…", lambda: self.ask(question, partial(self.put, number)))

    def ask(self, question: str, use: Callable[[str], None]) -> None:
        dialog = QInputDialog(self.window())
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle("A test")
        dialog.setLabelText(question)
        dialog.textValueSelected.connect(lambda text: use(text.strip()) if text.strip() else None)
        dialog.open()


class _Row(QWidget):
    """One test: what it asks about, how, and against what."""

    def __init__(self, picker: WhenPicker, number: int) -> None:
        super().__init__(picker)
        self._picker = picker
        self._number = number
        self._reading = read_test("")
        self._kind = "fact"
        name = f"Test {number + 1}"
        self._subject = MenuButton(f"{name}: what", lambda menu: picker.fill_subjects(menu, number))
        self._relation = MenuButton(f"{name}: how", self._fill_relations)
        self._value = MenuButton(f"{name}: against", self._fill_values)
        self._remove = plain.button("×", lambda: picker.put(number, None), "bare")
        self._remove.setAccessibleName(f"Remove test {number + 1}")
        self._remove.setFixedWidth(20)
        self.setLayout(row := row_of(self._subject, self._relation, self._value, self._remove))
        row.setContentsMargins(0, 0, 0, 0)
        for place, stretch in enumerate((6, 5, 3)):
            row.setStretch(place, stretch)

    def come_before(self, last: QWidget) -> None:
        """Takes its place in the order of Tab, where a widget that is made late would be at the end."""
        for first, second in pairwise([last, self._subject, self._relation, self._value, self._remove, last]):
            QWidget.setTabOrder(first, second)

    def show_test(self, reading: Reading, givens: Givens) -> None:
        given = givens.things.get(folded(reading.names[0]))
        self._reading = reading
        self._kind = given.kind if given else "fact"
        self._subject.show_words(reading.names[0])
        self._relation.show_words(self._relation_of(reading))
        self._value.setVisible(reading.form != "has")
        self._value.show_words(reading.value or reading.names[-1])

    def _relation_of(self, reading: Reading) -> str:
        if reading.form == "has":
            return _BARE[self._kind][reading.negated]
        words = "is" if reading.form == "is" else _SIGNS[reading.sign]
        return words.replace("is", "is not", 1) if reading.negated else words

    def _offer(self, menu: QMenu, words: str, reading: Reading) -> None:
        add_choice(menu, words, partial(self._picker.put, self._number, reading.text))

    def _fill_relations(self, menu: QMenu) -> None:
        now = self._reading
        plain_test = now if now.form == "is" else now._replace(form="has")
        readings = [plain_test._replace(negated=negated) for negated in (False, True)]
        if now.form == "compares" or (now.form == "has" and self._kind != "fact"):
            compared = now if now.form == "compares" else now._replace(form="compares", value="2")
            readings += [compared._replace(sign=sign, negated=False) for sign in _SIGNS]
        for reading in readings:
            self._offer(menu, self._relation_of(reading), reading)

    def _fill_values(self, menu: QMenu) -> None:
        now = self._reading
        givens = self._picker.givens
        key = folded(now.names[0])
        if now.form == "is":
            values = [*givens.statuses[key].values()]
        else:
            most = givens.things[key].size if self._kind == "clock" else MAX_CLOCK
            others = (x.name for other, x in givens.things.items() if x.kind in ("counter", "clock") and other != key)
            values = [*map(str, range(most + 1)), *others]
        for value in values:
            self._offer(menu, value, now._replace(value=value))
        menu.addSeparator()
        question = "The status:" if now.form == "is" else "The number:"
        add_choice(menu, "Another…", partial(self._picker.ask, question, self._set_value))

    def _set_value(self, value: str) -> None:
        self._picker.put(self._number, self._reading._replace(value=value).text)
