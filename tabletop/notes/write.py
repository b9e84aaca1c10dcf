"""Writes a scenario as a Markdown note that reads back whole.

Each thing is tried in its most readable form, and read back. What that form cannot say is added as a named field.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import groupby
from typing import Any, TypeVar
from urllib.parse import quote

import msgspec
import yaml
from msgspec.structs import replace

from tabletop.notes.branches import read_aside, read_way
from tabletop.notes.door import escaped
from tabletop.notes.fields import field_markup, lines_of
from tabletop.notes.items import read_card, read_character, read_clock, read_traits
from tabletop.notes.read import read_markdown_note
from tabletop.notes.sections import fenced
from tabletop.notes.sounds import sounds_in
from tabletop.prep.branches import Aside, Ending, Way
from tabletop.prep.cards import Effect, PreparedCard, PreparedScene
from tabletop.prep.document import VERSION, Document, without_source
from tabletop.prep.fields import Record
from tabletop.prep.names import known_in, without_ids
from tabletop.prep.sheets import Clock, PreparedCharacter, Trait
from tabletop.prep.shorthand import written_effect, written_trait
from tabletop.prep.sounds import Sound
from tabletop.prep.tables import Table, rolls
from tabletop.prep.world import Entry
from tabletop.words import Refusal

R = TypeVar("R", bound=Record)

_BLANK = Document("tabletop-prep", VERSION, "scenario", "Trial")
_TRIAL_HEAD = "---\ntitle: Trial\ngame: crisis\n---"
_HEADINGS = {"person": "People", "place": "Places", "clue": "Clues"}
_IN_FRONT = ("players", "tone", "warnings")
_NO_WORDS = "…"  # stands for words that only a field can hold, such as none at all


def write_markdown_note(document: Document, paths: Mapping[str, str]) -> str:
    """`paths` leads from a picture's or a sound's hash to its file. With none, the hash is written. Raises Refusal."""
    if document.kind != "scenario":
        raise Refusal("Only a scenario can be written as Markdown.")
    document = without_ids(without_source(document))
    for fences_notes in (False, True):
        writer = _NoteWriter(document, paths, fences_notes)
        text = writer.write()
        if writer.read(text) == document:
            return text
    raise Refusal("It would not read back whole from Markdown. Write it as JSON.")


class _NoteWriter:
    def __init__(self, document: Document, paths: Mapping[str, str], fences_notes: bool) -> None:
        self._document, self._paths, self._fences_notes = document, paths, fences_notes
        self._hashes = {path: picture for picture, path in paths.items()}
        self._known = known_in(document)

    def read(self, text: str) -> Document:
        def find_picture(path: str) -> str:
            if path not in self._hashes:
                raise Refusal("It is not there.")
            return self._hashes[path]

        return read_markdown_note(text, "", find_picture, find_sound=find_picture).document

    def write(self) -> str:
        document = self._document
        opening = {"picture": self._picture(document.picture), "premise": _aloud(document.premise)}
        groups = groupby(document.world, lambda entry: entry.kind)
        pictures = [self._picture(picture.hash, picture.name) for picture in document.pictures]
        sections = {
            "characters": _section("Characters", "\n".join(map(self._character, document.characters))),
            "party": _section("Party", "\n".join(f"- {_trait(trait)}" for trait in document.party)),
            "world": _joined(_section(_HEADINGS[kind], *map(self._entry, group)) for kind, group in groups),
            "clocks": _section("Clocks", "\n".join(map(_clock, document.clocks))),
            "scenes": _joined(map(self._scene, document.scenes)),
            "tables": _joined(map(_table, document.tables)),
            "epilogue": _section("Epilogue", _aloud(document.epilogue)),
            "endings": _section("Endings", *map(self._ending, document.endings)),
            "pictures": _section("Pictures", *pictures),
        }
        # Scenes are not tried alone, as their cards' effects name the clocks, tables and party.
        parts = {
            name: text
            for name, text in (opening | sections).items()
            if name in ("scenes", "endings") or self._trial(text) == replace(_BLANK, **{name: getattr(document, name)})
        }
        said = replace(_BLANK, game=document.game, notes=document.notes, title=document.title or "Trial")
        said = replace(said, **{name: getattr(document, name) for name in parts})
        said = replace(said, **{name: getattr(document, name) for name in (*_IN_FRONT, "rules")})
        missing = [(name, each) for name, value in _missing(said, document) for each in lines_of(name, value)]
        fields = [f"{name}:: {self._value(name, value)}".rstrip() for name, value in missing]
        front: dict[str, Any] = {"title": escaped(document.title), "game": document.game}
        front |= {name: escaped(text) for name in _IN_FRONT if (text := getattr(document, name))}
        if rules := msgspec.to_builtins(document.rules):
            front["rules"] = {name.replace("_", " "): value for name, value in rules.items()}
        return (
            _joined(
                [
                    f"---\n{yaml.safe_dump(front, allow_unicode=True, sort_keys=False, width=10**6)}---",
                    *(parts.get(name, "") for name in opening),
                    self._notes(document.notes),
                    *fields,
                    *(parts.get(name, "") for name in sections),
                ]
            )
            + "\n"
        )

    def _trial(self, *blocks: str) -> Document:
        return self.read(_joined([_TRIAL_HEAD, *blocks]))

    def _picture(self, picture: str, name: str = "") -> str:
        return f"![{escaped(name)}]({quote(self._paths[picture])})" if picture in self._paths else ""

    def _sounds(self, *sounds: object) -> str:
        """As links, if each has a file."""
        linked = [each for each in sounds if isinstance(each, Sound) and each.name and each.hash in self._paths]
        links = (f"[{escaped(each.name)}]({quote(self._paths[each.hash])})" for each in linked)
        return ", ".join(links) if len(linked) == len(sounds) else ""

    def _value(self, name: str, value: Any) -> str:
        if name in ("sound", "sounds"):
            return self._sounds(*(value if name == "sounds" else [value])) or field_markup(name, value)
        return (self._picture(value) if name.endswith("picture") else "") or field_markup(name, value)

    def _notes(self, notes: str) -> str:
        """As they are, unless something in them would be read as more than notes."""
        if not notes:
            return ""
        if not self._fences_notes and not sounds_in(notes)[0]:
            scenes = (PreparedScene("One", notes=notes), PreparedScene("Two"))
            trial = self._trial("## One", "scene:: true", notes, "## Two", "scene:: true")
            if trial == replace(_BLANK, scenes=scenes) and not re.search(
                r"(?m)^ *#{1,3}(?!#)|^[^\w\n]*+\w++::|\A[*_]", notes
            ):
                return notes
        return fenced(notes, "notes")

    def _headed(self, wanted: R, attempts: Iterable[str], read: Callable[[str], R | None]) -> str:
        return _completed(
            wanted, attempts, read, lambda name, value: f"\n\n{name}:: {self._value(name, value)}".rstrip()
        )

    def _scene(self, scene: PreparedScene) -> str:
        def read(text: str) -> PreparedScene | None:
            scenes = self._trial(text, f"Risk: {_NO_WORDS}" if scene.cards or scene.ways else "").scenes
            return replace(scenes[0], cards=()) if scenes else None

        attempts = (
            _joined([f"## {title}", self._picture(scene.picture), aloud, mark])
            for title in (escaped(scene.title) or _NO_WORDS, _NO_WORDS)
            for aloud in (_aloud(scene.read), "")
            for mark in ("", "scene:: true")
        )
        head = self._headed(replace(scene, cards=(), notes="", asides=(), ways=()), attempts, read)
        lists = (map(_aside, scene.asides), map(self._card, scene.cards), map(self._way, scene.ways))
        return _joined([head, self._notes(scene.notes), *map("\n".join, lists)])

    def _way(self, way: Way) -> str:
        label = f"Way: {escaped(way.text)}" if way.text else "Jump"
        picture = self._picture(way.picture)
        attempts = (f"- {label} -> {escaped(way.scene)}".rstrip(), "- Jump ->")
        line = _line(replace(way, picture="") if picture else way, attempts, read_way)
        return f"{line} {picture}".rstrip()

    def _ending(self, ending: Ending) -> str:
        def read(text: str) -> Ending | None:
            return next(iter(self._trial("## Endings", text).endings), None)

        tests = f"when:: {field_markup('when', ending.when)}".rstrip()
        attempts = (
            _joined([f"### {title}", tests if ending.when or not aloud else "", self._picture(ending.picture), aloud])
            for title in (escaped(ending.title) or _NO_WORDS, _NO_WORDS)
            for aloud in (_aloud(ending.read), "")
        )
        return self._headed(ending, attempts, read)

    def _entry(self, entry: Entry) -> str:
        def read(text: str) -> Entry | None:
            trial = self._trial(f"## {_HEADINGS[entry.kind]}", text)
            return trial.world[0] if trial.world else None

        attempts = (
            _joined([f"### {name}", text, self._picture(entry.picture)])
            for name in (escaped(entry.name) or _NO_WORDS, _NO_WORDS)
            for text in (f"*{escaped(entry.text)}*" if entry.text else "", "")
        )
        return _joined([self._headed(replace(entry, notes=""), attempts, read), self._notes(entry.notes)])

    def _card(self, card: PreparedCard) -> str:
        label = f"Hidden {card.kind}" if card.hidden else card.kind.capitalize()
        label += f" (needs {card.needs})" if card.needs > 1 else ""
        effects = ", ".join(self._effect(effect, card) for effect in card.effects)
        attempts = (
            f"- {label}: {text}{then}"
            for text in (escaped(card.text), _NO_WORDS)
            for then in (f" -> {effects}" if effects else "", "")
        )
        return _line(card, attempts, lambda line, asides: read_card(line, self._known, asides))

    def _effect(self, effect: Effect, card: PreparedCard) -> str:
        def read(text: str, asides: list[str]) -> Effect | None:
            effects = read_card(f"{card.kind}: {_NO_WORDS} -> {text}", self._known, asides).effects
            return effects[0] if len(effects) == 1 else None

        mark = "?" if effect.secret else ""
        name = escaped(written_effect(effect), also=",") or _NO_WORDS
        amount = f" {effect.amount:+}" if effect.kind == "counter" or effect.amount != 1 else ""
        bare = f"{effect.kind}: {_NO_WORDS}"
        ways = (name + amount, f"{effect.kind}: {name}{amount}", f"{effect.kind}: {name}", bare)
        return _line(effect, [mark + way for way in ways], read)

    def _character(self, character: PreparedCharacter) -> str:
        concept = f", *{escaped(character.concept)}*" if character.concept else ""
        traits = ", ".join(map(_trait, character.traits))
        attempts = (
            f"- **{name}**{its_concept}{its_traits}"
            for name in (escaped(character.name, also=":") or _NO_WORDS, _NO_WORDS)
            for its_concept in (concept, "")
            for its_traits in (f": {traits}" if traits else "", "")
        )
        portrait = self._picture(character.portrait)
        wanted = replace(character, portrait="") if portrait else character
        line = _line(wanted, attempts, read_character)
        return f"{line} {portrait}".rstrip()


def _aside(aside: Aside) -> str:
    as_typed = (
        [aside.text] if aside.text.isprintable() and not re.search(r"%%|<|[\[({`]|\|\||~~|\$\$", aside.text) else []
    )
    return _line(aside, (f"- Aside: {text}".rstrip() for text in (*as_typed, escaped(aside.text))), read_aside)


def _trait(trait: Trait) -> str:
    def read(text: str, asides: list[str]) -> Trait | None:
        traits = read_traits(text, asides)
        return traits[0] if len(traits) == 1 else None

    name = escaped(trait.name, also=",") or _NO_WORDS
    label = "" if trait.kind == "asset" else f"{trait.kind}: "
    count = f" x{trait.count}" if trait.count != 1 else ""
    attempts = [f"{label}{name}{count}", f"{trait.kind}: {name}", f"{trait.kind}: {_NO_WORDS}"]
    if trait.kind == "ability":
        typed = written_trait(Trait("ability", _NO_WORDS, on=trait.on, does=trait.does))
        attempts = [typed.replace(_NO_WORDS, name), typed, name, _NO_WORDS]
    return _line(trait, attempts, read)


def _clock(clock: Clock) -> str:
    steps = [escaped(step) for step in clock.steps] if all(clock.steps) else []
    attempts = (f"- **{name}**" for name in (escaped(clock.name, also=":") or _NO_WORDS, _NO_WORDS))
    line = _line(clock, attempts, lambda line, asides: read_clock(line, steps, asides))
    return "\n".join([line, *(f"  {number}. {step}" for number, step in enumerate(steps, 1))])


def _table(table: Table) -> str:
    rows = (f"| {rolls(row.low, row.high)} | {escaped(row.text)} |" for row in table.rows)
    return "\n".join([f"## {escaped(table.name)}", "", f"| {table.dice} | Result |", "|---|---|", *rows])


def _aloud(text: str) -> str:
    paragraphs = text.split("\n\n")
    lines = map(_paragraph, paragraphs if all(paragraphs) else [text])
    return "> [!read]\n" + "\n>\n".join(f"> {line}" for line in lines) if text else ""


def _paragraph(text: str) -> str:
    """With its line breaks as Markdown's, and no start that would make a list of a line."""
    lines = text.split("\n")
    written = (re.sub(r"^(\d*)([-+.)=])", r"\1\\\2", escaped(line)) for line in (lines if all(lines) else [text]))
    return "\\\n> ".join(written)


def _line(wanted: R, attempts: Iterable[str], read: Callable[[str, list[str]], R | None]) -> str:
    def read_whole(line: str) -> R | None:
        asides: list[str] = []
        with suppress(Refusal):
            found = read(line, asides)
            return None if any(asides) else found
        return None

    return _completed(wanted, attempts, read_whole, lambda name, value: f" [{name}:: {field_markup(name, value)}]")


def _completed(
    wanted: R, attempts: Iterable[str], read: Callable[[str], R | None], field: Callable[[str, Any], str]
) -> str:
    """The first attempt that reads back as `wanted`, once the fields that it lacks are added. Else the last."""
    text = ""
    for text in attempts:
        if (found := read(text)) is None:
            continue
        missing = _missing(found, wanted)
        text += "".join(field(name, value) for name, value in missing)
        if not missing or read(text) == wanted:
            break
    return text


def _missing(found: R, wanted: R) -> list[tuple[str, Any]]:
    return [
        (name, getattr(wanted, name))
        for name in wanted.__struct_fields__
        if getattr(found, name) != getattr(wanted, name)
    ]


def _section(heading: str, *blocks: str) -> str:
    return _joined([f"## {heading}", *blocks]) if any(blocks) else ""


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks))
