"""The wall's motion and memory, at 1080p and at 4K: `python -m tests.benchmarks.wall`.

Times are the interface thread's processor time, so other work on the machine counts for little.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
ROUNDS, FRAME_S = 5, 0.016
MOTIONS = {  # each from one state of the wall to another
    "dice are rolled": ("crisis-cards", "crisis-challenge"),
    "a die goes to a card": ("crisis-challenge", "crisis-short"),
    "cards are laid out": ("crisis-opening", "crisis-cards"),
    "a picture wipes in": ("crisis-title", "crisis-opening"),
    "a contest is rolled": ("escape-typing", "escape-contest"),
    "a twist of fate": ("escape-contest", "escape-twist"),
    "a tug of war": ("escape-last-turn", "escape-last-turn-won"),
    "the winner": ("escape-last-turn-won", "escape-winner"),
}


def megabytes():
    [line] = [line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith("VmRSS")]
    return int(line.split()[1]) / 1024


def turn(app):
    """Gives the milliseconds of one turn of the loop, with the repaint that it asks for."""
    began = time.thread_time()
    for _ in range(2):
        app.processEvents()
    return (time.thread_time() - began) * 1000


def frames(app, wall, board):
    """Shows a board, and gives the cost of the step, and of each frame after it until all is still."""
    began = time.thread_time()
    wall.show_board(board)
    turn(app)
    step = (time.thread_time() - began) * 1000
    spans = []
    while wall.board_scene.moving:
        time.sleep(FRAME_S)
        spans.append(turn(app))
    return step, spans


def full_repaint(app, wall):
    """Of the whole wall, with no piece cached."""
    modes = {piece: piece.cacheMode() for piece in wall.board_scene.pieces}
    for piece in modes:
        piece.setCacheMode(piece.CacheMode.NoCache)
    spans = []
    for _ in range(9):
        time.sleep(FRAME_S)
        wall.viewport().update()
        spans.append(turn(app))
    for piece, mode in modes.items():
        piece.setCacheMode(mode)
    turn(app)
    return statistics.median(spans)


def open_wall(size):
    # Imported here, so that the bare window's process loads none of it.
    from tabletop.storage.pictures import picture_file
    from tabletop.ui.app.application import application
    from tabletop.ui.board.scene import Staging
    from tabletop.ui.kit.pictures import PictureLoader
    from tabletop.ui.projector.wall import Wall

    app = application()
    wall = Wall(PictureLoader(picture_file))
    wall.resize(*SIZES[size])
    wall.board_scene.stage(Staging(motion=True))
    wall.show()
    return app, wall


def read_boards(path):
    import msgspec

    from tabletop.audience.public import PublicBoard

    return msgspec.json.decode(Path(path).read_bytes(), type=dict[str, PublicBoard])


def motion(size, path):
    app, wall = open_wall(size)
    boards = read_boards(path)
    figures = {}
    for name, (before, after) in MOTIONS.items():
        steps, spans = [], []
        for _ in range(ROUNDS):
            frames(app, wall, boards[before])
            step, its_spans = frames(app, wall, boards[after])
            steps.append(step)
            spans += its_spans
        figures[name] = statistics.quantiles(spans, n=20)[-1], full_repaint(app, wall), statistics.median(steps)
    return figures


def memory(size, path):
    """After every state of a night with twelve characters. The laptop's window is not counted."""
    app, wall = open_wall(size)
    for name, board in read_boards(path).items():
        if name.startswith("escape") and "lesson" not in name:
            frames(app, wall, board)
    return megabytes()


def bare(size, _):
    """A window of the wall's size, with nothing in it."""
    from PySide6.QtWidgets import QApplication, QWidget

    app = QApplication([])
    window = QWidget()
    window.resize(*SIZES[size])
    window.show()
    turn(app)
    return megabytes()


def apart(measure, size, path):
    command = [sys.executable, "-m", "tests.benchmarks.wall", measure.__name__, size, str(path)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def main(folder):
    import msgspec

    from tests.benchmarks.speed import row
    from tests.ui.board.states import every_state

    os.environ |= {"TABLETOP_DATA_DIR": str(folder), "QT_QPA_PLATFORM": "offscreen"}
    usual, crowded = folder / "usual.json", folder / "crowded.json"
    usual.write_bytes(msgspec.json.encode(dict(every_state(crowded=False))))
    crowded.write_bytes(msgspec.json.encode(dict(every_state(crowded=True))))
    print("| What | Tabletop | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for size in SIZES:
        figures = apart(motion, size, usual)
        for name, (frame, repaint, _) in figures.items():
            row(f"{size}, a frame: {name}", frame, repaint, "ms", 0.5)
        _, repaint, step = figures["a die goes to a card"]
        row(f"{size}, the wall's part of a key press", step, repaint, "ms", 1)
        row(f"{size}, memory with twelve faces", apart(memory, size, crowded), apart(bare, size, ""), "MB", 3)


if __name__ == "__main__":
    if sys.argv[1:]:
        print(json.dumps({"motion": motion, "memory": memory, "bare": bare}[sys.argv[1]](*sys.argv[2:])))
    else:
        with tempfile.TemporaryDirectory() as scratch:
            main(Path(scratch))
