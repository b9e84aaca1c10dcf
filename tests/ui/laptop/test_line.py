"""Letters always type, and words go only where the GM has sent them."""

import random

import pytest
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from tabletop.prep.cards import PreparedCard
from tabletop.rules import commands as c
from tabletop.ui.board.targets import Target
from tabletop.ui.laptop.dock.tile import Tile
from tabletop.ui.laptop.flows.writing import Where
from tabletop.ui.laptop.input.keys import Key
from tabletop.ui.laptop.input.modes import Do, Intent, Mode, intent
from tests import soak
from tests.gm import FIVE, card, die, scenario, settle, sheet

FIRE = c.Scene(risks=("Fire", "Flood"), rewards=("Gold",), cards=(PreparedCard("risk", "A spy", True),))
PAUSES = (15, 120, 450, 9000)


def last_note(gm):
    line = gm.play.desk.lines()[-1]
    return line.text, line.secret


@pytest.mark.parametrize("pause", PAUSES)
def test_no_sentence_plays_at_any_speed(gm, pause):
    gm.begin("crisis")
    for commands, sentence in (((FIRE,), "i see"), ((c.Roll(),), "cash"), ((c.Resolve(),), "under the bridge")):
        gm.do(*commands)
        before, wall = gm.night, gm.shown
        gm.type(sentence, pause)
        assert gm.night is before and gm.line.text() == sentence
        gm.keys("Enter")
        assert last_note(gm) == (sentence, True) and gm.shown == wall


@pytest.mark.parametrize(
    "stray", [Target("card text", 1), Target("title"), die(1), sheet(2), "Asset", "More", "F2", "F7"]
)
def test_after_a_stray_click_or_a_long_pause_the_rest_of_a_note_is_still_the_note(gm, stray):
    gm.begin("crisis").do(FIRE, c.Roll())
    wall = gm.shown
    gm.type("the traitor ")
    gm.click(stray) if isinstance(stray, Target) else gm.keys(stray) if stray[0] == "F" else gm.press(stray)
    gm.type("is Senna, 3 of them", pause=9000)
    gm.keys("Enter")
    note = gm.laptop.session.steps[-1].events[0]
    assert (note.text, note.secret) == ("the traitor is Senna, 3 of them", True) and gm.shown == wall


def test_a_click_on_reword_in_mid_note_is_refused(gm):
    gm.begin("crisis").do(FIRE)
    gm.type("the traitor ")
    gm.click(card(1))
    gm.press("Reword")
    assert "words in the line" in gm.notice
    gm.enter("is Senna")
    assert last_note(gm) == ("the traitor is Senna", True) and gm.shown.cards[0].text == "Fire"


@pytest.mark.parametrize("stray", ["click", "F7"])
def test_an_answer_keeps_its_question_through_a_click_or_a_turn_of_the_screen(gm, stray):
    gm.begin("crisis").do(FIRE)
    gm.keys("Alt+C D :Reword")
    gm.type("The guide ")
    gm.click(sheet(2)) if stray == "click" else gm.keys("F7")
    gm.type("is a spy")
    assert ("spy" in gm.line.displayText()) == (stray == "click")
    gm.keys("Enter")
    assert "The guide is a spy" in gm.column("cards", "text") and "spy" not in repr(gm.shown)


def test_a_capital_is_only_a_letter(gm):
    gm.begin("crisis").do(FIRE)
    gm.enter("Vthe guide is a spy")
    assert last_note(gm) == ("Vthe guide is a spy", True) and "guide" not in repr(gm.shown)


def test_words_that_were_put_away_do_not_go_out_with_the_next(gm):
    gm.begin("crisis").type('"Pim lies')
    gm.keys("Esc")
    assert gm.dock.line.heading.chip == "Only me"
    gm.enter('"The wind rises')
    assert gm.shown.caption == "The wind rises" and gm.secrets == ["Unfinished: Pim lies"]
    assert gm.dock.line.heading.chip == "Only me"


def test_the_first_letter_of_a_note_chooses_nothing_in_a_question_that_came_unasked(gm):
    gm.begin("crisis", scenario=scenario("thunder-isle")).do(c.Scene(prepared=1), c.Roll((1, 1, 1, 1)))
    for keys, sentence in (("Enter", "she runs"), ("Alt+T :Risks Enter 0", "show nobody")):
        gm.keys(keys)
        before = gm.night
        assert gm.prompt
        gm.type(sentence)
        assert gm.night is before and gm.line.text() == sentence and gm.prompt is None
        gm.keys("Enter")


