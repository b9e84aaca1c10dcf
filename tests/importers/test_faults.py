"""Files that were once misread, with the right reading of each in faults/cases.json."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tabletop.importers.read import TableError, read_tables

FAULTS = Path(__file__).parent / "faults"
CASES = json.loads((FAULTS / "cases.json").read_text(encoding="utf-8"))


def read(name):
    return read_tables((FAULTS / name).read_bytes(), name)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["file"])
def test_each_file_is_read_rightly(case):
    if not case["tables"]:
        with pytest.raises(TableError, match="no rows"):
            read(case["file"])
        return
    readings = read(case["file"])
    table, warnings = readings[0]
    assert (len(readings), table.dice, len(table.rows)) == (case["tables"], case["dice"], case["rows"])
    if not table.look_up(case["roll"]).startswith(case["words"]):
        assert case["or_says"] in " ".join(warnings)
    if "name_must_not_hold" in case:
        assert case["name_must_not_hold"] not in table.name


def texts(reading):
    return [row.text for row in reading.table.rows]


def test_two_lists_that_touch_are_two_tables():
    first, second = read("two-lists.txt")
    assert (first.table.dice, second.table.dice) == ("d4", "d5")
    assert (texts(first)[-1], texts(second)[0]) == ("Hair curls", "A goat appears")


def test_a_second_column_of_rolls_is_only_mentioned():
    (reading,) = read("two-dice-columns.md")
    assert (reading.table.dice, texts(reading)) == ("d100", ["surly", "unsure", "glad"])
    assert "2W6" in reading.warnings[0]


def test_a_table_in_html_is_read_and_the_words_after_it_are_named():
    (reading,) = read("html.md")
    assert (reading.table.name, texts(reading)) == ("Who acts first", ["Odo", "Pia", "Ren", "Sal"])
    assert "lines 28 to 31 (“The winner moves." in reading.warnings[0]


@pytest.mark.parametrize(
    ("name", "kind"), [("generator.txt", "a generator for"), ("chance-ceilings.json", "another program’s format")]
)
def test_another_programs_language_is_refused_as_that(name, kind):
    with pytest.raises(TableError, match=f"{kind}.*Paste one"):
        read(name)


def test_5etools_tags_give_their_words_and_not_their_books():
    assert texts(read("5etools.json")[0]) == [
        "A priest of Ioun arrives",
        "You draw Vizier",
        "You learn Infuse Item",
        "A plain chest",
        "An Artillerist",
        "Extra 1d6, half cover",
    ]


def test_foundrys_rolls_lose_their_labels_and_options():
    assert texts(read("foundry13.json")[0]) == [
        "5d4 toadstools sprout for 1d4 minutes.",
        "Succeed on a DC 15 con save or take 5d6 poison damage.",
        "Ten apples, 1d8 of them red.",
        "Take 2d6 fire and 2d6 fire with DC 20 reflex basic check.",
        "You are Poisoned.",
        "Goblin",
        "A chest.",
        "2d6 coins, 1d6 rats",
    ]


def test_only_true_warnings_are_given():
    said = {case["file"]: [w for r in read(case["file"]) for w in r.warnings] for case in CASES if case["tables"]}
    assert {name: warnings for name, warnings in said.items() if warnings} == {
        "foundry-bare-uuid.json": ["The file holds no words for a link, only its id: row 2."],
        "polish-excel.csv": [
            "The file is not Unicode, and is read as Windows-1252. If letters look wrong (line 2, line 3 and line 4), "
            "save it as UTF-8 (in a spreadsheet, as CSV UTF-8)."
        ],
        "hyphen-fence.md": ["Text that is in no row was left out: line 9 (“Roll the next one only after dark.”)."],
        "two-dice-header.md": ["The table names d6 or d12, and is rolled with d12."],
        "unclosed-fence.md": [
            "Text that is in no row was left out: lines 1 to 4 (“Salvage A box of small print.”) "
            "and lines 12 to 16 (“Skills * Climb * Haggle * Mend”)."
        ],
    }


@pytest.mark.parametrize("words", ["Jäätävä tuuli", "The captain’s café", "Þórður"])
def test_windows_1252_is_read_with_advice(words):
    ((table, (warning,)),) = read_tables(f"1;{words}\r\n2;Fog".encode("cp1252"), "sky.csv")
    assert table.look_up(1) == words
    assert "CSV UTF-8" in warning


def test_bytes_of_no_known_encoding_get_the_same_advice():
    with pytest.raises(TableError, match="CSV UTF-8"):
        read_tables("1;Šťáva\n2;Mlha".encode("cp1250"), "sky.csv")


@pytest.mark.parametrize(
    ("formula", "highs", "warned"), [({"formula": ""}, [3, 4], True), ({"formula": "1d2"}, [1, 2], False)]
)
def test_foundry_goes_by_weight_only_without_a_formula(formula, highs, warned):
    rows = [{"text": "Fog", "weight": 3, "range": [1, 1]}, {"text": "Sun", "weight": 1, "range": [2, 2]}]
    ((table, warnings),) = read_tables(json.dumps({"results": rows} | formula).encode(), "a.json")
    assert ([row.high for row in table.rows], bool(warnings)) == (highs, warned)


def test_5etools_cells_may_be_objects():
    rows = [
        [{"type": "cell", "roll": {"min": 1, "max": 3}}, {"type": "entries", "entries": ["An", "oar"]}, 4],
        {"type": "row", "row": [{"type": "cell", "roll": {"exact": 4}}, "A net", "{@dice 1d6}"]},
    ]
    document = {"caption": "Finds", "colLabels": ["{@dice d4}", "Find", "Cost"], "rows": rows}
    ((table, warnings),) = read_tables(json.dumps(document).encode(), "a.json")
    assert (table.name, table.dice, warnings) == ("Finds", "d4", ())
    assert [table.look_up(3), table.look_up(4)] == ["Find: An oar; Cost: 4", "Find: A net; Cost: 1d6"]


def test_yaml_is_not_loaded_at_launch():
    code = "import sys, tabletop.cli, tabletop.importers.read; sys.exit('yaml' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
