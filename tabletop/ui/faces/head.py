"""Draws a human head: the skin, the eyes, the nose, the mouth, a beard, and what is worn on the face."""

from typing import NamedTuple

from tabletop.ui.faces.canvas import GOLD, NIGHT, PAPER, Canvas, alpha, mix, oval, rounded
from tabletop.ui.faces.figure import Figure

_LASH = "#1d1220"


class Eye(NamedTuple):
    height: float
    brow: float  # its thickness
    tilt: float = 0
    lashes: bool = False


_EYES = {
    "level": Eye(1, 4.1),
    "lashes": Eye(1.06, 3.3, 0.03, True),
    "keen": Eye(0.8, 4.3, 0.07),
    "fine": Eye(0.84, 2.8, 0.09, True),
    "bright": Eye(1.18, 3),
    "stern": Eye(0.9, 5.5),
}
_NOSES = {"straight": 1, "button": 0.8, "wide": 1.28, "aquiline": 1.02}
_LIPS = {"even": 1, "thin": 0.7, "full": 1.4, "painted": 1.25}
_FRECKLES = ((-21, 16), (-14, 19), (-7, 15), (-18, 23), (-9, 22), (31, 16), (37, 19), (41, 14), (33, 22))


def draw_head(canvas: Canvas, figure: Figure) -> None:
    _skin(canvas, figure)
    _lines(canvas, figure)
    for x, across in ((-11, -1.06), (31, 0.93)):
        with canvas.moved(x, 1, across, 1.06):  # so that +x is towards the outer corner
            _eye(canvas, figure, 1 if across > 0 else -1)
            _brow(canvas, figure, far=across > 0)
    _beard(canvas, figure)
    _mouth(canvas, figure)
    _moustache(canvas, figure)
    with canvas.moved(0, -2, 1, 0.9 if figure.parts.age == "child" else 1.02):
        _nose(canvas, figure)


def _skin(canvas: Canvas, figure: Figure) -> None:
    canvas.fill(figure.outline, figure.skin)
    with canvas.within(figure.outline):
        lit = "M 60,-80 L 24,-80 C 40,-56 42,-36 43,-14 C 45,6 44,14 42,24 C 41,40 36,56 26,80 L 60,80 Z"
        canvas.fill(lit, mix(figure.skin, "#ffe6c8", 0.13))
        cheek = "C -34,6 -33,16 -25,28 C -19,42 -16,58 -4,80" if figure.years else "C -35,14 -30,50 -2,80"
        canvas.fill(f"M -70,-90 L -14,-90 C -28,-56 -33,-30 -32,-10 {cheek} L -70,80 Z", figure.shade)
        blush = alpha("#d8484a", 0.04 if figure.mood in ("triumph", "pleased") else 0.024)
        for radius in range(6, 18, 2):
            canvas.fill(oval(-15, 23, radius, radius * 0.7) + oval(39, 22, radius * 0.7), blush)


def _lines(canvas: Canvas, figure: Figure) -> None:
    """Of age, of worry, and of what life has left."""
    if figure.years:
        canvas.line("M -3,29 Q -9,35 -10,43 M 29,29 Q 34,34 34,41", alpha(figure.crease, 0.16 * figure.years), 1.5)
    if figure.years > 1:
        canvas.line("M -14,-31 Q 10,-36 32,-31 M -8,-38 Q 10,-42 27,-38", alpha(figure.crease, 0.26), 1.4)
    if figure.expression.sweat:
        canvas.line("M 7,-25 Q 9,-20 8,-15 M 14,-25 Q 12,-20 13,-15", alpha(figure.crease, 0.35), 1.3)
    match figure.parts.mark:
        case "freckles":
            canvas.fill("".join(oval(x, y, 1.15) for x, y in _FRECKLES), alpha(mix(figure.crease, "#a8552a", 0.6), 0.6))
        case "mole":
            canvas.fill(oval(-13, 30, 1.7), figure.crease)
        case "scar":
            canvas.line("M -22,-27 L -19,-8 M -17,9 L -15,21", mix(figure.skin, "#ffe0d8", 0.5), 2.1)


