"""Findings as a readable table, JSON and CSV."""

import csv
import io
import json
import re
from pathlib import Path

from tabletop.lab.findings import SIDES, Figure, Findings
from tabletop.lab.setting import OPTIONS
from tabletop.odds.words import table
from tabletop.storage.atomic import write_export

# In some locales a spreadsheet splits cells at semicolons, tabs and line ends, whatever quotes stand around them.
_BEFORE_FORMULA = re.compile(r'(?:^|(?<=[;\t\r\n]))(?=[\s"]*[-=+@])')


def _sections(found: Findings) -> dict[str, list[Figure]]:
    return {"Overall": found.headlines} | {
        chart.title: chart.figures for page in found.pages.values() for chart in page
    }


def as_text(found: Findings) -> str:
    sides = range(len(found.settings))
    rows = []
    for title, figures in _sections(found).items():
        rows += [[""] * (1 + 2 * len(sides)), [title, *(cell for side in sides for cell in (SIDES[side], ""))]]
        rows += [[f"  {figure.name}", *(cell for side in sides for cell in figure.words(side))] for figure in figures]
    legend = [f"{SIDES[side]}: {found.labels[side]}" for side in sides]
    return "\n".join(
        [f"{found.title}. {found.method}.", *legend, *filter(None, [found.shared]), "", found.conclusion, table(rows)]
    )


def as_json(found: Findings) -> str:
    scenario = found.settings[0].scenario
    figures = {
        title: [{"name": row.name, "estimates": [each and each._asdict() for each in row.estimates]} for row in rows]
        for title, rows in _sections(found).items()
    }
    return json.dumps(
        {
            "scenario": scenario and scenario.title,
            "settings": [{o.name: each.value(o.name) for o in OPTIONS if each.uses(o)} for each in found.settings],
            "nights": found.nights,
            "seed": found.seed,
            "conclusion": found.conclusion,
            "figures": figures,
        }
    )


def _inert(text: str) -> str:
    """Puts an apostrophe wherever a spreadsheet might start a cell and find a formula."""
    return _BEFORE_FORMULA.sub("'", text)


def write_csv(found: Findings, path: Path) -> None:
    """Writes every figure as a row. Raises FileError."""
    file = io.StringIO()
    file.write("played,side,setting,chart,figure,value,error_95,nights,seed\r\n")
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    for title, figures in _sections(found).items():
        for figure in figures:
            for side, estimate in enumerate(figure.estimates):
                setting = f"{found.labels[side]}. {found.shared}".rstrip(". ")
                words = (found.title, SIDES[side], setting, title, figure.name)
                numbers = [round(number, 5) for number in estimate] if estimate else ["", ""]
                writer.writerow([*map(_inert, words), *numbers, found.nights, found.seed])
    write_export(path, file.getvalue().encode("utf-8-sig"))  # the byte order mark tells Excel that it is UTF-8
