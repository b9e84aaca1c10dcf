"""Lays out a scenario's scenes and ways in rows, from the top down, so that each line has a free path."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from tabletop.prep.address import Address
from tabletop.prep.reach import Reach


class Slot(NamedTuple):
    """A place in a row: a scene or a way, or a gap through which the lines to one pass."""

    at: Address
    row: int
    is_gap: bool = False


class Chart(NamedTuple):
    rows: list[list[Slot]]
    lines: list[tuple[Slot, Slot]]  # each from a row to the next
    going_back: set[Address]  # ways to a scene further up, which have no line


def chart_of(reach: Reach, most_across: int) -> Chart:
    order = _from_the_top(reach)
    place = {number: at for at, number in enumerate(order)}
    leading_to: dict[Address, list[Slot]] = defaultdict(list)
    rows: dict[int, list[Slot]] = defaultdict(list)
    going_back = set()

    def placed(at: Address, above: list[Slot]) -> Slot:
        row = max((slot.row + 1 for slot in above), default=0)
        while len(rows[row]) >= most_across:
            row += 1
        rows[row].append(Slot(at, row))
        return rows[row][-1]

    for number in order:
        scene = placed(("scenes", number), leading_to["scenes", number])
        for nth, link in enumerate(reach.links[number]):
            at = (*scene.at, "ways", nth)
            leading_to[at] = [scene]
            way = placed(at, [scene])
            if link.to is not None and place[link.to] > place[number]:
                leading_to["scenes", link.to].append(way)
            elif link.to is not None:
                going_back.add(at)
        for following in reach.next_in_line(number):
            if place[following] > place[number]:
                leading_to["scenes", following].append(scene)
    lines = _lines(rows, leading_to)
    return Chart(_untangled(rows, lines), lines, going_back)


def _from_the_top(reach: Reach) -> list[int]:
    """Orders the scenes so that each comes before those that it leads to, as far as circles allow."""
    seen: set[int] = set()
    finished: list[int] = []

    def visit(number: int) -> None:
        seen.add(number)
        onward = [*(link.to for link in reach.links[number]), *reach.next_in_line(number)]
        for following in onward:
            if following is not None and following not in seen:
                visit(following)
        finished.append(number)

    for number in sorted(range(len(reach.links)), key=lambda number: number in reach.lost_scenes):
        if number not in seen:
            visit(number)
    return finished[::-1]


def _lines(rows: dict[int, list[Slot]], leading_to: dict[Address, list[Slot]]) -> list[tuple[Slot, Slot]]:
    """Joins the slots. A line that passes a row gets a gap in it, which all lines to the same place share."""
    lines = []
    for end in [slot for row in rows.values() for slot in row]:
        starts = leading_to[end.at]
        first_row = min((start.row + 1 for start in starts), default=end.row)
        path = [*(Slot(end.at, row, is_gap=True) for row in range(first_row, end.row)), end]
        for gap, below in pairwise(path):
            rows[gap.row].append(gap)
            lines.append((gap, below))
        lines += [(start, path[start.row + 1 - first_row]) for start in starts]
    return lines


def _untangled(rows: dict[int, list[Slot]], lines: list[tuple[Slot, Slot]]) -> list[list[Slot]]:
    """Orders each row by where its lines come from, so that few of them cross."""
    above = defaultdict(list)
    for start, end in lines:
        above[end].append(start)
    across: dict[Slot, float] = {}
    ordered = []
    for number in sorted(rows):
        row = sorted(rows[number], key=lambda slot: (fmean([across[x] for x in above[slot]] or [1]), slot.at))
        across |= {slot: (at + 0.5) / len(row) for at, slot in enumerate(row)}
        ordered.append(row)
    return ordered
