"""The last places on the way, and the ending."""

from .. import props as p
from ..brush import Brush
from ..sheet import along
from . import motifs
from .motifs import INK


def downhill(b: Brush) -> None:
    b.sky("#141840 #303874 #9068a0", 760)
    b.stars(120, 360)
    b.moon(1560, 240, 70, "#a8a8f0")
    b.clouds(330, 120, "#d0c0f0", "#384080", -0.6, 6)
    p.blocks(b, "1000,720 1930,720", 18, 190, "#585090", 0.25)
    b.mist(720, 50, "#9878a8", 0.6)
    b.water(724, "#181c48")
    with b.layer(afloat=760):
        p.lattice(b, "1560,726 1930,726", "1590,670 1750,640 1930,670", 8, "#282450")
        b.box(1730, 726, 44, 36, "#282450")
    b.lamp(1750, 632, 4, "#ff4040")
    p.blocks(b, "0,670 1250,850", 17, 330, "#282450", 0.04)
    for i, (x, y) in enumerate(along("960,780 1420,852", 5)):
        b.glow(x, y - 70, 130, "#ff9040", 0.6)
        b.box(x - 44, y - 86, 88, 50, "#ffd080 #d86838")
        b.box(x - 46, y - 40, 92, 50, INK)
        b.shape(
            f"{x - 56},{y - 80} {x - 36},{y - 116} {x + 36},{y - 116} {x + 56},{y - 80}", ("#c83848", "#288888")[i % 2]
        )
    p.festoon(b, "1000,540 Q 1300,720 1560,640", 13, 6, "#ff5040 #ffb040")
    b.land("0,640 1930,946", f"#403058 {INK}", 0)
    p.street_lamp(b, 1560, 888, 270, INK)
    with b.layer("#d8c8ff"):
        for x in (960, 1160, 1360):
            motifs.car(b, x, 640 + x * 0.1585 + 6, 0.66, "#282038 #100c18", "#9890c0")
        motifs.car(b, 1690, 912, 0.95, "#f8e0b0 #b88060", "#b84038")


def last_stop(b: Brush) -> None:
    b.sky("#10183c #203c64 #588090", 700)
    b.clouds(220, 260, "#90b8c8", "#1c2c54", 0.2)
    b.glow(1400, 660, 420, "#a0f0e0", 0.7)
    motifs.terminus(b, "#305068", "#101428")
    b.lamp(1434, 690, 7, "#c0fff0")
    for i in range(13):
        part = (i / 12) ** 1.7
        for rail in ("1390,716 1010,940", "1456,716 1480,940"):
            motifs.candle(b, *along(rail, 101)[int(part * 100)], 9 + part * 40)
    b.rain()


def grey_hour(b: Brush) -> None:
    b.sky("#28345c #687098 #e8b8a8", 700)
    b.glow(1130, 520, 460, "#ffc890", 0.9, 0.6)
    b.clouds(300, 200, "#f8d0b8", "#586088", -0.2, 6)
    motifs.terminus(b, "#686888", "#24203c")
    with b.at(1330, 850, 1.1):
        motifs.tram(b)
    b.glow(1330, 760, 200, "#ffc070", 0.3)
    for x, y in along("1520,790 1560,920", 5):
        motifs.candle(b, x, y, (y - 700) / 7)
    b.mist(790, 60, "#c8b0b8", 0.3)


def saturday(b: Brush) -> None:
    b.sky("#243470 #6888c0 #ffc890", 720)
    b.clouds(200, 170, "#fff0d8", "#8890b8", -0.3)
    b.sun(1420, 520, 26)
    motifs.tenements(b, "#c08890", 0)
    b.light(1500, 560, 620, "#ff9858", 1.2)
    b.shafts(1420, 520, "#ffd8a0", 0.3)
    motifs.cobbles(b, 760, "#383050")
    motifs.rails(b, 1470, 760, "#fff0d0")
    b.glow(1440, 790, 200, "#ffd090", 0.6)
    p.birds(b, 8, 1250, 260, 320, "#504060")
    for rope, size in (("1230,470 Q 1470,520 1720,460", 0.55), ("1100,300 Q 1470,400 1860,280", 1)):
        b.line(rope, "#403050", 2)
        for x, y in along(rope, 9)[1:-1]:
            with b.at(x, y, size, b.rand(-12, 4)):
                b.shape("-14,0 14,0 16,30 30,38 Q 28,70 38,100 Q 0,92 -28,104 -28,38 -16,30", "#f0d8d0 #9878a0")
    for x, y, height in ((1170, 850, 340), (1820, 870, 390)):
        p.street_lamp(b, x, y, height, "#302440", "#201000")
