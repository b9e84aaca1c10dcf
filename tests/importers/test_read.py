import json
import random
from pathlib import Path

import msgspec
import pytest

from tabletop.importers.read import TableError, read_excerpt, read_pasted, read_tables
from tabletop.limits import MAX_ROWS, MAX_TEXT
from tabletop.prep.tables import Table

FILES = Path(__file__).parent / "files"
D66 = [f"{tens}{units}" for tens in "123456" for units in "123456"]


def read(text, name=""):
    return read_tables(text.encode(), name) if name else read_pasted(text)


def file(name):
    return read_tables((FILES / name).read_bytes(), name)


def brief(reading):
    rows = (f"{r.low} {r.text}" if r.low == r.high else f"{r.low}-{r.high} {r.text}" for r in reading.table.rows)
    return f"{reading.table.dice}: {' / '.join(rows)}"


def named(readings):
    return {reading.table.name: brief(reading) for reading in readings}


@pytest.mark.parametrize(
    ("name", "tables"),
    [
        (
            "weather.csv",
            {"weather": "d8: 1-2 Fog off the marsh / 3-5 Rain, then hail / 6 A café-brown sky / 7-8 Dead calm"},
        ),
        ("salvage.csv", {"salvage": "d6: 1-3 Driftwood / 4-5 A cask, still sealed / 6 The captain’s boots"}),
        ("foundry-12.json", {"Flotsam": "d6: 1-5 An oar / 6 Crab"}),
        ("foundry-13.json", {"Flotsam": "d6: 1-2 An oar — Chewed. / 3-5 A hat / 6 Crab"}),
        (
            "datasworn-0.0.10.json",
            {
                "Peril (Isles, North)": "d100: 1-60 Ice — Thin and grey / 61-100 Wolves",
                "Peril (Isles, South)": "d100: 1-100 Heat",
            },
        ),
        (
            "datasworn-0.1.0.json",
            {
                "Wind": "d10: 1-7 Fair / 8-10 Foul",
                "The Moon": "d100: 1-50 It fell. — The tides stopped. / 51-100 It watches.",
            },
        ),
        (
            "cellar.txt",
            {
                "In the cellar": "d20: 1-4 A flooded stair that goes down 10 feet into the dark"
                " / 5-12 Shelves of jars, each with a name on it / 13-14 Rats / 15-20 A door"
            },
        ),
        (
            "harbour.md",
            {
                "Cargo": "d100: 1-40 Salt fish / 41-60 Pine tar / 71-100 10 bells with no tongue",
                "Crew (Name)": "d4: 1 Ode / 2 Brannoch / 3 Sele / 4 Yarrow",
                "Crew (Vice)": "d4: 1-3 Cards / 4 Naps",
                "Tides": "2d6: 2-6 Ebb / 7-9 Slack / 10-12 Flood",
            },
        ),
    ],
)
def test_each_kind_of_file(name, tables):
    assert named(file(name)) == tables


