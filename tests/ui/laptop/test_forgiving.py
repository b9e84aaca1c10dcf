"""Slips are cheap."""

import pytest
from PySide6.QtCore import QEvent, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QToolButton

from tabletop.prep.sheets import PreparedCharacter
from tabletop.rules import commands as c
from tabletop.ui.kit.buttons import KeyButton
from tests.gm import FIVE, NO_KEYS, card, die, prize, scenario, settle, wait_for_keys

FIRE = c.Scene(risks=("Fire", "Flood", "Fog"), rewards=("Gold", "Guns", "Grain"))


def write(gm, sentence, start=5000):
    """As a typist does: with Shift, and a letter every 120 ms."""
    for at, letter in enumerate(sentence):
        held = Qt.KeyboardModifier.ShiftModifier if letter.isupper() else NO_KEYS
        for kind, after in ((QEvent.Type.KeyPress, 0), (QEvent.Type.KeyRelease, 50)):
            event = QKeyEvent(kind, Qt.Key.Key_Return if letter == "\r" else ord(letter.upper()), held, letter)
            event.setTimestamp(start + 120 * at + after)
            QApplication.sendEvent(gm.window.windowHandle(), event)
        settle()


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed"])
@pytest.mark.parametrize("sentence", ["Aunt May is watching", "aunt May is watching", "but why", "under the bridge"])
def test_a_sentence_typed_with_no_field_in_focus_is_narration_and_plays_nothing(gm, game, sentence):
    gm.begin(game).do(c.Scene(risks=("Fire",)), c.Roll(), c.Resolve())
    before = gm.night
    write(gm, sentence)
    assert gm.night == before and gm.play.side.narration.text() == sentence and not gm.laptop.walls.covered
    gm.keys("Enter")
    assert gm.story[-1] == sentence


def test_quick_keys_that_answer_a_question_are_no_sentence(gm):
    gm.begin("crisis").do(FIRE)
    write(gm, "65431a2bu2c")
    assert gm.column("dice", "card") == [1, 3, None, None]
    gm.keys("Esc")
    write(gm, "uuuu")
    assert gm.night.challenge is None and not gm.play.side.narration.text()


def test_dice_are_entered_by_mouse_in_the_order_that_they_are_called(gm):
    gm.begin("crisis").do(FIRE)
    empty = [each.id for each in gm.shown.dice]
    for at, face in ((2, "6"), (0, "3"), (3, "1"), (1, "5")):
        gm.click(die(empty[at]))
        gm.press(face)
    assert gm.column("dice", "value") == [3, 5, 6, 1]


def test_dice_are_typed_out_of_order_and_backspace_takes_back_the_last_typed(gm):
    gm.begin("crisis").do(FIRE)
    gm.keys("Left 6 2 Backspace 345")
    assert gm.column("dice", "value") == [3, 4, 5, 6]


def test_enter_never_rolls_for_a_table_that_types_its_dice(gm):
    gm.begin("escape", FIVE).keys("Enter 42 Enter  Enter Enter Enter Enter")
    assert gm.night.scenes == 2 and not gm.night.challenge.rolled
    gm.keys("Space Enter Esc  Enter Enter")
    assert gm.night.scenes == 3 and gm.night.challenge.rolled


def test_a_reroll_just_after_resolve_reopens_the_challenge_and_keeps_the_narration(gm):
    gm.begin("escape", FIVE).keys("Enter 42 Enter N")
    gm.enter("The ledge crumbles")
    assert gm.of("Mara")["stress"] == 2
    gm.spent()
    gm.keys("R 1 1 6")
    assert gm.spent() <= 4 and not gm.night.challenge.resolved and gm.of("Mara")["stress"] == 3
    gm.restart()
    gm.laptop.play or gm.click(gm.laptop.home.resume)
    assert "The ledge crumbles" in gm.story and gm.column("dice", "value") == [4, 6]


def test_a_prize_dragged_onto_a_resolved_die_reopens_it_too(gm):
    gm.begin("escape", FIVE).keys("Enter 42 Enter")
    gm.drag(prize(1), die(2))
    gm.press("5")
    assert gm.column("dice", "value") == [4, 5] and not gm.night.challenge.resolved


