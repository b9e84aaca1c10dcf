"""How the GM has set the wall up."""

from tabletop.storage.settings import Settings
from tabletop.ui import theme
from tabletop.ui.board.scene import Staging


def wall_staging(settings: Settings) -> Staging:
    return Staging(theme.THEMES[settings.wall_theme], settings.text_size / 100, settings.margin / 100, settings.motion)
