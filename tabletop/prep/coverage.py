"""Whether every roll of a table's dice finds exactly one row."""

from bisect import bisect_left, bisect_right
from itertools import accumulate, groupby

from tabletop.prep.notation import read_dice
from tabletop.prep.tables import Table, rolls
from tabletop.words import listed, quoted


def faults(table: Table) -> tuple[str, ...]:
    """Sentences that name the gaps, the overlaps, and the rows that the dice cannot reach."""
    results = read_dice(table.dice).results()
    steps = [0] * (len(results) + 1)
    never, partly = [], []
    for row in table.rows:
        start, stop = bisect_left(results, row.low), bisect_right(results, row.high)
        name = f"{rolls(row.low, row.high)} ({quoted(row.text)})"
        if start >= stop:
            never.append(name)
            continue
        steps[start] += 1
        steps[stop] -= 1
        if row.low < results[0] or row.high > results[-1]:
            partly.append(name)

    gaps, overlaps = [], []
    for rows, run in groupby(zip(results, accumulate(steps), strict=False), key=lambda pair: min(pair[1], 2)):
        span = [roll for roll, _ in run]
        if rows == 0:
            gaps.append(rolls(span[0], span[-1]))
        elif rows == 2:
            overlaps.append(rolls(span[0], span[-1]))

    sentences = [
        ("There is no row for {}.", gaps),
        ("There is more than one row for {}; the first is used.", overlaps),
        (f"{table.dice} can never roll {{}}.", never),
        (f"{table.dice} can roll only part of {{}}.", partly),
    ]
    return tuple(sentence.format(listed(items, 8)) for sentence, items in sentences if items)
