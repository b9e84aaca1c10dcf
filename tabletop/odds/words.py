"""Chances as people read them."""

from fractions import Fraction


def percent(chance: Fraction | float) -> str:
    """Only a certainty reads 0% or 100%."""
    whole = int(chance * 200 + 1) // 2
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 else f"{whole}%"


def table(rows: list[list[str]]) -> str:
    """Columns of plain text. The first is set to the left, and the rest to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join(
        "  ".join(
            cell.rjust(width) if at else cell.ljust(width)
            for at, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in rows
    )
