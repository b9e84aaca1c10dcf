"""The colours and figures that the pictures of Nine Hours to Sunrise are made from."""

from .. import props as p
from ..brush import Brush
from ..sheet import mix

INK = "#140e26"


def planet(b: Brush, x: float, y: float, radius: float, night: str) -> None:
    b.glow(x, y, radius * 3, "#b080ff", 0.45)
    with b.at(x, y, radius / 100, -18):
        rings = [(p.ring(0, 0, size, 120, 0.17), width) for size, width in ((150, 5), (172, 4), (196, 1.5))]
        for points, width in rings:
            b.line(points[60:], "#e8c8e870", width)
        b.dot(0, 0, 100, f">{night} {night} #9868a8 #ffd8c8")
        with b.inside(p.ring(0, 0, 99.5)):
            for level in range(-90, 90, 22):
                b.line(f"-100,{level} Q 0,{level + 26} 100,{level}", f"{night}28", b.rand(3, 13))
        for points, width in rings:
            b.line(points[:61], ">#8868b090 #ffe0e0d0", width)


def spires(b: Brush, y: int, height: float, fill: str) -> None:
    for x, _ in b.scatter(20, 0, 0, 1920, 0):
        tall, wide = height * b.rand(0.3, 1) * (0.4 + x / 2400), b.rand(26, 60)
        b.shape(
            f"{x - wide * 2},{y + 6} {x - wide * 0.5},{y - tall * 0.35} "
            f"{x - 14},{y - tall} {x + wide * 0.4},{y - tall * 0.4} {x + wide * 2},{y + 6}",
            fill,
            0.06,
        )
    b.land(f"0,{y} 1930,{y}", fill, 0.03)


def hull(b: Brush, length: int, lamps: str) -> None:
    """A broken length of the ship, with its ribs showing at the left end."""
    for y in (-70, -30, 20, 66):
        b.line(f"40,{y} {b.rand(-110, -40)},{y + b.rand(-20, 20)}", "#282440", 8)
    b.shape(
        f"0,-90 {length - 90},-90 {length},-40 {length},50 {length - 60},90 20,90 -20,40 24,10 -24,-40",
        "#8888b0 #484468 #201c38",
    )
    b.shape(f"60,-90 90,-124 {length - 230},-124 {length - 190},-90", "#686890")
    b.box(30, 22, length - 34, 16, "#d87038")
    for x in range(70, length - 70, 84):
        b.box(x, -90, 9, 180, "#14102850")
        p.windows(b, x + 22, -56, 3, 2, 19, 0.45, lamps)


def beast(b: Brush, x: float, y: float, scale: float, hide: str) -> None:
    with b.at(x, y, scale):
        for u in (-110, -66, -10, 34, 90, 130):
            stride = b.rand(-34, 34)
            b.shape(
                f"{u - 20},-90 {u - 36 + stride * 0.4},-46 {u + stride - 12},0 "
                f"{u + stride + 8},0 {u - 6 + stride * 0.4},-46 {u + 24},-90",
                hide,
            )
        b.shape("-140,-140 Q -210,-140 -230,-96 -274,-140 -244,-66 Q -190,-50 -130,-76", hide)
        for i, u in enumerate((130, 76, 20, -36, -92)):
            top = (-160, -206, -232, -230, -196)[i]
            b.shape(
                f"{u - 66},-72 Q {u - 70},{top + 20} {u + 44},{top - 16} Q {u + 26},{top + 50} {u + 60},-78",
                f"{mix(hide, '#f0a8b0', 0.3)} {hide}",
            )
            b.dot(u - 12, -104, 5, "#80ffe0")
        b.dot(-198, -104, 4, "#80ffe0")


def summit(b: Brush, rim: str, rock: str) -> None:
    with b.layer(rim, -3, -2, rock=0.2):
        b.land("700,1080 1080,860 1240,740 1300,560 1390,500 1410,404 1760,396 1820,470 1930,500", f"{rock} {INK}")
    with b.layer(rim):
        b.land("0,900 500,930 1000,900 1400,960 1930,880", INK, 0.13)
