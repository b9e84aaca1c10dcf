"""Reads a Markdown note as a scenario. All is secret unless it is marked otherwise, and no word is dropped."""

import dataclasses
import json
import re
from collections import Counter
from collections.abc import Container, Iterator
from typing import NamedTuple, cast, get_args

from msgspec.structs import replace

from tabletop.limits import MAX_ENDINGS, MAX_NAME, MAX_NOTE_FILE, MAX_NOTES, MAX_SCENES, MAX_SOUNDS, MAX_TABLES
from tabletop.notes.body import FindPicture, FindSound, NoteContext, SceneParts, SectionBody, settable
from tabletop.notes.door import passage, words
from tabletop.notes.doubts import doubts_about_cards
from tabletop.notes.fields import with_fields
from tabletop.notes.lines import NoteLine, split_lines
from tabletop.notes.listed import Listed
from tabletop.notes.marks import unmarked
from tabletop.notes.markup import CONTROL, as_note, escape_each, shielded, unshielded, word_set
from tabletop.notes.pictures import NotePictures
from tabletop.notes.preview import public_texts
from tabletop.notes.roles import (
    ENDING_LABEL,
    ENTRY_KINDS,
    has_risks,
    roles_of,
    secret_sections,
    take_title,
    would_be_a_scene,
)
from tabletop.notes.sections import Section, split_front_matter, split_sections
from tabletop.notes.tables import take_tables
from tabletop.prep.branches import Ending
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import VERSION, Document, GameName
from tabletop.prep.fields import Record, Text
from tabletop.prep.names import known_in
from tabletop.prep.pictures import PictureHash
from tabletop.prep.tables import Table
from tabletop.prep.world import EntryKind
from tabletop.words import Refusal, folded, quoted

_SHORTEST_PART = MAX_NOTES * 3 // 4
_MAX_WARNINGS = 50
_TERMINAL_COLOUR = re.compile(r"\x1b\[[\d;]*+m")


class OutlineItem(NamedTuple):
    number: int  # its place in the outline. 0 is what stands before the first section
    title: str
    level: int
    is_scene: bool
    public: tuple[str, ...]  # the words that the wall would show, without the GM choosing to show them
    is_secret: bool = False  # the note marks it so


class Note(NamedTuple):
    document: Document
    warnings: tuple[str, ...]
    outline: tuple[OutlineItem, ...]


class _Epilogue(Record, frozen=True):
    read: Text = ""
    picture: PictureHash = ""


def _no_sound(path: str) -> str:
    raise Refusal("It is not there.")


def read_markdown_note(
    text: str,
    name: str,
    find_picture: FindPicture,
    scenes: Container[int] | None = None,
    find_sound: FindSound = _no_sound,
) -> Note:
    """`name` is the title if the note has none. `scenes` are the numbers of the sections to make scenes of.

    Raises Refusal.
    """
    if len(text) > MAX_NOTE_FILE:
        raise Refusal(f"A note can hold {MAX_NOTE_FILE:,} characters, and this one has {len(text):,}. Split it up.")
    text = re.sub("\r\n?", "\n", text.lstrip("\ufeff"))
    if "\0" in text:
        raise Refusal("It is another kind of file, or damaged: it is not text.")
    text = CONTROL.sub(" ", _TERMINAL_COLOUR.sub("", text))
    if not text.strip():
        raise Refusal("It is empty.")
    note = _NoteReader(text, find_picture, find_sound, scenes, leaves_room=False).read(name)
    if len(note.document.scenes) > MAX_SCENES:  # long notes need scenes to spill into
        note = _NoteReader(text, find_picture, find_sound, scenes, leaves_room=True).read(name)
    if len(note.document.scenes) > MAX_SCENES:
        raise Refusal(f"Its words do not fit in {MAX_SCENES} scenes of {MAX_NOTES:,} characters. Split it up.")
    return note


