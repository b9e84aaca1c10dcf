import signal

from PySide6.QtCore import QPoint

from tabletop import Game
from tabletop.storage.nights.sessions import read_session
from tests.gm import GM, card, die, settle
from tests.journeys.challenge import write_night
from tests.journeys.conftest import PROJECTOR


def where_things_are(session, size, targets, tmp_path):
    """Lays the same night out offscreen, in a window of the same size."""
    gm = GM()
    gm.laptop.open_session(tmp_path / "copy.json", session)
    gm.window.showNormal()
    gm.window.resize(*size)
    settle()
    points = {target: QPoint(gm.point(target)) for target in targets}
    gm.quit()
    return points


def test_the_storm_with_a_real_pointer_then_a_restart(desktop, qapp, tmp_path, monkeypatch):
    game, path = Game(), tmp_path / "night.json"
    game.do({"do": "new", "game": "crisis", "characters": ["Mara", "Ife", "Tomas", "Wren"]})
    game.do({"do": "scene"})
    game.save(path)
    desktop.start("open", path)
    desktop.enter("-Fire", "-The elder dies", "+The secret", "?The beast sees")
    desktop.keys(*"5621")

    def state():
        return Game.load(path).state()

    desktop.until(lambda: state()["dice"], "the roll")
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "other"))
    size = desktop.window("^Tabletop: [A-Z]")[2:]
    at = where_things_are(read_session(path), size, [*map(die, (1, 2, 3)), *map(card, (1, 2, 3, 4))], tmp_path)
    for number, onto in ((1, 1), (2, 4), (2, 2), (None, None), (2, 3), (3, 2)):
        desktop.drag(at[die(number)], at[card(onto)]) if number else desktop.keys("ctrl+z")
    desktop.until(lambda: [each["card"] for each in state()["dice"]] == [1, 3, 2, None], "the dice to be placed")
    before = state()

    desktop.keys("ctrl+q")
    assert desktop.app.wait(30) == 0
    desktop.start()
    assert state() == before
    desktop.keys("ctrl+z", "ctrl+y", "Return")
    outcomes = ["stopped", "happened", "claimed", None]
    desktop.until(lambda: [each["outcome"] for each in state()["cards"]] == outcomes, "the outcome")
    assert desktop.window("the wall") == PROJECTOR


def test_unplugged_the_wall_keeps_off_the_laptop_and_plugged_in_it_returns(desktop, tmp_path):
    game = Game()
    game.do({"do": "new", "game": "escape", "characters": ["Mara", "Ife"]})
    game.save(tmp_path / "night.json")
    desktop.start("open", tmp_path / "night.json")
    for scenes in (1, 2):
        desktop.until(lambda: desktop.window("the wall") == PROJECTOR, "the wall to fill the projector")
        desktop.unplug()
        desktop.until(lambda: desktop.window("the wall") is None, "the wall to hide")
        desktop.keys("Return", "4", "6", "Return")
        desktop.until(lambda n=scenes: read_session(tmp_path / "night.json").night.rolls == n, "play to go on")
        assert desktop.window("the wall") is None
        desktop.plug()
    desktop.until(lambda: desktop.window("the wall") == PROJECTOR, "the wall to return")
    assert desktop.run("xdotool", "getactivewindow", "getwindowname").strip() == "Tabletop: Escape"


def test_replugged_while_the_laptop_sleeps_the_wall_returns_to_the_projector(desktop, tmp_path):
    desktop.start("open", write_night(tmp_path / "night.json"))
    desktop.until(lambda: desktop.window("the wall") == PROJECTOR, "the wall to fill the projector")
    desktop.app.send_signal(signal.SIGSTOP)
    try:
        desktop.unplug()
        desktop.until(lambda: desktop.window("the wall")[0] == 0, "the window manager to move it")
        desktop.plug()
    finally:
        desktop.app.send_signal(signal.SIGCONT)
    desktop.until(lambda: desktop.window("the wall") == PROJECTOR, "the wall to return")


def test_with_one_screen_the_wall_comes_forward_only_when_it_is_asked_for(desktop, tmp_path):
    def in_front():
        top = desktop.run("xprop", "-root", "_NET_CLIENT_LIST_STACKING").split()[-1]
        return desktop.run("xdotool", "getwindowname", top).strip()

    desktop.unplug()
    desktop.start("open", write_night(tmp_path / "night.json"))
    desktop.keys("F7", "F7")  # only the GM can see it
    desktop.until(lambda: desktop.window("the wall") and in_front() == "Tabletop: Crisis", "the wall to open behind")
    desktop.keys("F8")
    desktop.until(lambda: not desktop.window("the wall"), "it to close")
    desktop.keys("F8")
    desktop.until(lambda: in_front() == "Tabletop: the wall", "it to open in front")
    desktop.keys("F8")
    desktop.until(lambda: not desktop.window("the wall"), "it to close again")
    desktop.until(lambda: "Crisis" in desktop.run("xdotool", "getactivewindow", "getwindowname"), "the keys to return")
    desktop.keys("F11")
    desktop.until(lambda: desktop.window("the wall") == (0, 0, 1366, 768), "it to fill the screen")
    desktop.until(lambda: in_front() == "Tabletop: the wall", "it to be in front")


def test_with_a_primary_tv_to_the_right_the_gms_window_opens_on_the_laptop(desktop, tmp_path):
    desktop.make_projector_primary()
    desktop.start("open", write_night(tmp_path / "night.json"))
    desktop.until(lambda: desktop.window("the wall") == PROJECTOR, "the wall to fill the projector")
    assert desktop.window("^Tabletop: [A-Z]")[0] == 0 and desktop.in_front() == "Tabletop: Crisis"