def test_what_a_page_leaves_out_is_named():
    cargo, names, vices, tides = (reading.warnings for reading in file("harbour.md"))
    assert cargo == (
        "There is no row for 61–70.",
        "“Wrecks” was skipped: it is unfinished, with no text in any row.",
        "Text that is in no row was left out: lines 2 to 7 (“title: Harbour Harbour The quay has 2d4 berths.”).",
    )
    assert (names, vices) == ((), ("Text that is in no row was left out: line 35 (“Roll 2d6 at dawn.”).",))
    assert "How to dock 1. Hail the quay. 2. Pay the toll." in tides[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("name", ["weather.csv", "salvage.csv", "harbour.md", "foundry-13.json"])
def test_encodings_and_line_ends_change_nothing(name, newline, encoding):
    text = (FILES / name).read_text(encoding="utf-8").replace("\n", newline)
    assert read_tables(text.encode(encoding), name) == file(name)


@pytest.mark.parametrize("name", ["", "sea.csv", "sea.txt"])
@pytest.mark.parametrize(
    "text",
    [
        "1-2,Fog\n3,Rain\n4,Calm",
        "Roll;Result\n1-2;Fog\n3;Rain\n4;Calm\n;\n;\n",
        "sep=;\n1,2;Fog\n3;Rain\n4;Calm",
        "d4\tSky\n01–02\tFog\n03\tRain\n04\tCalm",
        "1-2|Fog\n3|Rain\n4|Calm",
        'At sea,\n\nd4, Sky\n1-2, "Fog"\n3, "Rain"\n4, "Calm"',
        ",,\n,1d4,Sky,\n,'1-2,Fog,\n,3.0,Rain,\n,4.0,Calm,",
        "Sky,Roll\nFog,1-2\nRain,3\nCalm,4",
        ",Roll,Sky\n0,1-2,Fog\n1,3,Rain\n2,4,Calm",
        "min,max,text\n1,2,Fog\n3,,Rain\n4,4,Calm",
        "1,2,Fog\n3,3,Rain\n4,4,Calm",
        "Weight,Sky\n2,Fog\n1,Rain\n1,Calm",
        "Sky,weight\nFog,2\nRain,1\nCalm,1",
        "d4,Sky,d4,Sky\n1-2,Fog,4,Calm\n3,Rain,,",
        "d4,Sky\n1-2,Fog\nd4,Sky\n3,Rain\n4,Calm",
        "d4,1-2,3,4\nSky,Fog,Rain,Calm",
        "1-2\t3\t4\nFog\tRain\tCalm",
        "At sea,,\nd4,1-2,3\nSky,Fog,Rain\nd4,4,\nSky,Calm,",
        "| 1-2 | 3 |\n|--|--|\n| Fog | Rain |\n| 4 | |\n| Calm | |",
        "1-2 Fog\n3\tRain\n4\tCalm",
        "d4\tSky\n1-2\tFog\n3 Rain\n4\tCalm",
        "d4,Sky\n1-2,Fog\n3,Rain\n4;Calm",
        "| d4 | Sky |\n|--|--|\n| 1-2 | Fog |\n\n| 3 | Rain |\n| 4 | Calm |\n^sky",
        "~~~ad-note\n| d4 | Sky |\n|--|--|\n| 1-2 | Fog |\n| 3 | Rain |\n| 4 | Calm |\n~~~",
        "| dice:1d4 | Sky |\n|:-:|--|\n| **1-2** | Fog |\n| **3** | Rain |\n| **4** | Calm |",
        "d4 | Sky\n-- | --\n1-2 | Fog\n3 | Rain\n4 | Calm",
        "> | d4 | Sky |\n> |--|--|\n> | 1-2 | Fog |\n> | 3 | Rain |\n> | 4 | Calm |",
        "| 1-2 | Fog |\n|--|--|\n| 3 | Rain |\n| 4 | Calm |",
        "1-2. Fog\n3. Rain\n4. Calm",
        "1 - 2 - Fog\n3 - Rain\n4 - Calm",
        "1 to 2: Fog\n\n3: Rain\n\n4: Calm",
        "(1-2) Fog\n(3) Rain\n(4) Calm",
        "1,2 Fog\n3 Rain\n4 Calm",
        "- **1 or 2** Fog\n- **3** Rain\n- **4** Calm",
        "Sky (d4)\n2 or less Fog\n3 Rain\n4+ Calm",
        "d4\nSky\n1–2\nFog\n3\nRain\n4\nCalm",
        "1-2\n3\n4\nFog\nRain\nCalm",
        "3 Skies at Sea\n1-2 Fog\n3 Rain\n4 Calm",
        "<table><tr><th>d4<th>Sky<tr><td>1-2<td>Fog<tr><td>3<td><b>Rain</b><tr><td>4<td>Calm</table>",
        "<table>\n<tbody>\n<tr>\n<td>1-2</td>\n<td>Fog</td>\n</tr>\n<tr><th>3</th><td>Rain</td></tr>\n"
        "<tr><td>4</td><td>Calm</td></tr>\n</tbody>\n</table>",
        "+-+-+\n| d4 | Sky |\n+=+=+\n| 1-2 | Fog |\n+-+-+\n| 3 | Rain |\n+-+-+\n| 4 | Calm |\n+-+-+",
        "1-2\tFog\n3 Rain\n4 Calm",
        "•\t1-2 Fog\n•\t3 Rain\n•\t4 Calm",
    ],
)
def test_one_table_written_many_ways(text, name):
    (reading,) = read(text, name)
    assert (brief(reading), reading.warnings) == ("d4: 1-2 Fog / 3 Rain / 4 Calm", ())


@pytest.mark.parametrize(
    ("text", "name", "expected"),
    [
        ("Fog\nRain, then hail\nCalm", "", "d3: 1 Fog / 2 Rain, then hail / 3 Calm"),
        ('Result\nFog\n"Rain, then hail"\nCalm', "a.csv", "d3: 1 Fog / 2 Rain, then hail / 3 Calm"),
        ("Fog, thick\nRain, thin", "", "d2: 1 Fog, thick / 2 Rain, thin"),
        ("Sky\n\nFog\nRain", "", "d2: 1 Fog / 2 Rain"),
        ("3 gulls\nA seal\n12 terns", "", "d3: 1 3 gulls / 2 A seal / 3 12 terns"),
        ("d2 gulls\nd4 terns\nA seal", "", "d3: 1 d2 gulls / 2 d4 terns / 3 A seal"),
        ("2d2 Sky\nFog\nRain\nCalm", "", "2d2: 2 Fog / 3 Rain / 4 Calm"),
        *((f"{dot}\tFog\n{dot}\tRain", "", "d2: 1 Fog / 2 Rain") for dot in "•◦▪-*o\uf0b7"),
        ("1. Fog\n1. Rain\n1. Calm", "a.md", "d3: 1 Fog / 2 Rain / 3 Calm"),
        ("1. Fog ^a1b2c3\n2. Rain", "a.md", "d2: 1 Fog / 2 Rain"),
        ("# d2 Sky\nFog rolls in.\nRain falls.", "a.md", "d2: 1 Fog rolls in. / 2 Rain falls."),
        ("d2 Crowd\n#1 fan\nA heckler", "", "d2: 1 #1 fan / 2 A heckler"),
        ("# Sky\nFog\nRain", "a.md", "d2: 1 Fog / 2 Rain"),
        ("| Sky |\n|--|\n| Fog |\n| Rain |", "", "d2: 1 Fog / 2 Rain"),
        ('["Fog", "Rain"]', "", "d2: 1 Fog / 2 Rain"),
        ("1 Lose 3 coins\n2 Find 4 coins", "", "d2: 1 Lose 3 coins / 2 Find 4 coins"),
        ("A seal\nAn auk\n1 gull\n2 terns", "", "d4: 1 A seal / 2 An auk / 3 1 gull / 4 2 terns"),
        ("d2 Finds\nd6 coins\nA hat", "", "d2: 1 d6 coins / 2 A hat"),
        ("1 1 gull\n2 2 terns\n3 3 auks", "", "d3: 1 1 gull / 2 2 terns / 3 3 auks"),
        ("1 Gulls, 2\n2 Terns, 4", "", "d2: 1 Gulls, 2 / 2 Terns, 4"),
        ("1,2 Fog\n3,4 Rain\n5,6 Calm", "", "d6: 1-2 Fog / 3-4 Rain / 5-6 Calm"),
        ("1,2 gulls\n2,3 terns\n3,A seal\n4,Fog", "a.csv", "d4: 1 2 gulls / 2 3 terns / 3 A seal / 4 Fog"),
        ("1 - 10 coins\n2 - A hat\n3 - 5 rats", "", "d3: 1 10 coins / 2 A hat / 3 5 rats"),
        ("1 -2 to hit\n2 +1 to hit", "", "d2: 1 -2 to hit / 2 +1 to hit"),
        ("3 Fog\n2 rain\n1 hail", "", "d3: 3 Fog / 2 rain / 1 hail"),
        ("1d4 Wolves\n2d6 Gulls\nA seal", "", "d3: 1 1d4 Wolves / 2 2d6 Gulls / 3 A seal"),
        ("25% Fog\n75% Rain", "", "d100: 1-25 Fog / 26-100 Rain"),
        ("- Fog (1-5)\n- Rain (6)", "", "d6: 1-5 Fog / 6 Rain"),
        ('1,"Roll:\n1, fog"\n2,Sun', "a.csv", "d2: 1 Roll: 1, fog / 2 Sun"),
        ("```csv\n1,Fog\n2,Rain\n```", "", "d2: 1 Fog / 2 Rain"),
        ("2-6 Ebb\n7 Slack\n8-12 Flood", "", "2d6: 2-6 Ebb / 7 Slack / 8-12 Flood"),
        ("11-26 Ebb\n31-66 Flood", "", "d66: 11-26 Ebb / 31-66 Flood"),
        ("01-96 Ebb\n97–00 Flood", "", "d100: 1-96 Ebb / 97-100 Flood"),
        ("00-49 Ebb\n50-99 Flood", "", "d100: 1-49 Ebb / 100 Ebb / 50-99 Flood"),
        ("%,Tide\n25,Ebb\n75,Flood", "", "d100: 1-25 Ebb / 26-100 Flood"),
        ("%,Tide\n01-25,Ebb\n26-00,Flood", "", "d100: 1-25 Ebb / 26-100 Flood"),
        ("Chance;Tide\n0,25;Ebb\n0,75;Flood", "", "d100: 1-25 Ebb / 26-100 Flood"),
        ("weight,Tide\n33,Ebb\n33,Flood", "", "d66+0: 1-33 Ebb / 34-66 Flood"),
        ("d2,Find,Weight\n1,Oar,4\n2,Net,9", "", "d2: 1 Find: Oar; Weight: 4 / 2 Find: Net; Weight: 9"),
        ("| d2 | Sky |\n|--|--|\n| 1 | Fog | thick |\n| 2 | A \\| B |", "", "d2: 1 Fog, thick / 2 A | B"),
        ('{"formula": "1d66", "results": [{"range": [1, 66], "text": "Fog"}]}', "", "d66+0: 1-66 Fog"),
        ('{"formula": "1d6*10 + 1d6", "results": [{"range": [11, 66], "text": "Fog"}]}', "", "d66: 11-66 Fog"),
    ],
)
def test_clear_tables_need_no_warning(text, name, expected):
    (reading,) = read(text, name)
    assert (brief(reading), reading.warnings) == (expected, ())


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"{roll} Room {roll}" for roll in D66),
        "\n".join(f"{roll[0]}-{roll[1]}\tRoom {roll}" for roll in D66),
        "d6,d6,Room\n" + "\n".join(f"{roll[0]},{roll[1]},Room {roll}" for roll in D66),
        "d66 Rooms\n" + "\n".join(f"Room {roll}" for roll in D66),
        ",1,2,3,4,5,6\n" + "\n".join(a + "".join(f",Room {a}{b}" for b in "123456") for a in "123456"),
    ],
)
def test_d66_in_each_layout(text):
    (reading,) = read(text)
    assert brief(reading) == "d66: " + " / ".join(f"{roll} Room {roll}" for roll in D66)