class _NoteReader:
    def __init__(
        self,
        text: str,
        find_picture: FindPicture,
        find_sound: FindSound,
        ticked: Container[int] | None,
        leaves_room: bool,
    ) -> None:
        self._warnings: list[str] = []
        front, text = split_front_matter(text, self._warnings)
        self._front = {str(key).lower(): value for key, value in front.items() if value}
        lines = split_lines(text, self._warnings)
        pictures = NotePictures(lines)
        self._sections = split_sections(lines)
        names_game = folded(str(self._front.get("game"))) in get_args(GameName)
        is_ours = names_game or any(map(has_risks, self._sections))
        self._context = NoteContext(find_picture, find_sound, pictures, self._warnings, is_ours)
        for section in self._sections if is_ours else ():
            self._warnings += doubts_about_cards(section.lines)
        self._top_heading = take_title(self._sections, is_ours, "title" in self._front)
        self._roles = roles_of(self._sections, is_ours, names_game, ticked)
        self._secret = secret_sections(self._sections)
        for number in sorted(self._secret):
            section = self._sections[number]
            if self._roles[number] != "scene" and would_be_a_scene(section):
                self._warnings.append(
                    f"Line {section.heading.number}: {quoted(section.heading.text)} is no scene, as it is marked "
                    "as secret or is inside something that is."
                )
        wanted = [number for number, role in enumerate(self._roles) if role == "scene"]
        spare = 2 + 5 * len(text) // 4 // _SHORTEST_PART  # the most scenes that split notes may take
        if (leaves_room or len(wanted) > MAX_SCENES) and (past := wanted[max(MAX_SCENES - spare, 0) :]):
            line = self._sections[past[0]].heading.number
            self._warnings.append(f"Line {line}: There is no room for more scenes, so the rest stay in the notes.")
            for number in past:
                self._roles[number] = "notes"
        self._bodies = [SectionBody(self._context) for _ in self._sections]
        self._public: dict[int, list[str]] = {}
        self._table_names: dict[int, str] = {}

    def read(self, name: str) -> Note:
        document = self._read_lists(Document("tabletop-prep", VERSION, "scenario", "", tables=self._read_tables()))
        document, scenes = self._read_opening(document, name)
        for number, role in enumerate(self._roles[1:], 1):
            if role == "scene":
                scenes[number] = self._read_scene(number)
            elif role == "ending":
                document = self._with_ending(document, number)
            elif role in ("notes", "endings"):
                self._bodies[number].keep(self._sections[number].lines)
        document = self._with_notes(document, scenes)
        document = replace(document, pictures=(*document.pictures, *self._context.pictures))
        document = replace(document, sounds=(*document.sounds, *self._context.sounds)[:MAX_SOUNDS])
        warnings = list(dict.fromkeys(self._warnings))
        if len(warnings) > _MAX_WARNINGS:
            warnings[_MAX_WARNINGS:] = [f"There are {len(warnings) - _MAX_WARNINGS:,} more warnings."]
        return Note(document, tuple(warnings), tuple(self._outline(document, scenes)))

    def _read_tables(self) -> tuple[Table, ...]:
        tables: list[Table] = []
        for number, (section, role) in enumerate(zip(self._sections, self._roles, strict=True)):
            if role not in ("characters", "party", "clocks"):
                found = take_tables(section, MAX_TABLES - len(tables), self._warnings)
                self._table_names[number] = " ".join(f"{table.name} {table.dice}" for table in found)
                tables += found
        return tuple(tables)

    def _read_lists(self, document: Document) -> Document:
        listed = Listed(self._context)
        kind: EntryKind = "person"
        for number, (section, role, body) in enumerate(zip(self._sections, self._roles, self._bodies, strict=True)):
            characters, traits, clocks = len(listed.characters), len(listed.party), len(listed.clocks)
            entries = len(listed.world)
            public = self._public[number] = []
            if role in ENTRY_KINDS:
                kind = ENTRY_KINDS[role]
                listed.read_entries(section.lines, kind, body)
            elif role == "entry":
                self._read_headed_entry(number, kind, listed)
            elif role == "characters":
                listed.read_characters(section.lines, body)
            elif role == "party":
                listed.read_party(section.lines, body)
            elif role == "clocks":
                listed.read_clocks(section.lines, body)
            elif role == "pictures":
                body.read_pictures(section.lines)
            elif role == "epilogue" and not document.epilogue:
                body.wants_picture = True
                ending = body.read(section.lines, _Epilogue(), "read")
                document = replace(document, epilogue=ending.read, ending_picture=ending.picture)
                public.append(document.epilogue)
            elif role == "epilogue":
                body.keep(section.lines)
            added = [*listed.characters[characters:], *listed.party[traits:], *listed.clocks[clocks:]]
            public += [text for record in (*added, *listed.world[entries:]) for text in public_texts(record)]
        return replace(
            document,
            world=tuple(listed.world),
            characters=tuple(listed.characters),
            party=tuple(listed.party),
            clocks=tuple(listed.clocks),
        )

    def _read_headed_entry(self, number: int, kind: EntryKind, listed: Listed) -> None:
        section, stop = self._sections[number], number + 1
        lines = [*section.lines]
        while stop < len(self._roles) and self._roles[stop] == "more":
            lines += [_heading_line(self._sections[stop]), *self._sections[stop].lines]
            stop += 1
        if not listed.read_headed_entry(section, lines, kind, self._bodies[number]):
            self._roles[number:stop] = ["notes"] * (stop - number)

    def _read_opening(self, document: Document, name: str) -> tuple[Document, dict[int, PreparedScene]]:
        """Reads the front matter, and what stands before the first section."""
        body, top = self._bodies[0], self._top_heading
        for key, value in self._front.items():
            is_words = isinstance(value, str) or key in (
                "players",
                "tone",
                "warnings",
                "sound",
            )  # Obsidian makes lists of these
            markup = ", ".join(_texts(value)) if is_words else _as_markup(value)
            if key == "title" or (self._context.is_ours and key in settable(document)):
                with body.reading([NoteLine(1, f"{key}: {markup}")], f"The front matter’s {quoted(key)}") as asides:
                    if not is_words and not all(passage(text).is_whole for text in _texts(value)):
                        raise Refusal("It holds more than plain words.")
                    with_sound = self._context.with_sound(document, markup) if key == "sound" else None
                    document = with_sound or with_fields(document, [(key, markup)], asides)
            elif key == "notes" or any(" " in text for text in _texts(value)):  # tags and dates are ignored, not prose
                body.add(f"{key}: {', '.join(_texts(value))}".removeprefix("#: "))
        if top:
            with body.reading([top], "The heading") as asides:
                title = _title(top, body, asides)
                if document.title and folded(title) != folded(document.title):
                    asides.append(f"**{title}**")
                document = replace(document, title=document.title or title)
        self._context.known = known_in(document)
        parts = SceneParts()
        is_scene = self._roles[0] == "scene"
        body.wants_picture = self._context.is_ours
        premise = "" if document.premise else "premise"
        lines = self._sections[0].lines
        document = body.read(lines, document, premise, parts if is_scene and self._context.is_ours else None)
        if not document.title and not any(line.text.startswith("title::") for line in lines):
            document = replace(document, title=CONTROL.sub(" ", name)[:MAX_NAME])
        self._context.known = known_in(document)
        return document, {0: parts.put_in(PreparedScene())} if is_scene else {}

    def _read_scene(self, number: int) -> PreparedScene:
        section, body, scene = self._sections[number], self._bodies[number], PreparedScene()
        with body.reading([section.heading], "The heading") as asides:
            scene = PreparedScene(_title(section.heading, body, asides))
        parts = SceneParts()
        body.wants_picture = self._context.is_ours
        scene = body.read(section.lines, scene, "read", parts if self._context.is_ours else None)
        if parts.cards and scene.cards:
            body.add(*(card.text for card in scene.cards))
        scene = parts.put_in(scene)
        self._public[number] = public_texts(scene, self._context.known)
        return scene

    def _with_ending(self, document: Document, number: int) -> Document:
        section = self._sections[number]
        body = self._bodies[number]
        label = ENDING_LABEL.match(section.heading.text)
        heading = dataclasses.replace(section.heading, text=section.heading.text[label.end() if label else 0 :])
        ending = None
        with body.reading([heading], "The ending") as asides:
            if len(document.endings) == MAX_ENDINGS:
                raise Refusal(f"A scenario holds at most {MAX_ENDINGS} endings.")
            ending = Ending(_title(heading, body, asides))
        if ending is None:
            body.keep(section.lines)
            return document
        body.wants_picture = True
        ending = body.read(section.lines, ending, "read")
        self._public[number] = public_texts(ending)
        return replace(document, endings=(*document.endings, ending))

    def _with_notes(self, document: Document, scenes: dict[int, PreparedScene]) -> Document:
        """Gives each section's notes to its scene, or to the scene or scenario before it."""
        notes: dict[int | None, list[str]] = {None: []}
        last = None
        for number, (section, role, body) in enumerate(zip(self._sections, self._roles, self._bodies, strict=True)):
            if role == "scene":
                last, notes[number] = number, []
            is_aside = role not in ("scene", "notes") and last and section.level <= self._sections[last].level
            own = notes[None if is_aside or role == "ending" else last]
            if number and role not in ("scene", "entry", "more"):
                heading = _heading_line(section)
                names = self._table_names.get(number)
                is_used = role != "notes" or (names and word_set(unshielded(shielded(heading.text))) <= word_set(names))
                if body.notes or not is_used:
                    own.append(as_note(heading.text))
                own += heading.comments
            own.append(body.notes)
        parts = {owner: _split("\n\n".join(filter(None, texts))) for owner, texts in notes.items()}
        made: list[PreparedScene] = [*document.scenes]
        for number, scene in scenes.items():
            made += [replace(scene, notes=parts[number][0]), *self._overflow(scene.title, scene.round, parts[number])]
        made += self._overflow("Notes", None, parts[None])
        return replace(document, notes=parts[None][0], scenes=tuple(made))

    def _overflow(self, title: str, in_round: int | None, parts: list[str]) -> list[PreparedScene]:
        if len(parts) > 1:
            self._warnings.append(
                f"{quoted(title or 'Notes')} is over {MAX_NOTES:,} characters, and is split into {len(parts)} parts."
            )
        return [
            PreparedScene(f"{title[: MAX_NAME - 6]} ({count})".lstrip(), notes=part, round=in_round)
            for count, part in enumerate(parts[1:], 2)
        ]

    def _outline(self, document: Document, scenes: dict[int, PreparedScene]) -> Iterator[OutlineItem]:
        # The opening lists whatever no section does, so nothing public is left out.
        listed = Counter(text for texts in self._public.values() for text in texts)
        self._public[0] = list((Counter(public_texts(document)) - listed).elements())
        for number, section in enumerate(self._sections):
            shown = as_note(section.heading.text)[:MAX_NAME] if number else document.title
            if number in scenes:
                shown = scenes[number].title or shown
            public = tuple(filter(None, self._public[number]))
            yield OutlineItem(number, shown, section.level, number in scenes, public, number in self._secret)


