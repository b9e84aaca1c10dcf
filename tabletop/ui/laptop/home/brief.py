"""An adventure on one page, for the GM to read before playing it."""

from html import escape
from typing import Any

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QVBoxLayout, QWidget

from tabletop.notes.page import page
from tabletop.prep.cards import PreparedScene
from tabletop.prep.document import Document
from tabletop.rules.games import GAMES
from tabletop.ui.kit import plain, theme
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.kit.pages import Page, kicker, title
from tabletop.words import counted


class Brief(Page):
    play_requested = Signal(object)  # the Document
    edit_requested = Signal()

    def __init__(self, parent: QWidget, scenario: Document) -> None:
        super().__init__(parent)
        self._scenario = scenario
        self.setWindowTitle("Read it first")
        plain.resize_within_screen(self, 1040, 700)
        self.story = _Column("What it is about", _story(scenario))
        self.scenes = _Column("Its scenes and people", _scenes(scenario))
        self.edit = plain.button("Open it in the editor", self.edit_requested.emit)
        self.seat = KeyButton("Seat the players", "Enter", self.go_on, primary=True)
        facts = (GAMES[scenario.game].title, counted(len(scenario.scenes), "scene"), scenario.tone, "only you see this")
        columns, foot, column = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self)
        columns.setSpacing(28)
        columns.addWidget(self.story, 11)
        columns.addWidget(self.scenes, 9)
        foot.addWidget(plain.button("Close", self.close))
        foot.addWidget(self.edit)
        foot.addStretch()
        foot.addWidget(self.seat)
        column.setContentsMargins(28, 18, 28, 18)
        column.addWidget(kicker("  ·  ".join(filter(None, facts))))
        column.addWidget(title(scenario.title or "Untitled", 30))
        column.addLayout(columns, 1)
        column.addLayout(foot)
        self.setFocus()

    def go_on(self) -> None:
        self.play_requested.emit(self._scenario)

    def go_back(self) -> None:
        self.close()


class _Column(QTextBrowser):
    def __init__(self, name: str, html: str) -> None:
        super().__init__()
        colours, serif = theme.current(), theme.font(17, serif=True).family()
        self.setAccessibleName(name)
        self.setProperty("role", "page")
        self.setOpenLinks(False)
        self.document().setDocumentMargin(0)
        self.document().setDefaultFont(theme.font(15))
        self.document().setDefaultStyleSheet(f"""
            p, ul, ol {{ margin-top: 0; margin-bottom: 7px; }}
            h1, h2, h3, h4, h5, h6 {{ font-size: medium; }}
            a {{ color: {colours.text}; text-decoration: none; }}
            .heading {{ color: {colours.secret}; font-size: 12px; font-weight: 700; margin: 10px 0 4px 0; }}
            .read {{ font-family: "{serif}"; font-size: 17px; }}
            .quiet {{ color: {colours.quiet}; }}
        """)
        self.setHtml(html)

    def loadResource(self, type: int, name: QUrl | str) -> Any:
        return None


def _section(heading: str, html: str) -> str:
    return f'<p class="heading">{heading.upper()}</p>{html}' if html else ""


def _story(scenario: Document) -> str:
    premise = scenario.premise and f'<p class="read">{escape(scenario.premise)}</p>'
    return (
        _section("The players are told", premise)
        + _section("Your notes", page(scenario.notes, "0").html if scenario.notes else "")
        + _section("Content warnings", scenario.warnings and f"<p>{escape(scenario.warnings)}</p>")
    )


def _scenes(scenario: Document) -> str:
    scenes = "".join(
        _line(f"{number}. {scene.title or 'A scene'}", _gist(scene)) for number, scene in enumerate(scenario.scenes, 1)
    )
    people = "".join(_line(entry.name, entry.text) for entry in scenario.world if entry.kind == "person")
    return _section("The scenes", scenes) + _section("Who they meet", people)


def _gist(scene: PreparedScene) -> str:
    return next((card.text for card in scene.cards if card.kind == "risk"), "" if scene.cards else "Talk")


def _line(name: str, about: str) -> str:
    return f'<p><b>{escape(name)}</b> &nbsp;<span class="quiet">{escape(about)}</span></p>'
