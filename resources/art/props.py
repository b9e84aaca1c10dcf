"""Things that appear in more than one scenario. Each stands with its foot at (x, y)."""

import math
from itertools import pairwise

from .brush import Brush
from .sheet import Outline, Point, along, mix

WARM = "#ffcf78"


def ring(x: float, y: float, radius: float, count: int = 72, squash: float = 1) -> list[Point]:
    angles = (math.tau * i / count for i in range(count + 1))
    return [(x + radius * math.cos(angle), y + radius * squash * math.sin(angle)) for angle in angles]


def arch(x: float, y: float, width: float, height: float, pointed: bool = False) -> str:
    left, right, top = x - width / 2, x + width / 2, y - height
    spring = top + width * (0.8 if pointed else 0.5)
    bend, reach, drop = spring - width * (0.42 if pointed else 0.28), width * 0.28, width * 0.14 * pointed
    up = f"C {left},{bend} {x - reach},{top + drop} {x},{top}"
    return f"{left},{y} {left},{spring} {up} C {x + reach},{top + drop} {right},{bend} {right},{spring} {right},{y}"


def pine(b: Brush, x: float, y: float, height: float, fill: str) -> None:
    tiers = int(min(22, 6 + height / 26))
    sides: list[list[Point]] = [[], []]
    for side, points in zip((-1, 1), sides, strict=True):
        for tier in range(1, tiers + 1):
            part = tier / tiers
            reach, level = height * (0.012 + 0.17 * part) * b.rand(0.7, 1.15), y - height * (1 - 0.88 * part)
            points += [(x + side * reach, level + b.rand(0, height * 0.02)), (x + side * reach * 0.35, level)]
        points += [(x + side * height * 0.012, y - height * 0.12), (x + side * height * 0.016, y + 8)]
    b.shape([(x, y - height), *sides[0], *reversed(sides[1])], fill)


def forest(b: Brush, ground: Outline, count: int, height: float, fill: str) -> None:
    for x, y in along(ground, count):
        pine(b, x + b.rand(-0.1, 0.1) * height, y, height * b.rand(0.6, 1.1), fill)


def palm(b: Brush, x: float, y: float, height: float, lean: float, fill: str) -> None:
    with b.at(x, y, height / 400):
        b.shape(f"-11,0 Q {lean * 0.1 - 8},-230 {lean - 5},-400 {lean + 5},-400 Q {lean * 0.1 + 8},-230 11,0", fill)
        for degrees in range(-205, 40, 27):
            angle, length = math.radians(degrees + b.rand(-8, 8)), b.rand(130, 175)
            dx, dy = math.cos(angle) * length, math.sin(angle) * length
            spine = along(f"{lean},-400 Q {lean + dx * 0.6},{dy * 0.7 - 430} {lean + dx},{dy * 0.7 - 365}", 17)
            b.line(spine, fill, 3)
            for i, ((u, v), (s, t)) in enumerate(pairwise(spine)):
                hang = 36 * math.sin(0.4 + i / 6.2)
                b.shape([(u - dx * 0.02, v), (s, t), (s + dx * 0.07, t + hang)], fill)


def bush(b: Brush, x: float, y: float, radius: float, fill: str) -> None:
    b.oval(x, y, radius * 0.85, radius * 0.5, fill)
    for u, v in ring(x, y, radius * 0.8, 44, 0.58):
        b.dot(u + b.rand(-0.14, 0.14) * radius, v + b.rand(-0.14, 0.14) * radius, radius * b.rand(0.05, 0.18), fill)


def grass(b: Brush, ground: Outline, count: int, height: float, fill: str) -> None:
    for x, y in along(ground, count):
        x, tall, sway = x + b.rand(-14, 14), height * b.rand(0.3, 1), height * b.rand(-0.4, 0.4)
        b.shape(f"{x - 3},{y + 8} Q {x - 2},{y - tall * 0.6} {x + sway},{y - tall} Q {x + 2},{y} {x + 3},{y + 8}", fill)


def windows(b: Brush, x: float, y: float, columns: int, rows: int, pitch: float, lit: float, tone: str = WARM) -> None:
    """A grid that starts at its top left corner."""
    for column in range(columns):
        for row in range(rows):
            fill = mix(tone, "#e07838", b.rand(0, 0.5)) if b.rand(0, 1) < lit else "#0a0a2050"
            b.box(x + column * pitch, y + row * pitch * 1.4, pitch * 0.44, pitch * 0.72, fill)


