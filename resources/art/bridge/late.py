"""The last places on the way, and the ending."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix
from . import motifs
from .motifs import INK


def drive_in(b: Brush) -> None:
    b.sky("#141434 #302c5c #68587c", 720)
    b.stars(300)
    motifs.woods(b, 690, "#585080", 1)
    b.glow(1500, 400, 620, "#a8b8ff", 0.6)
    p.lattice(b, "1240,560 1780,560", "1240,730 1780,730", 5, "#181830", 6)
    b.shape("1176,226 1834,176 1834,594 1176,584", "#181830")
    b.shape("1190,240 1820,192 1820,578 1190,572", "#f0ecdc #b0b8d8")
    b.shape("1820,192 1740,198 1770,250 1764,290 1820,330 M 1190,572 1190,500 1230,530 1250,573", "#282848")
    b.line("1350,228 1350,573 M 1506,216 1506,575 M 1662,204 1662,576", "#8088b040", 2)
    b.land("0,740 1930,730", "#585888 #141428", 0.01)
    for row, (y, scale) in enumerate(((756, 0.42), (812, 0.66), (920, 1.1))):
        with b.layer("#d0d8ff"):
            for x in range(760 + row * 90, 1960, int(290 * scale)):
                ink = mix("#282848", "#0c0c1c", row / 2)
                with b.at(x, y, scale, b.rand(-2, 2)):
                    b.shape("-100,0 -104,-62 -78,-72 Q -66,-128 -44,-128 44,-128 Q 66,-128 78,-72 104,-62 100,0", ink)
                    b.shape("-62,-76 -48,-116 48,-116 62,-76", "#a0a8d8 #6870a8")
                    for head in (-26, 26):
                        b.oval(head, -88, 11, b.rand(13, 22), ink)
                    b.line("-90,-44 -72,-44 M 72,-44 90,-44", "#902838", 8)
        b.mist(y, 40, "#7878b0", 0.3 - row * 0.1)


def main_street(b: Brush) -> None:
    b.sky("#182458 #585088 #e89868", 700)
    b.stars(120, 300)
    b.clouds(260, 170, "#f0a888", "#404478", -0.3)
    b.glow(1460, 660, 460, "#ffb060")
    b.shape(
        "1370,720 1370,580 1426,560 1426,400 1436,396 Q 1460,300 1484,396 1494,400 1494,560 1550,580 1550,720",
        "#584860",
    )
    b.lamp(1460, 440, 17, "#806030")
    b.line("1460,428 1460,440 1469,444", "#403040", 3)
    b.box(0, 710, 1920, 370, "#b88058 #302838 #141424")
    for distance in (6, 4.4, 3.2, 2.3, 1.6, 1.1):
        wall = mix("#202448", "#a86868", distance / 8)
        with b.far(1460, 690, distance):
            for flip in (False, True):
                with b.at(1460, 900, flip=flip):
                    top = b.rand(-680, -540)
                    b.shape(
                        f"470,0 470,{top} 450,{top - 20} 560,{top - 20} "
                        f"560,{top - 60} 760,{top - 60} 760,{top} 800,{top} 800,0",
                        wall,
                    )
                    p.windows(b, 510, top + 60, 2, 2, 90, 0.6 if distance > 1.2 else 0)
                    for x in range(800, 1700, 300):
                        top += b.rand(-30, 110)
                        b.box(x, top, 302, -top, mix(wall, "#404868", b.rand(0, 0.25)))
                        b.box(x - 8, top, 318, 22, wall)
                        p.windows(b, x + 40, top + 60, 3, 2, 90, 0)
                    b.box(500, -180, 110, 140, "#ffd080 #c87040" if distance > 1.2 else "#10142480")
                    b.shape("470,-250 390,-190 390,-176 470,-176", "#883038")
            if distance < 4:
                for i, (x, y) in enumerate(along("990,400 Q 1460,540 1930,400", 20)):
                    b.shape(f"{x - 22},{y} {x + 22},{y} {x},{y + 50}", ("#c84040", "#e8d8b8", "#385888")[i % 3])
    for x, y in b.scatter(60, -1, 720, 2, 90):
        p.person(
            b,
            1460 + x * (y - 660) * 2.3,
            y,
            (y - 680) * b.rand(0.95, 1.2),
            mix("#604050", "#181424", (y - 720) / 70),
            x > 0.2,
        )
    b.light(1460, 720, 480, "#ff9850", 1.6)
    for x in (1090, 1830):
        p.street_lamp(b, x, 890, 330, "#141424")


def quarry(b: Brush) -> None:
    b.sky("#141c40 #344470 #9890a0", 620)
    b.stars()
    b.moon(1250, 230, 48, "#c0c8f0")
    p.forest(b, "1600,360 1930,336", 12, 120, "#243050")
    p.forest(b, "0,580 1200,620", 50, 80, "#485078")
    for row in range(5):
        y, x = 350 + row * 110, 1560 - row * 130
        with b.layer("#e8e0e090", -2, -3, rock=0.16):
            top = mix("#8888a4", "#303854", row / 4)
            edge = f"0,{560 + row * 80} {x - 330},{600 + row * 70} {x - 60},{y + 130} {x},{y} 1930,{y - 24}"
            b.land(edge, f"{top} {mix(top, '#101428', 0.8)}", 0.035)
        b.mist(y + 170, 50, "#7880a8", 0.25)
    rust = "#281c28"
    p.lattice(b, "1130,800 1800,290", "1146,830 1816,320", 16, rust, 5)
    for x, y in ((1370, 660), (1560, 510), (1740, 380)):
        p.lattice(b, f"{x - 12},{y} {x - 36},{y + 250}", f"{x + 12},{y - 16} {x + 36},{y + 250}", 5, rust)
    b.shape("1760,330 1760,240 1810,214 1870,240 1870,340", "#704038 #382430")
    b.shape("1080,900 1080,770 1150,740 1230,770 1230,900", "#704038 #281c28")
    b.box(1130, 790, 44, 34, p.WARM)
    p.festoon(b, "1150,750 1790,262", 7, 5)
    b.light(1460, 560, 420, "#ffa050", 1.2)
    b.land("0,930 1000,890 1500,900 1930,860", "#141428")


def gorge(b: Brush) -> None:
    b.sky("#10203c #285870 #90c0b0", 680)
    b.stars(260)
    b.moon(1400, 400, 104, "#a8e8d8")
    b.clouds(250, 140, "#c0e8e0", "#20486c", -0.6, 7)
    motifs.cliffs(b, "#78b0a8", "#c8f8e8", INK)
    deck, cable = "1120,682 Q 1400,790 1656,642", "1104,598 Q 1400,730 1668,572"
    b.line(f"{deck} M {cable} M 1030,690 1104,598 M 1668,572 1710,640", INK, 3.5)
    for i, (plank, hand) in enumerate(zip(along(deck, 40), along(cable, 40), strict=True)):
        if i % 3 == 0:
            b.line([plank, hand], INK, 2)
        if i not in (11, 22, 23, 31):
            b.box(plank[0] - 6, plank[1] - 3, 11, 26 if i == 21 else 9, INK)


def first_light(b: Brush) -> None:
    b.sky("#242858 #785488 #f09078 #ffd090", 680)
    b.sun(1400, 590, 56, "#ff9858")
    b.clouds(310, 200, "#ffc098", "#604880", -0.3, 6)
    motifs.cliffs(b, "#e09088", "#ffd8a0", "#201830")
    b.line("1104,598 Q 1180,680 1176,900 M 1120,682 Q 1164,760 1160,930 M 1668,572 Q 1610,660 1618,820", "#201830", 3.5)
    for x, y in along("1150,750 1170,900", 9):
        b.line([(x - 8, y), (x + 18, y + b.rand(-6, 6))], "#201830", 6)
    p.birds(b, 6, 1250, 360, 330, "#402c50")