def on_screen(gm, widget):
    return QRect(widget.mapTo(gm.window, QPoint()), widget.size())


@pytest.mark.parametrize("size", [(1093, 614), (1366, 740)])
@pytest.mark.parametrize("keys", ["1", "R", "R 1", "R 1 1", "C", "C F", "!", "! F", "D 1", "-", "P", "A", "7"])
def test_no_prompt_or_notice_covers_a_card_a_die_or_the_hint(gm, size, keys):
    gm.window.resize(*size)
    gm.begin("mixed", FIVE).do(*[c.SkipRound()] * 3, FIRE, c.Roll((1, 2, 3, 5, 6)))
    gm.keys(keys)
    play = gm.at_rest().play
    overlays = [on_screen(gm, each) for each in (play.panel, play.notice, play.editor) if each.isVisible()]
    corner = play.board.viewport().mapTo(gm.window, QPoint())
    pieces = [play.board.rect_of(x).translated(corner) for x in (*map(card, range(1, 7)), *map(die, range(1, 6)))]
    assert overlays and not [piece for piece in pieces for overlay in overlays if piece.intersects(overlay)]
    assert not (play.notice.isVisible() and on_screen(gm, play.notice).intersects(on_screen(gm, play.bar)))


@pytest.mark.parametrize("game", ["escape", "mixed", "crisis"])
def test_a_button_keeps_its_place_from_one_step_to_the_next(gm, game):
    gm.begin(game, scenario=scenario("thunder-isle" if game == "crisis" else "amnesty-day"))
    bar, before, stayed = gm.play.bar, {}, 0
    for _ in range(14):
        gm.keys("Enter")
        now = {name: x.geometry() for name, x in {**bar.buttons, "next": bar.primary}.items() if not x.isHidden()}
        assert all(now[name] == before[name] for name in now.keys() & before.keys())
        before, stayed = now, stayed + len(now.keys() & before.keys() - {"next", "undo", "palette"})
    assert stayed


def test_a_clicker_goes_on_goes_back_and_covers(gm):
    gm.begin("escape", FIVE).keys("PgDown")
    assert gm.night.challenge
    gm.keys("PgUp")
    assert gm.night.challenge is None
    gm.keys(".")
    assert gm.laptop.walls.covered


def test_a_sentence_that_begins_with_a_number_rolls_nothing(gm):
    gm.begin("escape", FIVE).do(c.Scene())
    before = gm.night
    write(gm, "3 guards arrive")
    assert gm.night == before and not gm.play.desk.typed and gm.play.side.narration.text() == "3 guards arrive"


def test_undo_and_redo_in_quick_turns_are_no_sentence(gm):
    gm.begin("crisis").do(FIRE, c.Roll())
    write(gm, "uyuuy")
    assert gm.laptop.session.cursor == 1 and not gm.play.side.narration.text()


@pytest.mark.parametrize("typed", ["MCat has the key", "M Cat has the key", "VCat has the key"])
def test_the_key_for_a_secret_keeps_it_also_when_pressed_with_shift(gm, typed):
    gm.begin("crisis").do(FIRE)
    write(gm, typed)
    assert gm.play.side.memo.text() == "Cat has the key" and not gm.play.side.narration.text()
    gm.keys("Enter")
    assert "has the key" not in repr(gm.shown) and gm.laptop.session.cursor == 2
    write(gm, "Mara leaps")
    assert gm.play.side.narration.text() == "Mara leaps" and "on the wall" in gm.notice


def test_the_faces_keep_their_places_however_many_prizes_are_offered(gm):
    def six():
        return next(on_screen(gm, x) for x in gm.play.panel.findChildren(KeyButton) if x.isVisible() and x.label == "6")

    gm.window.resize(1093, 614)
    gm.begin("escape", (PreparedCharacter("Mara", prizes=("Takes a beating", "Left hook")), *FIVE[1:])).do(c.Scene())
    gm.click(die(gm.shown.dice[0].id))
    usual = six()
    gm.keys("42 R 1 1")
    assert six() == usual


def test_enter_completes_a_roll_whose_last_die_is_no_longer_due(gm):
    gm.begin("escape", FIVE).do(c.SkipRound(), c.Scene())
    gm.keys("45 I 2")
    assert gm.play.bar.hint.text() == "Every die is typed."
    gm.keys("Enter")
    assert gm.column("dice", "value") == [4, 5] and gm.night.types_dice


