"""The colours and figures that the pictures of The Thunder Isle are made from."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix

INK = "#0e1028"
SPARK = "#70c8ff"


def storm(b: Brush, x: float, y: float, sky: str = "#141840 #34387c #8868a8") -> None:
    b.sky(sky, 780)
    b.clouds(330, 200, "#b8b0f0", "#383878", 0.1, 3.5)
    b.glow(x, y, 620, "#98a8ff", 0.8)
    b.clouds(60, 210, "#b8c0ff", "#181c48", 1, 2.6)


def mountain(b: Brush, x: float, y: float, scale: float, rim: str, fill: str) -> None:
    with b.layer(rim, 2, -3, rock=0.14), b.at(x, y, scale):
        b.shape(
            "-900,10 -560,-70 -400,-170 -310,-190 -130,-420 -80,-396 20,-390 90,-440 230,-250 380,-160 760,10",
            fill,
            0.06,
        )


def cottages(b: Brush, ground: str, count: int, size: float, wall: str, lit: float = 0.7) -> None:
    for x, y in reversed(along(ground, count)):
        p.house(b, x + b.rand(-8, 8), y + b.rand(-6, 6), size * b.rand(0.8, 1.15), size * 0.5, wall, lit)


def jar(b: Brush, x: float, y: float, size: float) -> None:
    with b.at(x, y, size / 60):
        b.box(-18, -50, 36, 50, f"#3878d8 {mix(SPARK, '#ffffff', b.rand(0, 0.7))}", 10)
        b.box(-10, -59, 20, 10, "#d08848")
        if size > 34:
            b.line([(b.rand(-9, 9), level) for level in range(-44, 0, 9)], "#ffffff", 2.5)
