"""The board as the GM sees it."""

from msgspec.structs import replace

from tabletop.audience.advice import with_odds
from tabletop.audience.public import Advice
from tabletop.rules.challenges import rules_of
from tabletop.ui.board.scene import BoardScene, Staging
from tabletop.ui.board.view import BoardView
from tabletop.ui.kit import theme
from tabletop.ui.laptop.desk import Desk


class DeskBoard(BoardView):
    def __init__(self) -> None:
        super().__init__(BoardScene(laptop=True), "The board")

    def show_night(self, desk: Desk, advice: Advice) -> None:
        night, settings, board = desk.night, desk.settings, desk.laptop_board()
        if challenge := night.open_challenge:
            can_add = bool(challenge.cards) or not rules_of(challenge).is_finale
        else:
            can_add = night.challenge is None and night.stage == "open"
        spare = desk.looking_back or bool(desk.scene_in_sight and not desk.reading)
        if spare and board.cards and not night.has_rounds:  # no Prize can reopen it, so its cards say all that matters
            board = replace(board, dice=tuple(die for die in board.dice if die.card), status=())
        self.board_scene.present(
            with_odds(board, advice) if not desk.shared or settings.odds_on_wall else board,
            Staging(theme.THEMES[settings.theme], motion=settings.motion, can_add=can_add, spare=spare),
        )