def house(b: Brush, x: float, y: float, width: float, height: float, wall: str, lit: float = 0.3) -> None:
    """A gable end, with a side wall in shade."""
    dark = mix(wall, "#080818", 0.42)
    with b.at(x, y - height, width / 100):
        foot, peak = height * 100 / width, b.rand(48, 78)
        b.box(b.rand(-60, -36), -peak - 14, 12, peak, dark)
        b.box(-82, 0, 40, foot, mix(wall, dark, 0.55))
        b.shape(f"-88,4 -36,{-peak} 0,{-peak} -40,4", dark)
        b.shape(f"-50,{foot} -50,0 0,{-peak} 50,0 50,{foot}", wall)
        b.line(f"-55,6 0,{-peak} 55,6", dark, 5)
        windows(b, -33, 12, 3, max(1, int(foot / 42)), 27, lit)
        windows(b, -5, -peak * 0.45, 1, 1, 22, lit)


def town(b: Brush, ground: Outline, count: int, size: float, wall: str, lit: float = 0.3) -> None:
    for x, y in reversed(along(ground, count)):
        width = size * b.rand(0.8, 1.15)
        house(b, x, y, width, width * b.rand(0.7, 1.4), mix(wall, "#a08078", b.rand(0, 0.14)), lit)


def blocks(b: Brush, ground: Outline, count: int, height: float, fill: str, lit: float = 0) -> None:
    """City buildings, with a dome or a spire here and there."""
    for x, y in along(ground, count):
        with b.at(x, y, height / 300):
            width, tall, top = b.rand(36, 62), b.rand(130, 300), b.rand(0, 1)
            b.box(-width, -tall, width * 2, tall + 10, fill)
            b.shape(
                f"{-width - 4},{2 - tall} {12 - width},{-tall - 24} {width - 12},{-tall - 24} {width + 4},{2 - tall}",
                fill,
            )
            b.box(-width * 0.6, -tall - 42, 12, 30, fill)
            if top > 0.85:
                b.shape(f"-22,{-tall} -16,{-tall - 60} 0,{-tall - 170} 16,{-tall - 60} 22,{-tall}", fill)
            elif top > 0.7:
                b.shape(arch(0, -tall, width * 1.2, 90), fill)
                b.line([(0, -tall), (0, -tall - 125)], fill, 4)
            if lit:
                windows(b, 12 - width, 18 - tall, int((width * 2 - 12) / 24), int(tall / 38), 24, lit)


def person(b: Brush, x: float, y: float, height: float, fill: str, hat: bool = False) -> None:
    with b.at(x, y, height / 100, b.rand(-2, 2), b.rand(0, 1) < 0.5):
        b.oval(1, -92, 6, 7.5, fill)
        b.shape("-2,-86 Q -13,-82 -13,-72 -15,-46 -12,-45 -14,-26 14,-26 11,-46 14,-48 12,-72 Q 12,-82 4,-86", fill)
        b.shape("-9,-28 -8,0 0,0 -2,-4 0,-28 M 2,-28 5,0 13,0 10,-4 10,-28", fill)
        if hat:
            b.shape("-11,-94 -6,-97 -5,-104 6,-104 8,-97 13,-95", fill)


def street_lamp(b: Brush, x: float, y: float, height: float, fill: str, tone: str = "#ffb85a") -> None:
    with b.at(x, y, height / 300):
        b.glow(0, -272, 150, tone, 0.85)
        b.shape("-11,0 -7,-46 -4,-54 -3,-250 3,-250 4,-54 7,-46 11,0", fill)
        b.shape("-9,-252 -16,-288 16,-288 9,-252", "#fff4cc #ffd070")
        b.shape("-21,-287 -4,-303 0,-316 4,-303 21,-287", fill)
        b.line("-16,-288 -9,-251 9,-251 16,-288 M -17,-236 17,-236", fill, 2.5)


def festoon(b: Brush, wire: Outline, count: int, size: float = 4, tones: str = "#ffb85a") -> None:
    b.line(wire, "#14102090", size * 0.4)
    for i, (x, y) in enumerate(along(wire, count)):
        b.lamp(x, y + size, size, tones.split()[i % len(tones.split())])


