"""Rectangles of a picture, and sums of them. They are whole numbers, so that edges meet exactly."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

SIDE = 10_000
Area = tuple[int, int, int, int]  # left, top, right and bottom, in ten-thousandths of the picture
Areas = tuple[Area, ...]
Fractions = tuple[float, float, float, float]  # x, y, width and height, as a script gives them
WHOLE: Area = (0, 0, SIDE, SIDE)


def from_fractions(fractions: Fractions) -> Area:
    x, y, width, height = fractions
    return round(x * SIDE), round(y * SIDE), min(SIDE, round((x + width) * SIDE)), min(SIDE, round((y + height) * SIDE))


def as_fractions(area: Area) -> Fractions:
    left, top, right, bottom = area
    return left / SIDE, top / SIDE, (right - left) / SIDE, (bottom - top) / SIDE


def turned(area: Area, degrees: int) -> Area:
    """Gives where an area lies once its picture is turned clockwise."""
    for _ in range(degrees // 90 % 4):
        left, top, right, bottom = area
        area = SIDE - bottom, left, SIDE - top, right
    return area


def around(areas: Iterable[Area]) -> Area:
    lefts, tops, rights, bottoms = zip(*areas, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def merged(areas: Sequence[Area], without: Sequence[Area] = ()) -> Areas:
    """Gives all that lies in the first and not in the second, as few rectangles that do not overlap."""
    done: list[Area] = []
    tops: dict[tuple[int, int], int] = {}  # of the spans that reach this far down
    edges = sorted({y for _, top, _, bottom in (*areas, *without) for y in (top, bottom)})
    for y in edges:
        spans = _spans(areas, without, y)
        done += [(left, top, right, y) for (left, right), top in tops.items() if (left, right) not in spans]
        tops = {span: tops.get(span, y) for span in spans}
    return tuple(sorted(done))


def _spans(areas: Sequence[Area], without: Sequence[Area], y: int) -> set[tuple[int, int]]:
    """Gives the stretches that are left of the row just under `y`."""
    steps = sorted(
        (x, is_cut, step)
        for is_cut, group in enumerate((areas, without))
        for left, top, right, bottom in group
        if top <= y < bottom and left < right
        for x, step in ((left, 1), (right, -1))
    )
    depths = [0, 0]
    starts: dict[int, int] = {}  # by their ends
    for (x, is_cut, step), (next_x, _, _) in pairwise(steps):
        depths[is_cut] += step
        if next_x > x and depths[0] and not depths[1]:
            starts[next_x] = starts.pop(x, x)
    return {(start, end) for end, start in starts.items()}
