"""The last check: however a table is spoiled, no word of it goes missing in silence."""

import random
import re

import pytest

from tabletop.importers.read import TableError, read_tables

# Each gives the lines above the rows, the form of a row, and the lines below.
LAYOUTS = {
    "commas.csv": (["{die},Result"], "{key},{text}", []),
    "bare.csv": ([], "{key};{text}", []),
    "tabs.txt": (["{title}", "{die}\tResult"], "{key}\t{text}", []),
    "numbered.txt": (["{die} {title}"], "{key}. {text}", []),
    "blanks.txt": ([], "{key} {text}", []),
    "bullets.txt": (["{title} ({die})"], "•\t{text}", []),
    "lines.txt": (["{title}:"], "{text}", []),
    "grid.md": (["# {title}", "", "| {die} | Result |", "|-|-|"], "| {key} | {text} |", []),
    "list.md": (["## {title} ({die})", ""], "{key}. {text}", []),
    "html.md": (
        ["<table>", "<tr><th>{die}</th><th>Result</th></tr>"],
        "<tr><td>{key}</td><td>{text}</td></tr>",
        ["</table>"],
    ),
    "rolls.yml": (["{title}:"], "  {key}: {text}", []),
}
MARKER = re.compile("[Zz]q[a-z]{6}")


def words(chance, most=3):
    made = ("zq" + "".join(chance.choices("abcdefghijk", k=6)) for _ in range(chance.randint(1, most)))
    return " ".join(made).capitalize()


def tidy_rows(chance, form, sides):
    cuts = sorted(chance.sample(range(1, sides), chance.choice([3, sides - 1])))
    spans = zip([0, *cuts], [*cuts, sides], strict=True)
    keys = [str(high) if low + 1 == high else f"{low + 1}-{high}" for low, high in spans]
    return [form.format(key=key, text=words(chance)) for key in (keys if "{key}" in form else range(sides))]


def page(chance, name, sides, rows):
    above, _, below = LAYOUTS[name]
    return [*(line.format(die=f"d{sides}", title=words(chance)) for line in above), *rows, *below]


def read(lines, name):
    return read_tables("\n".join(lines).encode(), name)


def spoil(chance, lines, more_rows):
    at = chance.randrange(len(lines))
    match chance.choice(["drop", "join", "restart", "text"]):
        case "drop":
            del lines[at]
        case "join":
            lines[at : at + 2] = [" ".join(lines[at : at + 2])]
        case "restart":
            lines += more_rows
        case "text":
            form = chance.choice(["{}.", "{}", "{}:", "# {}", "- {}", "7 {}", "{}, 12", "> {}", "| {} |"])
            at = chance.choice([0, at, len(lines)])
            lines[at:at] = [*chance.choice([[], [""]]), form.format(words(chance)), *chance.choice([[], [""]])]


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_word_is_in_a_row_a_title_or_a_warning(name):
    chance, form, read_some = random.Random(name), LAYOUTS[name][1], 0
    for _ in range(150):
        sides = chance.choice([4, 6, 8])
        lines = page(chance, name, sides, tidy_rows(chance, form, sides))
        assert [reading.warnings for reading in read(lines, name)] == [()], lines
        for _ in range(chance.randint(1, 3)):
            spoil(chance, lines, tidy_rows(chance, form, 4))
        try:
            readings = read(lines, name)
        except TableError:
            continue
        read_some += 1
        said = repr(readings)
        # A long passage is quoted in part, and named by its lines.
        cut_short = [range(int(a), int(b) + 1) for a, b in re.findall(r"lines (\d+) to (\d+) \(“[^”]*…”", said)]
        for number, line in enumerate(lines, 1):
            if not any(number in passage for passage in cut_short):
                assert all(word in said for word in MARKER.findall(line)), (line, lines, readings)
    assert read_some > 30


@pytest.mark.parametrize("name", [name for name, (_, form, _) in LAYOUTS.items() if "{key}" in form])
def test_rows_that_restart_overlap_or_fall_short_are_never_one_good_table(name):
    chance, (above, form, _) = random.Random(name), LAYOUTS[name]
    states_die = "{die}" in "".join(above)
    for _ in range(60):
        sides = chance.choice([4, 6, 8])
        rows = tidy_rows(chance, form, sides)
        at = chance.randrange(len(rows)) if states_die else chance.randrange(1, len(rows) - 1)
        for spoiled in (rows + tidy_rows(chance, form, 4), rows[: at + 1] + rows[at:], rows[:at] + rows[at + 1 :]):
            try:
                first, *others = read(page(chance, name, sides, spoiled), name)
            except TableError:
                continue
            assert others or first.warnings, spoiled


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Roll at dawn.", "line 6 (“Roll at dawn.”)"),
        ("Fog", "line 6 (“Fog”)"),
        ("12", "line 6 (“12”)"),
        (
            "# Rumours\nThe well is dry.\n\nWolves are back.",
            "lines 6 to 9 (“Rumours The well is dry. Wolves are back.”)",
        ),
        ("1-3 Oar\n4 Net\n\nThe well is dry.", "line 9 (“The well is dry.”)"),
        pytest.param("Far " * 2000, f"line 6 (“{'Far ' * 1000}…”)", id="very long"),
    ],
)
def test_what_is_left_out_is_named_and_quoted(text, named):
    readings = read(["| d2 | Sky |", "|-|-|", "| 1 | Fog |", "| 2 | Sun |", "", text], "a.md")
    assert readings[-1].warnings == (f"Text that is in no row was left out: {named}.",)


def test_sentences_are_rows_if_their_headings_die_asks_for_that_many():
    ((table, warnings),) = read(["# Rumours (d2)", "The well is dry.", "Wolves are back."], "a.md")
    assert (len(table.rows), warnings) == (2, ())
