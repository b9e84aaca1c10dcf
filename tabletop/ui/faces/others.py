"""Draws the heads of those who are not human: a shadow, a machine and a beast."""

from PySide6.QtGui import QColor

from tabletop.ui.faces.canvas import NIGHT, PAPER, Canvas, alpha, mix, oval, rounded
from tabletop.ui.faces.figure import Figure


def draw_other_head(canvas: Canvas, figure: Figure) -> None:
    {"shadow": _shadow, "machine": _machine, "beast": _beast}[figure.parts.form](canvas, figure)


def _lit_eyes(canvas: Canvas, figure: Figure, light: QColor) -> None:
    expression = figure.expression
    height = 1.5 + 7 * expression.eyes
    for x, across in ((-11, -1.0), (31, 0.9)):
        with canvas.moved(x, 2, across):
            inner = 2 + expression.inner_brow * 0.8
            outer = -3 + expression.outer_brow * 0.8
            eye = f"M -11,{inner} Q 0,{-height} 12,{outer} Q 3,{height + 2} -11,{inner} Z"
            for width in (12, 8, 4):
                canvas.line(eye, alpha(light, 0.09), width)
            canvas.fill(eye, mix(light, "#ffffff", 0.45))


def _shadow(canvas: Canvas, figure: Figure) -> None:
    canvas.fill(figure.outline, figure.skin)
    with canvas.within(figure.outline):
        for reach in range(30, 80, 6):
            canvas.fill(oval(-6, -34, reach * 1.3, reach), alpha(NIGHT, 0.16))
    _lit_eyes(canvas, figure, figure.own)


def _machine(canvas: Canvas, figure: Figure) -> None:
    canvas.line("M -22,-70 L -28,-100", figure.shade, 4)
    canvas.fill(oval(-28, -102, 6), figure.own)
    shell = "M -52,-30 C -52,-88 52,-88 52,-30 L 52,30 C 50,56 36,70 12,70 C -22,70 -50,58 -52,28 Z"
    canvas.fill(shell, figure.skin)
    with canvas.within(shell):
        canvas.fill("M -70,-90 L -10,-90 C -40,-50 -40,40 -14,80 L -70,80 Z", alpha(NIGHT, 0.25))
    canvas.fill("M 6,-64 C 22,-64 38,-54 42,-40 C 32,-50 20,-58 6,-64 Z", alpha(PAPER, 0.5))
    canvas.piece(oval(-51, 4, 11, 18), figure.felt)
    canvas.piece(rounded(-32, -19, 86, 42, 16), "#141626", 1.5)
    _lit_eyes(canvas, figure, figure.own)
    canvas.line(" ".join(f"M {x},41 L {x},53" for x in range(-4, 32, 8)), "#2a2f45", 3.4)


def _beast(canvas: Canvas, figure: Figure) -> None:
    horn, hide = "#d9cdb0", figure.skin
    mane = (
        "M -40,-60 L -74,-34 L -64,-22 L -88,12 L -72,18 L -92,62 L -70,60 L -76,106 L -48,94 L -36,132 L -12,114 "
        "L 6,146 L 22,112 L 46,126 L 50,90 L 72,94 L 64,56 L 80,54 L 64,16 L 74,8 L 50,-44 Z"
    )
    canvas.piece(mane, mix(hide, NIGHT, 0.4), 5)
    canvas.piece("M 26,-62 C 52,-66 60,-86 52,-116 C 86,-92 80,-48 44,-34 Z", mix(horn, NIGHT, 0.15))
    canvas.piece(
        "M -52,-20 C -52,-84 50,-84 52,-22 L 58,16 L 42,44 C 40,70 30,80 14,80 C -4,80 -16,70 -20,52 L -58,20 Z", hide
    )
    canvas.piece("M -16,-62 C -50,-64 -62,-88 -52,-120 C -94,-96 -86,-42 -40,-32 Z", horn)
    muzzle = "M 6,-20 L 18,-20 C 20,10 40,26 40,48 C 40,80 -12,82 -12,48 C -12,26 6,10 6,-20 Z"
    canvas.piece(muzzle, mix(hide, PAPER, 0.16))
    canvas.fill("M 2,32 Q 15,26 28,32 Q 26,44 15,47 Q 4,44 2,32 Z", "#14101f")
    canvas.line("M -6,58 Q 6,62 15,54 Q 24,62 35,58 M 15,46 L 15,54", "#14101f", 2.4)
    canvas.fill("M -3,60 L 5,60 L 1,73 Z M 25,60 L 32,60 L 29,72 Z", PAPER)
    canvas.fill("M -32,-14 L 4,-2 L -4,12 L -26,8 Z M 50,-14 L 20,-2 L 26,12 L 46,8 Z", alpha(NIGHT, 0.6))
    _lit_eyes(canvas, figure, QColor("#f5b93a"))