def _eye(canvas: Canvas, figure: Figure, side: int) -> None:
    eye, mood, expression = _EYES[figure.parts.eyes], figure.mood, figure.expression
    socket = f"M -12,0 C -11,{-11 + expression.inner_brow * 0.6} 8,{-13 + expression.outer_brow * 0.5} 14,-2 "
    canvas.fill(socket + "C 6,-3 -4,-3 -12,0 Z", alpha(figure.shade, 0.4 if eye.tilt > 0.05 else 0.75))
    if figure.years or expression.sweat:
        canvas.line("M -6,8.5 Q 2,11.5 9,7", alpha(figure.crease, 0.2 + 0.13 * expression.sweat), 1.4)
    if figure.years > 1:
        canvas.line("M 13,3 L 16,5.5", alpha(figure.crease, 0.35), 1.2)
    opened = expression.eyes * (max(eye.height, 1.15) if figure.parts.age == "child" else eye.height)
    if not opened:
        canvas.fill("M -10,0 C -4,4.5 5,4.5 12,-1 C 6,8 -5,8 -10,0 Z", _LASH)
        return
    top = -7.4 * opened
    low = 4.8 * min(opened, 1.3) * (0.6 if mood == "triumph" else 1)
    corner = -14 * eye.tilt
    white = f"M -9.5,1.2 C -6,{top} 5,{top} 10.5,{corner} C 6,{low} -4,{low + 0.6} -9.5,1.2 Z"
    canvas.fill(white, mix(figure.skin, "#fff8f0", 0.8))
    radius = 4.2 if mood in ("shock", "dread") else 5
    gaze = side * (2.8 if mood == "sly" else 0.7)
    with canvas.within(white):
        canvas.fill(oval(gaze, -1, radius), figure.iris)
        canvas.fill(oval(gaze, -1.2, radius * 0.56), "#170d16")
        canvas.fill(oval(gaze + side * 1.8, -2.3 * min(1, opened), 1.15), "#ffffff")
    tip = f"14.2,{corner - 2.4}" if eye.lashes else f"11.8,{corner + 0.2}"
    lid = f"M -10.2,1.6 C -7,{top - 2.4} 5,{top - 2.8} {tip} L 10.4,{corner + 0.9} "
    canvas.fill(lid + f"C 5,{top + 0.6} -6,{top + 0.6} -10.2,1.6 Z", _LASH)


def _brow(canvas: Canvas, figure: Figure, far: bool) -> None:
    thick = _EYES[figure.parts.eyes].brow
    inner = -13 + figure.expression.inner_brow
    outer = -13.5 + figure.expression.outer_brow
    if figure.mood == "sly" and far:
        inner, outer = -17, -20
    arch = (inner + outer) / 2 - (1 if figure.expression.sweat else 4.5)
    pale_on_dark = figure.parts.dye in ("white", "grey") and figure.skin.lightnessF() < 0.55
    canvas.fill(
        f"M -12,{inner + thick * 0.45} L -11.5,{inner - thick * 0.6} "
        f"Q 0,{arch - thick * 0.5} 7,{(arch + outer) / 2 - thick * 0.7} Q 12,{outer - 2} 15,{outer + 2} "
        f"Q 6,{arch + thick * 0.55} -12,{inner + thick * 0.45} Z",
        mix(figure.dye, _LASH, 0.1 if pale_on_dark else 0.42),
    )


