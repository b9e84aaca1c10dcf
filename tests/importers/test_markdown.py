"""Sentences on a page of tables."""

import pytest

from tabletop.importers.read import read_tables

TABLE = "| d2 | Sky |\n|-|-|\n| 1 | Fog |\n| 2 | Sun |\n"


def warnings(text):
    """Of a page on which the text starts at line 6."""
    return [warning for reading in read_tables(f"{TABLE}\n{text}".encode(), "a.md") for warning in reading.warnings]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("# Rumours\nThe well is dry.\nWolves are back.", "7 and 8"),
        ("# Rumours\nThe well is dry.\n\nWolves are back.\n\nThe mayor is a ghost.", "7, 9 and 11"),
        ("# Rumours (d6)\nThe well is dry.\n\nWolves are back.", "7 and 9"),
        (f"The well is dry.\nWolves are back.\n\n{TABLE}", "6 and 7"),
        ("The well is dry.\nWolves are back.\n\n1-3 Oar\n4 Net", "6 and 7"),
        ("1-3 Oar\n4 Net\n\nRumours:\nThe well is dry.\nWolves are back.", "10 and 11"),
    ],
)
def test_sentences_that_could_be_rows_are_named_when_skipped(text, lines):
    assert warnings(text) == [f"Sentences were skipped on lines {lines}. If they are rows, number them."]


@pytest.mark.parametrize(
    "text",
    [
        "Roll at dawn.",
        "Roll at dawn.\n\nRoll again at dusk.",
        "Roll at dawn, and again whenever the ship\nchanges course or the watch\nis called.",
        "# Rumours (d2)\nThe well is dry.\nWolves are back.",
    ],
)
def test_remarks_and_sentences_that_are_read_get_no_warning(text):
    assert warnings(text) == []
