"""Runs one flow at a time, and knows which prompt is waiting for the GM."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from tabletop.storage.errors import FileError
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.prompts.kinds import ENTER, Ask, Choice, Flow, Pick, Prompt
from tabletop.words import Refusal


class FlowRunner(QObject):
    changed = Signal()
    answering = Signal()  # what was said about the last answer is now stale

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.prompt: Prompt | None = None
        self.hot: Choice | None = None  # where the arrow keys are
        self.stepped = False  # whether this flow has changed the night
        self._flow: Flow | None = None
        self._running = False
        self._afterwards: Callable[[], None] | None = None
        self._answered: list[Ask] = []  # their words stay drafts until they are in a step
        desk.changed.connect(self._night_changed)

    def start(self, flow: Flow | None) -> None:
        """None is for an action that had nothing to ask."""
        self._flow, self.stepped, self._answered, self.prompt = flow, False, [], None
        self.answer(None)

    def cancel(self) -> None:
        if self.prompt:
            self.start(None)

    def answer(self, value: Any) -> None:
        if self._flow:
            self.answering.emit()
        if isinstance(self.prompt, Ask):
            self._answered.append(self.prompt)
        flow, self._running = self._flow, True
        self._flow = self.prompt = self.hot = None
        try:
            if flow:
                self.prompt, self._flow = flow.send(value), flow
        except StopIteration:
            self._forget_drafts()
        except (Refusal, FileError) as refusal:
            self.desk.told.emit(str(refusal), True)
        finally:
            self._running = False
            self.changed.emit()
        deed, self._afterwards = self._afterwards, None
        if deed:
            deed()

    def _forget_drafts(self) -> None:
        while self._answered:
            self.desk.drafts.put(self.desk.draft_key(self._answered.pop().field), "")

    def afterwards(self, deed: Callable[[], None]) -> None:
        """For a flow whose last act may start another."""
        self._afterwards = deed

    def choose(self, choice: Choice) -> None:
        if choice.why_not:
            self.desk.told.emit(choice.why_not, True)
        else:
            self.answer(choice.value)

    def press(self, key: str) -> bool:
        """Whether the waiting prompt has that key."""
        if not isinstance(self.prompt, Pick):
            return False
        choice = self.hot if key == ENTER else None
        choice = choice or next((choice for choice in self.prompt.choices if choice.key == key), None)
        if choice:
            self.choose(choice)
        return choice is not None

    def move(self, by: int) -> None:
        if isinstance(self.prompt, Pick):
            self.move_among([choice for choice in self.prompt.choices if not choice.why_not and not choice.quiet], by)

    def move_among(self, choices: list[Choice], by: int) -> None:
        at = choices.index(self.hot) + by if self.hot in choices else min(by, 0)
        self.hot = choices[at % len(choices)] if choices else None
        self.changed.emit()

    def _night_changed(self) -> None:
        """A prompt's choices were made for the night as it was."""
        if self._running:
            self.stepped = True
            self._forget_drafts()
        else:
            self.cancel()
