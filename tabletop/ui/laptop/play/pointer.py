"""The mouse, on every surface alike. QDrag is not used: it blocks on Windows and never drops offscreen."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QToolTip, QWidget

from tabletop.ui.board.targets import Target
from tabletop.ui.kit import plain, shapes, theme
from tabletop.ui.kit.shapes import Mark
from tabletop.ui.laptop.flows import maps
from tabletop.ui.laptop.play import gestures
from tabletop.ui.laptop.play.surface import Surface
from tabletop.ui.laptop.prompts.kinds import Pick
from tabletop.ui.laptop.prompts.runner import FlowRunner

_GRABBED = {"die", "prize", "asset", "skill", "ability", "member"}
_INERT = {"pool", "group", "banner"}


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
    used = Signal()

    def __init__(self, screen: QWidget, runner: FlowRunner) -> None:
        super().__init__(screen)
        self._screen = screen
        self._runner = runner
        self._token = Token(screen)
        self._pressed: tuple[Target, QPoint] | None = None
        self._began_on: Surface | None = None
        self._drops: dict[Target, gestures.Drop] = {}
        self.surfaces: list[Surface] = []
        self.dragging: Target | None = None
        self.over: Target | None = None
        runner.desk.changed.connect(self.let_go)

    def watch(self, surfaces: list[Surface]) -> None:
        """Takes the mouse on these, and leaves the last ones."""
        self.let_go()
        for surface in self.surfaces:
            surface.view.viewport().removeEventFilter(self)
        self.surfaces = surfaces
        for surface in surfaces:
            surface.view.viewport().setMouseTracking(True)
            surface.view.viewport().installEventFilter(self)

    @property
    def marks(self) -> dict[Target, Mark]:
        return {target: Mark(hot=target == self.over) for target, drop in self._drops.items() if not drop.why_not}

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            if (surface := self._surface_at(event.globalPos())) and surface.clicks:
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
        elif event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            cards = (target.id for target in self._under(point) if target.kind == "card")
            maps.point_at_card(self._runner.desk, next(cards, 0))
        elif not self.dragging:
            self._began_on = self._surface_at(point)
            self._pressed = (under[0], point) if (under := self._under(point)) else None
            self.used.emit()
        return True

    def _surface_at(self, point: QPoint) -> Surface | None:
        return next((surface for surface in self.surfaces if surface.holds(point)), None)

    def _under(self, point: QPoint) -> list[Target]:
        surface = self._surface_at(point)
        return surface.targets_at(point) if surface else []

    def _move(self, point: QPoint, viewport: QObject) -> None:
        under = self._under(point)
        if self._pressed and not self.dragging:
            source, start = self._pressed
            if (point - start).manhattanLength() >= QApplication.startDragDistance():
                self._pick_up(gestures.dragged(self._runner.desk, source))
        if self.dragging:
            over = next((target for target in under if target in self._drops), None)
            if over != self.over:
                self.over = over
                self.changed.emit()
            self._carry(self.dragging, point)
        elif isinstance(viewport, QWidget) and viewport.window() is self._screen.window():
            kind = under[0].kind if under else "pool"
            hand = Qt.CursorShape.OpenHandCursor if kind in _GRABBED else Qt.CursorShape.PointingHandCursor
            viewport.setCursor(Qt.CursorShape.ArrowCursor if kind in _INERT else hand)

    def _pick_up(self, source: Target) -> None:
        if isinstance(self._runner.prompt, Pick):
            self._runner.cancel()
        self._drops = gestures.drops(self._runner.desk, source)
        self._pressed = None
        if self._drops:
            self.dragging = source
            self.changed.emit()

    def _carry(self, source: Target, point: QPoint) -> None:
        night = self._runner.desk.night
        if self._began_on and (source.kind == "die" or (source.kind == "card" and night.open_challenge)):
            self._began_on.carry(source, point)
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
            if self._began_on:
                self._began_on.put_back()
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
        if clicked and self._began_on and self._began_on.clicks:
            self._click(clicked, under, secondary)

    def _click(self, target: Target, under: list[Target], secondary: bool) -> None:
        runner, prompt = self._runner, self._runner.prompt
        if isinstance(prompt, Pick) and not secondary:
            by_target = {choice.target: choice for choice in prompt.choices}
            if choice := next((by_target[each] for each in under if each in by_target), None):
                runner.choose(choice)
                return
        if flow := gestures.click(runner.desk, target, secondary):
            runner.start(flow)
        elif isinstance(prompt, Pick):
            runner.cancel()