def test_a_capital_m_that_was_narrated_turns_no_later_line_secret(gm):
    gm.begin("crisis").do(FIRE)
    write(gm, "M")
    gm.keys("Enter N")
    gm.type("The roof falls")
    assert gm.play.side.narration.text() == "The roof falls" and not gm.play.side.memo.text()


def test_enter_rolls_no_look_up_table_for_a_table_that_types_its_dice(gm):
    gm.begin("crisis").do(FIRE)
    gm.keys("6543 T 1 Enter Enter")
    assert not gm.night.table_rolls
    gm.keys("Space")
    assert gm.night.table_rolls == 1


@pytest.fixture
def asked(gm):
    """The consequences are waiting for an answer."""
    gm.begin("crisis", scenario=scenario("thunder-isle")).do(c.Scene(prepared=1), c.Roll((1, 1, 1, 1)))
    gm.keys("Enter")
    assert gm.play.runner.prompt.question.startswith("Consequences")
    return gm


@pytest.mark.parametrize("key", "mv@")
@pytest.mark.parametrize("secret", ["Hesper is the traitor", "hesper is the traitor"])
def test_the_key_for_a_secret_keeps_it_whatever_is_being_asked(asked, key, secret):
    write(asked, key + secret)
    asked.keys("Enter")
    assert secret in repr(asked.laptop.session.steps[-1]) and "traitor" not in repr(asked.shown)
    assert asked.play.bar.primary.label == "Consequences"


def test_words_typed_straight_after_a_question_opens_are_not_lost_in_it(gm):
    gm.begin("crisis", scenario=scenario("thunder-isle")).do(c.Scene(prepared=1), c.Roll((1, 1, 1, 1)))
    write(gm, "\rthe reef bites")
    assert gm.play.side.narration.text() == "the reef bites" and gm.night.challenge.resolved


def test_a_line_is_sent_with_the_mouse_too(gm):
    field = gm.begin("crisis").play.side.narration
    button = field.findChild(QToolButton)
    assert not button.isVisible()
    gm.click(field)
    gm.type("The ice gives")
    gm.click(button)
    assert gm.story[-1] == "The ice gives" and not field.text()


def test_the_laptop_shows_the_lesson_that_the_wall_does_and_next_is_where_the_main_button_was(gm):
    where = gm.point(gm.begin("crisis", cost_up_to=4).play.bar.primary) + QPoint(60, 4)
    gm.keys("F4")
    gm.click(where)
    assert [x.heading.text for x in gm.shown.feature.examples] == [
        "4 or more succeeds",
        "4 has a cost",
        "3 or less fails",
    ]
    assert gm.play.lesson.isVisible() and gm.play.lesson.size() == gm.play.board.size()
    gm.keys("Esc")
    assert not gm.play.lesson.isVisible()


@pytest.mark.parametrize("key", "mv@")
@pytest.mark.parametrize("slip", ["F7", "click"])
@pytest.mark.parametrize("rest", ["is Senna", " is Senna", "Senna"])
def test_the_rest_of_a_secret_that_is_cut_short_stays_secret_and_plays_nothing(gm, key, slip, rest):
    gm.begin("crisis").do(FIRE)
    before = gm.night
    write(gm, f"{key}the traitor")
    gm.keys("F7") if slip == "F7" else gm.click(QPoint(120, 700))
    write(gm, f"{rest}\r", start=8000)
    assert "Senna" in repr(gm.laptop.session.steps[-1]) and "Senna" not in repr(gm.shown)
    assert not gm.night.challenge.dice and gm.night.challenge.in_play == before.challenge.in_play


def test_a_sentence_after_an_m_that_a_menu_took_is_secret_and_a_later_one_is_not(gm):
    gm.begin("crisis").do(FIRE)
    gm.keys("C A")
    write(gm, "m")
    write(gm, "Senna lies\r", start=7000)
    write(gm, "Rain falls\r", start=9000)
    assert [(x.text, x.secret) for x in gm.play.desk.lines()[-2:]] == [("Senna lies", True), ("Rain falls", False)]


def unfinished(gm):
    return [line.text for line in gm.play.side.notes.secrets.lines.rows if line.text.startswith("Unfinished")]