def compose(gm, preedit="", commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(QApplication.focusWidget(), event)
    settle()


def test_a_dead_key_keeps_its_accent_and_can_write_a_sign(gm):
    gm.begin("crisis").do(FIRE)
    gm.key(Qt.Key.Key_Dead_Circumflex)
    compose(gm, commit="Ê")
    gm.enter("tre")
    assert last_note(gm) == ("Être", True)
    compose(gm, commit='"')
    gm.enter("Rain")
    assert last_note(gm) == ("Rain", False)


def test_an_input_method_keeps_the_keys_while_it_composes(gm):
    gm.begin("crisis").do(FIRE, c.Roll())
    gm.keys("1")
    compose(gm, preedit="nei jian")
    assert gm.prompt is None and gm.play.typist.mode is Mode.WORDS
    compose(gm, commit="内奸")
    gm.keys("Enter")
    assert last_note(gm) == ("内奸", True)


@pytest.mark.parametrize(("mode", "key", "shown", "means"), [
    (Mode.DICE, Key(text='"', place="3"), "", Intent(Do.DIE, "3")),  # French
    (Mode.IDLE, Key(text='"', place="3"), "", Intent(Do.BEGIN, Where.WALL)),
    (Mode.ROLLED, Key(text="-", place="6"), "", Intent(Do.BEGIN, Where.RISK)),
    (Mode.DICE, Key(text="+", place="1"), "", Intent(Do.DIE, "1")),  # Czech
    (Mode.IDLE, Key(text="č", place="4"), "", Intent(Do.TYPE)),
    (Mode.WORDS, Key(text="č", place="4"), "", Intent(Do.TYPE)),
    (Mode.QUESTION, Key(text="č", place="4"), "1234", Intent(Do.ANSWER, "4")),
    (Mode.QUESTION, Key(text="ф", place="A"), "AB", Intent(Do.ANSWER, "A")),  # Russian
    (Mode.QUESTION, Key(text="ы", place="S"), "AB", Intent(Do.DROP_AND_TYPE)),
    (Mode.DICE, Key(text="ф", place="A"), "", Intent(Do.TYPE)),
    (Mode.DICE, Key(text=" "), "", Intent(Do.NOTHING)),
    (Mode.IDLE, Key(text="3", place="3"), "", Intent(Do.TYPE)),
    (Mode.ASKED, Key(text="3", place="3"), "", Intent(Do.TYPE)),
    (Mode.WORDS, Key(text="."), "", Intent(Do.TYPE)),
    (Mode.WORDS, Key("PgDown"), "", Intent(Do.TYPE)),
])  # fmt: skip
def test_what_a_key_means(mode, key, shown, means):
    assert intent(mode, key, set(shown)) == means


def test_the_arrows_turn_the_chip_and_a_click_on_the_hint_gives_the_words(gm):
    gm.begin("crisis").type("The ice gives")
    gm.keys("Down")
    assert gm.dock.line.heading.chip == "The wall"
    gm.click(gm.dock.line.hint)
    assert gm.shown.caption == "The ice gives" and not gm.line.text()


def test_a_second_enter_after_a_note_does_not_press_the_big_button(gm):
    gm.begin("crisis").do(FIRE, c.Roll())
    gm.enter("a note")
    gm.key(Qt.Key.Key_Return, "\r", pause=150)
    assert not gm.night.challenge.resolved
    gm.keys("Enter")
    assert gm.night.challenge.resolved


def test_a_copied_file_is_pasted_as_it_would_be_dropped(gm, tmp_path):
    gm.begin("crisis").do(FIRE)
    before, copied = gm.night, QMimeData()
    copied.setUrls([QUrl.fromLocalFile(tmp_path / "secret plan.zip")])
    copied.setText(str(tmp_path / "secret plan.zip"))
    QApplication.clipboard().setMimeData(copied)
    gm.keys("Ctrl+V")
    QApplication.clipboard().clear()
    assert gm.night is before and not gm.line.text() and gm.notice.startswith("That is no picture")


def _stages(gm, game):
    """Plays a night, and stops in each of its stages: before, in and after a scene, and so on to the ending."""
    adventure = scenario("thunder-isle" if game == "crisis" else "amnesty-day")
    gm.begin(game, FIVE, adventure)
    yield
    for command in (c.Scene(prepared=1, framed=True), c.LayOut(), c.Roll(), c.Resolve()):
        gm.play.desk.try_to(command)
        yield
    if game != "crisis":
        gm.play.desk.try_to(c.Cancel())
        while gm.night.in_rounds:
            gm.do(c.SkipRound())
        yield
        gm.play.desk.try_to(c.Roll())
        yield
        gm.play.desk.try_to(c.Resolve())
        for who in gm.night.living[1:]:
            gm.play.desk.try_to(c.Correct(gm.night.name(who), stress=0))
        yield
    gm.play.desk.try_to(c.End())
    yield


def _click_anywhere(gm, rng):
    """But on the chip, or on what leaves the night or opens a window."""
    tiles = [x for x in gm.dock.findChildren(Tile) if x.isVisible() and x not in (gm.dock.undo, gm.dock.big)]
    gm.click(rng.choice([*soak.targets(gm), *tiles, gm.console.strip.scenes, gm.console.side.next]))


@pytest.mark.parametrize("game", ["escape", "crisis", "mixed"])
def test_random_sentences_between_random_clicks_change_nothing_and_are_never_lost(gm, game):
    rng = random.Random(game)
    gm.laptop.run("motion")
    for _ in _stages(gm, game):
        for _ in range(2):
            _click_anywhere(gm, rng)
            gm.play.typist.put_away()
            gm.play.runner.cancel()
            sentence = rng.choice("abcdegimnqrsuvÉЖ") + "".join(rng.choices('abcghrsuy 0123456-+?"@/.', k=14)) + "z"
            cut = rng.randrange(1, len(sentence))
            for part in (sentence[:cut], sentence[cut:]):
                night, faces, wall = gm.night, gm.play.desk.dice.faces, gm.at_rest().shown
                for letter in part:
                    gm.type(letter, rng.choice(PAUSES))
                assert gm.night is night and gm.play.desk.dice.faces == faces and gm.shown is wall
                _click_anywhere(gm, rng)
            gm.play.runner.cancel()
            game_before, pixels = gm.state | {"story": None}, gm.at_rest().wall.grab().toImage()
            gm.keys(rng.choice(["Enter", "Enter", "Esc"]))
            kept = [
                *(x.text for x in gm.play.desk.lines() if x.secret),
                *(x.text for x in gm.play.desk.drafts.kept.values()),
            ]
            assert sentence.split() in [words.split() for words in kept]
            assert gm.state | {"story": None} == game_before and gm.at_rest().wall.grab().toImage() == pixels
