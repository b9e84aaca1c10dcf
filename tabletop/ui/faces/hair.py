"""Draws hair: what hangs behind the body, and what lies over the head."""

import math
from typing import NamedTuple

from tabletop.ui.faces.canvas import GOLD, Canvas, alpha, mix, oval, puffs
from tabletop.ui.faces.figure import Figure


class Style(NamedTuple):
    front: str = ""
    sheen: str = ""
    back: str = ""
    hides_ear: bool = False


_CROP = (
    "M -42,12 L -47,8 L -52,-6 C -62,-50 -40,-82 0,-82 C 36,-82 56,-60 50,-20 L 46,-36 C 44,-44 40,-48 34,-49 "
    "C 14,-52 -10,-51 -28,-47 C -32,-38 -33,-30 -40,-22 Z"
)
_SCALP = (
    "M -43,6 L -47,-2 L -51,-6 C -57,-52 -34,-77 0,-77 C 32,-77 52,-58 49.5,-22 L 45,-38 C 43,-45 40,-48 34,-49 "
    "C 14,-53 -10,-52 -28,-47 C -31,-38 -33,-30 -41,-22 Z"
)
_SWEPT = Style(
    "M -45,4 L -54,-6 C -66,-50 -40,-84 2,-83 C 40,-83 58,-56 51,-12 C 46,-34 32,-46 14,-54 "
    "C 0,-40 -26,-34 -38,-20 C -42,-12 -44,-4 -45,4 Z",
    "M 6,-64 C -8,-52 -36,-46 -50,-22 C -46,-52 -20,-58 6,-64 Z "
    "M 2,-73 C -16,-70 -36,-64 -48,-48 C -40,-70 -18,-77 2,-73 Z "
    "M 20,-66 C 34,-60 44,-50 48,-36 C 40,-48 30,-56 20,-66 Z",
)
STYLES = {
    "bald": Style(),
    "shaved": Style(),
    "cornrows": Style(),
    "receding": Style(
        "M -42,12 L -47,6 L -53,-4 C -60,-24 -56,-46 -42,-58 C -42,-46 -34,-36 -40,-20 Z "
        "M 44,-48 C 52,-42 54,-28 49,-14 C 49,-26 48,-38 44,-48 Z"
    ),
    "crop": Style(
        "M -42,12 L -47,8 L -52,-6 C -62,-44 -50,-72 -26,-80 L -28,-86 L -10,-84 L -6,-91 L 8,-85 L 20,-89 L 26,-81 "
        "C 50,-76 56,-52 50,-20 L 45,-42 L 36,-47 L 32,-42 L 22,-49 L 14,-43 L 6,-50 L -4,-44 L -10,-50 L -28,-46 "
        "C -32,-38 -33,-30 -40,-22 Z",
        "M -38,-58 C -24,-76 14,-80 36,-66 C 12,-72 -16,-70 -38,-58 Z",
    ),
    "parted": Style(
        "M -42,12 L -47,8 L -52,-4 C -66,-36 -58,-70 -32,-76 C -20,-90 22,-94 46,-82 C 58,-74 57,-58 52,-48 "
        "C 54,-38 52,-28 49,-18 L 44,-45 C 24,-41 -4,-47 -24,-54 C -32,-46 -32,-32 -40,-22 Z",
        "M -24,-62 C -14,-82 20,-87 44,-75 C 20,-78 -4,-75 -24,-62 Z "
        "M -12,-59 C 8,-69 32,-70 48,-62 C 30,-63 10,-63 -12,-59 Z",
    ),
    "waves": Style(
        "M -42,12 L -47,6 L -58,-2 C -70,-24 -62,-44 -58,-54 C -54,-78 -30,-90 -8,-87 C 10,-96 40,-88 48,-72 "
        "C 64,-60 60,-36 50,-14 C 48,-30 44,-40 36,-48 C 32,-42 28,-36 18,-33 C 22,-40 22,-46 18,-52 "
        "C 2,-46 -12,-52 -26,-48 C -34,-40 -32,-30 -40,-22 Z",
        "M 14,-62 C 0,-78 -30,-72 -48,-44 C -42,-78 -4,-92 14,-62 Z",
        "M -56,-44 C -80,-22 -66,0 -74,18 C -82,34 -68,46 -72,62 C -64,66 -56,64 -52,60 C -46,72 -30,72 -20,66 "
        "L 30,66 C 44,74 54,66 54,60 C 70,56 60,40 65,24 C 70,8 58,-4 62,-20 C 64,-34 58,-44 52,-50 Z",
    ),
    "coils": Style(_CROP + puffs((0, -44), (46, 38), 9.5, range(12, 176, 13))),
    "afro": Style(
        "M -45,4 L -56,-6 C -70,-60 -40,-90 0,-90 C 44,-90 64,-56 50,-12 C 46,-36 34,-50 10,-50 "
        "C -16,-50 -38,-38 -45,4 Z",
        back=oval(-5, -32, 70, 66) + puffs((-5, -32), (66, 62), 12, range(0, 360, 14)),
    ),
    "locs": Style(_CROP, hides_ear=True),
    "curls": Style(
        _CROP + puffs((0, -24), (48, 42), 13, range(16, 176, 19)),
        back=oval(-2, -12, 58, 58) + puffs((-2, -14), (53, 60), 15, range(-46, 236, 20)),
    ),
    "pixie": Style(
        "M -43,18 L -47,2 L -55,-4 C -70,-40 -54,-80 -14,-85 L -22,-94 C -6,-95 2,-91 8,-87 C 44,-90 66,-58 55,-8 "
        "L 48,-28 L 45,-20 C 38,-28 33,-36 31,-46 C 26,-36 18,-30 8,-27 C 12,-33 12,-40 10,-46 "
        "C 0,-35 -14,-28 -30,-26 L -25,-37 C -36,-26 -42,-8 -43,18 Z",
        "M 18,-72 C 0,-68 -26,-56 -44,-34 C -36,-64 -8,-78 18,-72 Z "
        "M 26,-70 C 38,-62 46,-50 48,-38 C 40,-50 34,-58 26,-70 Z",
    ),
    "bob": Style(
        "M -32,66 C -46,70 -62,64 -67,52 C -76,0 -74,-84 0,-85 C 56,-85 68,-30 63,40 Q 60,60 44,64 C 54,30 50,0 45,-28 "
        "C 20,-32 -10,-32 -33,-27 C -41,0 -42,34 -32,66 Z",
        "M -52,-42 C -34,-66 20,-72 46,-52 C 16,-60 -26,-56 -52,-42 Z",
        "M -66,52 C -76,10 -76,-84 0,-85 C 66,-85 68,0 62,50 C 56,72 -50,72 -66,52 Z",
        hides_ear=True,
    ),
    "long": Style(
        "M 14,-56 C 0,-36 -24,-30 -38,-14 C -46,20 -36,60 -34,90 C -32,120 -44,144 -58,156 C -60,144 -82,130 -76,96 "
        "C -70,60 -74,20 -68,-20 C -64,-66 -34,-87 4,-85 C 44,-85 62,-52 61,0 "
        "C 61,20 58,36 50,50 C 52,34 50,20 49,6 C 48,-26 32,-38 14,-56 Z",
        "M 8,-68 C -10,-50 -44,-48 -56,0 C -58,-50 -24,-62 8,-68 Z "
        "M -54,30 C -48,70 -46,100 -56,130 C -54,96 -58,70 -54,30 Z",
        "M -70,130 C -80,60 -80,-85 0,-85 C 72,-85 58,40 70,80 C 76,100 70,120 62,130 Z",
        hides_ear=True,
    ),
    "ponytail": _SWEPT._replace(
        back="M -36,-62 C -66,-84 -92,-52 -86,-8 C -82,24 -78,48 -90,74 C -60,66 -50,30 -52,-10 Z"
    ),
    "braid": _SWEPT,
    "bun": _SWEPT._replace(back=oval(-26, -83, 25, 22)),
}


