"""The opening, and the first places on the way."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from . import motifs
from .motifs import GHOST, INK


def leased_town(b: Brush) -> None:
    motifs.night(b, 1330, 300, 120)
    with b.layer("#c8ffe8", 2, -2):
        motifs.bailiff(b, 1290, 770, 0.78, "#143848")
    b.glow(1529, 318, 110, GHOST)
    b.mist(750, 60, "#68b8b0", 0.6)
    b.land("1440,780 1600,660 1760,560 1930,540", "#16384c")
    motifs.tower(b, 1770, 570, 0.72, "#16384c")
    for row, ground in enumerate(("1690,630 1930,590", "1600,700 1930,670", "1520,764 1930,750")):
        p.town(b, ground, 6 + row * 2, 46, mix("#305868", "#183040", row / 2), 0.3)
    b.box(1440, 750, 490, 40, "#284858 #102430")
    b.line("0,776 1460,776", "#143040", 7)
    for x, y in along("80,768 960,768", 22):
        b.lamp(x + b.rand(-12, 12), y, 2)
    b.water(780, "#082838", 1.2, 0.2)
    b.glitter(1420, 780, "#b8f8e0")


def sea_gate(b: Brush) -> None:
    motifs.night(b, 1170, 190, 50)
    b.plume(1560, 520, 520, 420, "#b8f0e0", 60)
    with b.layer("#b8f0e0"):
        b.box(0, 520, 1920, 320, ">#143040 #305868")
        for x in range(0, 1920, 90):
            b.box(x, 490, 54, 32, mix("#143040", "#305868", x / 1920))
        b.box(1280, 370, 440, 470, "#406878 #203c4c")
        for x in (1250, 1750):
            b.box(x - 64, 300, 128, 540, ">#588890 #203c4c")
            b.shape(f"{x - 80},304 {x},160 {x + 80},304", ">#306070 #142c3c")
            b.shape(p.arch(x, 420, 20, 56), p.WARM)
        p.masonry(b, 0, 540, 1200, 300, 26)
        p.masonry(b, 1190, 380, 640, 460, 26)
    b.shape(p.arch(1500, 840, 330, 410, True), "#588088")
    b.shape(p.arch(1500, 840, 290, 380, True), "#50403c #302830")
    with b.inside(p.arch(1500, 840, 290, 380, True)):
        b.line(" M ".join(f"{x},460 {x},840" for x in range(1380, 1640, 40)), "#18182080", 3)
        b.line("1350,590 1490,596 M 1510,596 1650,590 M 1350,760 1490,766 M 1510,766 1650,760", INK, 16)
    b.neon("1500,470 1503,600 1498,700 1501,836", GHOST, 4)
    b.glow(1500, 680, 240, GHOST, 0.5, 1.4)
    b.line("1330,672 1500,686 1670,668", "#281c20", 26)
    for x in (1130, 1860):
        p.street_lamp(b, x, 840, 250, INK)
    b.water(836, "#082838", 1.2, 0.25)
    b.glitter(1500, 836, "#a0f8d8", 20)


def high_street(b: Brush) -> None:
    motifs.night(b, 1600, 200, 60)
    motifs.street(b, 1480, "#58a8a0", 0.3)
    b.water(770, "#082838", 1.1, 0.2)
    b.glow(1470, 540, 480, GHOST, 0.55)
    with b.layer("#c8ffe8", 2, -2, afloat=850), b.at(1480, 850, 1, -3):
        b.line("0,-160 0,-730 M 0,-700 -150,-150 M 0,-700 150,-150 M 0,-480 -110,-150 M 0,-480 110,-150", INK, 4)
        b.line("0,-160 0,-700", INK, 13)
        for top, half, drop in ((-660, 90, 110), (-520, 150, 140), (-360, 200, 140)):
            hem = " ".join(
                f"{half * i / 6},{top + drop - b.rand(0, 50) * (i % 2) - 24 + abs(i) * 4}" for i in range(6, -7, -1)
            )
            b.shape(f"{-half},{top} {half},{top} {hem}", "#d0ffe8e8 #58b8a0b0", 0.04)
            b.line([(-half - 16, top), (half + 16, top)], INK, 8)
        b.shape(
            "-90,8 Q -170,-70 -146,-180 Q -60,-160 0,-216 Q 60,-160 146,-180 Q 170,-70 90,8", ">#102830 #28504c #102830"
        )
        b.line(
            "0,-216 0,8 M -148,-140 Q -60,-116 0,-164 Q 60,-116 148,-140 M -140,-80 Q -60,-60 0,-96 Q 60,-60 140,-80",
            INK,
            5,
        )
        b.line("-140,-70 -270,6 M -130,-50 -220,8 M 140,-70 270,6 M 130,-50 220,8", INK, 6)
    for x, y in ((1326, 664), (1616, 650)):
        b.lamp(x, y, 8, GHOST)
    b.mist(850, 40, "#90e8d0", 0.4)


def rooftops(b: Brush) -> None:
    motifs.night(b, 1290, 270, 76, "#141c48 #28487c #7898b8")
    b.land("1100,700 1500,560 1750,480 1930,500", "#385480")
    motifs.tower(b, 1760, 500, 0.56, "#304870")
    p.town(b, "1300,660 1560,570 1930,540", 15, 44, "#40588a", 0.3)
    b.mist(660, 70, "#7898b8", 0.6)
    for x, _ in b.scatter(20, 760, 0, 600, 0):
        p.house(b, x, 694, b.rand(34, 60), b.rand(4, 10 + (x - 760) / 12), "#384c78", 0.1)
    b.water(690, "#10244c", 1, 0.2)
    b.glitter(1290, 690, "#e0f0ff")
    with b.layer("#d0e8ff", -2, -2, afloat=790):
        p.house(b, 1690, 800, 190, 170, "#485070", 0.6)
        for radius in (104, 80):
            b.line(p.ring(1520, 740, radius), "#181c34", 9)
        for x, y in p.ring(1520, 740, 120, 14):
            b.line([(1520, 740), (x, y)], "#181c34", 7)
    with b.layer("#d0e8ff", -2, -2, afloat=880):
        p.house(b, 1230, 900, 170, 26, "#384060", 1)
        p.house(b, 1900, 900, 200, 120, "#282c4c", 0.5)
    b.glow(1230, 826, 110, "#ffb060", 0.6)


def canal(b: Brush) -> None:
    motifs.night(b, 1480, 220, 66, "#181c44 #384070 #8898a8")
    motifs.street(b, 1460, "#8090a8", 0.5)
    b.shape("1160,800 1160,670 Q 1460,570 1760,670 1760,800 1660,800 C 1620,630 1300,630 1260,800", "#586078 #283048")
    p.railing(b, "1160,670 Q 1460,570 1760,670", 24, 26, "#283048", 4)
    for x in (1290, 1630):
        p.street_lamp(b, x, 640, 130, "#202840")
    for size, rope in ((0.6, "1090,520 Q 1460,570 1860,490"), (1, "900,420 Q 1460,470 1930,290")):
        b.line(rope, INK, 3)
        for i, (x, y) in enumerate(along(rope, 13)[3:-1]):
            dye = ("#d84858", "#e8b048", "#e8e0d0", "#4878c8", "#a858a8")[i % 5]
            with b.at(x, y - 2, size, b.rand(-14, -2)):
                sheet = "-30,0 30,0 Q 26,70 44,120 Q 10,104 -20,122 Q -34,60 -30,0"
                shirt = "-26,0 26,0 46,40 32,46 24,28 30,84 -20,86 -22,28 -30,48 -44,40"
                b.shape(sheet if i % 2 else shirt, f"{dye} {mix(dye, '#202040', 0.5)}")
    b.water(790, "#141c40", 1.1, 0.15)
    with b.layer("#c8d8f0", afloat=876):
        p.boat(b, 1560, 878, 1.2, "#281c28")
        b.line("1540,836 1440,890 M 1670,826 1676,770 1656,766", "#281c28", 5)
    b.lamp(1656, 782, 7)
    b.glitter(1656, 880, "#ffc070", 14)
