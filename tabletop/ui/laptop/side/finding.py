"""Find: any word of tonight's story, notes, drafts and world, or of an earlier night."""

from PySide6.QtCore import QObject

from tabletop.audience.find import Finder, Found, Passage, find_in, passages, plain_lines
from tabletop.ui.desk.desk import Desk
from tabletop.ui.laptop.prompts.kinds import Choice, Results
from tabletop.ui.laptop.side.earlier import EarlierNights
from tabletop.words import counted, listed

_NOTES_SHOWN = 400  # letters


class Finding(QObject):
    def __init__(self, parent: QObject, desk: Desk) -> None:
        super().__init__(parent)
        self._desk = desk
        self._finder: Finder | None = None
        self.earlier = EarlierNights(self, desk)
        desk.changed.connect(self.forget)

    def forget(self) -> None:
        self._finder = None

    def search(self, typed: str) -> Results:
        """Gives a choice for each passage that holds the words."""
        self.earlier.read()
        if not typed:
            return Results([])
        desk = self._desk
        drafts = Finder(Passage("notes", 0, "Unfinished", draft.text) for draft in desk.drafts.kept.values())
        self._finder = self._finder or Finder(passages(desk.night, desk.lines()))
        found = find_in((self._finder, drafts, *(night.finder for night in self.earlier.nights)), typed)
        return Results([*map(self._choice, found)], self._remark())

    def _choice(self, found: Found) -> Choice:
        """A picture comes with its thumbnail, and an entry's first line with the GM's notes on it."""
        night, passage, detail = self._desk.night, found.passage, found.excerpt
        if passage.place == "entry":
            notes = [line for line in plain_lines(night.world[passage.at].notes) if line]
            if notes and passage.text not in notes:
                detail = f"{detail} · {' '.join(notes)[:_NOTES_SHOWN]}"
        picture = night.pictures[passage.at].hash if passage.place == "picture" else ""
        return Choice(passage.heading, passage, detail=" ".join(detail.split()), picture=picture)

    def _remark(self) -> str:
        if self.earlier.unread:
            return f"Still looking in {counted(self.earlier.unread, 'earlier night')}…"
        missed = [str(night.number) for night in reversed(self.earlier.nights) if night.problem]
        return f"Night {listed(missed, most=6)} cannot be searched: missing or damaged." if missed else ""
