"""Draws what is worn on the head, and says how much of the hair each kind leaves to be seen."""

from collections.abc import Callable

from msgspec.structs import replace

from tabletop.faces import COVERS_HAIR, Likeness
from tabletop.ui.faces.canvas import GOLD, NIGHT, PAPER, Canvas, alpha, mix, oval, rounded
from tabletop.ui.faces.figure import Figure

_ALL = "M -200,-200 L 200,-200 L 200,220 L -200,220 Z"
_BELOW_A_HAT = "M -50,-50 L 47,-54 C 56,-36 70,-22 74,10 L 110,220 L -120,220 L -96,30 C -92,-6 -66,-24 -50,-50 Z"
_HOOD_OPENING = "M 12,-68 C 42,-52 58,-20 58,16 C 58,56 30,92 4,112 C -26,90 -50,56 -49,14 C -48,-24 -24,-56 12,-68 Z"
COVERS_EARS = ("hijab", "hood")


def room_for_hair(hat: str) -> str:
    """The shape outside which no hair shows. It is empty if none does."""
    if hat in COVERS_HAIR:
        return ""
    if hat == "hood":
        return _HOOD_OPENING
    return _ALL if hat in ("bareheaded", "band", "goggles") else _BELOW_A_HAT


def as_worn(parts: Likeness) -> Likeness:
    """A hat presses an afro down into curls."""
    pressed = parts.hair == "afro" and room_for_hair(parts.hat) != _ALL
    return replace(parts, hair="curls") if pressed else parts


def draw_behind(canvas: Canvas, figure: Figure) -> None:
    if figure.parts.hat == "hood":
        canvas.fill(oval(0, 14, 66, 92), mix(figure.felt, NIGHT, 0.8))


def draw_headwear(canvas: Canvas, figure: Figure) -> None:
    if figure.parts.hat != "bareheaded":
        _HATS[figure.parts.hat](canvas, figure)


def _band(canvas: Canvas, figure: Figure) -> None:
    band = "M -53,-8 C -58,-46 -26,-70 8,-69 C 36,-68 54,-48 50,-22 C 46,-44 32,-58 8,-58 C -20,-58 -46,-40 -53,-8 Z"
    canvas.piece(band, figure.trim)


def _beanie(canvas: Canvas, figure: Figure) -> None:
    canvas.piece("M -55,-40 C -62,-84 -30,-102 0,-100 C 36,-100 56,-78 52,-46 Z", figure.felt)
    cuff = "M -58,-48 C -26,-66 26,-69 55,-56 L 55,-32 C 26,-44 -24,-41 -57,-21 Z"
    canvas.piece(cuff, mix(figure.felt, PAPER, 0.22), 4)
    for x in range(-50, 52, 10):
        y = -57 + ((x - 14) / 64) ** 2 * 13
        canvas.line(f"M {x},{y} L {x},{y + 14}", alpha(figure.fold, 0.35), 1.8)


def _cap(canvas: Canvas, figure: Figure) -> None:
    canvas.piece("M -56,-24 C -64,-70 -34,-92 2,-91 C 36,-90 56,-72 53,-42 C 20,-48 -24,-42 -56,-24 Z", figure.felt)
    canvas.line("M -2,-90 C -18,-78 -24,-60 -22,-40", alpha(NIGHT, 0.25), 1.8)
    canvas.fill(oval(20, -68, 9, 7), figure.trim)
    canvas.piece("M -26,-37 C 0,-54 40,-56 54,-46 C 68,-42 78,-34 80,-27 C 48,-36 10,-40 -26,-37 Z", figure.cloth, 6)


def _beret(canvas: Canvas, figure: Figure) -> None:
    canvas.piece("M -55,-48 L 50,-62 L 52,-42 C 20,-54 -24,-48 -54,-28 Z", figure.fold, 3.5)
    canvas.line("M -4,-92 L -2,-102", figure.felt, 4)
    crown = "M -58,-38 C -86,-40 -78,-82 -20,-93 C 24,-101 64,-84 60,-62 C 58,-54 52,-52 48,-53 "
    canvas.piece(crown + "C 14,-62 -28,-54 -58,-38 Z", figure.felt)
    canvas.fill("M -54,-66 C -34,-86 14,-94 42,-80 C 10,-86 -26,-80 -54,-66 Z", mix(figure.felt, PAPER, 0.2))


