import pytest

from tabletop.importers.read import TableError, read_tables


def read(text):
    return read_tables(text.encode(), "sky.yaml")


@pytest.mark.parametrize(
    "text",
    [
        "Sky:\n  1-3: Fog\n  4: Rain",
        "```yaml\nSky:\n  1-3: Fog\n  4: Rain\n```",
        "Sky:\n  - 1-3: Fog\n  - 4: Rain",
        "Sky:\n  - 1-3 Fog\n  - 4 Rain",
        "Sky: [[1-3, Fog], [4, Rain]]",
        "name: Sky\ndice: d4\ntags: [sea, day]\nentries:\n  - {roll: 1-3, text: Fog}\n  - {roll: 4, text: Rain}",
        "tables:\n  - name: Sky\n    entries:\n      - {weight: 3, text: Fog}\n      - {text: Rain}",
        "name: Sky\nformula: 1d4\nresults:\n- range: [1, 3]\n  text: Fog\n- range: [4, 4]\n  text: Rain",
        "base: &base {dice: 1d4}\nsky:\n  <<: *base\n  name: Sky\n  rows:\n"
        "  - {min: 1, max: 3, text: Fog}\n  - {min: 4, max: 4, text: Rain}",
    ],
)
def test_one_table_written_many_ways(text):
    ((table, warnings),) = read(text)
    assert (table.name, table.dice, warnings) == ("Sky", "d4", ())
    assert [table.look_up(roll) for roll in (1, 3, 4)] == ["Fog", "Fog", "Rain"]


def test_rows_stay_as_they_were_typed():
    rows = ["no", "Yes", "1:30", "010", "2020-01-01", "1.50", "Trap: a pit", "null"]
    ((table, _),) = read("".join(f"- {row}\n" for row in rows))
    assert [row.text for row in table.rows] == rows


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("- Fog\n- Room #3", "line 2 (“#3”)"),
        ("- Fog\n- &c and more", "line 2 (“&c”)"),
        ("1: Fog\n2: &c more", "line 2 (“&c”)"),
        ("- Fog\n- &c more: rain", "line 2 (“&c”)"),
        ("sky: [Fog, &c more]", "line 1 (“&c”)"),
        ("- Fog\n- !!set sail", "line 2 (“!!set”)"),
        ("sky: [Fog, #3\n  Rain]", "line 1 (“#3”)"),
        ("- Fog\n- The key to room\n  #3", "line 3 (“#3”)"),
        ("- Fog\n- > #3\n  Rain", "line 2 (“> #3”)"),
        ("- Fog\n- !bang goes the mast", "line 2 (“!bang”)"),
        ("- Fog\n- !!python/name:os.getcwd x", "line 2 (“!!python/name:os.getcwd”)"),
        ("about: The coast\nsky: [Fog, Rain]", "“about” was skipped: it holds “The coast”"),
        ("# By day\n- Fog\n- Rain", "line 1 (“By day”)"),
        ("- Fog\n- Trap:\n    depth: 10", "were skipped: “depth”"),
        ("- Fog\n-\n- Sun", "no text were left out: row 2"),
        ("- {name: Oar, cost: 4}\n- {name: Net}", "were skipped: “cost”"),
        ("- {name: Oar, colours: [red]}\n- {name: Net, colours: [tan]}", "were skipped: “colours”"),
    ],
)
def test_what_yaml_would_lose_is_named(text, warning):
    assert warning in " ".join(read(text)[0].warnings)


@pytest.mark.parametrize(
    "text",
    [
        "- &a Fog\n- '&c Rain'\n- *a\n- Salt & tar!",
        "sky:\n  - >\n    Fog\n  - Rain",
    ],
)
def test_yaml_that_loses_no_word_gets_no_warning(text):
    assert read(text)[0].warnings == ()


def test_the_number_of_values_is_bounded(monkeypatch):
    monkeypatch.setattr("tabletop.importers.yaml_text.MAX_VALUES", 20)
    with pytest.raises(TableError, match="more than 20 values"):
        read("- Fog\n" * 30)


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BOMB, "aliases repeat"),
        ("a: &a [*a]", "inside itself"),
        ("[" * 5_000, "nested more than 50 deep"),
        ("a: [x]\na: [y]", "Line 2 uses “a” a second time"),
        ('- Fog\n- "Rain\n- Sun', "breaks at line 2"),
        ("- Fog\n- \x07", "breaks at line 2"),
        ("- Fog\n- *sigh", "breaks at line 2"),
        ("- Fog\n  - Rain\n- Sun", "under line 1 is indented further"),
        ("Just words", "no list of rows"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, cause):
    with pytest.raises(TableError, match=cause):
        read(text)
