"""Writes the manual's page of keys and the README's screenshots: `python -m tests.regenerate`."""

import os
import tempfile
from pathlib import Path

from PySide6.QtTest import QTest

import tests.conftest  # noqa: F401 - it sets up the two offscreen screens
from tabletop.rules import commands as c
from tabletop.ui.laptop.actions import keys_page
from tests.gm import GM, card, die, scenario

MANUAL = Path(__file__).parent.parent / "resources" / "manual"


def shoot(gm, game):
    QTest.qWait(700)
    gm.window.grab().save(str(MANUAL / "pictures" / f"laptop-{game}.png"))
    gm.wall.grab().save(str(MANUAL / "pictures" / f"wall-{game}.png"))


def main():
    (MANUAL / "keys.md").write_text(keys_page(), "utf-8")
    (MANUAL / "pictures").mkdir(exist_ok=True)
    gm, isle, island = GM(), scenario("thunder-isle"), scenario("amnesty-day")
    gm.begin("crisis", isle.characters[:4], isle)
    gm.do(c.Tick("The beast wakes", 3), c.Scene(prepared=3), c.Roll((5, 6, 2, 1)), c.Boost("Wren", "Rope", value=4))
    gm.do(c.Place(3, 3), c.Place(1, 1, says="The whole quay is passing buckets."))
    gm.carry(die(2), gm.point(die(2)) * 0.1 + gm.point(card(2)) * 0.9 + (gm.point(card(5)) - gm.point(card(2))) * 0.3)
    shoot(gm, "crisis")
    gm.drop()

    names = [character.name for character in island.characters]
    gm.begin("escape", island.characters[:5], island)
    gm.do(c.SkipRound(), c.Correct(names[3], 0), c.LastWords(names[3], "Held the gate, alone."), c.Correct(names[1], 1))
    gm.do(c.SkipRound(), c.Scene(prepared=13), c.Roll((4, 6, 3, 2, 4)), c.Reroll(names[2], 4, 5))
    shoot(gm, "escape")
    gm.quit()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_DATA_DIR"] = folder
        main()
