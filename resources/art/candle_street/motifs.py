"""The colours and figures that the pictures of The Debts of Candle Street are made from."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix

INK = "#161024"


def candle(b: Brush, x: float, y: float, height: float) -> None:
    with b.at(x, y, height / 30):
        b.glow(0, -36, 70, "#ff9838", 0.7)
        b.box(-4, -28, 8, 28, "#fff0c8 #c88858")
        b.shape("0,-48 Q 8,-33 0,-29 Q -8,-33 0,-48", "#fffbe0")


def tenements(b: Brush, haze: str, lit: float) -> None:
    b.shape(
        "1500,720 1512,300 1540,300 1552,720 M 1380,720 1380,600 1430,570 1430,600 1480,570 1480,600 1600,600 1600,720",
        mix(haze, INK, 0.25),
    )
    b.plume(1526, 304, 330, 110, mix(haze, "#ffffff", 0.25), -170)
    for distance in (6, 4.3, 3.1, 2.2, 1.55, 1.1):
        with b.far(1470, 700, distance):
            for x in (-100, 230, 560, 760, 1890):
                wall = mix(
                    mix("#281c38", b.random.choice(("#783838", "#384868", "#684830")), 0.25), haze, distance / 8.5
                )
                top = b.rand(40, 200)
                b.box(x, top, 330, 850 - top, wall)
                b.shape(
                    f"{x - 14},{top + 10} {x + 30},{top - 60} {x + 300},{top - 60} {x + 344},{top + 10}",
                    mix(wall, INK, 0.3),
                )
                b.box(x + 60, top - 110, 56, 60, mix(wall, INK, 0.3))
                p.windows(b, x + 30, top + 50, 4, 5, 78, lit * (x > 700) * min(1, distance - 1))


def cobbles(b: Brush, level: int, deep: str) -> None:
    """A wet road, with a pavement on either side."""
    b.water(level, deep, 0.35, 0.5)
    y, size = level + 14.0, 6.0
    while y < 1080:
        x = 1470 - size * 44 + b.rand(0, size * 3)
        while x < 1920:
            shine = max(0, 1 - abs(x - 1470) / (size * 44)) * b.rand(20, 80)
            b.box(x, y, size * 2.7, size * 0.8, f"#ffd0b0{int(shine):02x} #ffd0b000", size * 0.4)
            x += size * 3
        y, size = y + size, size * 1.1
    for kerb, corner in ((f"1370,{level} 420,1080", f"0,1080 0,{level}"), (f"1580,{level} 1930,900", f"1930,{level}")):
        b.shape(f"{kerb} {corner}", deep + "d0")
        b.line(kerb, "#ffd0b060 #ffd0b010", 5)


def rails(b: Brush, x: int, y: int, shine: str) -> None:
    b.line(
        f"{x - 8},{y} Q {x - 40},{y + 140} {x - 480},1090 M {x + 8},{y} Q {x + 60},{y + 160} {x - 60},1090",
        f"{shine} {shine}30",
        4,
    )


def tram(b: Brush) -> None:
    """Seen from the front."""
    b.line("0,-290 40,-420", INK, 5)
    b.box(-70, -24, 140, 26, INK)
    b.box(-96, -270, 192, 250, "#e8d0a0 #a88868", 26)
    b.box(-98, -136, 196, 118, "#b83838 #581c2c", 14)
    b.shape("-106,-256 Q -100,-296 0,-298 Q 100,-296 106,-256", "#382438")
    b.box(-36, -292, 72, 22, "#ffe8a8", 4)
    for x, width in ((-84, 40), (-36, 72), (44, 40)):
        b.box(x, -240, width, 92, "#fff4c0 #f8a850", 8)
    b.line("-96,-120 96,-120 M -96,-44 96,-44", "#e8b860", 3)
    b.lamp(0, -82, 15)


def car(b: Brush, x: float, y: float, scale: float, paint: str, glass: str) -> None:
    with b.at(x, y, scale, 9):
        b.shape("-130,-18 -130,-104 Q -128,-114 -110,-114 40,-114 62,-70 126,-64 136,-18", paint)
        b.shape("8,-102 34,-102 50,-72 8,-72", "#ffd890")
        b.box(-114, -100, 106, 34, glass, 6)
        for u in (-80, 88):
            b.shape(p.arch(u, -14, 72, 40), INK)
            b.dot(u, -18, 21, INK)
            b.dot(u, -18, 10, "#b8a8a8")
        b.shape("134,-56 330,-90 330,0", ">#fff0c0b0 #fff0c000")
        b.lamp(134, -56, 6)


def terminus(b: Brush, far: str, ink: str) -> None:
    for x, radius, height in ((1130, 130, 230), (880, 90, 150)):
        b.box(x - radius + 8, 700 - height * 0.6, radius * 2 - 16, height * 0.6, far)
        for left in range(x - radius, x + radius - 30, radius // 2):
            p.lattice(
                b,
                f"{left},700 {left},{700 - height}",
                f"{left + radius // 2},700 {left + radius // 2},{700 - height}",
                3,
                far,
                2.5,
            )
    p.blocks(b, "0,706 1930,706", 70, 90, far)
    b.box(0, 700, 1920, 380, f"{mix(far, ink, 0.4)} {ink} {ink}")
    for i in range(16):
        with b.far(1440, 690, 1 + i * 0.2 + i * i * 0.035):
            b.box(930, 1050, 520, 18, mix(far, ink, 0.5))
    b.mist(706, 30, mix(far, "#ffffff", 0.2))
    b.shape("1470,706 1540,706 1930,850 1930,1080 1560,1080", f"{far} {ink}")
    b.line("1470,706 1560,1080", "#ffe0b060", 4)
    b.line("1428,700 950,1080 M 1438,700 1380,1080", "#ffd8a8 #ffd8a840", 4)
    for distance in (3.4, 2.6, 1.9, 1.4, 1):
        with b.far(1440, 680, distance):
            tone = mix(ink, far, (distance - 1) / 2.4)
            b.line("1800,900 1800,330 M 1800,450 Q 1790,350 1680,330 M 1800,450 Q 1810,350 1920,330", tone, 13)
    b.shape("1488,582 1640,230 1930,110 1930,440 1600,586", f"{ink} {mix(ink, far, 0.6)}")
    for x, y in along("1490,578 1640,230", 22):
        b.line([(x, y), (x, y + (680 - y) * 0.09)], mix(ink, far, (y - 230) / 600), (680 - y) * 0.035)
    b.line("1690,360 1690,440", ink, 3)
    b.lamp(1690, 452, 14)
    b.glow(1690, 830, 200, "#ffb060", 0.4, 0.3)
    b.line("1640,800 1750,810 M 1640,770 1750,776 M 1646,770 1646,836 M 1744,776 1744,850", ink, 9)
