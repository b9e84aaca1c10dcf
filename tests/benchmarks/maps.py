"""A frame of panning a 50-megapixel map, against a full repaint of the wall: `python -m tests.benchmarks.maps`.

Times are the interface thread's processor time, so other work on the machine counts for little.
"""

import os
import statistics
import tempfile
import time

from tests.benchmarks.wall import full_repaint, open_wall, turn

WIDTH, HEIGHT, FRAMES = 8660, 5774, 60


def main():
    from PySide6.QtCore import QSize

    from tabletop.audience.public import Pointing, PublicBoard, Shown
    from tabletop.sights import Sight
    from tabletop.storage.pictures import keep_picture
    from tests.pictures import encoded, grain
    from tests.ui.board.states import every_state

    app, wall = open_wall("1080p")

    def show(board):
        began = time.process_time()
        wall.show_board(board)
        while wall.board_scene.moving:
            time.sleep(0.02)
            turn(app)
        turn(app)
        return (time.process_time() - began) * 1000

    def pan(frame):
        view = (frame * 80, 3000, frame * 80 + 3000, 5531)
        wall.board_scene.pointer.point(Pointing(None, view, WIDTH / HEIGHT, panning=True))
        return turn(app)

    show(dict(every_state(False))["crisis-challenge"])
    full = full_repaint(app, wall)
    picture = keep_picture(encoded(grain(1500, 1000).scaled(QSize(WIDTH, HEIGHT)), "jpeg"))
    sight = Sight(picture, covers=((5000, 0, 10_000, 10_000),)).name
    show(PublicBoard(feature=Shown(sight, area=(0, 3000, 3000, 5531))))
    frame = statistics.median(map(pan, range(FRAMES)))
    sharp = show(PublicBoard(feature=Shown(sight, area=(4000, 3000, 7000, 5531))))
    print(f"A full repaint of a challenge: {full:.1f} ms")
    print(f"A frame of panning: {frame:.1f} ms, or {frame / full:.2f} of that")
    print(f"Until it is sharp again, on all threads: {sharp:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_DATA_DIR"] = folder
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        main()
