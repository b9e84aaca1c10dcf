"""The coming scene, or any other that the GM has turned to."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QHBoxLayout,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from tabletop.audience.ahead import CardAhead, SceneAhead, scene_ahead
from tabletop.audience.public import Banner
from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import Paragraph, paragraphs_height, write_paragraphs
from tabletop.ui.laptop.flows import preparation
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.laptop.side.notes_page import NotesPage, Part
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.words import isolated

_PICTURE_HEIGHT, _ROOM_FOR_A_PICTURE = 104, 480


class UpNext(QWidget):
    def __init__(self, runner: FlowRunner, run: Callable[[str], None]) -> None:
        super().__init__()
        self._runner = runner
        self._desk = runner.desk
        self.scene: SceneAhead | None = None
        self.on_the_wall = plain.label(role="paper", wrap=True)
        self.on_the_wall.setFont(theme.font(17, serif=True))
        self.on_the_wall.setMaximumHeight(150)
        self.kicker = plain.Elided("secret")
        self.likely = plain.label(role="quiet", wrap=True)
        self.page = NotesPage(runner, "The scene's words and notes", 17)
        self.cards = RowsModel[CardAhead](lambda card: f"{card.kind}: {card.text}. {card.aside} {card.why}")
        self.card_list = KeylessList("The scene's cards")
        self.card_list.setModel(self.cards)
        self.card_list.setItemDelegate(_CardDelegate(self.card_list))
        self.card_list.opens_on_a_click(self._change_card)
        self.edit = plain.button("Edit", lambda: run("edit scene"))
        self.edit.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._picture = _Thumbnail()
        self._right = QWidget()
        self._lay_out()

    def _lay_out(self) -> None:
        top, middle, right = QHBoxLayout(), QHBoxLayout(), QVBoxLayout(self._right)
        top.addWidget(self.kicker, 1)
        top.addWidget(self.edit)
        right.setContentsMargins(0, 0, 0, 0)
        for widget in (self._picture, self.card_list, self.likely):
            right.addWidget(widget, widget is self.card_list)
        middle.setSpacing(20)
        middle.addWidget(self.page, 12)
        middle.addWidget(self._right, 8)
        for half in (self.page, self._right):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        column = QVBoxLayout(self)
        column.setContentsMargins(20, 16, 20, 14)
        column.setSpacing(8)
        column.addWidget(self.on_the_wall)
        column.addLayout(top)
        column.addLayout(middle, 1)

    def show_scene(self, number: int, on_the_wall: Banner | None) -> None:
        """Shows a prepared scene, under the words that the wall is showing meanwhile."""
        self.scene = scene = scene_ahead(self._desk.night, number)
        if scene is None:
            return
        words = ". ".join(filter(None, (on_the_wall.heading, on_the_wall.text))) if on_the_wall else ""
        self.on_the_wall.setText(isolated(words))
        self.on_the_wall.setVisible(bool(words))
        self.kicker.setText(f"{scene.kicker} · only you see this".upper())
        night = self._desk.night
        part = Part(scene.number, scene.notes, "", scene.title, scene.read, scene.entries, scene.reasons)
        self.page.show_parts(part._replace(world=night.world, pictures=night.pictures))
        self.cards.set_rows(scene.cards)
        self.card_list.doItemsLayout()
        self.likely.setText("\n".join(filter(None, (scene.also, scene.likely if self._desk.settings.odds else ""))))
        self.likely.setVisible(bool(self.likely.text()))
        self._right.setVisible(bool(scene.cards or scene.picture))
        self._show_picture()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_picture()

    def _show_picture(self) -> None:
        if self.scene:
            room = self.height() >= _ROOM_FOR_A_PICTURE or not self.scene.cards
            self._picture.show_picture(self.scene.picture if room else "")

    def _change_card(self, card: CardAhead) -> None:
        if self.scene:
            self._runner.start(preparation.card_menu(self._desk, self.scene.number, card.id))


class _Thumbnail(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._hash, self._loader = "", PictureLoader(picture_file)
        self._loader.setParent(self)
        self._loader.arrived.connect(self.update)
        self.setFixedHeight(_PICTURE_HEIGHT)

    def show_picture(self, picture: str) -> None:
        self._hash = picture
        self.setVisible(bool(picture))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.size() * self.devicePixelRatioF()
        if image := self._loader.thumbnail(self._hash, size.width(), size.height()):
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                shapes.picture(painter, QRectF(self.rect()), 8, image)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: KeylessList) -> None:
        super().__init__(view)
        self._view = view

    def _words(self, card: CardAhead) -> list[Paragraph]:
        colours = theme.current()
        if not card.applies:
            return [Paragraph(card.text, 15, colours.quiet), Paragraph(card.why, 13, colours.quiet)]
        aside = " · ".join(filter(None, (card.aside, card.why)))
        return [Paragraph(card.text, 15, colours.text, theme.SEMIBOLD), Paragraph(aside, 13, colours.secret)]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, paragraphs_height(self._words(index.data(ROW_ROLE)), self._view.width() - 50) + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, colours, rect = index.data(ROW_ROLE), theme.current(), QRectF(option.rect).adjusted(0, 0, 0, -4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = colours.text if self._view.is_focused(option) else colours.secret if card.hidden else None
        if card.applies:
            shapes.box(painter, rect, 8, colours.raised, edge, dashed=card.hidden)
        else:
            shapes.box(painter, rect, 8, None, edge or colours.line, dashed=True)
        ink = colours.bad if card.kind == "risk" else colours.colour("sky").name()
        ink = ink if card.applies else colours.quiet
        shapes.symbol(painter, QRectF(rect.left() + 10, rect.center().y() - 7, 14, 14), card.kind, ink)
        write_paragraphs(painter, rect.left() + 34, rect.top() + 5, self._view.width() - 50, self._words(card))
