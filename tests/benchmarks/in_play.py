"""The part of `speed.py` that runs inside the app, on the session that was last open."""

import json
import os
import statistics
import sys
import time

from PySide6.QtCore import QEvent, QObject, QPoint
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmarks.speed import timed
from tests.gm import GM, LEFT, NO_KEYS, card, die

ROUNDS, FRAME_MS, KEY_MS = 5, 16, 150


class Paints(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def p95(spans):
    return statistics.quantiles(spans, n=20)[-1]


def middle(rounds):
    """The round with the median ratio, so that a burst of other work on the machine decides nothing."""
    return sorted(rounds, key=lambda pair: pair[0] / pair[1])[len(rounds) // 2]


def paint():
    # A scene asks for its views' repaint in one turn of the loop, and they paint in the next.
    for _ in range(3):
        QApplication.processEvents()


def uncached_repaint(gm, pause):
    """At the pace of what it is compared with, as a processor that has been idle is slower."""
    modes = {piece: piece.cacheMode() for piece in gm.wall.board_scene.pieces}
    for piece in modes:
        piece.setCacheMode(piece.CacheMode.NoCache)
    spans = []
    for _ in range(30):
        QTest.qWait(pause)
        spans += timed(lambda: (gm.wall.viewport().update(), paint()), 1)
    for piece, mode in modes.items():
        piece.setCacheMode(mode)
    QTest.qWait(300)
    return statistics.median(spans)


def bare_write(path):
    data = path.read_bytes()

    def write():
        with path.with_suffix(".bare").open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())

    return statistics.median(timed(write, 60))


def drag_frames(gm):
    """At 60 frames a second, across the cards, so that the wall's die is in flight for most of them."""
    window, stops = (
        gm.window.windowHandle(),
        [gm.point(die(5)), *(gm.point(card(n)) + QPoint(60, 60) for n in (1, 2, 3, 6, 5, 4) * 2)],
    )
    QTest.mousePress(window, LEFT, NO_KEYS, stops[0])
    spans, laptop = [], Paints()
    gm.stage.board.viewport().installEventFilter(laptop)

    def frame(at):
        laptop.count = 0
        QTest.mouseMove(window, at)  # with one turn of the loop, in which both windows paint what is due
        assert laptop.count

    for start, end in zip(stops, stops[1:], strict=False):  # noqa: RUF007
        for part in range(1, 31):
            time.sleep(FRAME_MS / 1000)
            spans += timed(lambda at=start + (end - start) * (part / 30): frame(at), 1)
    gm.keys("Esc")
    QTest.mouseRelease(window, LEFT, NO_KEYS, stops[-1])
    return spans


def key_presses(gm):
    """Each puts a die on a card: a step, a line of story, and a change to both boards."""

    def press(letter):
        step, laptop.count, wall.count = gm.laptop.session.cursor, 0, 0
        QApplication.sendEvent(gm.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, ord(letter), NO_KEYS, letter))
        while not (laptop.count and wall.count):  # and no further: later frames are the die's flight
            QApplication.processEvents()
        assert gm.laptop.saving.autosave.flush() and gm.laptop.session.cursor > step

    spans, laptop, wall = [], Paints(), Paints()
    gm.stage.board.viewport().installEventFilter(laptop)
    gm.wall.viewport().installEventFilter(wall)
    for turn in range(60):
        gm.keys(str(turn % 5 + 1))
        QTest.qWait(KEY_MS)
        spans += timed(lambda letter="ABCDEF"[turn % 6]: press(letter), 1)
        QTest.qWait(KEY_MS)
    return spans


def idle_paints():
    paints = Paints()
    QTest.qWait(1500)
    QApplication.instance().installEventFilter(paints)
    QTest.qWait(3000)
    QApplication.instance().removeEventFilter(paints)
    return paints.count


def main(wanted):
    gm = GM()
    QTest.qWait(1000)
    assert gm.wall.isFullScreen()
    path = gm.laptop.saving.autosave.path
    measures = {
        "drag": lambda: (p95(drag_frames(gm)), uncached_repaint(gm, FRAME_MS)),
        "key": lambda: (p95(key_presses(gm)), 2 * uncached_repaint(gm, KEY_MS) + bare_write(path)),
    }
    figures = {name: middle([measures[name]() for _ in range(ROUNDS)]) for name in wanted or measures}
    print(json.dumps(figures | {"idle": idle_paints()}))
    gm.quit()


if __name__ == "__main__":
    main(sys.argv[1:])
