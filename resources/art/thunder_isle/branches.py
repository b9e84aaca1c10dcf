"""The places that only some nights come to, and their endings."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from . import motifs
from .motifs import INK, SPARK


def funeral(b: Brush) -> None:
    b.sky("#182040 #485078 #b89098", 690)
    b.clouds(230, 220, "#c8b0b8", "#384068", 0.1, 5)
    motifs.mountain(b, 1980, 690, 0.66, "#d8c0c8", "#484868 #686080")
    b.mist(680, 50, "#a890a0", 0.6)
    b.water(690, "#182444", 0.6, 0.3)
    b.glitter(1440, 760, "#ffa050", 60)
    b.blaze(1440, 736, 62, 190)
    with b.layer("#ffb060", afloat=762):
        p.boat(b, 1440, 764, 1.25, INK)
    p.sparks(b, 12, 1330, 380, 190, 220)
    for x, y in b.scatter(16, 1050, 780, 640, 110):
        b.lamp(x, y, (y - 720) / 44)
    with b.layer("#ffb880", -2, -2):
        b.box(1560, 900, 370, 180, INK)
        for x, height in ((1610, 128), (1690, 214), (1760, 200), (1830, 222), (1896, 204)):
            p.person(b, x, 904, height, INK)
    b.lamp(1584, 850, 9)


def ship(b: Brush) -> None:
    b.sky("#101838 #284878 #70a0b0", 760)
    b.clouds(200, 240, "#a8d0e0", "#203460", 0.2, 4)
    motifs.mountain(b, 1000, 760, 0.6, "#a8c8e0", "#304870 #486888")
    b.plume(1490, 520, 420, 120, "#586888", 200)
    b.glow(1480, 660, 420, SPARK, 0.5, 0.6)
    b.water(760, "#10203c", 0.8, 0.25)
    with b.layer("#b8e0ff", afloat=806):
        p.steamer(b, 1480, 808, 1.1, "#181830", ">#e09858 #683828", "#c8ecff")
    p.festoon(b, "1122,698 1256,454", 6, 4, SPARK)
    p.festoon(b, "1256,454 Q 1490,480 1728,498", 10, 4, SPARK)
    with b.layer("#b8e0ff", afloat=918):
        p.person(b, 1290, 912, 70, INK)
        p.boat(b, 1310, 920, 0.7, INK)
    b.lamp(1366, 884, 5)


def stones(b: Brush) -> None:
    b.sky("#141c40 #386078 #f0c890", 760)
    b.sun(1480, 640, 30, "#ffc070")
    b.clouds(190, 190, "#f8e0b8", "#304868", 0, 4)
    b.water(730, "#305068", 0.6)
    b.glitter(1480, 730, "#fff0c8")
    b.land("0,900 700,850 1100,790 1500,776 1930,790", f"#304848 {INK}", 0.03)
    ring = ((1340, 786, 190), (1620, 788, 210), (1200, 820, 300), (1770, 830, 330), (1060, 890, 400), (1900, 910, 460))
    for x, y, height in ring:
        with b.layer("#ffe0a8", 3 if x < 1480 else -3, -2, rock=0.12), b.at(x, y, height / 100):
            b.shape("-15,2 -13,-60 -8,-96 5,-100 13,-70 16,2", mix("#485868", INK, height / 520), 0.04)
        with b.at(x, y, height / 100):
            b.glow(0, -72, 26, "#ffd890", 0.7)
            b.oval(0, -72, 4.5, 6.5, "#fff0c8")
    b.shafts(1480, 640, "#ffe0a8", 0.3)
    with b.layer("#ffe0a8"):
        p.person(b, 1450, 830, 104, INK)
        b.line("1474,832 1470,750", INK, 3)


def north_face(b: Brush) -> None:
    motifs.storm(b, 1240, 380, "#101830 #284860 #78a0a0")
    p.bolt(b, "1180,200 1120,440 1160,720", 2.5)
    b.water(760, "#102438", 1.6, 0.4)
    b.mist(770, 70, "#88a8b0", 0.6)
    with b.layer("#c8f0f0", -3, -2, rock=0.2):
        b.shape(
            "1220,1090 1330,860 1400,800 1420,620 1500,570 1490,400 1590,330 1600,150 1700,-10 1930,-10 1930,1090",
            f"#304860 {INK}",
            0.05,
        )
    cable = "1800,-10 Q 1740,500 1600,1090"
    b.line(cable, "#583028", 14)
    b.neon(b.roughen(cable, 0.08), SPARK, 1.5)
    b.line("1540,330 Q 1470,420 1462,566 Q 1390,640 1372,790", "#e8c898", 2.5)
    with b.layer("#c8f0f0", -2, -2):
        for x, y in ((1540, 372), (1458, 600), (1368, 832)):
            p.person(b, x, y, 84, INK)
    b.lamp(1520, 330, 5)
    p.birds(b, 9, 1060, 480, 280, "#d8e8e8")
    b.rain(120, -30)


def _flier(b: Brush, x: float, y: float, scale: float, turn: float, fill: str) -> None:
    with b.at(x, y, scale, turn):
        b.shape("-20,0 Q -90,-60 -150,-170 Q -60,-150 -20,-100 Q 10,-50 30,0", fill)
        b.shape(
            "-10,4 Q 0,-110 60,-160 L 290,-230 230,-176 262,-170 196,-128 222,-116 156,-86 174,-70 110,-50 70,6", fill
        )
        b.shape(
            "-190,-16 -156,-34 -112,-50 -130,-30 Q -80,-14 -20,-16 Q 70,-18 130,14 Q 220,60 330,16 "
            "Q 230,80 120,36 Q 20,50 -60,16 Q -110,-8 -150,-10",
            fill,
        )
        b.lamp(-156, -24, 2.5, SPARK)


def hatchling(b: Brush) -> None:
    b.sky("#183070 #4888c8 #ffe0b0", 790)
    b.sun(1400, 700, 34)
    b.clouds(600, 90, "#fff8e0", "#a0a8c8", -0.5, 6)
    b.glow(1500, 360, 420, "#c8e8ff", 0.5)
    with b.layer("#fff4d8", 0, 3):
        _flier(b, 1500, 370, 1.15, 10, "#283878 #485898")
        _flier(b, 1230, 480, 0.3, 22, "#384888")
    motifs.mountain(b, 1660, 790, 0.56, "#fff0d0", "#486088 #7888a0")
    b.water(790, "#285080", 0.4, 0.2)
    b.glitter(1400, 790, "#fff4d8")


def boats(b: Brush) -> None:
    b.sky("#141030 #402858 #c86860", 700)
    b.whirl(1560, 230, "#e8c8f0", "#20143c")
    for course in ("1540,270 1500,400 1560,520", "1660,280 1760,460 1730,650"):
        p.bolt(b, course, 3, "#d0b0ff")
    motifs.mountain(b, 1580, 706, 0.46, "#e8c8ff", "#302450 #201838")
    b.water(700, "#14143c", 1.8, 0.3)
    b.glitter(1560, 700, "#c8a8e8", 50)
    for at, (x, y) in enumerate(along("1700,760 1200,900", 3)):
        size = 0.45 + at * 0.4
        with b.layer(afloat=int(y)):
            for u in range(-50, 60, 14):
                p.person(b, x + u * size, y - 6 * size, b.rand(40, 54) * size, INK)
            p.boat(b, x, y + 2, size, INK, "#e8c0b0 #885068", -5)
        b.lamp(x - 92 * size, y - 52 * size, 4 * size)
