"""Reads the lines of one section: its read-aloud, cards, items, pictures and fields. All the rest is notes."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import groupby
from typing import TypeVar
from urllib.parse import unquote

from msgspec.structs import replace

from tabletop.limits import MAX_CARDS, MAX_NAME, MAX_PICTURES, MAX_TEXT
from tabletop.notes.fields import FIELD_LINE, field_types, with_fields
from tabletop.notes.items import CARD, read_card
from tabletop.notes.markup import as_note, shielded, unshielded, words
from tabletop.notes.sections import NoteLine
from tabletop.prep.cards import PreparedCard
from tabletop.prep.fields import Record
from tabletop.prep.pictures import Picture
from tabletop.prep.shorthand import Known
from tabletop.words import Refusal, quoted

R = TypeVar("R", bound=Record)
FindPicture = Callable[[str], str]  # from a path or name to a hash; raises Refusal

READ_ALOUD = re.compile(r" *+> ?\[!(?:read|read-aloud|readaloud|boxed|recite)(?:\|[^\]]*+)?\][-+]?(.*)", re.IGNORECASE)
SCENE_MARK = re.compile(r"scene:: *+(?:true|yes) *+$", re.IGNORECASE)
_PICTURE = re.compile(
    r"!\[\[(?P<name>[^\[\]|]+\.(?:png|jpe?g|webp|gif|tiff?|svg|bmp|heic|avif))(?:\|(?P<alias>[^\[\]]*+))?\]\]"
    r'|!\[(?P<alt>[^\[\]]*+)\]\((?:<(?P<spaced>[^<>]++)>|(?P<path>(?:[^()"]|\([^()]*+\))++))'
    r'(?: *+"(?P<tip>[^"]*+)")?\)',
    re.IGNORECASE,
)


@dataclass
class NoteContext:
    """What the sections of one note share."""

    find_picture: FindPicture
    warnings: list[str]
    is_ours: bool = False
    known: Known = field(default_factory=Known)
    pictures: dict[Picture, None] = field(default_factory=dict)  # a set that keeps its order


class SectionBody:
    """Collects a section's notes while the readers take what they understand."""

    def __init__(self, context: NoteContext) -> None:
        self._context = context
        self._lines: list[str] = []
        self._comments: list[str] = []  # waiting for the paragraph, list or table to end
        self.picture = ""
        self.wants_picture = False  # whether the next picture is its own, and not one for the GM to show

    @property
    def notes(self) -> str:
        self._end_paragraph()
        return "\n".join(self._lines[:-1])

    def add(self, *paragraphs: str) -> None:
        for paragraph in filter(None, paragraphs):
            self._end_paragraph()
            self._lines += [paragraph, ""]

    def keep(self, lines: Sequence[NoteLine]) -> None:
        """Adds lines to the notes, and takes their pictures."""
        for line in lines:
            text = as_note(self.without_pictures(line, is_quoted=line.text.lstrip().startswith(">")))
            self._comments += line.comments
            if line.code:
                self.add(line.code)
            elif text.strip():
                self._lines.append(text if text.endswith("  ") else text.rstrip())  # two spaces break the line
            elif not line.comments:
                self._end_paragraph()

    def read_pictures(self, lines: Sequence[NoteLine]) -> None:
        """As `keep`, but a line that only names a picture for the GM to show leaves no words."""
        for line in lines:
            before = len(self._context.pictures)
            if (found := _PICTURE.fullmatch(line.text.strip())) and not found["tip"] and not line.comments:
                left = self.without_pictures(line)
                if len(self._context.pictures) == before or len(unshielded(shielded(found["alt"] or ""))) > MAX_NAME:
                    self.add(left)
            else:
                self.keep([line])

    def _end_paragraph(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines[-1:] = [self._lines[-1].rstrip(), ""]
        for comment in self._comments:
            self._lines += [comment, ""]
        self._comments = []

    @contextmanager
    def reading(self, lines: Sequence[NoteLine], what: str) -> Iterator[list[str]]:
        """Gives a list for the words that belong in the notes. After a Refusal, the lines go there whole."""
        asides: list[str] = []
        try:
            yield asides
        except Refusal as refusal:
            self._context.warnings.append(f"Line {lines[0].number}: {what} stays in the notes. {refusal}")
            self.keep(lines)
        else:
            self.add(*(comment for line in lines for comment in line.comments), *asides)

    def without_pictures(self, line: NoteLine, is_quoted: bool = False, asides: list[str] | None = None) -> str:
        """Takes a line's pictures. Words for each stand in its place, or in `asides` if the line is public."""

        def taken(found: re.Match[str]) -> str:
            left = self._take_picture(found, line.number, may_be_own=not is_quoted)
            if asides is None:
                return left
            asides.append(left)
            return ""

        return _PICTURE.sub(taken, line.text)

    def _take_picture(self, found: re.Match[str], number: int, may_be_own: bool) -> str:
        path = (found["name"] or unquote(found["spaced"] or found["path"])).strip()
        caption = re.sub(r"(?:^|\|)\d+(?:x\d+)?$", "", found["alias"] or found["alt"] or "")  # less its size
        try:
            picture = self._context.find_picture(path)
        except Refusal as refusal:
            self._context.warnings.append(f"Line {number}: The picture {quoted(path)} is not read. {refusal}")
            return f"Picture: {' '.join(filter(None, [caption, found['tip'], f'({path})']))}"
        if self.wants_picture and may_be_own:
            self.picture, self.wants_picture = picture, False
            return f"{caption} {found['tip'] or ''}".strip()
        name = unshielded(shielded(caption)) or path.rpartition("/")[2].rpartition(".")[0]
        if len(self._context.pictures) < MAX_PICTURES:
            self._context.pictures[Picture(name[:MAX_NAME], picture)] = None
        else:
            self._context.warnings.append(f"Line {number}: A scenario holds at most {MAX_PICTURES:,} pictures.")
        return f"Picture: {name} {found['tip'] or ''}".strip()

    def read(self, lines: Sequence[NoteLine], record: R, aloud: str = "", cards: list[PreparedCard] | None = None) -> R:
        """Gives `record` with the section's fields, and with its read-aloud in the field named by `aloud`.

        Only read-alouds that follow each other are taken, and none with a title of its own, such as "If they lose".
        A later one is for later, and stays a quote in the notes.
        """
        spoken: list[str] = []
        fields: list[NoteLine] = []
        is_listening, first_title = bool(aloud), ""
        for kind, run in _runs(lines):
            named = FIELD_LINE.fullmatch(run[0].text) if self._context.is_ours else None
            if kind == "aloud" and is_listening and (not spoken or _title(run) in ("", first_title)):
                first_title = first_title if spoken else _title(run)
                with self.reading(run, "The read-aloud") as asides:
                    spoken = self._read_aloud(run, spoken, asides)
                is_listening = bool(spoken)
                continue
            if spoken and (run[0].text.strip() or run[0].code):
                is_listening = False
            if kind == "line" and cards is not None and CARD.match(run[0].text):
                with self.reading(run, "The card") as asides:
                    if len(cards) == MAX_CARDS:
                        raise Refusal(f"A scene holds at most {MAX_CARDS} cards.")
                    cards.append(read_card(self.without_pictures(run[0], asides=asides), self._context.known, asides))
            elif named and named[1].lower() in settable(record):
                fields.append(run[0])
            elif named and cards is not None and SCENE_MARK.match(run[0].text):
                self.add(*run[0].comments)
            else:
                self.keep(run)
        values = {aloud: "\n\n".join(spoken)} if spoken else {}
        values |= {"picture": self.picture} if self.picture else {}
        record = replace(record, **values)
        seen = set()
        for line in fields:
            with self.reading([line], "The field") as asides:
                name, _, markup = line.text.partition("::")
                name = name.split()[-1].lower()
                if name in seen:
                    raise Refusal(f"{quoted(name)} is given twice.")
                seen.add(name)
                record = with_fields(record, [(name, self._value(name, NoteLine(line.number, markup), asides))], asides)
        return record

    def _value(self, name: str, line: NoteLine, asides: list[str]) -> str:
        """The markup of a field, in which a picture stands for its hash."""
        if not name.endswith("picture") or not _PICTURE.search(line.text):
            return line.text
        self.picture, self.wants_picture = "", True
        asides.append(self.without_pictures(line).strip())
        self.wants_picture = False
        return self.picture

    def _read_aloud(self, run: list[NoteLine], before: list[str], asides: list[str]) -> list[str]:
        asides.append(as_note(_title(run)))
        lines = _below_the_mark(run) or [NoteLine(run[0].number, _beside_the_mark(run))]
        texts = [self.without_pictures(line, asides=asides).strip() for line in lines]
        # Line by line, as "GM:" hides the rest of its line, and a block's id ends one.
        paragraphs = ["\n".join(map(as_note, group)) for has_text, group in groupby(texts, bool) if has_text]
        spoken = [*before, *filter(None, (words(paragraph, asides) for paragraph in paragraphs))]
        if len("\n\n".join(spoken)) > MAX_TEXT:
            raise Refusal(f"It is longer than {MAX_TEXT:,} characters.")
        return spoken


def _beside_the_mark(callout: list[NoteLine]) -> str:
    return callout[0].text.partition("]")[2].lstrip("+-").strip()


def _below_the_mark(callout: list[NoteLine]) -> list[NoteLine]:
    """No line at all, if none has words."""
    lines = [NoteLine(line.number, line.text.lstrip()[1:].strip()) for line in callout[1:] if line.text.strip()]
    return lines if any(line.text for line in lines) else []


def _title(callout: list[NoteLine]) -> str:
    """As in "If they find the body". A callout of one line has none: those are its words."""
    return _beside_the_mark(callout) if _below_the_mark(callout) else ""


def settable(record: Record) -> set[str]:
    """A scenario's kind is given, and notes are written as they are."""
    return set(field_types(type(record))) - {"notes", "kind" if hasattr(record, "format") else ""}


def _runs(lines: Sequence[NoteLine]) -> Iterator[tuple[str, list[NoteLine]]]:
    """Each read-aloud, and each other line. A quote or callout inside a read-aloud ends it."""
    run: list[NoteLine] = []
    in_quote = False
    for line in lines:
        text = line.text.lstrip()
        is_quoted = text.startswith(">")
        is_comment = bool(line.comments) and not text
        if run and (is_comment or (is_quoted and not text[1:].lstrip().startswith((">", "[!")))):
            run.append(line)
            continue
        if run:
            yield "aloud", run
        run = [line] if READ_ALOUD.match(text) and not in_quote else []
        if not run:
            yield "line", [line]
        in_quote = is_quoted or (in_quote and is_comment)
    if run:
        yield "aloud", run