@pytest.mark.parametrize(
    "text",
    [
        "Sky\n1. Fog\n2. Rain\nSea\n1. Ebb\n2. Flood",
        "d2 Sky\nFog\nRain\n\nd2 Sea\nEbb\nFlood",
        "Sky:\n- Fog\n- Rain\nSea:\n- Ebb\n- Flood",
        "## Sky\n1. Fog\n2. Rain\n\n## Sea\n* Ebb\n* Flood",
        "Sky,\nd2,Result\n1,Fog\n2,Rain\n,\nSea,\nd2,Result\n1,Ebb\n2,Flood",
        '{"name": "Sky", "results": ["Fog", "Rain"]}\n{"name": "Sea", "results": ["Ebb", "Flood"]}',
        '{"Sky": ["Fog", "Rain"], "Sea": {"1": "Ebb", "2": "Flood"}}',
        "## Sky\n|d2|a|\n|-|-|\n|1|Fog|\n|2|Rain|\n\n## Sea\n|d2|b|\n|-|\n|1|Ebb|\n|2|Flood|",
        "<table><caption>Sky</caption><tr><td>Fog<tr><td>Rain</table>\n<table><caption>Sea</caption><tr><td>Ebb<tr><td>Flood</table>",
        "d2,Sky,d2,Sea\n1,Fog,1,Ebb\n2,Rain,2,Flood",
    ],
)
def test_several_tables_are_kept_apart(text):
    assert named(read(text)) == {"Sky": "d2: 1 Fog / 2 Rain", "Sea": "d2: 1 Ebb / 2 Flood"}


