"""All that only the GM sees: what was jotted down, and the notes of the scene and of the night."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tabletop.audience.ahead import mentioned
from tabletop.audience.gm import briefing
from tabletop.audience.story import Line
from tabletop.rules import commands as c
from tabletop.storage.shelf.notes import note_changed
from tabletop.ui.kit import plain
from tabletop.ui.laptop.flows import asking, preparation, steps
from tabletop.ui.laptop.play.line_list import LineList
from tabletop.ui.laptop.play.notes_page import NotesPage, Part
from tabletop.ui.laptop.prompts.kinds import Ask, Flow
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE

_MOST_NOTES = 200
_PREPARED, _DRAFT, _CARRIED = -1, -2, -3  # in place of a step, for lines that are none


class NotesTab(QWidget):
    wants_attention = Signal()

    def __init__(self, runner: FlowRunner, fields_in_sight: tuple[str, ...]) -> None:
        super().__init__()
        self._runner, self._desk, self._in_sight = runner, runner.desk, fields_in_sight
        self._jotted: list[Line] = []
        self._reading = ""  # the digest of the note, when it was last looked at
        self.secrets, self.page = LineList("Only you see this", "", follow=False), NotesPage(runner, "Your notes", 15)
        self.reread = plain.button(
            "Your note has changed: read it again", lambda: runner.start(preparation.reread(runner.desk))
        )
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for widget in (self.reread, self.secrets, self.page):
            column.addWidget(widget, widget is self.page)
        self.reread.hide()
        self.secrets.hide()
        self.secrets.doubleClicked.connect(lambda index: self._reword(index.data(ROW_ROLE)))
        runner.changed.connect(self._show_secrets)

    def refresh(self, lines: list[Line]) -> None:
        night, parts = self._desk.night, []
        self._jotted = [line for line in lines if line.secret and line.topic == "note"][::-1]
        self._jotted += _secret_lines(_CARRIED, (f"Night {x.night}: {x.text}" for x in night.campaign.notes))[::-1]
        del self._jotted[_MOST_NOTES:]
        self._show_secrets()
        if scene := night.challenge:
            heading = "This scene" if night.open_challenge else "The last scene"
            parts.append(Part("scene", scene.notes, heading, entries=mentioned(night, scene)))
        self.page.show_parts(*parts, Part("night", night.scenario.notes if night.scenario else "", "The night"))
        if night.scenario and night.scenario.source_digest != self._reading:
            self.look_at_the_note()

    def look_at_the_note(self) -> None:
        scenario, was_offered = self._desk.night.scenario, not self.reread.isHidden()
        self._reading = scenario.source_digest if scenario else ""
        changed = scenario is not None and self._desk.night.stage != "over" and note_changed(scenario)
        self.reread.setVisible(changed)
        if changed and not was_offered:
            self.wants_attention.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_secrets()

    def _show_secrets(self) -> None:
        secrets = [
            *_secret_lines(_DRAFT, (f"Unfinished: {self._desk.drafts.get(key)}" for key in self._unfinished())),
            *_secret_lines(_PREPARED, briefing(self._desk.night)),
            *self._jotted,
        ]
        if secrets != self.secrets.lines.rows:
            new = next((at for at, line in enumerate(secrets) if line not in self.secrets.lines.rows), None)
            self.secrets.show_lines(secrets)
            self._fit_secrets()
            if new is not None:
                self.wants_attention.emit()
                self.secrets.scrollTo(self.secrets.lines.index(new))

    def _fit_secrets(self) -> None:
        """They leave most of the tab to the notes, if there are any."""
        night, rows = self._desk.night, len(self.secrets.lines.rows)
        has_notes = any(holder and holder.notes for holder in (night.challenge, night.scenario))
        self.secrets.resize(self.width(), self.secrets.height())
        needed = sum(self.secrets.sizeHintForRow(at) for at in range(min(rows, 30)))
        self.secrets.setFixedHeight(min(needed, round(self.height() * (0.4 if has_notes else 0.75))))
        self.secrets.setVisible(rows > 0)

    def _unfinished(self) -> list[str]:
        """The keys of the drafts whose fields are not in sight."""
        prompt = self._runner.prompt
        in_sight = (*self._in_sight, isinstance(prompt, Ask) and prompt.field)
        return [] if self._desk.shared else [key for key in self._desk.drafts.kept if key not in in_sight]

    def _reword(self, line: Line) -> None:
        if line.id[0] == _DRAFT:
            self._runner.start(self._settle_draft(self._unfinished()[line.id[1]]))
        elif line.id[0] == _CARRIED:
            question, was = (
                "Reword this note, or empty it if it is settled",
                self._desk.night.campaign.notes[line.id[1]],
            )
            edit = asking.words(self._desk, question, lambda text: c.EditCarriedNote(line.id[1] + 1, text), was.text)
            self._runner.start(edit)
        elif line.id[0] >= 0:
            self._runner.start(steps.reword(self._desk, line))

    def _settle_draft(self, key: str) -> Flow:
        draft = self._desk.drafts.kept[key]
        question = f"Enter keeps this as a secret note; empty it to let it go. {draft.question}"
        yield from asking.insist(self._desk, question, lambda text: c.Note(text, True) if text else None, draft.text)
        self._desk.drafts.put(key, "")


def _secret_lines(source: int, texts: Iterable[str]) -> list[Line]:
    return [Line((source, at), text, "note", secret=True) for at, text in enumerate(texts)]
