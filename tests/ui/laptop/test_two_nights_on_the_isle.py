"""The Thunder Isle, played twice. The GM presses the big button and answers the dock, and remembers nothing."""

from typing import NamedTuple

from tabletop.export.recap import for_chat
from tests.gm import FOUR, card, die, scenario

ELDER = "The elder dies"


class Played(NamedTuple):
    scenes: list[str]
    cards: set[str]
    ending: str
    recap: str


def roll(gm, saves_the_elder):
    """One die succeeds. It goes to the elder if they save her, and else to the last card that one die can win."""
    for face in "6111":
        gm.press(face)
    winnable = [each for each in gm.night.challenge.in_play if each.needs == 1]
    elder = [each for each in winnable if each.text.startswith(ELDER) and saves_the_elder]
    gm.drag(die(1), card((elder or winnable)[-1].number))


def play(gm, saves_the_elder):
    gm.begin("crisis", FOUR, scenario("thunder-isle"))
    gm.play.desk.settings.real_dice = True
    scenes, cards = {}, set()
    for _ in range(120):
        if gm.night.stage == "over":
            assert gm.shown.feature.title == gm.night.conclusion.title
            assert not gm.play.desk.laptop_board().cards  # the ending has the stage to itself
            return Played([*scenes], cards, gm.night.conclusion.title, for_chat(gm.play.desk.recap()))
        if gm.dock.big.label == "Roll your dice":
            scenes[gm.night.challenge.title] = None
            cards |= {each.text for each in gm.shown.cards}
            roll(gm, saves_the_elder)
        elif gm.dock.big.label == "They choose":
            gm.click(gm.dock.middle.answers[0])
        else:
            gm.click(gm.dock.big)
    raise AssertionError(f"The big button is stuck at {gm.dock.big.label}")


def test_saving_the_elder_and_losing_her_make_two_different_nights(gm):
    saved = play(gm, saves_the_elder=True)
    assert gm.night.entry("Senna").status != "dead"
    lost = play(gm, saves_the_elder=False)
    assert gm.night.entry("Senna").status == "dead"

    assert saved.scenes[:3] == lost.scenes[:3]
    assert (saved.scenes[3], lost.scenes[3]) == ("The meeting in the net loft", "A boat for Senna")
    assert len(saved.scenes) == len(lost.scenes) == 8
    last = next(scene for scene in gm.night.prepared_scenes if scene.title == lost.scenes[-1] == saved.scenes[-1])
    own = {each.text for each in last.cards}
    assert own & (saved.cards - lost.cards) and own & (lost.cards - saved.cards)
    assert saved.ending != lost.ending
    assert saved.ending in saved.recap and saved.ending not in lost.recap
    assert lost.ending in lost.recap and lost.ending not in saved.recap
    gm.click(gm.dock.big)
    gm.press("Share the recap")
    assert "How it turned" in gm.laptop.side.windows["recap"].text.toPlainText()
