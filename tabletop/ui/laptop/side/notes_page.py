"""Rendered notes, in which a click ticks a box, shows a quote, or opens a person, a place or a clue."""

from collections.abc import Callable
from html import escape
from typing import Any, NamedTuple

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeyEvent, QShowEvent, QTextCursor
from PySide6.QtWidgets import QTextBrowser

from tabletop.audience.ahead import mentioned
from tabletop.audience.reasons import Reason, in_the_scene
from tabletop.notes.page import page, ticked
from tabletop.prep.world import Entry
from tabletop.rules import commands as c
from tabletop.rules.state import Night
from tabletop.ui.kit import theme
from tabletop.ui.laptop.flows import asking, preparation, remembering, world
from tabletop.ui.laptop.flows.preparation import NotesOf
from tabletop.ui.laptop.prompts.kinds import Flow
from tabletop.ui.laptop.prompts.runner import FlowRunner

_SCROLLING = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Home, Qt.Key.Key_End, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)


class Part(NamedTuple):
    of: NotesOf
    notes: str
    heading: str = ""
    title: str = ""
    read: str = ""
    entries: tuple[Entry, ...] = ()
    reasons: tuple[Reason, ...] = ()


def notes_of(night: Night) -> list[Part]:
    """Gives the notes of the scene that is played or has just been, and then the night's."""
    parts = [Part("night", night.scenario.notes if night.scenario else "", "The night")]
    if scene := night.challenge:
        heading = "This scene" if night.open_challenge else "The last scene"
        parts.insert(
            0, Part("scene", scene.notes, heading, entries=mentioned(night, scene), reasons=in_the_scene(night))
        )
    return parts


class NotesPage(QTextBrowser):
    def __init__(self, runner: FlowRunner, name: str, size: int) -> None:
        super().__init__()
        self._runner, self._size = runner, size
        self._parts: tuple[Part, ...] = ()
        self._drawn: tuple[tuple[Part, ...], int, theme.Theme] | None = None
        self._quotes: list[tuple[str, ...]] = []
        self.setAccessibleName(name)
        self.setProperty("role", "page")
        self.setOpenLinks(False)
        self.setAcceptDrops(False)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.document().setDocumentMargin(0)
        self.document().setIndentWidth(18)
        self.anchorClicked.connect(self._follow)

    def show_parts(self, *parts: Part) -> None:
        self._parts = parts
        self._draw()

    def turn_to(self, *texts: str) -> None:
        """Marks the first of them that is on the page."""
        self.moveCursor(QTextCursor.MoveOperation.Start)
        any(map(self.find, texts))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._draw()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The other keys are the window's."""
        if event.key() in _SCROLLING or (self.textCursor().hasSelection() and event.key() == Qt.Key.Key_Return):
            super().keyPressEvent(event)
        else:
            event.ignore()

    def loadResource(self, type: int, name: QUrl | str) -> Any:
        return None

    def _draw(self) -> None:
        colours, before = theme.current(), self._drawn
        if not self.isVisible() or before == (self._parts, self._size, colours):
            return
        self._drawn = self._parts, self._size, colours
        same = before is not None and [(x.of, x.heading) for x in before[0]] == [(x.of, x.heading) for x in self._parts]
        scroll = self.verticalScrollBar().value() if same else 0
        pages = [page(part.notes, str(at)) if part.notes else None for at, part in enumerate(self._parts)]
        self._quotes = [each.quotes if each else () for each in pages]
        self.document().setDefaultFont(theme.font(self._size))
        self.document().setDefaultStyleSheet(_style(colours, self._size))
        self.setHtml(
            "".join(
                _lead(at, part, colours)
                + _reasons(at, part, colours)
                + (each.html if each else "")
                + _entries(at, part)
                for at, (part, each) in enumerate(zip(self._parts, pages, strict=True))
            )
        )
        self.verticalScrollBar().setValue(scroll)

    def _follow(self, url: QUrl) -> None:
        verb, at, number = url.toString().split(":")
        desk, part, index = self._runner.desk, self._parts[int(at)], int(number)
        flows: dict[str, Callable[[], Flow]] = {
            "tick": lambda: asking.perform(desk, preparation.noted(desk, part.of, ticked(part.notes, index))),
            "show": lambda: asking.perform(desk, c.Show(text=self._quotes[int(at)][index])),
            "edit": lambda: preparation.edit_notes(desk, part.of),
            "why": lambda: remembering.reason_menu(desk, part.reasons[index]),
            "entry": lambda: world.entry_menu(desk, part.entries[index].name),
        }
        self._runner.start(flows[verb]())


