"""Whole nights from first launch: by mouse alone, by keys alone, and on one screen. Each scene keeps to its budget."""

import pytest

from tests.gm import card, die, prize, scenario

WAYS = ["mouse", "keys", "one screen"]


class Hands:
    """Does each thing with the mouse, unless it is by keys."""

    def __init__(self, gm, way):
        self.gm = gm
        self.by_keys = way == "keys"

    def go_on(self):
        """Presses the big button, or takes the first answer to a question that has no obvious one."""
        gm = self.gm
        if gm.prompt and not gm.play.runner.obvious:
            gm.keys("1") if self.by_keys else gm.press(gm.play.runner.shown[0].label)
        else:
            gm.keys("Enter") if self.by_keys else gm.click(gm.dock.big)

    def throw(self, faces):
        for face in map(str, faces):
            self.gm.keys(face) if self.by_keys else self.gm.press(face)

    def settle(self):
        while self.gm.prompt:
            self.go_on()


def set_up(gm, way, unplug, name, seats):
    adventure, home = scenario(name), gm.laptop.home
    if way == "one screen":
        unplug()
        gm.click(gm.laptop.who_sees.players)
    if way == "keys":
        for _ in range(8):
            if home.front.adventures.scenario != adventure:
                gm.keys("Right")
        for each in adventure.characters[:seats]:
            gm.enter(each.name)
        gm.keys("Enter /real_dice")
    else:
        gm.click(gm.tile(home.front.adventures, adventure.title))
        gm.click(home.front.seat)
        for each in adventure.characters[:seats]:
            gm.click(gm.tile(home.casting.ready, each.name))
        gm.click(home.casting.dice.real)
        gm.click(home.casting.begin)
    gm.laptop.run("motion")
    assert gm.night.title == adventure.title and (gm.console is None) == (way == "one screen")
    return Hands(gm, way)


@pytest.mark.parametrize("way", WAYS)
def test_escape_for_five(gm, unplug, way):
    hands = set_up(gm, way, unplug, "the-bridge-will-bear-one", 5)
    meddled = False
    for _ in range(30):
        hands.settle()
        if gm.night.ending:
            break
        if gm.dock.big.caption.detail == "the wall announces it":
            hands.go_on()
        gm.spent()
        in_rounds = gm.night.in_rounds
        if in_rounds:
            hands.go_on()
        # The first seat always wins, and the rest lose once the Endgame has begun.
        rolling = gm.night.challenge.who if in_rounds else gm.night.living
        hands.throw([3, *(6 if who == 1 else 5 if in_rounds else 2 for who in rolling)])
        spent = gm.spent()
        meddles = gm.night.round == 2 and not meddled
        if meddles:
            gm.keys("Alt+R 1 2 1") if hands.by_keys else (gm.drag(prize(1), die(3)), gm.press("1"))
            assert gm.spent() <= 4
        hands.go_on()
        assert gm.night.challenge.resolved and spent + gm.spent() <= len(rolling) + (3 if in_rounds else 2)
        if meddles:
            hands.settle()
            gm.spent()
            gm.keys("Alt+H 1 2") if hands.by_keys else [gm.press(x) for x in ("Heal", *map(gm.night.name, (1, 2)))]
            assert gm.spent() <= 3
            meddled = True
    assert gm.night.winner == 1 and gm.night.scenes >= 9 and sum("spends" in line for line in gm.story) == 2


@pytest.mark.parametrize("way", WAYS)
def test_three_crisis_challenges_for_four(gm, unplug, way):
    hands = set_up(gm, way, unplug, "thunder-isle", 4)
    for _ in range(3):
        for _ in range(20):  # through consequences, changes, forks and talk
            if not gm.prompt and gm.dock.big.label == "Lay out the cards":
                break
            gm.spent()
            hands.go_on()
        hands.throw([5, 6, 4, 6])
        in_play = [each.number for each in gm.night.challenge.in_play]
        for seat, letter in enumerate("ABCA", 1):
            gm.keys(f"{seat} {letter}") if hands.by_keys else gm.drag(die(seat), card(in_play["ABC".index(letter)]))
        hands.go_on()
        assert gm.night.challenge.resolved and all(gm.column("dice", "card"))
        assert gm.spent() <= (14 if hands.by_keys else 11)
    assert gm.night.rolls == 3