def _nose(canvas: Canvas, figure: Figure) -> None:
    width = _NOSES[figure.parts.nose]
    left, right = 13 - 10 * width, 15 + 9 * width
    bridge = {"button": "7,2", "wide": "5,-4"}.get(figure.parts.nose, "3,-9")
    hooked = figure.parts.nose == "aquiline"
    canvas.fill(
        f"M {bridge} C 9,-1 10,8 {left},21 C {left - 2 - 3 * width},26 {left - 1},29.5 {13 - 6 * width},29.5 "
        f"Q 14,{37 if hooked else 34} {15 + 5 * width},29.5 Q {right},28 {right},25 "
        f"Q 17,{31 if hooked else 28} 11,25 C {'14,16 19,2' if hooked else '10,20 14,4'} {bridge} Z",
        figure.shade,
    )
    nostrils = f"M {13 - 8 * width},26.5 Q 9,24.5 12.5,29 Q 8,28 {13 - 8 * width},26.5 Z "
    canvas.fill(nostrils + f"M 17,29 Q 20,25.5 {15 + 7.5 * width},26.5 Z", figure.crease)
    shine = "M 15,2 C 17,10 21,16 21.5,21 C 20,24 16.5,23.5 16,21 C 16.5,14 16,8 15,2 Z"
    canvas.fill(shine, mix(figure.skin, "#fff0dc", 0.24))


def _mouth(canvas: Canvas, figure: Figure) -> None:
    smile, gape, y = figure.expression.smile, figure.expression.gape, figure.mouth_y
    plump = _LIPS[figure.parts.mouth] * (0.75 if gape else 1)
    half = figure.expression.mouth_width * (0.85 if figure.parts.age == "child" else 1)
    left, right = 12 - half, 12 + half * 0.92
    left_y = y - smile * (0.1 if figure.mood == "sly" else 1)
    right_y = y - smile * (1.35 if figure.mood == "sly" else 1)
    upper = y + 1.2 - (gape * 0.5 if smile < 0 else 0)
    lower = y + 1.2 + gape * (1.6 if smile > 0 else 1.1)
    lip = mix(figure.skin, "#a8283f", {"painted": 0.75, "full": 0.34}.get(figure.parts.mouth, 0.26))
    chin_side = lower + 7.5 * plump
    canvas.fill(
        f"M {left + 1},{left_y} C {left + 4},{chin_side} {right - 3},{chin_side} {right - 1},{right_y} Z",
        mix(lip, "#ffd8c8", 0.1),
    )
    canvas.fill(
        f"M {left},{left_y} Q 5,{upper - 3 * plump} 9.5,{upper - 4.2 * plump} L 13,{upper - 3.2 * plump} "
        f"L 16.5,{upper - 4.2 * plump} Q 21,{upper - 3 * plump} {right},{right_y} "
        f"C {right - 7},{upper + 1} {left + 7},{upper + 1} {left},{left_y} Z",
        mix(lip, "#30101f", 0.3),
    )
    parting = f"M {left},{left_y} C {left + 7},{upper} {right - 7},{upper} {right},{right_y} "
    if gape:
        inside = parting + f"C {right - 4},{lower + 1} {left + 5},{lower + 1} {left},{left_y} Z"
        canvas.fill(inside, "#34101f")
        with canvas.within(inside):
            canvas.fill(oval(12, y - 6, 26, 11.4 if smile > 0 else 8), "#f8f0e6")
    canvas.line(parting, mix(figure.crease, "#30101f", 0.5), 1.4)