def _style(colours: theme.Theme, size: int) -> str:
    serif = theme.font(size, serif=True).family()
    return f"""
        a {{ color: {colours.text}; text-decoration: none; font-weight: 600; }}
        a.secret {{ color: {colours.secret}; }}
        p, ul, ol, blockquote, pre {{ margin-top: 0; margin-bottom: {size // 2}px; line-height: 112%; }}
        h1, h2, h3, h4, h5, h6 {{ font-size: medium; margin-top: {size // 2}px; margin-bottom: 2px; }}
        blockquote {{ margin-left: 12px; margin-right: 0; font-family: "{serif}"; }}
        pre {{ white-space: pre-wrap; }}
        table {{ border-collapse: collapse; border-color: {colours.line}; margin-bottom: {size // 2}px; }}
        .heading {{ color: {colours.secret}; font-size: {size - 3}px; font-weight: 700; margin: 10px 0 4px 0; }}
        a.edit {{ color: {colours.quiet}; font-weight: 400; }}
        a.why {{ color: {colours.secret}; font-weight: 400; font-size: {size - 2}px; }}
        .quiet {{ color: {colours.quiet}; }}
        .title {{ font-family: "{serif}"; font-size: {size + 12}px; font-weight: 700; margin-bottom: 4px; }}
        .read {{ font-family: "{serif}"; font-size: {size + 2}px; padding-left: 10px; }}
    """


def _lead(at: int, part: Part, colours: theme.Theme) -> str:
    html = f'<p class="title">{escape(part.title)}</p>' if part.title else ""
    if part.heading:
        link = f'<a class="edit" href="edit:{at}:0">{"Edit" if part.notes else "Write"}</a>'
        html += f'<p class="heading">{escape(part.heading.upper())} &nbsp; {link}</p>'
    if part.read:
        read = "<br>".join(map(escape, part.read.splitlines()))
        bar = f'<td width="3" bgcolor="{colours.quiet}"></td>'
        html += f'<table cellspacing="0" cellpadding="0"><tr>{bar}<td class="read">{read}</td></tr></table>'
    return html


def _reasons(at: int, part: Part, colours: theme.Theme) -> str:
    """Draws the asides and the cards that were kept back. A click on the reason overrules it."""
    html = ""
    for index, reason in enumerate(part.reasons):
        text = "<br>".join(map(escape, reason.text.splitlines()))
        text = text and f'<span class="{"" if reason.applies else "quiet"}">{text}</span>'
        why = reason.why and f'<a class="why" href="why:{at}:{index}">{escape(reason.why)}</a>'
        bar = f'<td width="3" bgcolor="{colours.secret if reason.applies else colours.line}"></td>'
        words = f'<td style="padding-left: 8px">{"<br>".join(filter(None, (text, why)))}</td>'
        html += f'<table cellspacing="0" cellpadding="0"><tr>{bar}{words}</tr></table>'
    return html


def _entries(at: int, part: Part) -> str:
    links = (
        f'<a class="{"known" if entry.known else "secret"}" href="entry:{at}:{index}">{escape(entry.name)}</a>'
        for index, entry in enumerate(part.entries)
    )
    return f'<p class="quiet">In this scene: {" · ".join(links)}</p>' if part.entries else ""
