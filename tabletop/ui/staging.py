"""How the GM has set the wall up."""

from tabletop.storage.personal.settings import Settings
from tabletop.ui.board.scene import Staging
from tabletop.ui.kit import theme


def wall_staging(settings: Settings) -> Staging:
    return Staging(theme.THEMES[settings.wall_theme], settings.text_size / 100, settings.margin / 100, settings.motion)
