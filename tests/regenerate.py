"""Writes the manual's page of keys and the README's screenshots: `python -m tests.regenerate`."""

import os
import tempfile
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import Qt

import tests.conftest  # noqa: F401 - it sets up the two offscreen screens
from tabletop.rules import commands as c
from tests.gm import GM, scenario
from tests.keys_page import keys_page

MANUAL = Path(__file__).parent.parent / "resources" / "manual"
PICTURES = MANUAL / "pictures"
PLAYERS = ("Jo", "Sam", "Lee", "Kit", "Ana")
WALL_WIDTH = 960


def save(picture, name):
    if not picture.save(str(PICTURES / f"{name}.jpg"), quality=85):
        raise OSError(f"{name}.jpg could not be written")


def shoot_wall(gm, name):
    save(gm.at_rest().wall.grab().scaledToWidth(WALL_WIDTH, Qt.TransformationMode.SmoothTransformation), f"wall-{name}")


def begin(gm, game, name, seats):
    story = scenario(name)
    cast = tuple(replace(sheet, player=who) for sheet, who in zip(story.characters, PLAYERS[:seats], strict=False))
    gm.begin(game, cast, story)


def shoot_crisis(gm):
    begin(gm, "crisis", "thunder-isle", 4)
    gm.do(c.Tick("The beast wakes", 3), c.Scene(prepared=3, framed=True))
    shoot_wall(gm, "opening")
    gm.do(c.Roll((5, 6, 2, 1)), c.Boost("Wren", "Rope", value=4), c.Place(3, 3))
    gm.do(c.Place(1, 1, says="The whole quay is passing buckets."))
    shoot_wall(gm, "challenge")
    save(gm.window.grab(), "laptop")


def shoot_escape(gm):
    begin(gm, "escape", "the-bridge-will-bear-one", 5)
    gm.keys("F4 Enter")
    shoot_wall(gm, "lesson")
    gm.keys("Esc")
    gm.do(c.SkipRound(), c.Correct(gm.night.characters[0].name, 0), c.SkipRound(), c.SkipRound(), c.SkipRound())
    shoot_wall(gm, "endgame")


def main():
    (MANUAL / "keys.md").write_text(keys_page(), "utf-8")
    PICTURES.mkdir(exist_ok=True)
    gm = GM()
    shoot_crisis(gm)
    shoot_escape(gm)
    gm.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_DATA_DIR"] = folder
        main()