def draw_back(canvas: Canvas, figure: Figure) -> None:
    style = figure.parts.hair
    canvas.fill(STYLES[style].back, figure.dye if style == "afro" else figure.roots)
    if style == "bun":
        canvas.line("M -44,-84 Q -34,-100 -16,-96", figure.dye, 3)
        canvas.line("M -60,-78 L -50,-82 M -8,-99 L 4,-104", GOLD, 3.5)
    elif style == "ponytail":
        canvas.fill("M -60,-60 C -84,-44 -70,10 -74,44 C -62,10 -74,-36 -60,-60 Z", figure.dye)
    elif style == "locs":
        canvas.fill(oval(0, 10, 52, 66), figure.roots)
        for at in range(4):
            canvas.line(f"M 20,-60 C {50 + at * 3},-60 {46 + at * 5},0 {34 + at * 9},{84 - at * 7}", figure.roots, 11)
            canvas.line(f"M -30,-40 C -50,0 -44,40 {-30 - at * 9},{88 - at * 3}", figure.roots, 11)


def draw_front(canvas: Canvas, figure: Figure) -> None:
    style = STYLES[figure.parts.hair]
    if figure.parts.hair == "braid":
        _braid(canvas, figure)
    canvas.piece(style.front, figure.dye, 3.2)
    canvas.fill(style.sheen, figure.glint)
    match figure.parts.hair:
        case "bald" | "receding":
            canvas.fill("M 4,-66 C 18,-68 32,-60 37,-48 C 28,-56 16,-62 4,-66 Z", alpha("#fff0dc", 0.3))
        case "shaved":
            canvas.fill(_SCALP, mix(figure.dye, figure.shade, 0.4))
        case "coils":
            _ringlets(canvas, figure, (0, -42), (38, 28), range(30, 170, 22), 3)
        case "afro":
            _ringlets(canvas, figure, (-5, -32), (59, 55), range(20, 200, 18), 4.5)
            _ringlets(canvas, figure, (-2, -32), (44, 38), range(40, 170, 24), 4)
        case "curls":
            _ringlets(canvas, figure, (0, -24), (48, 44), range(24, 176, 19), 5.5)
        case "cornrows":
            _cornrows(canvas, figure)
        case "locs":
            _locs(canvas, figure)


