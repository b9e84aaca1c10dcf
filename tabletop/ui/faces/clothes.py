"""Draws the shoulders, the neck and the clothes, which are of the character's colour."""

from collections.abc import Callable

from tabletop.ui.faces.canvas import GOLD, NIGHT, PAPER, Canvas, alpha, mix, oval
from tabletop.ui.faces.figure import Figure


def draw_body(canvas: Canvas, figure: Figure) -> None:
    reach, (left, right) = figure.build.shoulders, _neckline(figure)
    trunk = (
        f"M {left},84 C -46,102 {28 - reach},104 {12 - reach},120 C {-reach},132 {-reach - 4},170 {-reach - 6},204 "
        f"L {reach},204 C {reach - 2},170 {reach - 6},136 {reach - 18},123 C {reach - 34},108 42,104 {right},86 Z"
    )
    canvas.fill(trunk, figure.cloth)
    with canvas.within(trunk):
        canvas.fill("M -140,70 L -40,70 C -62,120 -66,160 -56,206 L -140,206 Z", alpha(NIGHT, 0.28))
    arms = f"M {reach - 34},150 Q {reach - 28},176 {reach - 30},204 L {reach - 35},204 Z "
    canvas.fill(arms + f"M {34 - reach},150 Q {26 - reach},176 {28 - reach},204 L {33 - reach},204 Z", figure.fold)
    if figure.parts.clothes == "coat":
        canvas.fill(f"M {left - 5},64 L {right + 4},68 L {right + 6},110 L {left - 7},110 Z", figure.fold)
    _neck(canvas, figure)
    _CLOTHES[figure.parts.clothes](canvas, figure)


def _neckline(figure: Figure) -> tuple[float, float]:
    return -figure.neck - 7, figure.neck + 2


def _neck(canvas: Canvas, figure: Figure) -> None:
    (left, right), chin = _neckline(figure), figure.build.chin
    neck = f"M {left},20 L {left + 2},76 L {left - 1},88 C -20,110 -6,122 4,130 C 12,120 {right - 2},106 {right},88 "
    neck += f"L {right - 2},76 L {right},20 Z"
    canvas.fill(neck, figure.skin)
    with canvas.within(neck):
        canvas.fill(
            f"M -50,10 L 50,10 L 40,{chin + 4} C 20,{chin + 22} -10,{chin + 28} -50,{chin + 34} Z",
            mix(figure.shade, figure.crease, 0.28),
        )


def _jumper(canvas: Canvas, figure: Figure) -> None:
    left, right = _neckline(figure)
    canvas.fill(f"M {left - 4},92 L {right + 4},92 L 30,134 L -30,134 Z", figure.cloth)
    roll = f"M {left - 2},74 C -10,90 12,90 {right + 2},79 L {right + 6},100 C 14,113 -14,112 {left - 6},96 Z"
    canvas.piece(roll, figure.facing)
    canvas.line("M -52,146 Q 4,170 62,146 M -54,158 Q 4,182 64,158", alpha(figure.own, 0.5), 4)


def _shirt_front(canvas: Canvas, figure: Figure, tie: bool) -> None:
    left, right = _neckline(figure)
    dip = "C -14,110 14,112" if tie else "L 4,126 L"
    canvas.fill(f"M {left - 2},88 {dip} {right + 2},90 L 36,130 L 8,204 L -4,204 L -40,130 Z", "#e4dccb")
    if tie:
        canvas.piece(
            "M -4,106 L 12,106 L 9,121 L 15,170 L 4,190 L -7,170 L -1,121 Z", mix(figure.trim, "#8a2a20", 0.45)
        )
    meet = "4,106" if tie else "-4,116"
    canvas.piece(f"M {left},78 C -18,94 -10,102 {meet} L -15,126 L {left - 7},92 Z", PAPER)
    meet = "4,106" if tie else "10,116"
    canvas.piece(f"M {right},80 C 18,94 14,102 {meet} L 21,124 L {right + 6},92 Z", PAPER)


def _lapels(canvas: Canvas, figure: Figure, top: float) -> None:
    left, right = _neckline(figure)
    near = f"M {left - 5},{top} L {left - 24},{top + 16} L -56,124 L -42,130 L -50,144 L 2,204 L 4,190 "
    canvas.piece(near + f"C -18,150 {left},120 {left - 5},{top} Z", figure.facing)
    far = f"M {right + 4},{top + 4} L {right + 20},{top + 18} L 54,124 L 42,130 L 49,144 L 4,204 L 2,190 "
    canvas.piece(far + f"C 22,150 {right + 2},120 {right + 4},{top + 4} Z", figure.facing)


def _shirt(canvas: Canvas, figure: Figure) -> None:
    _shirt_front(canvas, figure, tie=False)
    _lapels(canvas, figure, 88)


def _tie(canvas: Canvas, figure: Figure) -> None:
    _shirt_front(canvas, figure, tie=True)
    _lapels(canvas, figure, 88)


def _coat(canvas: Canvas, figure: Figure) -> None:
    left, right = _neckline(figure)
    under = f"M {left - 2},88 C -14,110 14,112 {right + 2},90 L 36,130 L 8,204 L -4,204 L -40,130 Z"
    canvas.fill(under, mix(figure.trim, "#8a7a70", 0.3))
    _lapels(canvas, figure, 64)