@pytest.mark.parametrize(
    ("text", "expected", "warning"),
    [
        ("1 Fog\n2 Rain\n2 Sun\n4 Hail", "d4: 1 Fog / 2 Rain / 2 Sun / 4 Hail", "no row for 3"),
        ("1. Fog\n   1. thick\n   2. thin\n2. Rain", "d2: 1 Fog 1. thick 2. thin / 2 Rain", "line 2 and line 3"),
        ("Day,Night,\n1-3,1,Fog\n4,2-4,Rain", "d4: 1-3 1, Fog / 4 2-4, Rain", "under “Night” are kept as text"),
        ("1 Fog 3 Hail\n2 Rain 4 Calm", "d4: 1 Fog / 2 Rain / 3 Hail / 4 Calm", "read as columns"),
        ("Ode\nSele\nYarrow\n1. Fog\n2. Rain", "d2: 1 Fog / 2 Rain", "lines 1 to 2 (“Ode Sele”)"),
        ("- Fog\n  - thick\n- Rain", "d2: 1 Fog thick / 2 Rain", "row above: line 2"),
        ("l,Fog\n2,Rain\n3,Hail\n4,Sun", "d4: 2 Rain / 3 Hail / 4 Sun", "left out: line 1 (“l,Fog”)"),
        ("Lose 2d2\nFog\nRain\nSun", "2d2: 2 Fog / 3 Rain / 4 Sun", "Line 1 is read as a heading"),
        ("Roll a d6 or sink\nFog\nRain", "d2: 1 Fog / 2 Rain", "line 1 (“Roll a d6 or sink”)"),
        ("The mast falls.\n\nFog\nRain", "d2: 1 Fog / 2 Rain", "left out: line 1"),
        ("d4 or d2,Sky\n1,Fog\n2,Rain", "d2: 1 Fog / 2 Rain", "names d4 or d2, and is rolled with d2"),
        ("1 F\ufffdg\n2 Rain", "d2: 1 F\ufffdg / 2 Rain", "already lost when the text was saved: line 1"),
        ("Wolves\td6\nBears\td4", "d1: 1 Wolves: Bears; d6: d4", "No column holds rolls"),
        ("---\nsky: Fog\n---\nRain\nSun", "d2: 1 Rain / 2 Sun", "left out: line 2 (“sky: Fog”)"),
        ("|d2|a|\n|-|-|\n|1|x|\n|2|y|\n# B\n1,Fog falls.\n2,Sun.", "d2: 1 x / 2 y", "left out: lines 5 to 7"),
        ("|d4|a|\n|-|-|\n|1;1-4|x|\n|2-4;1-4|y|", "d44: 11-14 x / 21-44 y", "tens and units of d44"),
        ("1,2,Fog\n3,Rain\n4,Calm", "d4: 1 2, Fog / 3 Rain / 4 Calm", "no row for 2"),
        ("d2 Sky\n### From the mast\n1 Fog\n2 Rain", "d2: 1 Fog / 2 Rain", "line 2 (“From the mast”)"),
        ("# Sky\n\nLook up.\n\n- Fog\n- Rain", "d2: 1 Fog / 2 Rain", "line 3 (“Look up.”)"),
        ("1 Fog\n2 Rain 3 Hail", "d2: 1 Fog / 2 Rain 3 Hail", "two rows on line 2"),
        (
            "# Sky, by d4\n|Roll|Sky|\n|-|-|\n|1|Fog|\n|2|Rain|",
            "d2: 1 Fog / 2 Rain",
            "says d4, but its rows make it d2",
        ),
        ("d100,2d6,Sky\n1-28,2-5,Fog\n29-100,6-12,Rain", "d100: 1-28 Fog / 29-100 Rain", "names d100 or 2d6"),
        ("1-28  2-5  Fog\n29-100  6-12  Rain", "d100: 1-28 2-5 Fog / 29-100 6-12 Rain", "second column of rolls"),
        ("1-3 Fog\n3-6 Rain", "d6: 1-3 Fog / 3-6 Rain", "more than one row for 3"),
        ("d8,Sky\n1-3,Fog\n4-6,Rain", "d8: 1-3 Fog / 4-6 Rain", "no row for 7–8"),
        ("1-3 Fog\n4-7 Rain", "d7: 1-3 Fog / 4-7 Rain", "d7 is a guess"),
        ("6- Ebb\n7-9 Slack\n10+ Flood", "2d6: 2-6 Ebb / 7-9 Slack / 10-12 Flood", "2d6 is a guess"),
        ("d8+d12,Sky\n2-9,Fog\n10-20,Rain", "2d10: 2-9 Fog / 10-20 Rain", "“d8+d12” cannot be rolled"),
        ("d6 Sky\nFog\nRain", "d2: 1 Fog / 2 Rain", "says d6, but its rows make it d2"),
        ("Sky\nA\nB\nC\nD", "d5: 1 Sky / 2 A / 3 B / 4 C / 5 D", "with “Sky” as the first"),
        ("1-9,Fog\n0,Rain", "d10: 1-9 Fog / 10 Rain", "0 is read as 10"),
        ("1,Fog\n2,\n3,Rain", "d3: 1 Fog / 3 Rain", "no text were left out: line 2"),
        ("1 A pit\n2 feet deep\n2 Rats", "d2: 1 A pit 2 feet deep / 2 Rats", "row above: line 2"),
        ("1 Fog\n2 Rain\n\nPage 9", "d2: 1 Fog / 2 Rain", "left out: line 4"),
        ("1,Fog\n,and sleet\n2,Rain", "d2: 1 Fog and sleet / 2 Rain", "row above: line 2"),
        ("%,Sky\n1,Fog\n3,Rain", "d4: 1 Fog / 2-4 Rain", "add up to 4"),
        ("%,Sky\n25,Fog\n75,Rain\n100,Total", "d100: 1-25 Fog / 26-100 Rain", "left out: line 4"),
        ("weight,Sky\n0,Fog\n2,Rain", "d2: 1-2 Rain", "weight of 0 were left out: line 2"),
        ("Ode\tcook\nSele\tpilot", "d2: 1 Ode, cook / 2 Sele, pilot", "No column holds rolls"),
        ("Fog\nRain\n\nEbb\nFlood", "d4: 1 Fog / 2 Rain / 3 Ebb / 4 Flood", "afresh on line 4"),
    ],
)
def test_a_guess_or_a_fault_is_named(text, expected, warning):
    (reading,) = read(text)
    assert brief(reading) == expected
    assert warning in " ".join(reading.warnings)


