"""The colours and figures that the pictures of The Bridge Will Bear One are made from."""

from .. import props as p
from ..brush import Brush
from ..sheet import mix

INK = "#0a181e"


def woods(b: Brush, y: int, haze: str, rows: int = 2) -> None:
    for row in range(rows):
        level, tone = y + row * 50, mix(haze, INK, 0.35 + row * 0.2)
        with b.layer(soft=1):
            b.land(f"0,{level} 1920,{level}", tone)
            p.forest(b, f"0,{level + 14} 1920,{level + 14}", 64 - row * 18, 110 + row * 50, tone)
        b.mist(level + 20, 70, haze, 0.7)


def stilt(b: Brush, x: float, y: float, scale: float, fill: str, flip: bool = False) -> None:
    with b.at(x, y, scale, flip=flip):
        b.shape(
            "-5,0 Q 20,-260 44,-430 Q 26,-462 42,-490 -50,-1300 10,-1300 70,-500 Q 92,-464 66,-430 Q 30,-230 7,0", fill
        )
        b.line("-40,14 0,-14 36,16 M 0,-14 2,20", fill, 6)


def tractor(b: Brush, x: float, y: float, scale: float) -> None:
    with b.at(x, y, scale, b.rand(-8, 8)):
        b.shape("-120,-36 -120,-88 -10,-94 0,-66 60,-66 70,-120 84,-118 80,-36", "#a04830 #502828")
        b.line("-86,-90 -86,-146 M -8,-92 14,-122 M 2,-130 26,-114", INK, 6)
        for u, radius in ((52, 56), (-94, 30)):
            b.dot(u, 10 - radius, radius, INK)
            b.dot(u, 10 - radius, radius * 0.5, "#886040")


def bus_stop(b: Brush, ink: str) -> None:
    b.box(-100, -140, 190, 140, "#ffe0a040")
    b.line("-100,0 -100,-140 M 90,0 90,-140 M -5,0 -5,-140 M -80,-40 70,-40 M -70,-40 -70,0 M 60,-40 60,0", ink, 6)
    b.shape("-120,-136 -110,-156 104,-150 104,-136", ink)
    b.box(20, -120, 44, 56, "#fff0c8")
    b.line("-170,0 -170,-190", ink, 5)
    b.dot(-170, -200, 21, "#d84838")
    b.dot(-170, -200, 13, "#fff0d8")
    p.street_lamp(b, 150, 0, 330, ink)


def cliffs(b: Brush, haze: str, rim: str, ink: str) -> None:
    b.land("0,600 500,550 1000,610 1400,640 1930,560", f"{mix(haze, ink, 0.25)} {haze}")
    for step, part in ((110, 0.35), (40, 0.55)):
        b.land(
            f"0,660 {1180 + step},680 {1260 + step},1080 {1560 - step},1080 {1640 - step},670 1930,640",
            mix(haze, ink, part),
        )
        b.mist(960, 200, haze, 0.6)
    with b.layer(rim, 2, -3, rock=0.13):
        b.land("0,700 600,690 1130,680 1150,800 1110,900 1190,1080", f"{mix(ink, haze, 0.14)} {ink}")
        b.land("1640,1080 1690,860 1640,740 1650,640 1930,630", f"{mix(ink, haze, 0.14)} {ink}")
    p.grass(b, "500,694 1120,684", 110, 26, mix(ink, haze, 0.14))
    p.forest(b, "0,724 560,714", 24, 240, mix(ink, haze, 0.12))
    b.line("1110,690 1104,590 M 1664,646 1668,566", ink, 11)
    with b.at(1800, 638, 0.52):
        bus_stop(b, ink)