def test_stray_words_that_were_dropped_do_not_go_out_with_the_next_line(gm):
    write(gm.begin("crisis"), "Pim lies")
    gm.keys("Esc")
    write(gm, "The wind rises\r", start=60_000)
    assert gm.story[-1] == "The wind rises" and unfinished(gm) == ["Unfinished: Pim lies"]


def test_words_that_undo_passed_over_wait_among_the_unfinished_and_those_it_was_meant_for_do_not(gm):
    gm.begin("crisis").do(FIRE, c.Roll(), c.Place(2, 1), c.Note("Pim lies", secret=True))
    gm.keys("U U 2 B")
    gm.do(c.Note("A typo"))
    gm.keys("U 1 A")
    gm.restart()
    assert unfinished(gm) == ["Unfinished: Pim lies"]


def test_undoing_a_reopening_keeps_the_words_typed_since_and_a_sentence_does_not_undo_it(gm):
    gm.begin("escape").do(c.Scene(), c.Roll((5, 1)), c.Resolve())
    gm.laptop.run("reopen")
    write(gm, "under the ice\r")
    assert gm.night.open_challenge and gm.story[-1] == "under the ice"
    gm.keys("U U")
    assert gm.night.challenge.resolved and unfinished(gm) == ["Unfinished: under the ice"]
    gm.keys("Y Y")
    assert gm.story[-1] == "under the ice" and not unfinished(gm)


def test_words_that_a_click_has_given_are_not_cut_short(gm):
    gm.begin("crisis").do(FIRE)
    write(gm, "mpim lies")
    gm.click(gm.play.side.memo.findChild(QToolButton))
    write(gm, " ", start=7000)
    assert gm.night.challenge.rolled and not gm.play.side.memo.text()


def watch_the_wall(gm, monkeypatch):
    boards, show = [], gm.wall.show_board
    monkeypatch.setattr(gm.wall, "show_board", lambda board: (boards.append(board), show(board)))
    return boards


@pytest.mark.parametrize("shared", [False, True])
def test_the_first_letter_of_a_sentence_flashes_no_secret(gm, monkeypatch, shared):
    gm.begin("crisis").do(FIRE)
    if shared:
        gm.keys("F7")
    gm.keys("T 1 Enter")
    result, boards = gm.night.draws[0].text, watch_the_wall(gm, monkeypatch)
    write(gm, "she runs")
    assert gm.play.side.narration.text() == "she runs" and gm.night.draws[0].text == result
    assert boards and not [board for board in boards if result in repr(board)]


def test_nor_does_a_sentence_that_follows_straight_on_rolling_again(gm, monkeypatch):
    gm.begin("crisis").do(FIRE)
    gm.keys("T 1 Enter")
    boards = watch_the_wall(gm, monkeypatch)
    write(gm, " ")
    result = gm.night.draws[0].text
    write(gm, "she runs", start=6000)
    assert gm.play.side.narration.text() == "she runs" and not [board for board in boards if result in repr(board)]


def test_a_letter_that_began_no_sentence_reaches_the_wall_by_itself(gm, qtbot):
    gm.begin("crisis").do(FIRE)
    gm.keys("T 1 Enter")
    result = gm.night.draws[0].text
    write(gm, "s")
    qtbot.waitUntil(lambda: result in repr(gm.shown))
    assert not gm.night.draws


@pytest.mark.parametrize("pause", [120, 9000])
def test_the_wall_does_not_wait_for_a_letter_that_places_a_die(gm, pause):
    gm.begin("crisis").do(FIRE, c.Roll((6, 5, 4, 3)))
    write(gm, "1")
    write(gm, "a", start=5000 + pause)
    assert gm.shown.dice[0].card == 1


def test_the_letter_that_closes_the_large_preview_stays_in_its_sentence(gm):
    gm.begin("crisis").keys("M")
    gm.type("Pim ")
    gm.keys("F5")
    popup = wait_for_keys(gm.laptop.side.windows["preview"])
    QTest.keyClick(popup.windowHandle(), "l")
    gm.window.activateWindow()
    wait_for_keys(gm.window)
    gm.type("ies")
    assert gm.play.side.memo.text() == "Pim lies"