def railing(b: Brush, ground: Outline, count: int, height: float, fill: str, width: float = 3) -> None:
    feet = along(ground, count)
    b.line([(x, y - height) for x, y in feet], fill, width)
    for x, y in feet:
        b.line([(x, y), (x, y - height)], fill, width)


def lattice(b: Brush, left: str, right: str, bays: int, fill: str, width: float = 4) -> None:
    """A cross-braced girder between two rails."""
    b.line(f"{left} M {right}", fill, width * 1.7)
    for (p, q), (r, s) in pairwise(zip(along(left, bays + 1), along(right, bays + 1), strict=True)):
        b.line([q, p, s, r, q], fill, width * 0.7)


def boat(b: Brush, x: float, y: float, scale: float, hull: str, sail: str = "", turn: float = 0) -> None:
    with b.at(x, y, scale, turn):
        if sail:
            b.line("0,-20 0,-240 M -96,-34 0,-232 104,-44", hull, 2.5)
            b.shape("-5,-226 Q -50,-150 -86,-52 Q -40,-60 -5,-46 M 7,-206 Q 74,-130 92,-54 Q 44,-62 9,-48", sail)
        b.shape("-102,-36 Q 0,-16 110,-48 Q 98,-8 70,4 -78,4 Q -98,-10 -102,-36", hull)
        b.line("-100,-32 Q 0,-12 107,-43", "#ffffff38", 3)


def steamer(b: Brush, x: float, y: float, scale: float, hull: str, funnel: str, lit: str = WARM) -> None:
    """Seen from the side, with its bow to the left."""
    with b.at(x, y, scale):
        b.line("-210,-80 -204,-330 M 220,-70 226,-290", hull, 6)
        b.line("-326,-100 -204,-322 226,-282 300,-80 M -206,-170 -110,-120", hull, 2)
        for u in (-30, 60):
            b.shape(f"{u},-150 {u + 10},-262 {u + 52},-258 {u + 44},-150", funnel)
            b.shape(f"{u + 8},-242 {u + 10},-264 {u + 53},-260 {u + 51},-238", hull)
        b.box(-100, -160, 230, 44, mix(hull, "#ffffff", 0.22), 4)
        b.box(-140, -120, 320, 52, mix(hull, "#ffffff", 0.14), 4)
        railing(b, "-320,-98 -140,-76", 14, 14, hull, 2)
        railing(b, "180,-72 304,-78", 10, 14, hull, 2)
        b.shape("-332,-102 Q -60,-56 310,-80 Q 312,-30 268,0 L -292,0", hull)
        for u, v in (*along("-80,-146 104,-146", 8), *along("-120,-106 154,-106", 11)):
            b.box(u, v, 11, 16, lit, 2)
        for u, v in along("-240,-52 240,-44", 13):
            b.dot(u, v, 4.5, lit)


def birds(b: Brush, count: int, x: float, y: float, spread: float, fill: str) -> None:
    for u, v in b.scatter(count, x, y, spread, spread * 0.45):
        with b.at(u, v, b.rand(0.5, 1.2), b.rand(-25, 25)):
            b.shape("-20,-3 Q -9,-12 0,-1 Q 9,-13 21,-5 Q 9,-7 0,4 Q -9,-6 -20,-3", fill)


def bolt(b: Brush, course: str, width: float = 4, tone: str = "#b0c0ff") -> None:
    points = b.roughen(course, 0.2)
    for x, y in b.random.sample(points[: len(points) * 3 // 4], 5):
        b.line(b.roughen([(x, y), (x + b.rand(-170, 170), y + b.rand(70, 190))], 0.2), f"#ffffff {tone}20", width / 2.4)
    b.neon(points, tone, width)
    b.glow(*points[-1], width * 40, tone)


def masonry(b: Brush, x: int, y: int, width: int, height: int, course: int = 34) -> None:
    """Picks out some of the stones in a wall."""
    for row, top in enumerate(range(y, y + height, course)):
        for left in range(x + row % 2 * course, x + width - course, course * 2):
            if b.rand(0, 1) < 0.4:
                b.box(left, top, course * 2 - 4, course - 4, b.random.choice(("#ffffff0c", "#00001020")), 3)


def sparks(b: Brush, count: int, x: float, y: float, width: float, height: float, tone: str = "#ffb040") -> None:
    for u, v in b.scatter(count, x, y, width, height):
        b.lamp(u, v, b.rand(0.7, 1.5), tone)