def _title(heading: NoteLine, body: SectionBody, asides: list[str]) -> str:
    title = words(unmarked(body.without_pictures(heading, asides), asides), asides)
    if len(title) > MAX_NAME:
        raise Refusal(f"It is longer than {MAX_NAME} characters.")
    return title


def _heading_line(section: Section) -> NoteLine:
    return dataclasses.replace(section.heading, text=f"{'#' * section.level} {section.heading.text}")


def _texts(value: object) -> list[str]:
    """Every text in a value of the front matter."""
    if isinstance(value, dict):
        return _texts([list(pair) for pair in value.items()])
    if isinstance(value, list):
        return [text for inner in value for text in _texts(inner)]
    return [CONTROL.sub(" ", cast(str, value))] if value else []


def _as_markup(value: object) -> str:
    """A list or mapping of the front matter, whose numbers and truths are still text, as a field's markup."""
    if isinstance(value, dict):
        return ", ".join(f"{name}: {' '.join(_texts(setting))}" for name, setting in value.items())
    text = re.sub(r'(?<=": )"(-?[0-9]{1,9}|true|false)"', r"\1", json.dumps(value, ensure_ascii=False))
    return escape_each(text, lambda at: text[at] == "&")


def _split(notes: str) -> list[str]:
    """In parts that a scene can hold, each ending with a paragraph, a line or a word if it can."""
    parts, start = [], 0
    while len(notes) - start > MAX_NOTES:
        ends = (notes.rfind(gap, start + _SHORTEST_PART, start + MAX_NOTES) for gap in ("\n\n", "\n", " "))
        end = next((end for end in ends if end > 0), start + MAX_NOTES)
        parts.append(notes[start:end])
        start = end
    return [*parts, notes[start:]]