def _brim(canvas: Canvas, figure: Figure) -> None:
    felt = mix(figure.cloth, "#57402f", 0.65)
    canvas.piece("M -52,-44 L -45,-92 C -30,-108 -10,-98 2,-98 C 14,-102 34,-106 42,-92 L 51,-48 Z", felt)
    canvas.fill("M -49.5,-63 C -20,-59 24,-61 47.5,-67 L 51,-46 L -52,-42 Z", figure.felt)
    brim = "M -92,-38 C -60,-52 40,-54 90,-58 C 84,-38 40,-33 0,-33 C -40,-32 -76,-22 -92,-38 Z"
    canvas.piece(brim, mix(felt, "#fff0d8", 0.16), 6)


def _peak(canvas: Canvas, figure: Figure) -> None:
    canvas.piece("M -55,-46 C -76,-62 -66,-84 -30,-92 C 10,-102 60,-100 69,-83 C 72,-72 60,-60 52,-50 Z", "#e9e2d0")
    canvas.fill("M -55,-46 C -68,-57 -69,-68 -64,-76 C -30,-66 30,-76 66,-72 L 52,-50 Z", "#b6afae")
    canvas.piece("M -56,-55 C -20,-65 26,-67 54,-59 L 53,-40 C 20,-46 -20,-44 -55,-32 Z", figure.fold)
    canvas.piece("M -32,-40 C 0,-50 40,-50 54,-42 L 69,-30 C 44,-26 0,-31 -32,-40 Z", "#161a30", 5)
    canvas.line("M -32,-44 C 0,-53 36,-53 52,-47", GOLD, 2.4)
    canvas.piece(oval(20, -68, 7, 8), GOLD, 1.5)


def _helmet(canvas: Canvas, figure: Figure) -> None:
    canvas.piece("M -59,-30 C -66,-76 -34,-98 2,-98 C 38,-98 62,-76 57,-40 Z", "#8f9ab0")
    canvas.fill("M -59,-30 C -66,-76 -34,-98 2,-98 C -24,-86 -36,-62 -32,-36 Z", "#69748c")
    canvas.piece("M 0,-101 L 14,-100 C 28,-84 30,-64 28,-46 L 14,-46 C 16,-66 12,-86 0,-101 Z", figure.felt, 1.5)
    canvas.piece("M -68,-24 C -40,-50 30,-58 62,-44 L 68,-32 C 26,-44 -30,-38 -68,-24 Z", "#b4bdcd", 5)


def _goggles(canvas: Canvas, figure: Figure) -> None:
    canvas.piece("M -55,-40 C -30,-60 26,-66 48,-56 L 51,-44 C 20,-54 -26,-48 -56,-26 Z", "#4a3428")
    for x, across in ((-4, 17), (32, 15)):
        canvas.piece(oval(x, -56, across, 14), "#b98d48")
        canvas.fill(oval(x, -56, across - 4, 10), "#2f5666")
        canvas.line(f"M {x - 4},-54 L {x + 3},-61", "#bfe6ee", 2.4)


def _kufi(canvas: Canvas, figure: Figure) -> None:
    cap = "M -55,-34 L -52,-66 C -40,-94 34,-96 48,-70 L 52,-42 C 22,-54 -24,-50 -55,-34 Z"
    canvas.piece(cap, "#ece5d4", 3.5)
    canvas.line("M -51,-42 C -24,-56 22,-60 49,-49 M -49,-62 C -24,-74 22,-78 46,-67", figure.felt, 2.4)
    for x in range(-42, 46, 12):
        y = -63 + ((x - 10) / 56) ** 2 * 9
        canvas.fill(f"M {x},{y - 4} L {x + 3.5},{y} L {x},{y + 4} L {x - 3.5},{y} Z", figure.felt)


def _headwrap(canvas: Canvas, figure: Figure) -> None:
    cloth = figure.trim
    canvas.piece("M -40,-70 C -62,-98 -30,-120 0,-108 C 20,-124 62,-108 46,-70 Z", mix(cloth, "#40182c", 0.3))
    wrap = "M -53,-2 C -78,-50 -60,-96 -6,-98 C 44,-102 66,-66 50,-20 C 44,-40 30,-46 10,-46 C -18,-44 -40,-30 -53,-2 Z"
    canvas.piece(wrap, cloth, 4)
    canvas.piece("M -58,-14 C -44,-56 10,-88 44,-85 L 54,-66 C 10,-66 -34,-44 -53,-2 Z", mix(cloth, PAPER, 0.25))
    canvas.line("M -58,-44 C -44,-70 -14,-88 14,-93 M 14,-54 C 30,-57 44,-51 51,-42", figure.cloth, 4)


