"""Random keys, clicks and drags through the real windows."""

import random

from PySide6.QtCore import Qt

from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.input.modes import Mode
from tabletop.ui.laptop.prompts.kinds import Ask, Pick
from tabletop.ui.laptop.shell.actions import ACTIONS
from tests.gm import FIVE, LEFT, scenario
from tests.random_play import WORDS

KEYS = [
    *"123456" * 3,
    *["Enter"] * 16,
    *'0-+?"@/.X',
    *(f"Alt+{letter}" for letter in "CGXDRRHHIAAPETKNOSU"),
    *("Backspace", "Esc", "Left", "Right", "Down", "PgDown", "PgUp", "F2", "F4", "F7", "F12"),
    *("Ctrl+U", "Ctrl+M", "Ctrl+F", "Ctrl+T", "Ctrl+Z", "Ctrl+Y"),
]
_OPEN_NO_WINDOW = [x.name for x in ACTIONS.values() if x.menu in ("Scene", "Dice") and not x.ticked]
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


def targets(gm):
    """All that is in sight of the board and the characters, or of the wall if the window shows that."""
    if gm.play.table:
        return [target for target in gm.play.table.board_scene.spots if gm.rect(target)]
    on_sheets = [Target(kind, who) for kind in ("sheet", "prize") for who in range(6)]
    return [target for target in (*gm.stage.board.board_scene.spots, *on_sheets) if gm.rect(target)]


def act(gm, rng, keys=KEYS):
    prompt, luck = gm.prompt, rng.random()
    if isinstance(prompt, Pick) and prompt.keyed("F9"):  # More, which could lead out of the night
        gm.keys("Esc")
        gm.laptop.run(rng.choice([name for name in _OPEN_NO_WINDOW if ACTIONS[name].applies(gm.night.game)]))
    elif luck < 0.8 and (isinstance(prompt, Ask) or gm.play.typist.mode in (Mode.WORDS, Mode.ASKED)):
        gm.type(rng.choice([*WORDS, "", "2", "11"]))
        gm.keys("Esc" if luck < 0.15 else "Ctrl+Enter")
    elif luck < 0.8 and isinstance(prompt, Pick):
        gm.keys(rng.choice([choice.key for choice in prompt.choices if choice.key] + ["Down Enter", "Up Enter", "Esc"]))
    elif luck < 0.7 or not (in_sight := targets(gm)):
        gm.keys(rng.choice(keys))
    elif luck < 0.85:
        gm.click(rng.choice(in_sight), rng.choice([LEFT, LEFT, Qt.MouseButton.RightButton]))
    else:
        movable = [target for target in in_sight if target.kind in ("die", "prize", "member")]
        gm.drag(rng.choice(movable or in_sight), rng.choice(in_sight))
