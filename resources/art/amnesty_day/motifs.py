"""The colours and figures that the pictures of Amnesty Day are made from."""

from .. import props as p
from ..brush import Brush
from ..sheet import mix


def wheel(b: Brush, iron: str, cars: str) -> None:
    for radius, width in ((330, 8), (296, 4), (150, 4)):
        b.line(p.ring(0, -400, radius), iron, width)
    for i, (x, y) in enumerate(p.ring(0, -400, 330, 16)[1:]):
        b.line([(0, -400), (x, y)], iron, 3.5)
        with b.at(x, y, turn=b.rand(-6, 6)):
            b.shape("-28,20 Q 0,-6 28,20 M -29,44 29,44 Q 26,70 0,70 Q -26,70 -29,44", cars.split()[i % 2])
            b.line("-23,20 -23,46 M 23,20 23,46 M 0,0 0,46", iron, 3)
    p.lattice(b, "-6,-400 -190,30", "6,-400 -140,30", 8, iron)
    p.lattice(b, "6,-400 190,30", "-6,-400 140,30", 8, iron)
    b.dot(0, -400, 28, iron)


def crate(b: Brush, x: float, y: float, scale: float, turn: float = 0) -> None:
    with b.at(x, y, scale, turn):
        b.box(-24, -40, 48, 40, "#d89a58 #8a5238")
        b.line("-24,-40 24,-40 24,0 -24,0 -24,-40 24,0 M 24,-40 -24,0", "#4a2a30", 3.5)


def parachute(b: Brush, x: float, y: float, scale: float) -> None:
    with b.at(x, y, scale, b.rand(-4, 14)):
        for i, u in enumerate(range(-90, 90, 30)):
            gore = f"0,-84 Q {u},-84 {u},0 Q {u + 15},-14 {u + 30},0 Q {u + 30},-84 0,-84"
            b.shape(gore, "#fff2d8 #f0c0a0" if i % 2 else "#f0604c #b83848")
            b.line([(u, 0), (0, 150), (u + 30, 0)], "#40284090", 1.2)
        crate(b, 0, 182, 0.8)


def hotel(b: Brush, wall: str, roof: str, lit: float) -> None:
    b.box(-330, -220, 660, 240, wall)
    b.shape("-340,-218 -316,-262 316,-262 340,-218", roof)
    p.windows(b, -284, -200, 19, 4, 31, lit)
    for x, half, tall in ((-320, 44, 280), (320, 44, 280), (0, 84, 350)):
        b.box(x - half, -tall, half * 2, tall + 20, wall)
        b.box(x - half, -tall, 12, tall + 20, "#10103030")
        b.shape(p.arch(x, -tall, half * 1.9, half * 1.5, pointed=True), roof)
        b.line([(x - half - 5, -tall), (x + half + 5, -tall)], wall, 9)
        b.line([(x, -tall - half), (x, -tall - half * 1.5 - 40)], roof, 4)
        p.windows(b, x - half + 22, 24 - tall, half // 17, 5 + half // 80, 31, lit)
    for x in range(-252, 253, 42):
        b.shape(p.arch(x, 16, 24, 44), p.WARM if lit else roof)


def loudspeakers(b: Brush, x: float, y: float, scale: float, ink: str) -> None:
    with b.at(x, y, scale, 3):
        b.line("0,0 0,-430", ink, 9)
        b.shape(
            "0,-404 Q -50,-404 -78,-436 -78,-360 Q -50,-390 0,-390 M 0,-380 Q 44,-384 70,-414 76,-344 Q 46,-368 0,-366",
            ink,
        )
        b.shape("-4,-322 -62,-306 -56,-280 2,-296 M -60,-300 -80,-300 -74,-274 -57,-286", ink)
        b.dot(-46, -300, 4, "#ff4030")


def grounds(b: Brush, rim: str) -> None:
    b.box(0, 748, 1920, 332, "#102830 #081018")
    for row, y in enumerate((770, 815, 880, 975)):
        with b.layer(rim):
            x = b.rand(-200, 0)
            while x < 1920:
                length = b.rand(200, 420) * (1 + row * 0.4)
                hedge = [(x, 1080), (x, y), (x + length, y), (x + length, 1080)]
                b.shape(hedge, mix("#1c4448", "#081820", row / 3), 0.025)
                x += length + 36 + row * 22
    p.palm(b, 1900, 900, 300, 10, "#0c1c28")
    p.palm(b, 1010, 790, 230, -50, "#142c3c")


def seaplane(b: Brush) -> None:
    b.line("-60,-14 -40,-60 10,-14 30,-60 M -110,-112 -20,-60 M 120,-116 20,-60", "#505078", 4)
    b.shape("-110,-20 70,-16 Q 40,4 -80,2 Q -106,-4 -110,-20", "#e8d8d8")
    b.shape(
        "-112,-78 Q -106,-98 -60,-100 -40,-118 30,-114 140,-96 166,-150 190,-150 188,-82 20,-52 -90,-56",
        "#ffffff #c8b8d0",
    )
    b.shape("-54,-98 -38,-112 10,-110 10,-94 M -104,-76 180,-90 180,-85 -100,-69", "#c84858")
    b.shape("-170,-112 -40,-126 150,-124 130,-114", "#ffffff")
    b.oval(-116, -78, 4, 44, "#ffffff80")
