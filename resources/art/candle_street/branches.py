"""The places that only some nights come to."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from .motifs import INK


def laundry(b: Brush) -> None:
    b.sky("#101c28 #285058 #102028")
    b.glow(1470, 520, 520, "#b0f0d8", 0.9)
    b.shape(p.arch(1470, 690, 170, 330), "#f0fff0 #a8e0c8")
    b.line("1470,360 1470,690 M 1385,480 1555,480 M 1385,580 1555,580", "#386860", 5)
    b.water(690, "#142830", 0.3, 0.45)
    for distance in (3.6, 2.4, 1.6, 1.05):
        haze = (distance - 1) / 3.4
        with b.far(1470, 640, distance):
            rope = "700,130 Q 1470,240 2240,130"
            b.line(rope, mix(INK, "#68a898", haze), 4)
            for x, y in along(rope, 9):
                if abs(x - 1470) > 120:
                    with b.at(x, y, 1, b.rand(-3, 3)):
                        b.shape("-70,0 70,0 Q 62,130 76,250 Q 0,232 -72,256 Q -62,120 -70,0", "#d8f0e0 #588888")
            for x, side in ((1090, 1), (1850, -1)):
                b.box(x - 120, 720, 240, 170, f">{mix('#b87040', '#68a898', haze)} {mix(INK, '#68a898', haze)}", 30)
                b.oval(x, 724, 126, 20, "#d8f8e8")
                b.glow(x, 640, 150, "#d8f8e8", 0.5)
                b.line(f"{x + side * 160},690 {x + side * 30},730", mix(INK, "#68a898", haze), 7)
                p.person(b, x + side * 180, 900, 290, mix(INK, "#68a898", haze))
        b.mist(int(640 + 200 / distance), 70, "#88c0b0", 0.2)


def pier(b: Brush) -> None:
    b.sky("#141430 #383860 #a08078", 760)
    b.moon(1180, 250, 46, "#c8b8b0")
    b.clouds(330, 130, "#c8b8b8", "#383858", -0.4, 6)
    p.blocks(b, "0,760 1930,760", 44, 130, "#484060", 0.05)
    b.plume(1630, 480, 420, 130, "#585068", -200)
    b.water(760, "#181830", 0.6)
    with b.layer("#e8d0c0", afloat=816):
        p.steamer(b, 1590, 818, 1.3, "#201828", ">#d8d0c8 #686070")
    p.lattice(b, "1010,890 1030,330", "1080,890 1062,330", 10, INK)
    p.lattice(b, "960,350 1400,240", "964,380 1400,252", 11, INK)
    b.line("1390,250 1390,450 1340,500 M 1390,450 1440,500", INK, 3)
    b.box(1322, 500, 136, 40, "#c8a070 #785038")
    b.beam(1050, 390, 52, 16, 620, "#ffd8a0")
    b.lamp(1050, 390, 8)
    b.box(0, 884, 1920, 200, f"#302438 {INK}")
    for row, count in enumerate((4, 3, 2)):
        for at in range(count):
            b.box(1290 + row * 66 + at * 142, 850 - row * 42, 136, 39, "#b89068 #583830", 2)
    for x in (1130, 1180, 1230):
        p.person(b, x, 892, 112, INK, hat=x == 1230)
