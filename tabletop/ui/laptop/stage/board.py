"""The board as the GM sees it: the title, the cards and the dice."""

from msgspec.structs import replace
from PySide6.QtCore import Qt

from tabletop.audience.advice import with_odds
from tabletop.audience.public import Board
from tabletop.rules.challenges import rules_of
from tabletop.storage.pictures import picture_file
from tabletop.ui.board.scene import BoardScene, Staging
from tabletop.ui.board.view import BoardView
from tabletop.ui.desk.desk import Desk
from tabletop.ui.desk.odds_watch import OddsWatch
from tabletop.ui.kit import theme
from tabletop.ui.kit.pictures import PictureLoader
from tabletop.ui.laptop.flows import rolling


class DeskBoard(BoardView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(BoardScene(laptop=True, pictures=PictureLoader(picture_file)), "The board")
        self._desk = desk
        self._odds = OddsWatch(self)
        self._odds.solved.connect(self._show_odds)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def _show_odds(self) -> None:
        self.show_board(self._desk.laptop_board())

    def show_board(self, board: Board) -> None:
        night, settings = self._desk.night, self._desk.settings
        if challenge := night.open_challenge:
            can_add = bool(challenge.cards) or not rules_of(challenge).is_finale
        else:
            can_add = night.challenge is None and night.stage == "open"
        if aimed := rolling.aimed_die(self._desk):
            board = replace(board, dice=tuple(replace(die, awaited=die.id == aimed) for die in board.dice))
        self.board_scene.present(
            with_odds(board, self._odds.advice(night)) if settings.odds else board,
            Staging(theme.THEMES[settings.theme], motion=settings.motion, can_add=can_add),
        )