def _beard(canvas: Canvas, figure: Figure) -> None:
    style, chin, y = figure.parts.beard, figure.build.chin, figure.mouth_y
    if style == "goatee":
        tuft = f"M -8,{y} L -4,{y} Q -2,{y + 14} 12,{y + 14} Q 26,{y + 14} 27,{y} L 31,{y} "
        canvas.piece(
            tuft + f"C 34,{chin - 4} 25,{chin + 6} 12,{chin + 6} C -2,{chin + 6} -11,{chin - 4} -8,{y} Z", figure.dye, 1
        )
    if style not in ("stubble", "beard", "long-beard"):
        return
    low = chin + (36 if style == "long-beard" else 10)
    beard = (
        "M -50,4 L -42,4 C -38,24 -24,34 -10,36 C 0,30 26,30 33,35 C 42,32 47,24 49,14 "
        f"C 54,42 48,{low - 14} 28,{low - 2} Q 12,{low + 5} -6,{low - 2} C -38,{low - 12} -53,44 -50,4 Z"
    )
    if style == "stubble":
        with canvas.within(figure.outline):
            canvas.fill(beard, alpha(mix(figure.dye, "#30283c", 0.4), 0.26))
        return
    canvas.piece(beard, figure.dye)
    with canvas.within(beard):
        canvas.fill("M -60,0 L -34,0 C -26,40 -18,70 0,120 L -60,120 Z", alpha(NIGHT, 0.2))
    strands = f"M 6,{low - 14} L 8,{low - 5} M 19,{low - 15} L 18,{low - 6} M 33,{low - 23} L 29,{low - 13}"
    canvas.line(strands, figure.glint, 1.6)
    gape = figure.expression.gape
    canvas.fill(oval(12.5, y + 2 + gape * 0.4, 13.5, 6.2 + gape * 0.55), figure.shade)


def _moustache(canvas: Canvas, figure: Figure) -> None:
    if figure.parts.beard in ("beardless", "stubble"):
        return
    ends = figure.mouth_y + 1 - max(0, figure.expression.smile)
    shape = f"M 13,33 C 4,29 -6,33 -10,{ends} C -2,42 8,41 13,38 C 18,41 27,42 33,{ends} C 30,33 22,29 13,33 Z"
    canvas.piece(shape, mix(figure.dye, "#ffffff", 0.05), 1)


def draw_ear(canvas: Canvas, figure: Figure) -> None:
    canvas.fill("M -45,0 C -50,-10 -61,-7 -60,5 C -59,16 -54,26 -44,25 Z", figure.shade)
    canvas.line("M -50,3 C -55,-2 -57,6 -51,16", alpha(figure.crease, 0.55), 2)


def draw_earring(canvas: Canvas, figure: Figure) -> None:
    if figure.parts.mark == "stud":
        canvas.piece(oval(-50, 23, 3.6), PAPER, 1)
    elif figure.parts.mark == "hoop":
        canvas.line(oval(-50, 34, 7, 11), GOLD, 3)


def draw_glasses(canvas: Canvas, figure: Figure) -> None:
    match figure.parts.glasses:
        case "spectacles":
            lenses = oval(-11, 2, 15.5, 13.5) + oval(33, 2, 14, 13.5)
            frame = "#7a5426" if figure.skin.lightnessF() > 0.6 else "#e6bd68"
        case "frames":
            lenses = rounded(-27, -9, 32, 23, 8) + rounded(19, -9, 29, 23, 8)
            frame = "#1d1624"
        case "eyepatch":
            canvas.line("M -48,14 L -11,-4 L 47,-27", "#241c2b", 2.6)
            canvas.piece("M -25,-4 Q -12,-13 2,-9 C 4,6 -4,14 -11,14 C -20,14 -25,6 -25,-4 Z", "#241c2b", 1.5)
            return
        case _:
            return
    canvas.fill(lenses, alpha("#dff0ff", 0.12))
    canvas.line(lenses + "M 5,-1 Q 12,-5 19,-1 M -27,-2 L -45,-4", frame, 2.3)


def draw_sweat(canvas: Canvas, figure: Figure) -> None:
    for x, y, size in ((38, -27, 0.8), (-33, -15, 0.9))[: figure.expression.sweat]:
        with canvas.moved(x, y, size, size):
            canvas.piece("M 0,-6 C 2,0 5,4 5,8 C 5,14 -5,14 -5,8 C -5,4 -2,0 0,-6 Z", "#cfeaff", 1.2)
            canvas.fill(oval(1.6, 7.5, 1.2, 2), "#ffffff")
