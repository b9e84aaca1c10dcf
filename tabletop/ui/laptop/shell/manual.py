"""The manual, as offline help."""

import re
from itertools import pairwise

from markdown_it import MarkdownIt
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QTextBrowser, QWidget

from tabletop.storage.disk.folders import resources_dir
from tabletop.ui.kit import plain, theme

_CONTENTS = "README.md"
_LINK = re.compile(r"\[([^\]]+)\]\(([\w-]+\.md)\)")


class Manual(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle("Tabletop: the manual")
        plain.resize_within_screen(self, 1040, 690)
        self._folder, colours = resources_dir() / "manual", theme.current()
        self._pages = {page: title for title, page in _LINK.findall((self._folder / _CONTENTS).read_text("utf-8"))}
        self.contents, self.page = plain.word_list("Pages"), QTextBrowser()
        self.contents.setFixedWidth(220)
        self.contents.addItems(list(self._pages.values()))
        self.contents.currentRowChanged.connect(self._read)
        self.page.setAccessibleName("Page")
        self.page.setOpenLinks(False)
        self.page.setSearchPaths([str(self._folder)])
        self.page.anchorClicked.connect(self._follow)
        self.page.document().setDocumentMargin(20)
        self.page.document().setDefaultFont(theme.font(16))
        self.page.document().setDefaultStyleSheet(
            f"h2, h3, code {{ color: {colours.prize}; }} code {{ font-size: 14px; }} pre {{ white-space: pre-wrap; }}"
            f"th {{ color: {colours.quiet}; }} td, th {{ padding: 3px 16px 3px 0; text-align: left; }}"
            "td { vertical-align: middle; } li { margin-bottom: 5px; }"
        )
        row = QHBoxLayout(self)
        row.addWidget(self.contents)
        row.addWidget(self.page, 1)

    def turn_to(self, page: str) -> None:
        if page in self._pages:
            self.contents.setCurrentRow(list(self._pages).index(page))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.close()

    def _follow(self, link: QUrl) -> None:
        self.turn_to(link.path())
        if link.fragment():
            self.page.scrollToAnchor(link.fragment())

    def _read(self, row: int) -> None:
        text = (self._folder / list(self._pages)[row]).read_text("utf-8")
        self.page.setHtml(_with_anchors(text))


def _with_anchors(text: str) -> str:
    """Renders Markdown, and gives each heading the anchor that GitHub would."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = markdown.parse(text)
    for opening, words in pairwise(tokens):
        if opening.type == "heading_open":
            opening.attrSet("id", re.sub(r"[^\w -]", "", words.content.lower()).replace(" ", "-"))
    return str(markdown.renderer.render(tokens, markdown.options, {}))