def _turban(canvas: Canvas, figure: Figure) -> None:
    whole = "M -54,12 C -78,-30 -66,-90 10,-108 C 62,-92 68,-44 50,-6 C 44,-26 30,-38 13,-46 C -10,-34 -38,-20 -54,12 Z"
    canvas.piece(whole, mix(figure.felt, NIGHT, 0.22), 4)
    with canvas.within(whole):
        canvas.line("M 20,-56 Q 46,-46 58,-26 M 30,-70 Q 50,-62 62,-46", alpha(NIGHT, 0.25), 2)
        for at in range(4):
            rise = at * 17
            fold = f"M -80,{50 - rise} C -50,{-20 - rise} -10,{-32 - rise} {52 - at * 4},{-66 - rise * 0.8} "
            canvas.piece(fold + "L 20,-140 L -100,-100 Z", mix(figure.felt, PAPER, at * 0.07), 2)


def _hijab(canvas: Canvas, figure: Figure) -> None:
    cloth = (
        "M 0,-86 C 48,-86 64,-46 62,0 C 62,40 54,66 46,86 C 62,98 72,108 76,120 C 50,166 -40,170 -84,118 "
        "C -78,104 -66,96 -54,86 C -66,56 -70,20 -68,-10 C -66,-58 -42,-86 0,-86 Z "
        # The opening runs the other way round, which makes it a hole.
        f"M 10,-54 C -20,-52 -39,-26 -39,4 C -39,40 -14,{figure.build.chin - 2} 12,{figure.build.chin - 1} "
        f"C 32,{figure.build.chin - 2} 47,34 47.5,4 C 48,-24 38,-50 10,-54 Z"
    )
    canvas.fill("M -46,-22 C -30,-46 30,-48 50,-26 L 40,-60 L -36,-60 Z", "#e9e2d0")
    canvas.piece(cloth, figure.felt, 3)
    with canvas.within(cloth):
        side = "M -100,-90 L -20,-90 C -62,-40 -60,40 -22,84 C -50,100 -50,130 -40,170 L -100,170 Z"
        canvas.fill(side, alpha(NIGHT, 0.24))
    canvas.piece("M 52,52 C 36,96 -10,112 -60,94 C -20,128 44,112 52,52 Z", mix(figure.felt, PAPER, 0.2), 2)
    canvas.fill("M 58,102 C 30,136 -20,142 -62,120 C -20,152 36,142 58,102 Z", alpha(NIGHT, 0.3))


def _hood(canvas: Canvas, figure: Figure) -> None:
    cloth = (
        "M 4,-104 C 50,-90 76,-40 76,16 C 76,56 58,84 40,100 L 4,124 L -50,100 C -74,78 -84,44 -80,4 "
        "C -76,-52 -48,-98 4,-104 Z "
        "M 12,-68 C -24,-56 -48,-24 -49,14 C -50,56 -26,90 4,112 C 30,92 58,56 58,16 C 58,-20 42,-52 12,-68 Z"
    )
    canvas.piece(cloth, figure.cloth, 5)
    with canvas.within(cloth):
        canvas.fill("M -100,-110 L 0,-110 C -70,-50 -84,50 -10,124 L -100,124 Z", alpha(NIGHT, 0.28))
    canvas.line(_HOOD_OPENING, figure.facing, 3.5)
    canvas.piece(rounded(-3, 110, 14, 14, 7), GOLD, 1.5)


_HATS: dict[str, Callable[[Canvas, Figure], None]] = {
    "band": _band,
    "beanie": _beanie,
    "cap": _cap,
    "beret": _beret,
    "brim": _brim,
    "peak": _peak,
    "helmet": _helmet,
    "goggles": _goggles,
    "kufi": _kufi,
    "headwrap": _headwrap,
    "turban": _turban,
    "hijab": _hijab,
    "hood": _hood,
}
