"""The coming scene, or any other that the GM has turned to. It lies over the part of the board that is free."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QSizePolicy,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QVBoxLayout,
    QWidget,
)

from tabletop.audience.ahead import CardAhead, SceneAhead, scene_ahead
from tabletop.rules.play.circumstances import change_is_due, countdown_due
from tabletop.storage.pictures import picture_file
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.kit.lists import KeylessList
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.kit.text import Paragraph, paragraphs_height, write_paragraphs
from tabletop.ui.laptop.actions import ACTIONS
from tabletop.ui.laptop.flows import preparation
from tabletop.ui.laptop.play.notes_page import NotesPage, Part
from tabletop.ui.laptop.prompts.runner import FlowRunner
from tabletop.ui.models.rows import ROW_ROLE, Index, RowsModel
from tabletop.words import isolated

_PICTURE_HEIGHT, _ROOM_FOR_A_PICTURE = 104, 400


class UpNext(QFrame):
    def __init__(self, parent: QWidget, runner: FlowRunner, run: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._runner, self._desk = runner, runner.desk
        self.scene: SceneAhead | None = None
        self.setProperty("role", "ahead")
        self.kicker, self.likely = plain.Elided("secret"), plain.label(role="quiet", wrap=True)
        self.page, self._picture = NotesPage(runner, "The scene's words and notes", 15), _Thumbnail()
        self.cards = RowsModel[CardAhead](lambda card: f"{card.kind}: {card.text}. {card.aside}")
        self.card_list = KeylessList("The scene's cards")
        self.card_list.setModel(self.cards)
        self.card_list.setItemDelegate(_CardDelegate(self.card_list))
        self.card_list.opens_on_a_click(self._change_card)
        self.change, self._strip, self._right = plain.Elided("strong"), QFrame(), QWidget()
        self._strip.setProperty("role", "raised")
        self.buttons = {
            name: KeyButton(ACTIONS[name].short, ACTIONS[name].key, lambda name=name: run(name))  # type: ignore[misc]
            for name in ("earlier scene", "later scene", "edit scene", "change", "no change")
        }
        self.buttons["change"].relabel("Choose")
        self._lay_out()
        self.hide()

    def _lay_out(self) -> None:
        top, middle, strip, right = QHBoxLayout(), QHBoxLayout(), QHBoxLayout(self._strip), QVBoxLayout(self._right)
        top.addWidget(self.kicker, 1)
        strip.addWidget(self.change, 1)
        for name, button in self.buttons.items():
            (strip if "change" in name else top).addWidget(button)
        strip.setContentsMargins(12, 4, 6, 4)
        right.setContentsMargins(0, 0, 0, 0)
        for widget in (self._picture, self.card_list, self.likely):
            right.addWidget(widget, widget is self.card_list)
        middle.setSpacing(16)
        middle.addWidget(self.page, 11)
        middle.addWidget(self._right, 9)
        for half in (self.page, self._right):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 8, 10, 10)
        column.setSpacing(6)
        column.addLayout(top)
        column.addLayout(middle, 1)
        column.addWidget(self._strip)

    def refresh(self) -> None:
        night, number = self._desk.night, self._desk.scene_in_sight
        self.scene = scene = scene_ahead(night, number) if number else None
        self.setVisible(scene is not None)
        if scene is None:
            return
        self.kicker.setText(f"{scene.kicker} · only you see this".upper())
        self.page.show_parts(Part(scene.number, scene.notes, "", scene.title, scene.read, scene.entries))
        self.cards.set_rows(scene.cards)
        self.card_list.doItemsLayout()
        self.likely.setText(scene.likely)
        self.likely.setVisible(bool(scene.likely))
        self._right.setVisible(bool(scene.cards or scene.picture))
        self._show_picture()
        clock = countdown_due(night)
        step = f": {clock.name} moves to {clock.filled + 1} of {clock.size}" if clock else ". How?"
        self.change.setText(isolated(f"First, things change{step}"))
        self.change.setToolTip(plain.tooltip(clock.steps[clock.filled] if clock else ""))
        self.buttons["no change"].setVisible(clock is not None)
        self._strip.setVisible(change_is_due(night) and not self._desk.reading)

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
        return [Paragraph(card.text, 15, colours.text, theme.SEMIBOLD), Paragraph(card.aside, 13, colours.secret)]

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, paragraphs_height(self._words(index.data(ROW_ROLE)), self._view.width() - 50) + 14)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        card, colours, rect = index.data(ROW_ROLE), theme.current(), QRectF(option.rect).adjusted(0, 0, 0, -4)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        edge = colours.prize if self._view.is_focused(option) else colours.secret if card.hidden else None
        shapes.box(painter, rect, 8, colours.raised, edge, dashed=card.hidden)
        ink = colours.bad if card.kind == "risk" else colours.colour("sky").name()
        shapes.symbol(painter, QRectF(rect.left() + 10, rect.center().y() - 7, 14, 14), card.kind, ink)
        write_paragraphs(painter, rect.left() + 34, rect.top() + 5, self._view.width() - 50, self._words(card))
