"""The last places on the way, and the ending."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from . import motifs
from .motifs import INK, SPARK


def works(b: Brush) -> None:
    b.sky("#101438 #1c3878 #101438")
    b.glow(1470, 560, 620, "#58b0ff", 0.9)
    b.water(700, "#0c1840")
    for distance in (4, 2.7, 1.8, 1.15):
        foot = int(640 + 240 / distance)
        with b.layer("#80d0ff", 0, 3, rock=0.1, afloat=foot), b.far(1470, 640, distance):
            mouth = b.roughen("800,890 820,380 1060,90 1500,-10 1900,110 2120,420 2140,890", 0.09)
            b.shape(
                [*mouth, (6000, 890), (6000, -2200), (-5000, -2200), (-5000, 890)],
                mix(INK, "#3880d0", (distance - 0.7) / 4),
            )
            for x in range(960, 2000, 90):
                b.shape(f"{x - 36},0 {x},{b.rand(120, 240)} {x + 36},0", mix(INK, "#3880d0", (distance - 0.7) / 4))
        for left in (1030, 1700):
            with b.far(1470, 640, distance):
                b.glow(left + 100, 640, 300, "#3890ff", 0.4)
            with b.layer(afloat=foot), b.far(1470, 640, distance):
                b.line(f"{left - 8},880 {left - 8},380 M {left + 216},880 {left + 216},380", "#181830", 10)
                for y in range(470, 880, 94):
                    b.box(left - 10, y, 228, 10, "#181830")
                    for x in range(left + 26, left + 200, 52):
                        motifs.jar(b, x, y, 68)
    cable = "1500,-10 Q 1440,200 1474,440"
    b.line(cable, "#583028", 22)
    b.neon(b.roughen(cable, 0.3), SPARK, 2)
    b.dot(1474, 470, 44, "#f0b070 #603028")
    p.bolt(b, "1474,512 1466,580 1474,690", 2.5, SPARK)


def crater_gate(b: Brush) -> None:
    motifs.storm(b, 1560, 420, "#141c38 #284068 #6888a8")
    p.bolt(b, "1760,-10 1700,160 1730,380", 3)
    b.land("0,720 500,680 1000,720 1300,520 1450,380 1700,400 1930,330", "#304468 #486080")
    b.mist(720, 90, "#6888a8", 0.6)
    with b.layer("#b8d8ff", -2, -3):
        b.shape("1250,660 1270,500 1440,490 1440,660 M 1600,660 1600,490 1930,470 1930,660", "#684038 #281c2c")
        for x in (1400, 1640):
            b.shape(f"{x - 54},660 {x - 38},380 {x + 38},380 {x + 54},660", ">#b07048 #402830")
            b.line(
                " M ".join(f"{x - 34 + i * 4},{372 - i * 15} {x + 34 - i * 4},{372 - i * 15}" for i in range(5)),
                "#d08850",
                8,
            )
            b.box(x - 8, 420, 16, 34, p.WARM)
        p.lattice(b, "1440,440 1600,440", "1440,470 1600,470", 5, "#281c2c")
        b.shape("1770,480 1796,420 1826,420 1846,478", "#281c2c")
        b.shape("1712,436 1850,396 1862,432 1716,448", "#b07048 #402830")
        b.line("1744,416 1752,454 M 1768,408 1777,452 M 1792,400 1802,450", "#d08850", 5)
        p.masonry(b, 1690, 496, 250, 160, 22)
    b.glow(1520, 590, 220, SPARK, 0.9)
    p.railing(b, "1456,660 1586,660", 8, 186, "#181428", 6)
    b.neon(b.roughen("1400,290 1520,250 1640,290", 0.2), SPARK)
    for x, y in ((1400, 290), (1640, 290), (1706, 442)):
        b.lamp(x, y, 13, SPARK)
    with b.layer("#a8c8f0", -2, -3, rock=0.14):
        b.land("0,930 600,880 1000,800 1260,650 1930,630", f"#202848 {INK}", 0.05)
    for x, y in along("900,830 1090,746 1180,700", 9):
        p.person(b, x, y + 6, b.rand(50, 62), INK)
        b.line(f"{x + 6},{y} {x + b.rand(20, 40)},{y - 96}", INK, 2.5)
    b.lamp(1050, 712, 4)
    b.rain(240, -26)


def heart(b: Brush) -> None:
    b.sky("#141038 #382870 #5848a0", 800)
    b.glow(1480, 620, 560, "#b098f0", 0.8)
    b.whirl(1480, 250, "#fff0ff", "#201850")
    b.glow(1480, 250, 200, "#ffe8ff")
    with b.layer("#e8d0ff", rock=0.16):
        b.land("0,720 700,690 1050,600 1200,680 1480,700 1720,660 1850,540 1930,560", "#483880 #8068b8")
    b.mist(800, 90, "#d8c8ff", 0.9)
    for course in ("1400,330 1250,470 1200,680", "1600,320 1760,440 1830,560"):
        p.bolt(b, course, 2.5, "#d0b0ff")
    p.bolt(b, "1480,290 1510,440 1470,590", 5, "#d0b0ff")
    with b.layer("#e8d0ff", rock=0.14):
        b.land("0,860 700,880 1150,900 1380,810 1490,770 1560,880 1750,860 1930,740", f"#241c48 {INK}")
    b.line("1474,780 1470,590 M 1474,700 1420,800 M 1474,700 1514,810", "#301c30", 6)


def harbour(b: Brush) -> None:
    b.sky("#203468 #606ca8 #f8b088", 730)
    b.sun(1230, 560, 36)
    b.clouds(220, 250, "#ffe0c0", "#58608c", 0.1, 3.5)
    b.shafts(1230, 560, "#ffe8c8", 0.4)
    motifs.mountain(b, 1640, 730, 0.85, "#ffe0c0", "#484870 #786888")
    b.mist(710, 70, "#e8b0a0", 0.7)
    b.water(730, "#304870", 0.7, 0.2)
    b.glitter(1230, 730, "#fff0d0")
    with b.layer("#ffe0b8", -2, -2, afloat=846):
        b.box(1460, 796, 470, 52, "#484460 #282840")
        p.masonry(b, 1460, 800, 470, 44, 15)
        b.shape("1490,798 1504,640 1548,640 1562,798", ">#e8d0c0 #686080")
        b.shape("1494,642 1558,642 1546,632 1546,600 1526,580 1506,600 1506,632", "#383450")
        for x in (1660, 1750, 1850):
            b.box(x, 768, 16, 30, "#282840", 5)
    b.lamp(1526, 616, 8)
    p.birds(b, 8, 1300, 380, 300, "#484468")