@pytest.mark.parametrize("date", ["2-May", "05-Feb", "Feb-05", "2/5/2025", "2025-02-05", "02. Mai", "45693"])
def test_a_range_turned_into_a_date_is_refused(date):
    with pytest.raises(TableError, match=f"line 3 has “{date}”, probably a range that a spreadsheet turned"):
        read(f"d6,Sky\n1,Fog\n{date},Rain\n6,Calm", "sky.csv")


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        (" \n", "a.csv", "no rows"),
        ("1,Fog\ntwo,Rain\n3,Calm", "", "line 2 has “two” where a roll"),
        ("1,Fog\n5-2,Rain\n6,Calm", "", "line 2 has “5-2”, a range that runs backwards"),
        ("weight,Sky\nn/a,Fog\n1,Rain\n1,Calm", "", "line 2 has “n/a” where a weight"),
        ("1 Fog\n2-May Rain\n6 Calm", "", "line 2 has “2-May”, probably a range"),
        ("Fog\n" * 30_000, "", "20,000 lines"),
        ("3,Fog\n1,Rain\n1,Calm", "", "could be rolls or weights"),
        ("50,Fog\n30,Rain\n20,Calm", "", "could be rolls or weights"),
        ("weight,Sky\n1,Fog\n2-3,Rain", "", "line 3 has “2-3” where a weight"),
        ('1,Fog\n2,"Rain\n3,Calm', "a.csv", "Line 2 opens a quote"),
        ('Fog\n"Rain\nCalm\n"Hail" and sleet', "a.csv", "Line 2 opens a quote"),
        ('{"1": "Fog", "1": "Rain"}', "", "uses “1” twice"),
        ('{"rows": [["1", "Fog"], "Rain", ["3", "Sun"]]}', "", "row 2 has “Rain” where a roll"),
        ("weight;Find\n3.0E+00;Oar\n2.0E+00;Net", "a.csv", "line 2 has “3.0E.00” where a weight"),
        ("weight;Find", "a.csv", "no text in any row"),
        ("|d6;d10|Sky|\n|-|-|\n|1-6;1-5|Fog|\n|1-6;6-9|Rain|", "", "not two d4, two d6 or two d8"),
        ('{"results": [\n{"range": [1, 2]', "", "breaks at line 2"),
        ('{"name": "Ode", "type": "npc"}', "a.json", "no Foundry RollTable"),
        ('{"results": [{"range": [1, 99999], "text": "Fog"}]}', "", "row 1 has “1 to 99999”"),
        pytest.param("[" * 900_000, "a.json", "nested too deeply", id="deeper than any Python's stack"),
        ("Table: Sky\nRoll: 1d6\n1-3:Fog\n4-6:Rain", "a.ipt", "generator for Inspiration Pad"),
        ("output\n  A [sky] day\n\nsky\n  grey^2\n  blue", "", "generator for Perchance"),
        (":Start\n1,[Sky] at dawn\n\n:Sky\n1-3,Fog\n4,Rain", "", "generator for TableSmith"),
        ('[{"chance": 40, "text": "Fog"}, {"chance": 100, "text": "Sun"}]', "", "field “chance” is of another"),
        ('[{"floor": 1, "ceiling": 40, "result": "Fog"}]', "", "another program’s format"),
        ("Chance,Sky\n40,Fog\n90,Rain\n100,Sun", "a.csv", "chances rise to 100"),
        ("Table: Sky\nFog\nRain\n\nTable: Sea\nEbb\nFlood", "", "generator for Inspiration Pad"),
        ("Fog^2\nRain^3\nSun", "", "generator for Perchance"),
        ("[table]\n[tr][td]1[/td][td]Fog[/td][/tr]\n[/table]", "", "markup of a wiki, a forum"),
        ("<table><tr><td>1<td rowspan=2>Fog<td>Ebb<tr><td>2<td>Flood</table>", "", "merged cells"),
        ("PK", "a.xlsx", "save the sheet as CSV"),
        ("\0\1\2\0\0\0\3", "a.csv", "is not text"),
        ("Fog\n" * (MAX_ROWS + 1), "", "at most 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_names_its_cause(text, name, cause):
    with pytest.raises(TableError, match=cause):
        read(text, name)


def survives_saving(table):
    return msgspec.json.decode(msgspec.json.encode(table), type=Table) == table


def test_long_and_broken_text_still_fits_a_saved_table():
    ((table, warnings),) = read(json.dumps({"name": "N" * 500, "results": ["x" * 5_000, "\ud800"]}))
    assert survives_saving(table)
    assert len(table.rows[0].text) == MAX_TEXT
    assert warnings == ("Text was cut to 2,000 characters: row 1.",)


def test_a_saved_table_reads_back():
    table = file("weather.csv")[0].table
    assert read_tables(msgspec.json.encode(table), "copy.json")[0].table == table


@pytest.mark.parametrize("path", sorted(FILES.iterdir()), ids=lambda path: path.name)
def test_a_damaged_file_gives_tables_that_save_or_a_message(path):
    chance = random.Random(path.name)
    pieces = [b"", b"00", b"9999", b"null", b"d66", b"\n\n", b"\xff", b"[]", *(bytes([b]) for b in b'\n\t",;|-+0#*<{')]
    read_some = False
    for _ in range(150):
        data = path.read_bytes()
        for _ in range(chance.randint(1, 4)):
            at = chance.randrange(len(data) + 1)
            data = data[:at] + chance.choice(pieces) + data[at + chance.choice([0, 1, 2, 20]) :]
        try:
            readings = read_tables(data, chance.choice([path.name, "a.txt", "a.csv", "a.md"]))
        except TableError as error:
            assert str(error).endswith((".", "?"))
        else:
            assert readings and all(table.rows and survives_saving(table) for table, _ in readings)
            read_some = True
    assert read_some


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("d2,Sky\n1,Fog\n2,Rain\n1,Ebb\n2,Flood", "a.csv"),
        ("|1|Fog|\n|-|-|\n|2|Rain|\n|1|Ebb|\n|2|Flood|", "a.md"),
        ('{"rows": [["1", "Fog"], ["2", "Rain"], ["1", "Ebb"], ["2", "Flood"]]}', "a.json"),
    ],
)
def test_rolls_that_start_again_make_another_table(text, name):
    first, second = read(text, name)
    assert (brief(first), brief(second)) == ("d2: 1 Fog / 2 Rain", "d2: 1 Ebb / 2 Flood")
    assert "start again" in second.warnings[0]


def test_an_excerpt_counts_its_notes_lines_and_says_nothing_of_the_words_above():
    ((table, warnings),) = read_excerpt("# Sky\n\nRoll a d2 at dawn.", "1. Fog\n   and sleet\n2. Rain", 40)
    assert (table.name, table.dice) == ("Sky", "d2")
    assert warnings == ("Text with no roll of its own was joined to the row above: line 41.",)
