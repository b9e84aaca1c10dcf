"""The opening, and the first places on the way."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from . import motifs
from .motifs import INK, SPARK


def island(b: Brush) -> None:
    motifs.storm(b, 1480, 300, "#141840 #403878 #e08878")
    p.bolt(b, "1600,-10 1530,190 1480,370")
    b.glow(1470, 370, 220, "#c0d8ff")
    motifs.mountain(b, 1490, 770, 0.98, "#c8c0ff", "#343068 #181838")
    b.mist(720, 60, "#8868a0", 0.5)
    b.land("1350,776 1600,730 1930,700", "#181838")
    motifs.cottages(b, "1560,756 1860,746", 9, 24, "#383458")
    b.water(772, "#14183c", 1.5, 0.2)
    b.glitter(1500, 772, "#a8a8f0", 40)
    with b.layer(afloat=862):
        p.boat(b, 1240, 864, 0.8, INK, "#ffe0b8 #c07868", -4)
    b.lamp(1166, 822, 4)


def reef(b: Brush) -> None:
    b.sky("#182450 #585088 #f09068", 660)
    b.sun(1150, 600, 36, "#ff8848")
    b.clouds(200, 280, "#ffa888", "#303468", 0.5, 3.5)
    motifs.mountain(b, 1900, 660, 0.62, "#ffb090", "#685080 #98687c")
    b.water(660, "#143858", 2, 0.4)
    b.glitter(1150, 660, "#ffc080")
    with b.layer("#ffb888", -3, -2, rock=0.2):
        b.shape("1400,880 1470,700 1500,560 1590,548 1630,680 1690,640 1760,760 1860,880", "#30284c #141830", 0.07)
        b.shape("1190,830 1250,690 1280,740 1310,716 1380,830", "#30284c #141830", 0.07)
    p.person(b, 1550, 558, 70, INK)
    b.line("1546,506 1524,484", INK, 5)
    b.lamp(1520, 494, 7)
    b.glow(1520, 494, 220, "#ffb060", 0.5)
    for x, y in ((1430, 880), (1240, 830), (1780, 880)):
        b.plume(x, y, 190, 150, "#e0e0f0", -40)
    for y, height in ((800, 34), (860, 56), (960, 84)):
        b.surf(y, height, "#407890", "#142444")


def glass_pines(b: Brush) -> None:
    b.sky("#14244c #306080 #a8c8c0", 760)
    b.clouds(150, 240, "#d0f0f0", "#24406c", 0.4, 3)
    b.glow(1440, 460, 520, "#fff0c0", 0.7)
    motifs.mountain(b, 1440, 720, 0.8, "#e8f8f0", "#486890 #80a8b0")
    rows = (
        (730, range(300, 1930, 46), 170),
        (800, (1010, 1130, 1250, 1630, 1750, 1880), 300),
        (900, (1180, 1720, 1870), 520),
    )
    for row, (y, xs, height) in enumerate(rows):
        b.land(f"0,{y} 1930,{y - 20}", f"{mix('#487890', '#142c48', row / 2)} {INK}", 0.04)
        for x in xs:
            with b.at(x, y, height * b.rand(0.8, 1.15) * (x / 1700) / 100):
                b.glow(0, -40, 50, "#60d8f0", 0.2 * row)
                b.line("0,2 0,-90", "#183858", 1.6)
                for tier in range(7, 0, -1):
                    top, wide = -112 + tier * 11, 3 + tier * 2.8
                    b.shape(f"0,{top} {-wide * b.rand(0.8, 1.2)},{top + 26} 0,{top + 20}", "#f0ffffe0 #58c0d8b0")
                    b.shape(f"0,{top} {wide * b.rand(0.8, 1.2)},{top + 26} 0,{top + 20}", "#9890e8d0 #284890d0")
                if row:
                    b.lamp(0, -100, 0.8, SPARK)
        b.mist(y, 40, "#88b8c0", 0.45 - row * 0.15)
    b.shape(
        "1440,730 C 1340,780 1580,800 1480,870 Q 1380,950 1480,1080 1160,1080 "
        "Q 1260,930 1400,860 C 1520,800 1310,780 1440,730",
        "#d0e8d890 #48789020",
    )


def village(b: Brush) -> None:
    motifs.storm(b, 1300, 260)
    motifs.mountain(b, 1640, 720, 1.05, "#8888d8", "#24204c #181430")
    p.bolt(b, "1210,-10 1290,300 1260,440 1340,640", 5)
    b.plume(1600, 660, 520, 240, "#884858", -220)
    b.land("0,790 500,760 800,700 1100,712 1500,690 1930,660", "#281c40")
    for x, y, height in ((1350, 690, 130), (1590, 650, 200), (1770, 640, 110)):
        b.blaze(x, y, 56, height)
    with b.layer("#ffa05080"):
        motifs.cottages(b, "1240,726 1900,684", 8, 70, "#38243c")
    with b.layer("#ffa05080"):
        motifs.cottages(b, "1100,776 1880,770", 7, 84, "#281c34")
    b.box(1000, 772, 920, 30, INK)
    p.sparks(b, 14, 1280, 400, 520, 220)
    b.water(800, "#141434", 1.3, 0.15)
    b.glitter(1590, 800, "#ff9848")
    with b.layer(afloat=868):
        for x in (1300, 1540, 1790):
            p.boat(b, x, 870, 0.75, INK, turn=b.rand(-6, 6))
            b.line(f"{x},850 {x + 6},700", INK, 4)
    b.rain()


def net_loft(b: Brush) -> None:
    b.sky("#182038 #78a8d0 #ffe0b8", 620)
    b.clouds(330, 150, "#fff0d8", "#8890a8", 0)
    motifs.mountain(b, 1600, 620, 0.45, "#fff0d8", "#485878 #788090")
    b.water(620, "#688098")
    p.boat(b, 1430, 660, 0.3, "#485068", "#e8d0b8")
    b.shape("1330,740 1330,330 1500,220 1670,330 1670,740 1930,740 1930,0 0,0 0,740", ">#242040 #483040 #683c34")
    b.line(" M ".join(f"{x},0 {x},740" for x in (*range(60, 1330, 70), *range(1700, 1920, 70))), "#18101c50", 3)
    b.box(0, 740, 1920, 340, "#483038 #201824")
    b.shape("1330,740 1670,740 1620,1080 860,1080", "#ffe0b0a0 #ffe0b000")
    b.line(
        "1330,740 1330,330 1500,220 1670,330 1670,740 M 0,196 1920,196 M 960,0 960,740 "
        "M 960,420 740,196 M 960,420 1180,196 M 300,0 300,740 M 300,420 80,196 M 300,420 520,196",
        "#241820",
        34,
    )
    for left, right, drop in ((1010, 1400, 400), (1600, 1940, 470)):
        middle = (left + right) / 2
        hem = f"{left},206 Q {middle},{206 + drop * 1.7} {right},206"
        with b.inside(hem):
            for x in range(left - 400, right + 400, 30):
                b.line(f"{x},200 {x + 380},700 M {x},200 {x - 380},700", "#c8a07860", 1.8)
        b.line(hem, "#a88060", 4)
        for i, (x, y) in enumerate(along(hem, 9)[1:-1]):
            b.dot(x, y + 10, 13, "#a0f0d0 #288070" if i % 2 else "#ffc070 #b05028")
    b.light(1500, 560, 620, "#ff9848", 1.1)
    b.shafts(1520, 420, "#ffd090", 0.3, 300)
    b.line("1230,200 1230,470", "#241820", 3)
    b.lamp(1230, 484, 13)
    for foot, height, step, ink in ((830, 200, 74, "#48282c"), (1190, 480, 140, "#1c1424")):
        with b.layer("#ffc890"):
            for i, x in enumerate(range(900, 1960, step)):
                if abs(x - 1480) < 70:
                    continue
                p.person(b, x + b.rand(-16, 16), foot + b.rand(0, 20), height * b.rand(0.86, 1.08), ink)
                if i % 3 == 2:
                    b.line(
                        f"{x + 20},{foot} {x + 44},{foot - height * 1.4} {x + 58},{foot - height * 1.4 + 34}", ink, 5
                    )
