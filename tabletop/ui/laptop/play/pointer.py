"""The mouse, over the board and the sheets alike. QDrag is not used: it blocks on Windows and never drops offscreen."""

from PySide6.QtCore import QEvent, QObject, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from tabletop.ui.board.targets import Target
from tabletop.ui.board.view import BoardView
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.shapes import Mark
from tabletop.ui.laptop.play import gestures
from tabletop.ui.laptop.play.sheet_list import SheetList
from tabletop.ui.laptop.prompts.kinds import Pick
from tabletop.ui.laptop.prompts.runner import FlowRunner

_GRABBED = {"die", "prize", "asset", "skill", "ability", "member"}
_INERT = {"pool", "group", "card", "banner", "sheet"}


class Token(QWidget):
    """What the hand carries from a sheet: a Prize, an asset, a name."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def carry(self, words: str, point: QPoint) -> None:
        self.words = words
        self.resize(round(min(shapes.pill_width(words, 28), 220)) if words else 40, 28 if words else 40)
        self.move(point - self.rect().center())
        self.show()
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme.current()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.words:
                shapes.pill(painter, QRectF(self.rect()), self.words, colours.ink, colours.accent)
            else:
                shapes.symbol(painter, QRectF(self.rect()), "prize", colours.accent)


class Pointer(QObject):
    changed = Signal()  # what is dragged, or what is under it
    menu_wanted = Signal(QPoint, object)  # where the click was, and the largest Target under it that it is about

    def __init__(self, screen: QWidget, runner: FlowRunner, board: BoardView, sheets: SheetList) -> None:
        super().__init__(screen)
        self._screen, self._runner, self._board, self._sheets = screen, runner, board, sheets
        self._token = Token(screen)
        self._pressed: tuple[Target, QPoint] | None = None
        self._drops: dict[Target, gestures.Drop] = {}
        self.dragging: Target | None = None
        self.over: Target | None = None
        for surface in (board, sheets):
            surface.viewport().setMouseTracking(True)
            surface.viewport().installEventFilter(self)
        runner.desk.changed.connect(self.let_go)

    @property
    def marks(self) -> dict[Target, Mark]:
        return {target: Mark(hot=target == self.over) for target, drop in self._drops.items() if not drop.why_not}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            tips = (gestures.tip(self._runner.desk, target) for target in self._under(event.globalPos()))
            QToolTip.showText(event.globalPos(), plain.tooltip(next(filter(None, tips), "")), self._screen)
            return True
        if not isinstance(event, QMouseEvent):
            return False
        point = event.globalPosition().toPoint()
        if event.type() == QEvent.Type.MouseMove:
            self._move(point, watched)
        elif event.type() == QEvent.Type.MouseButtonRelease:
            self._release(point, event.button() == Qt.MouseButton.RightButton)
        elif not self.dragging:
            self._board.setFocus()  # which finishes any typing in place, and may move things
            self._pressed = (under[0], point) if (under := self._under(point)) else None
        return True

    def _under(self, point: QPoint) -> list[Target]:
        for surface in (self._board, self._sheets):
            local = surface.viewport().mapFromGlobal(point)
            if surface.viewport().rect().contains(local):
                return surface.targets_at(local)
        return []

    def _move(self, point: QPoint, viewport: QObject) -> None:
        under = self._under(point)
        if self._pressed and not self.dragging:
            source, start = self._pressed
            if (point - start).manhattanLength() >= QApplication.startDragDistance():
                self._pick_up(gestures.dragged(source))
        if self.dragging:
            self._carry(self.dragging, point)
            over = next((target for target in under if target in self._drops), None)
            if over != self.over:
                self.over = over
                self.changed.emit()
        elif isinstance(viewport, QWidget):
            kind = under[0].kind if under else "pool"
            hand = Qt.CursorShape.OpenHandCursor if kind in _GRABBED else Qt.CursorShape.PointingHandCursor
            viewport.setCursor(Qt.CursorShape.ArrowCursor if kind in _INERT else hand)

    def _pick_up(self, source: Target) -> None:
        self._runner.cancel()
        self._drops = gestures.drops(self._runner.desk, source)
        self._pressed = None
        if self._drops:
            self.dragging = source
            self.changed.emit()

    def _carry(self, source: Target, point: QPoint) -> None:
        night = self._runner.desk.night
        if source.kind == "die" or (source.kind == "card" and night.open_challenge):
            self._board.board_scene.carry(source, QPointF(self._board.viewport().mapFromGlobal(point)))
        else:  # it leaves the board, or never was on it
            words = night.name(source.id) if source.kind == "member" else source.name
            words = night.challenge.card(source.id).name if source.kind == "card" and night.challenge else words
            self._token.carry(words, self._screen.mapFromGlobal(point))

    def let_go(self) -> None:
        """Whatever was dragged goes back."""
        self._pressed = None
        if self.dragging:
            self.dragging, self.over, self._drops = None, None, {}
            self._token.hide()
            self._board.board_scene.put_back()
            self.changed.emit()

    def _release(self, point: QPoint, secondary: bool) -> None:
        runner, under = self._runner, self._under(point)
        drop = next((self._drops[target] for target in under if target in self._drops), None)
        clicked = self._pressed[0] if self._pressed else None
        if drop and not drop.why_not:
            runner.start(drop.flow())
        elif drop and drop.why_not:
            runner.desk.told.emit(drop.why_not, True)
        self.let_go()
        if clicked:
            self._click(clicked, under, point, secondary)

    def _click(self, target: Target, under: list[Target], point: QPoint, secondary: bool) -> None:
        runner, prompt = self._runner, self._runner.prompt
        if isinstance(prompt, Pick) and not secondary:
            by_target = {choice.target: choice for choice in prompt.choices}
            if choice := next((by_target[each] for each in under if each in by_target), None):
                runner.choose(choice)
                return
        runner.start(gestures.click(runner.desk, target, secondary))
        if isinstance(runner.prompt, Pick) and not runner.prompt.row:
            self.menu_wanted.emit(point, target if target.kind == "die" else under[-1] if under else target)
