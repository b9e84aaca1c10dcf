"""The console holds still, and has little on it."""

import pytest
from PySide6.QtCore import QPoint, QRect, QRectF
from PySide6.QtWidgets import QAbstractButton, QWidget

from tabletop.prep.cards import PreparedCard
from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tabletop.ui.kit.buttons import KeyButton
from tabletop.ui.laptop.play import gestures
from tabletop.ui.laptop.play.characters import parts_of
from tabletop.ui.laptop.shell.actions import ACTIONS
from tests import soak
from tests.gm import FIVE, card, die, scenario, settle, sheet

TWELVE = tuple(f"Runner {number}" for number in range(1, 13))


def places(gm):
    console, dock = gm.console, gm.dock
    parts = (console.strip, console.characters, console.stage, console.side, console.side.preview, console.side.tabs)
    parts += (dock, dock.undo, dock.more, dock.big, dock.line, dock.line.chip, *dock.middle.slots, *dock.middle.faces)
    return {part: QRect(part.mapTo(gm.window, QPoint()), part.size()) for part in parts if part.isVisible()}


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed"])
def test_every_part_keeps_its_pixels_through_a_night(gm, game):
    gm.laptop.walls.set("real_dice", True)
    gm.laptop.run("motion")
    gm.begin(game, FIVE[:3], scenario("thunder-isle" if game == "crisis" else "amnesty-day"), starting_stress=2)
    first = places(gm)
    asides = iter(["Alt+N 1", "/", "Alt+C", "Ctrl+M :The_night", "F4", "Alt+T", "-", "F12", "Alt+R 1", "Alt+P 1", "7"])

    def check():
        for part, place in places(gm).items():
            assert first.setdefault(part, place) == place

    for _ in range(150):
        if gm.night.ending:
            break
        if gm.dock.middle.faces[0].isVisible():
            gm.keys(
                "3"
                if gm.dock.middle.question.startswith("The GM")
                else "6"
                if "Mara" in gm.dock.middle.question
                else "2"
            )
        else:
            gm.keys("Enter" if not gm.prompt or gm.play.runner.obvious else "1")
        check()
        if gm.prompt is None and gm.night.challenge and gm.night.challenge.rolled and (keys := next(asides, "")):
            gm.keys(keys)
            check()
            gm.keys("Esc")
            gm.line.clear()
    assert gm.night.ending and len(first) == 22 and next(asides, None) is None


def test_a_second_click_on_a_face_enters_the_same_face(gm):
    gm.laptop.walls.set("real_dice", True)
    gm.begin("escape", ("Jo", "Bartholomew the Younger", "Ife")).do(c.SkipRound(), c.Scene())
    four = gm.point(gm.dock.middle.faces[3])
    for _ in gm.shown.dice:
        gm.click(four, pause=90)
    assert gm.column("dice", "value") == [4] * 4


def test_a_double_click_on_resolve_leaves_the_reward_on_offer(gm):
    gm.begin("escape").do(c.Scene(rewards=("A jeep",)), c.Roll((2, 5)))
    gm.click(gm.dock.big)
    gm.click(gm.dock.big, pause=150)
    assert gm.prompt.question == "Mara takes “A jeep”?" and gm.dock.big.label == "Take it"
    gm.click(gm.dock.big)
    assert gm.of("Mara")["prize_names"] == ["A jeep"]


def test_someone_ignores_it_by_mouse_while_the_dice_are_being_entered(gm):
    gm.laptop.walls.set("real_dice", True)
    gm.begin("escape").do(c.SkipRound(), c.Scene())
    for label in ("4", "Ignore", "Mara", "6"):
        gm.press(label)
    assert gm.column("dice", "owner") == ["GM", "Ife"] and gm.column("dice", "value") == [4, 6]


def test_a_table_that_says_it_rolls_real_dice_is_never_rolled_for_unasked(gm):
    gm.type("Mara, Ife")
    gm.click(gm.laptop.home.casting.dice.real)
    gm.click(gm.laptop.home.casting.begin)
    gm.enter("-Fire")
    gm.keys("Enter Enter")
    assert not gm.night.challenge.dice and gm.dock.middle.question == "Mara's die"
    gm.keys("5")
    assert gm.dock.big.caption[:2] == ("Roll the rest", "for Ife")


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed"])
def test_twelve_characters_and_sixteen_cards_fit_the_smallest_screen(gm, game):
    gm.window.showNormal()
    gm.window.resize(1093, 584)
    gm.begin(game, TWELVE).do(
        *[c.SkipRound()] * (3 * (game != "crisis")), c.Scene(risks=TWELVE, rewards=FIVE[:4]), c.Roll()
    )
    window = gm.window.geometry()
    assert window.size().toTuple() == (1093, 584)
    assert all(window.contains(gm.rect(x)) for x in (*map(sheet, range(1, 13)), *map(card, range(1, 17)), die(12)))
    gm.keys("Alt+C")
    answers = [tile.geometry() for tile in gm.dock.middle.answers if tile.isVisible()]
    assert len(answers) == 16 and all(gm.dock.middle.rect().contains(x) and x.width() >= 40 for x in answers)


def clickable(gm):
    """Each button, tab and link in sight, and each thing of the board and the characters that answers a click."""
    buttons = [x for x in gm.play.findChildren(QAbstractButton) if x.isVisible()]
    whole = [x for x in soak.targets(gm) if x.kind not in ("card text", "card menu", "prize")]
    links = gm.console.side.notes.page.toHtml().count("<a href")
    things = [x for x in whole if gestures.click(gm.play.desk, x, False)]
    return len(buttons) + len(things) + gm.console.side.tabs.count() + links + len([gm.console.side.preview, gm.line])


