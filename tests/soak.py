"""Random keys, clicks and drags through the real windows."""

import random

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.prompts.kinds import Ask, Pick
from tests.gm import FIVE, LEFT, scenario
from tests.random_play import WORDS

KEYS = [
    *"123456" * 3,
    *["Enter"] * 16,
    *"-+VCQWGFXDRRHHIAAPETKSLJOZNMUY!>][B@#",
    "Space",
    "Backspace",
    "Esc",
    "F2",
    "F7",
]
KEYS += ["PgDown", "Ctrl+U", "Ctrl+M", "Ctrl+F", "Ctrl+T", "F12"]
NIGHTS = (("mixed", "amnesty-day"), ("crisis", "thunder-isle"), ("escape", "the-seas-bailiff"))


def soak(gm, seed, actions, night_length=150):
    """Returns how many steps the actions made."""
    rng, steps = random.Random(seed), 0
    for action in range(actions):
        if action % night_length == 0 or gm.night.stage == "over":
            game, name = NIGHTS[(action // night_length) % 3]
            gm.begin(game, scenario(name).characters[:5] if rng.random() < 0.7 else FIVE, scenario(name))
        before = gm.night
        act(gm, rng)
        steps += gm.night is not before
    return steps


def act(gm, rng, keys=KEYS):
    play, luck = gm.play, rng.random()
    prompt = play.runner.prompt
    if popup := QApplication.activePopupWidget():
        rng.choice(popup.actions()).trigger()
        popup.close()
        gm.window.activateWindow()
    elif not play.isVisible():
        gm.keys("F9")
    elif luck < 0.8 and (isinstance(prompt, Ask) or play.side.isAncestorOf(QApplication.focusWidget())):
        gm.type(rng.choice([*WORDS, "", "2", "11"]))
        gm.keys("Esc" if play.side.search.hasFocus() and luck < 0.3 else "Ctrl+Enter")
    elif luck < 0.8 and isinstance(prompt, Pick):
        gm.keys(rng.choice([choice.key for choice in prompt.choices if choice.key] + ["Down", "Esc"]))
    elif luck < 0.7:
        gm.keys(rng.choice(keys))
    else:
        on_sheets = [Target(kind, who) for kind in ("sheet", "prize", "name") for who in range(1, 6)]
        targets = [*play.board.board_scene.spots, *filter(play.sheets.rect_of, on_sheets)]
        if luck < 0.85:
            gm.click(rng.choice(targets), rng.choice([LEFT, LEFT, Qt.MouseButton.RightButton]))
        else:
            gm.drag(
                rng.choice([t for t in targets if t.kind in ("die", "prize", "member")] or targets), rng.choice(targets)
            )
