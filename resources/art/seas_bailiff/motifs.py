"""The colours and figures that the pictures of The Sea’s Bailiff are made from."""

from .. import props as p
from ..brush import Brush
from ..sheet import along, mix

INK = "#0a1c28"
GHOST = "#70ffc8"


def night(b: Brush, x: float, y: float, radius: float, sky: str = "#0c2440 #145468 #58b0a8") -> None:
    b.sky(sky, 740)
    b.stars(120, 400)
    b.clouds(260, 260, "#b8f0e0", mix(sky[:7], "#407080", 0.3), -0.2, 5)
    b.moon(x, y, radius, "#98e8d8")


def bailiff(b: Brush, x: float, y: float, scale: float, coat: str) -> None:
    body = (
        "-190,0 Q -150,-240 -136,-400 Q -130,-470 -46,-492 -40,-560 36,-560 50,-500 "
        "Q 140,-480 146,-390 Q 170,-200 220,0"
    )
    with b.at(x, y, scale):
        b.shape(body, coat, 0.03)
        b.shape(
            "-128,-566 Q -70,-560 -52,-612 Q 0,-650 52,-612 Q 70,-560 126,-572 Q 70,-530 0,-552 Q -70,-526 -128,-566",
            coat,
        )
        b.shape("-74,-470 -84,-540 -36,-506 40,-506 88,-544 80,-470", coat, 0.04)
        for sleeve in (
            "-100,-470 -170,-400 -262,-384 -268,-350 -236,-270 -222,-190 -200,-250 -176,-130 -130,-260",
            "110,-470 180,-410 226,-430 246,-396 226,-300 216,-200 196,-260 150,-200",
        ):
            b.shape(sleeve, coat, 0.07)
        b.line("244,-620 232,0 M 244,-620 Q 300,-660 306,-600", coat, 9)
        b.line("226,-426 254,-430 M 226,-412 256,-416 M 228,-398 254,-402", coat, 11)
        b.shape(
            "-344,-424 Q -296,-436 -266,-398 Q -250,-444 -200,-452 -190,-424 -262,-380 -340,-402", "#d8f0d0 #78a898"
        )
        b.line("-348,-400 -262,-378 -186,-422", coat, 8)
        for u in (-250, -226, -196, 200, 220):
            b.line(b.roughen([(u, -330), (u + b.rand(-14, 14), b.rand(-170, -40))], 0.04), coat, 4)
        with b.inside(body):
            for u in range(-560, 560, 40):
                b.line(
                    f"{u},-480 Q {u + 60},-200 {u + 300},0 M {u},-480 Q {u - 60},-200 {u - 300},0",
                    "#88d8c800 #88d8c838",
                    2,
                )
        for u, v in along("-110,-440 Q 0,-300 120,-440", 9):
            b.dot(u, v + b.rand(-8, 8), b.rand(3, 7), "#58a89090")
        for u in (-24, 6):
            b.oval(u, -532, 7, 2.6, "#c0ffe0")
        b.dot(306, -580, 17, "#d0ffe8")


def tower(b: Brush, x: float, y: float, scale: float, stone: str) -> None:
    with b.at(x, y, scale):
        b.shape("-56,20 -44,-300 -54,-306 -54,-318 54,-318 54,-306 44,-300 56,20", stone)
        b.shape(f"-44,-316 -44,-420 -56,-424 0,-560 56,-424 44,-420 44,-316 {p.arch(0, -316, 56, 92, True)}", stone)
        b.shape(p.arch(0, -326, 56, 84, True), "#f8e8b0 #e0a860")
        b.shape("-20,-340 Q -12,-350 -12,-372 Q 0,-392 12,-372 Q 12,-350 20,-340", "#206858")
        for v in (-250, -170, -90):
            b.shape(p.arch(0, v, 12, 30), "#e0a860")


def street(b: Brush, x: int, haze: str, lit: float) -> None:
    for distance in (5.5, 4, 2.9, 2.1, 1.5, 1.1):
        with b.far(x, 720, distance):
            wall = mix("#183444", haze, distance / 8)
            for offset in (-1280, -960, -640, 660):
                tone = mix(wall, b.random.choice(("#885850", "#486880", "#807858")), 0.16)
                p.house(b, x + offset, 900, 280, b.rand(330, 460), tone, lit * (abs(offset) < 900 and distance > 1.2))