def test_few_things_can_be_clicked_in_ordinary_play_and_the_menus_are_short(gm, record_property):
    isle = scenario("thunder-isle")
    gm.begin("crisis", isle.characters[:4], isle).do(c.Scene(prepared=3), c.Roll((5, 6, 2, 4)))
    record_property("clickable", clickable(gm))
    assert clickable(gm) <= 40
    assert sum(action.in_menu for action in ACTIONS.values()) <= 45


def test_the_home_screen_has_one_amber_button_and_says_what_each_game_is(gm):
    def amber():
        lit = (
            x
            for x in front.findChildren(QWidget)
            if x.property("role") == "primary" or (isinstance(x, KeyButton) and x.lit)
        )
        return [x for x in lit if x.isVisible()]

    front = gm.laptop.home.front
    assert amber() == [front.taster]
    assert [line.split(":")[0] for line in front.what_the_games_are.text().splitlines()] == [
        "Crisis",
        "Escape",
        "Mixed",
    ]
    gm.click(gm.tile(front.adventures, "Amnesty Day"))
    assert amber() == [front.seat]


def test_a_death_has_one_field_and_answering_it_takes_the_question_off_the_wall(gm):
    gm.begin("escape", FIVE, starting_stress=1).keys("Enter 61 Enter")
    assert gm.dock.line.heading.hint == "How does Mara die?"
    gm.click(gm.dock.line.hint)
    gm.enter("Held the gate")
    assert gm.shown.feature.ask == "“Held the gate”" and not gm.dock.line.hint.isVisible()


def test_heal_asks_whom_over_the_characters_and_a_prize_is_a_question_of_its_own(gm):
    gm.begin("escape", (PreparedCharacter("Mara", prizes=("Left hook",)), *FIVE[1:])).do(c.Correct("Ife", stress=1))
    gm.press("Heal")
    gm.press("Mara")
    assert [x.label for x in gm.dock.middle.answers if x.isVisible()] == [*FIVE, "Which Prize…"]
    for label in ("Which Prize", "Left hook"):
        gm.press(label)
    assert gm.dock.middle.question == "Mara spends “Left hook”, to heal whom?"
    assert not any(x.caption.lit for x in gm.dock.middle.answers)
    gm.press("Ife")
    assert gm.of("Ife")["stress"] == 2 and not gm.of("Mara").get("prize_names")


def test_an_abilitys_tag_says_what_it_does_and_a_click_uses_it(gm):
    gm.begin("crisis").do(c.Give("Ife", ability="Double shot", on=(6,), does="twin"), c.Scene(risks=("Fire",)))
    gm.keys("1611")
    tag = Target("use", 2, "Double shot")
    assert gestures.tip(gm.play.desk, tag) == "Double shot: on 6, adds a twin of the die"
    gm.click(tag)
    assert gm.column("dice", "value") == [1, 6, 1, 1, 6]


def test_with_someone_away_a_character_has_one_number_in_questions_and_on_the_dice(gm):
    gm.begin("crisis").do(c.Leave("Ife"), c.Scene(risks=("Fire",)), c.Roll((1, 5, 6)))
    gm.keys("Alt+P")
    assert gm.prompt.keyed("3").label == "Tomás"
    gm.keys("Esc 3")
    assert gm.prompt.question == "Tomás's 5 goes on which card?"


def test_an_alarm_moves_nothing(gm):
    before = places(gm.begin("crisis"))
    gm.laptop.faults._show("Trouble")
    settle()
    assert gm.laptop.faults.isVisible() and gm.laptop.faults.width() == gm.play.width() and places(gm) == before


def test_players_drag_on_a_wall_that_is_a_touch_screen_only_if_the_gm_allows(gm):
    def drag_on_the_wall():
        start, end = (gm.wall.viewport().mapToGlobal(gm.wall.rect_of(x).center()) for x in (die(1), card(1)))
        gm.drag(gm.window.mapFromGlobal(start), gm.window.mapFromGlobal(end), on=gm.wall)

    gm.begin("crisis").do(c.Scene(cards=(PreparedCard("risk", "Spy", True), PreparedCard("risk", "Fire"))), c.Roll())
    drag_on_the_wall()
    assert gm.column("dice", "card")[0] is None
    gm.laptop.walls.set("wall_takes_drags", True)
    drag_on_the_wall()
    assert gm.column("dice", "card")[0] == 2


@pytest.mark.parametrize("count", [3, 5, 6, 9])
def test_no_card_moves_when_the_challenge_is_resolved(gm, count):
    gm.begin("crisis").do(c.Scene(risks=tuple("ABCDEFGHI"[:count])), c.Roll((5, 6, 2, 1)))
    before = [gm.at_rest().rect(card(number + 1)) for number in range(count)]
    gm.do(c.Resolve())
    assert [gm.at_rest().rect(card(number + 1)) for number in range(count)] == before


def test_a_row_counts_the_conditions_that_it_has_no_room_for(gm):
    gm.begin("crisis")
    counted = []
    for name in ("Injured", "Storm-marked", "Lightning-scarred"):
        gm.do(c.Give("Mara", condition=name))
        counted.append(parts_of(gm.console.characters.sheets.rows[0], QRectF(0, 0, 200, 64)).more)
    assert counted == ["", "+1", "+2"]