def _scarf(canvas: Canvas, figure: Figure) -> None:
    left, right = _neckline(figure)
    fold = mix(figure.trim, "#5a1c30", 0.3)
    canvas.piece("M 2,112 L 34,104 C 42,130 42,152 50,176 L 20,186 C 18,160 8,140 2,112 Z", fold)
    canvas.line("M 19,165 L 43,157 M 17,157 L 41,149", figure.trim, 3)
    canvas.line(
        " ".join(f"M {23 + at * 6},{184 - at * 2} L {25 + at * 6.4},{193 - at * 2}" for at in range(5)), fold, 2.6
    )
    lower = "M -42,88 C -20,104 20,104 38,88 C 48,94 48,104 42,111 C 20,140 -26,136 -48,108 C -54,100 -50,92 -42,88 Z"
    canvas.piece(lower, mix(figure.trim, fold, 0.55))
    upper = f"M {left},70 C -16,88 12,90 {right},76 C 38,76 41,88 36,96 C 14,116 -22,110 -41,90 "
    canvas.piece(upper + f"C -46,80 -40,70 {left},70 Z", figure.trim)
    canvas.fill("M -34,84 C -18,98 6,102 26,94 C 6,106 -20,101 -34,84 Z", fold)


def _robe(canvas: Canvas, figure: Figure) -> None:
    left, right = _neckline(figure)
    under = f"M {left},82 C -22,104 -4,124 20,144 L 10,158 C -14,138 -36,112 {left - 12},91 Z"
    canvas.piece(under, mix(figure.own, figure.cloth, 0.25))
    over = f"M {right},84 C 20,112 -4,150 -44,204 L -24,204 C 10,158 34,120 {right + 12},93 Z"
    canvas.piece(over, mix(figure.own, PAPER, 0.4))


def _jacket(canvas: Canvas, figure: Figure) -> None:
    (left, right), reach = _neckline(figure), figure.build.shoulders
    canvas.line("M 4,140 L 4,204", figure.fold, 4)
    collar = f"M {left - 1},76 L 4,124 L {right + 1},80 L {right + 13},98 L 4,146 L {left - 13},94 Z"
    canvas.piece(collar, PAPER)
    canvas.line(f"M 48,114 C 56,116 {reach - 30},122 {reach - 24},138 L {reach - 14},202", figure.own, 5)


def _overalls(canvas: Canvas, figure: Figure) -> None:
    left, right = _neckline(figure)
    canvas.fill(f"M {left},96 C -14,114 14,114 {right},96 L 18,136 L -12,136 Z", "#d8d2c4")
    canvas.line("M 4,134 L 4,204", figure.fold, 3)
    canvas.piece(f"M {left},80 L 4,136 L -20,122 L -30,132 L {left - 14},94 Z", figure.felt)
    canvas.piece(f"M {right},83 L 4,136 L 24,122 L 33,130 L {right + 13},96 Z", figure.felt)
    canvas.piece("M 24,150 L 56,148 L 56,162 L 24,164 Z", PAPER, 1.5)
    canvas.line("M 30,157 L 50,155.5", figure.fold, 2.6)
    canvas.line("M -48,152 L -16,154 L -16,182 L -46,180 Z", figure.fold, 2)


def _cloak(canvas: Canvas, figure: Figure) -> None:
    (left, right), reach = _neckline(figure), figure.build.shoulders
    far = f"M {right - 2},82 C 50,98 {reach - 18},102 {reach - 6},144 C 60,166 24,150 2,124 "
    canvas.piece(far + f"C 14,112 {right},98 {right - 2},82 Z", figure.facing)
    near = f"M {left + 2},80 C -52,98 {10 - reach},100 {-reach},144 C -66,170 -16,156 8,124 "
    canvas.piece(near + f"C -12,112 {left},98 {left + 2},80 Z", mix(figure.cloth, figure.facing, 0.5))
    if figure.parts.hat not in ("hood", "hijab"):
        canvas.piece(oval(4, 126, 9), GOLD)
        canvas.fill(oval(4, 126, 4), figure.fold)


def _armour(canvas: Canvas, figure: Figure) -> None:
    (left, right), reach = _neckline(figure), figure.build.shoulders
    canvas.piece(f"M {left - 14},92 C -14,110 16,110 {right + 14},94 L 50,122 C 24,152 -26,152 -56,120 Z", "#78839a")
    gorget = f"M {left - 3},78 C -12,94 14,94 {right + 3},80 L {right + 9},102 C 16,120 -16,120 {left - 9},100 Z"
    canvas.piece(gorget, "#a3adbf")
    near = f"M -58,102 C {10 - reach},100 {-reach - 6},126 {-reach - 8},164 C -84,164 -60,144 -58,102 Z"
    canvas.piece(near, "#5c667e")
    canvas.piece(f"M 54,104 C {reach - 14},104 {reach},128 {reach + 2},164 C 80,164 56,144 54,104 Z", "#8f9ab0")


_CLOTHES: dict[str, Callable[[Canvas, Figure], None]] = {
    "jumper": _jumper,
    "shirt": _shirt,
    "tie": _tie,
    "coat": _coat,
    "scarf": _scarf,
    "robe": _robe,
    "jacket": _jacket,
    "overalls": _overalls,
    "cloak": _cloak,
    "armour": _armour,
}
