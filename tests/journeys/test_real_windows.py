from PySide6.QtCore import QPoint

from tabletop import Game
from tabletop.storage.sessions import read_session
from tests.gm import GM, card, die, settle

PROJECTOR = (1366, 0, 1920, 1080)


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
    desktop.start()
    desktop.enter("Mara", "Ife", "Tomas", "Wren", "")
    path = desktop.session_file()
    desktop.enter("-Fire", "-The elder dies", "+The secret", "vThe beast sees")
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
    desktop.keys("u", "y", "Return")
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
