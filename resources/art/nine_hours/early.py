"""The opening, and the first places on the way."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from . import motifs
from .motifs import INK


def wreck(b: Brush) -> None:
    b.sky("#141040 #382070 #a04888", 740)
    b.stars(380, 700)
    motifs.planet(b, 1330, 250, 130, "#281858")
    for x, y in ((1700, 130), (1820, 260), (1560, 120)):
        b.line(f"{x},{y} {x + 170},{y - 130}", ">#ffd8a0 #ff806000", 3)
        b.lamp(x, y, 3)
    motifs.spires(b, 720, 220, "#683878")
    b.mist(730, 60, "#c06890", 0.6)
    for x, size in ((940, 0.22), (640, 0.12)):
        b.glow(x, 800, 500 * size, "#ff8040")
        with b.at(x, 826, size, -30):
            motifs.hull(b, 420, "#80f0ff")
    b.plume(1380, 740, 620, 190, "#50305c", -260)
    b.blaze(1360, 780, 130, 190)
    with b.layer("#ffa868", -3, 0), b.at(1400, 770, 1.05, -42):
        for y in (-66, -18, 30):
            b.shape(f"500,{y + 8} 590,{y - 4} 590,{y + 46} 500,{y + 34}", "#585878 #201c38")
        b.shape("330,-90 470,-220 520,-220 460,-80", "#585480")
        motifs.hull(b, 540, "#80f0ff")
        b.shape("190,-92 290,-92 270,-30 300,20 230,0 200,-40", "#201028 #e86028", 0.14)
        b.line("216,-92 220,-16 M 244,-92 246,4 M 270,-92 270,-20", "#282440", 5)
    with b.layer("#ff9860"):
        b.land("0,820 900,810 1200,780 1450,810 1600,750 1930,790", f"#38204c {INK}")
        for x, tall in ((1090, 110), (1140, 150), (1196, 130)):
            b.line(f"{x},820 Q {x - 40},{820 - tall * 0.7} {x + 30},{800 - tall}", "#38204c", 11)
    with b.layer("#ff9860", rock=0.1):
        b.land("0,960 700,930 1100,900 1330,830 1480,770 1600,800 1760,740 1930,790", f"#28183c {INK}", 0.13)
    p.sparks(b, 30, 1200, 440, 320, 320)


def brine_lake(b: Brush) -> None:
    b.sky("#0c1440 #184878 #48b8b8", 680)
    b.stars(380, 640)
    motifs.planet(b, 1640, 240, 110, "#142860")
    motifs.spires(b, 670, 260, "#246888")
    b.mist(670, 50, "#70e0d0", 0.6)
    b.water(684, "#083858", 0.6, 0.15)
    with b.layer("#b0fff0", 2, -3, afloat=790), b.at(1440, 740, 1.15, 14):
        b.shape("-130,-150 -170,-176 -170,90 -130,110", "#202848")
        b.shape("-170,-176 90,-176 140,-150 -130,-150", "#8098b8")
        b.box(-130, -150, 270, 260, "#586890 #282c50", 8)
        b.box(-130, -134, 270, 18, "#d87038")
        b.box(-60, -96, 130, 200, "#303858", 20)
        b.box(-34, -60, 78, 56, "#ffe0a0 #ff9850", 10)
        b.line(
            "-14,-60 -14,-4 M 5,-60 5,-4 M 24,-60 24,-4 M -90,-176 -100,-226 -76,-240 M 60,-176 64,-210", "#202040", 6
        )
    b.glow(1456, 706, 170, "#ffa050", 0.6)
    b.glitter(1456, 790, "#ffc078", 24)
    with b.layer("#b0fff0", afloat=860):
        for x in (1090, 1690, 1750, 1810, 1880):
            b.shape(
                f"{x - 50},862 {x - 20},830 {x + 6},{840 - b.rand(10, 40) - (x - 1090) * 0.12} {x + 44},862",
                ">#68c8d0 #183860",
                0.05,
            )


def needles(b: Brush) -> None:
    b.sky("#141040 #342878 #8860b0", 760)
    b.stars(380, 700)
    motifs.planet(b, 1480, 340, 190, "#281c60")
    motifs.spires(b, 730, 140, "#584090")
    for row, (count, height) in enumerate(((110, 130), (60, 260), (22, 520))):
        y = 760 + row * 85
        b.land(f"0,{y} 1930,{y - 20}", mix("#483888", INK, row / 2))
        b.glow(1560, y, 600, "#40d8f0", 0.4, 0.2)
        for _ in range(count):
            x = 1940 - abs(b.random.gauss(0, 640 - row * 170))
            tall, lean, wide = height * b.rand(0.4, 1) * x / 1800, b.rand(-0.2, 0.12), 3 + row * 4
            tip = (x + lean * tall, y - tall)
            b.shape([(x - wide, y + 14), tip, (x, y + 20)], "#f0ffff #68d8f0c0 #40308800")
            b.shape([(x + wide, y + 14), tip, (x, y + 20)], "#f8b8f0 #5848b0e0 #20185000")
            if b.rand(0, 1) < 0.25:
                b.lamp(*tip, 1.5 + row, "#80e8ff")


def vents(b: Brush) -> None:
    b.sky("#141838 #344058 #a8a058", 700)
    b.stars(300, 500)
    motifs.planet(b, 1700, 190, 76, "#202848")
    motifs.spires(b, 660, 240, "#586058")
    b.mist(670, 70, "#d0c060", 0.75)
    b.land("0,700 1930,690", "#686040 #181424", 0.02)
    for x, y, size in ((1040, 706, 0.4), (1820, 720, 0.7), (1270, 760, 1.1)):
        b.plume(x, y - 40 * size, 620 * size, 150 * size, "#f0e8b8", -90 * size)
        with b.at(x, y, size):
            b.shape("-130,14 -50,-16 -22,-54 22,-54 54,-14 140,14", "#806038 #383030", 0.07)
            b.glow(0, -56, 130, "#ffb040")
    for x, y in b.scatter(9, 1000, 790, 900, 130):
        b.line(b.roughen([(x - 130, y + b.rand(-20, 20)), (x + 130, y)], 0.1), ">#ff802000 #ffc050 #ff802000", 3)
    b.beam(1480, 760, 176, 9, 300, "#d8f8ff")
    with b.layer("#f8e8a0"), b.at(1620, 850, 1, 3):
        b.shape("-140,-50 -146,-96 -104,-156 -10,-156 6,-120 140,-116 150,-50", "#d88040 #703830")
        b.shape("-128,-100 -98,-144 -54,-144 -54,-100", "#c8f8ff #58a8c8")
        b.line("100,-118 110,-230 M 20,-96 120,-96 M 20,-80 120,-80", INK, 4)
        b.box(-156, -56, 320, 60, INK, 30)
        for x in range(-124, 140, 51):
            b.dot(x, -26, 18, "#484058")
    b.lamp(1730, 626, 4, "#ff4030")
    for x, y in along("1080,868 1330,846", 5):
        b.oval(x, y, 13, 7, INK)
        b.line(f"{x - 18},{y + 13} {x - 8},{y} {x},{y + 13} {x + 8},{y} {x + 18},{y + 13}", INK, 2)
        b.lamp(x - 11, y - 2, 1.8, "#60ffd0")


def corridor(b: Brush) -> None:
    b.sky("#101838 #1c3058 #101838")
    b.glow(1450, 560, 620, "#50c0e8", 0.8)
    b.shape("1450,570 1930,900 1930,1080 970,1080 970,900", "#78c8e0 #142040")
    for distance in (7, 5, 3.6, 2.6, 1.85, 1.3, 0.92):
        steel = mix("#101630", "#4890b8", (distance - 0.9) / 7)
        with b.far(1450, 560, distance):
            opening = "1000,1000 860,860 860,260 1060,60 1840,60 2040,260 2040,860 1900,1000"
            b.shape(f"{opening} 2600,1000 2600,-200 -200,-200 -200,1000", steel)
            b.line(opening, mix(steel, "#80d8f8", 0.25), 12)
            b.neon("1340,76 1560,76", "#ff5040" if distance == 1.85 else "#80e0ff", 8)
            for x in (960, 1940) if distance > 1 else ():
                b.glow(x, 660, 260, "#60e0ff", 0.4)
                b.box(x - 76, 400, 152, 560, mix(steel, "#000010", 0.3), 60)
                b.box(x - 56, 424, 112, 440, "#c8ffff #48a8d8 #2868a8", 52)
                p.person(b, x, 850, 370, "#28609070")
                b.dot(x, 906, 9, "#70ffa0")
    b.shape("1410,622 1410,520 1426,504 1474,504 1490,520 1490,622", "#ffc8e0 #b070c8")
    b.glow(1450, 570, 160, "#ff90d0", 0.6)
    b.line("1180,170 Q 1260,420 1400,230 M 1560,180 Q 1600,340 1560,400", "#0c1028", 6)
    for y in (250, 290, 780):
        b.box(0, y, 806, 20, "#304870 #101630")
    for x in range(60, 760, 240):
        b.box(x, 350, 210, 390, "#30508020", 24)
    b.mist(860, 110, "#80c8e8", 0.4)
