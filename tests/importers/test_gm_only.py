"""Every secret starts with ZZ. None may be in a table, and each must be in a warning."""

import json

import pytest

from tabletop.importers.read import TableError, read_tables

MARKED = [
    '<section class="secret" id="secret-1"><p>ZZ a spy</p></section>',
    "<SECTION class='wide secret'><section>Who?</section>ZZ a spy</SECTION>",
    '<span title="a > b" class="secret">ZZ a spy</span>',
    "<div class=gm-only>ZZ a spy</div>",
    '<span hidden="">ZZ a spy ""</span>',
    "<span hidden>ZZ a spy</span>",
    '<span style="color: red; display: none">ZZ a spy</span>',
    '<span data-visibility="gm">ZZ a spy</span>',
    "<details><summary>More</summary>ZZ a spy</details>",
    "<!-- ZZ a spy -->",
    "%%ZZ a spy%%",
    "<!-- Mind,\nZZ a spy -->",
    "%% Mind,\n\nZZ a spy\n%%",
    ">!ZZ a spy!<",
    "||ZZ a spy||",
    "~~ZZ a spy~~",
    "<s>ZZ a spy</s>",
    "<del>ZZ a spy</del>",
    "(GM: ZZ a spy)",
    "[DM only: ZZ a spy]",
]
FORMATS = {
    "foundry.json": lambda row: json.dumps({"results": [{"text": "Fog"}, {"description": row}, {"text": "Sun"}]}),
    "5etools.json": lambda row: json.dumps({"rows": [["1", "Fog"], ["2", row], ["3", "Sun"]]}),
    "a.yml": lambda row: f"- Fog\n- {json.dumps(row)}\n- Sun",
    "a.md": lambda row: f"| 1 | Fog |\n|-|-|\n| 2 | {row} |\n| 3 | Sun |",
    "a.csv": lambda row: '1,Fog\n2,"{}"\n3,Sun'.format(row.replace('"', '""')),
    "a.txt": lambda row: f"1. Fog\n2. {row}\n3. Sun",
}


def read(text, name):
    ((table, warnings),) = read_tables(text.encode(), name)
    assert "ZZ" not in repr(table)
    return [row.text for row in table.rows], " ".join(warnings)


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("secret", MARKED)
def test_a_secret_leaves_its_row_for_a_warning(secret, name):
    rows, said = read(FORMATS[name](f"A guide {secret} waits"), name)
    assert rows == ["Fog", "A guide waits", "Sun"]
    assert "ZZ a spy" in said
    assert "(“A guide waits”)" in said


@pytest.mark.parametrize(
    ("text", "name", "place"),
    [
        ("d2,Who,GM notes\n1,Ode,\n2,Sele,ZZ a spy", "a.csv", "line 3"),
        ("Who\tSecret\nOde\t\nSele\tZZ a spy", "a.tsv", "line 3"),
        ("d2,1,2\nWho,Ode,Sele\nSecret,,ZZ a spy", "a.csv", "line 1"),
        ("1. Ode\n2. Sele\n   > [!secret]\n   > ZZ a spy", "a.md", "line 3"),
        ("|d2|Who|\n|-|-|\n|1|Ode|\n<!--\n|2|ZZ a spy|\n-->\n|2|Sele|", "a.md", "line 4"),
        ("# Who %%ZZ a spy%%\n- Ode\n- Sele", "a.md", "line 1"),
        ('1. Ode\n2. Sele <section class="secret">never closed\nZZ a spy', "a.txt", "line 2"),
        ('{"results": ["Ode", {"text": "Sele", "flags": {"gm-notes": {"notes": "ZZ a spy"}}}]}', "a.json", "row 2"),
        ('{"colLabels": ["Who", "DM Only"], "rows": [["Ode", ""], ["Sele", "ZZ a spy"]]}', "a.json", "row 2"),
        ("- Ode\n- name: Sele\n  gmNotes: ZZ a spy", "a.yml", "row 2"),
        ("1. Ode\n2. Sele\n   **GM note:** ZZ a spy", "a.md", "line 3"),
    ],
)
def test_columns_fields_and_lines_for_the_gm(text, name, place):
    rows, said = read(text, name)
    assert rows == ["Ode", "Sele"]
    assert f"kept out of {place}" in said
    assert "ZZ a spy" in said


@pytest.mark.parametrize("name", FORMATS)
@pytest.mark.parametrize("label", ["GM:", "**DM only:**", "Secret:"])
def test_a_labelled_sentence_is_the_gms_to_the_end_of_its_row(label, name):
    rows, said = read(FORMATS[name](f"A guide. {label} ZZ a spy. ZZ armed"), name)
    assert rows == ["Fog", "A guide.", "Sun"]
    assert "ZZ a spy. ZZ armed" in said


def test_a_comment_in_yaml_is_only_in_a_warning():
    assert "ZZ a spy" in read("- Ode\n- Sele  # ZZ a spy", "a.yml")[1]


def test_a_row_that_is_flagged_as_hidden_is_left_out():
    rows, said = read('{"results": [{"text": "Ode"}, {"text": "ZZ a spy", "hidden": true}]}', "a.json")
    assert rows == ["Ode"]
    assert "row 2: “ZZ a spy”" in said


def test_a_long_secret_is_given_whole():
    secret = "ZZ " * 10_000 + "end"
    assert secret in read(f"1. Ode %%{secret}%%\n2. Sele", "a.txt")[1]


def test_the_warning_goes_to_the_table_of_its_row():
    first, second = read_tables(b"Sky:\n- Fog\n- Sun\nSea:\n- Ebb %%ZZ%%\n- Flood", "a.txt")
    assert (first.warnings, second.warnings) == ((), ("Words for the GM alone were kept out of line 5 (“Ebb”): “ZZ”.",))


@pytest.mark.parametrize(
    "text",
    [
        "A secret door",
        '<a title="a hidden cove">Cove</a>',
        '<b class="secretary">Clerk</b>',
        "50% off",
        "Secret: a door",
        "Ask the GM: why?",
    ],
)
def test_words_about_secrets_are_not_secret(text):
    assert read(f"1. {text}\n2. Fog", "a.txt")[1] == ""


def test_a_table_of_secrets_can_still_be_rolled():
    assert read("d2,Secret\n1,A debt\n2,A twin", "a.csv") == (["A debt", "A twin"], "")


@pytest.mark.parametrize("text", ["%%\n1. Fog\n2. Sun\n%%", "1. %%Fog%%\n2. %%Sun%%"])
def test_a_table_that_is_all_secret_is_refused_as_such(text):
    with pytest.raises(TableError, match="marked as the GM’s"):
        read(text, "a.md")
