"""Runs one flow at a time, and knows which prompt is waiting for the GM."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from tabletop.storage.errors import FileError
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.prompts.kinds import ENTER, Ask, Choice, Flow, Pick, Prompt, is_typed
from tabletop.words import Refusal, searchable

WORDS_FIRST = "There are words in the line. Enter gives them, and Esc puts them away."


class FlowRunner(QObject):
    """It lets no flow take over words that are being typed, or the question that they answer."""

    changed = Signal()
    answering = Signal()  # what was said about the last answer is now stale

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.prompt: Prompt | None = None
        self.shown: list[Choice] = []  # a Pick's listed choices, as far as a search has left them
        self.remark = ""  # of a search
        self.hot: Choice | None = None  # where the arrow keys are
        self.veiled = False  # the question was asked before the players could see the screen
        self.has_words: Callable[[], bool] = lambda: False
        self._flow: Flow | None = None
        self._running = False
        self._afterwards: Callable[[], None] | None = None
        self.given: list[str] = []  # the keys of drafts: words stay drafts until they are in a step
        desk.changed.connect(self._night_changed)

    def start(self, flow: Flow | None, words: str = "") -> None:
        """Starts a flow in place of the waiting one. `words` are those that it was handed."""
        if flow is None:
            return
        if isinstance(self.prompt, Ask) and self.has_words():
            self.desk.told.emit(WORDS_FIRST, True)
            return
        self._flow = flow
        self.given = []
        self.prompt = None
        self.veiled = False
        self._hold(words)
        self.answer(None)

    def cancel(self) -> None:
        if self.prompt:
            self._flow = None
            self.given = []
            self._wait_for(None)
            self.changed.emit()

    def answer(self, value: Any) -> None:
        self.answering.emit()
        if isinstance(self.prompt, Ask) and value != self.prompt.text:
            self._hold(value)
        flow, self._flow = self._flow, None
        was_veiled = self.veiled
        self._wait_for(None)
        self._running = True
        try:
            if flow:
                self._go_on(flow, value, was_veiled)
        except StopIteration:
            self._forget_drafts()
        except (Refusal, FileError) as refusal:
            self.given = []
            self.desk.told.emit(str(refusal), True)
        finally:
            self._running = False
            self.changed.emit()
        deed, self._afterwards = self._afterwards, None
        if deed:
            deed()

    def _go_on(self, flow: Flow, value: Any, was_veiled: bool) -> None:
        prompt = flow.send(value)
        if was_veiled:  # it knows secrets, so it may ask no more
            self.given = []
            return
        if is_typed(prompt) and self.has_words():
            raise Refusal(WORDS_FIRST)
        if isinstance(prompt, Ask) and prompt.refused and self.given:  # they are back in the line
            self.desk.drafts.put(self.given.pop(), "")
        self._flow = flow
        self._wait_for(prompt)

    def _wait_for(self, prompt: Prompt | None) -> None:
        self.prompt = prompt
        self.hot = None
        self.veiled = False
        self.remark = ""
        self.shown = prompt.listed if isinstance(prompt, Pick) else []

    def veil(self) -> None:
        """Drops the question, as the screen has been turned. One that is being answered in the line stays."""
        if isinstance(self.prompt, Ask) and not self.prompt.page and self.has_words():
            self.veiled = self.desk.shared
            self.changed.emit()
        else:
            self.cancel()

    def _hold(self, words: str) -> None:
        if any(map(str.isalpha, words)):  # a number is not worth keeping
            self.given.append(self.desk.drafts.add(words))

    def _forget_drafts(self) -> None:
        while self.given:
            self.desk.drafts.put(self.given.pop(), "")

    def afterwards(self, deed: Callable[[], None]) -> None:
        """For a flow whose last act may start another."""
        self._afterwards = deed

    @property
    def obvious(self) -> Choice | None:
        """The choice that Enter makes."""
        return self.hot or (self.prompt.keyed(ENTER) if isinstance(self.prompt, Pick) else None)

    def choose(self, choice: Choice) -> None:
        if choice.why_not:
            self.desk.told.emit(choice.why_not, True)
        else:
            self.answer(choice.value)

    def move(self, by: int) -> None:
        """Moves among the choices, as an arrow key does."""
        choices = [choice for choice in self.shown if not choice.why_not]
        at = choices.index(self.hot) + by if self.hot in choices else min(by, 0)
        self.hot = choices[at % len(choices)] if choices else None
        self.changed.emit()

    def search(self, typed: str, keep_place: bool = False) -> None:
        """Narrows the list to the choices that hold every word, the best first."""
        if not isinstance(self.prompt, Pick) or self.prompt.shape != "search":
            return
        wanted = searchable(typed).split()
        found = [choice for choice in self.prompt.listed if _holds(choice, wanted)]
        self.shown = sorted(found, key=lambda choice: _misses(choice, wanted))
        if self.prompt.more:
            more, self.remark = self.prompt.more(typed)
            self.shown += more
        if not (keep_place and self.hot in self.shown):
            self.hot = self.shown[0] if wanted and self.shown else None
        self.changed.emit()

    def _night_changed(self) -> None:
        """A prompt's choices were made for the night as it was."""
        if self._running:
            self._forget_drafts()
        elif not (isinstance(self.prompt, Ask) and self.has_words()):
            self.cancel()


def _holds(choice: Choice, wanted: list[str]) -> bool:
    words = searchable(f"{choice.label} {choice.detail} {choice.words}")
    return all(word in words for word in wanted)


def _misses(choice: Choice, wanted: list[str]) -> tuple[bool, ...]:
    """Ranks a label that begins with the words first, then one whose words begin so, then one that holds them."""
    label = searchable(choice.label)
    begins = label.startswith(" ".join(wanted))
    words_begin = all(f" {word}" in f" {label}" for word in wanted)
    holds = all(word in label for word in wanted)
    return not begins, not words_begin, not holds