def _ringlets(
    canvas: Canvas, figure: Figure, centre: tuple[int, int], reach: tuple[int, int], degrees: range, size: float
) -> None:
    for angle in map(math.radians, degrees):
        x = centre[0] + reach[0] * math.cos(angle)
        y = centre[1] - reach[1] * math.sin(angle)
        canvas.line(f"M {x - size},{y + 1} Q {x},{y - size * 1.4} {x + size},{y + 1}", figure.glint, 2)


def _braid(canvas: Canvas, figure: Figure) -> None:
    canvas.fill("M -46,22 L -38,36 L -44,60 L -56,40 Z", figure.roots)
    for at in reversed(range(12)):
        across = (1.1 - at * 0.035) * (1 if at % 2 else -1)
        with canvas.moved(-47 - 7 * math.sin(at * 0.3), 38 + at * 9, across):
            strand = "M 11,-12 C 16,2 8,12 -4,15 C -7,4 0,-8 11,-12 Z"
            canvas.piece(strand, mix(figure.dye, figure.glint, 0.7 * (at % 2)), 1.6)


def _cornrows(canvas: Canvas, figure: Figure) -> None:
    canvas.piece(_CROP, figure.dye, 2)
    partings = (
        "M -37,-27 Q -48,-30 -58,-18 M -30,-43 Q -44,-52 -58,-38 M -17,-50 Q -30,-70 -52,-58 "
        "M -2,-51 Q -10,-78 -36,-75 M 14,-51 Q 12,-80 -14,-84 M 29,-50 Q 31,-74 10,-84 M 42,-44 Q 47,-64 30,-78"
    )
    with canvas.within(_CROP):
        canvas.line(partings, mix(figure.dye, figure.skin, 0.7), 2)


def _locs(canvas: Canvas, figure: Figure) -> None:
    for at in range(5):
        end = f"{-43 - at * 6},{38 + at * 9}"
        lock = f"M {16 - at * 4},{-55 - at * 6} C {-34 - at * 6},{-56 - at * 9} {-44 - at * 7},{-40 - at * 3} {end}"
        canvas.line(lock, mix(figure.dye, figure.glint, 0.6 * (at % 2)), 9.5)
    for at in range(3):
        end = f"{53 + at * 5},{14 + at * 20}"
        lock = f"M {20 - at * 3},{-56 - at * 10} C {44 + at * 5},{-58 - at * 10} {52 + at * 5},-40 {end}"
        canvas.line(lock, mix(figure.dye, figure.glint, 0.6 * (at % 2)), 9.5)
