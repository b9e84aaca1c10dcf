import json
import random
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from msgspec.structs import replace

from tabletop.limits import MAX_STEPS
from tabletop.prep.sheets import Clock, Trait
from tabletop.rules import commands as c
from tabletop.rules import events as e
from tabletop.session.history import History, Step
from tabletop.session.session import Session
from tabletop.storage.disk import atomic
from tabletop.storage.disk.folders import resources_dir
from tabletop.storage.errors import FileError
from tabletop.storage.formats.session import Encoder, parse, schema, summarise
from tabletop.storage.nights.sessions import read_session, write_session
from tests.random_play import random_session
from tests.storage.mutation import show_everything

INPUTS = Path(__file__).with_name("inputs")


@pytest.fixture
def contest(path):
    session = Session.begin(c.New("escape", ("Mara", "Tomás", "Ife")))
    session.do(c.Scene(risks=("Raptors",)))
    session.do(c.Roll((4, 2)))
    write_session(path, session.history)
    return session


def test_every_night_that_the_rules_allow_is_read_back_the_same(path):
    for seed in range(40):
        history = random_session(seed, 200).history
        history = replace(history, cursor=history.cursor // (seed % 3 + 1))
        data = Encoder().encode(path, history)
        assert parse(path, data) == (history, summarise(path, data))


def test_remembered_steps_give_the_same_bytes_as_a_fresh_start(path):
    rng, encoder, session = random.Random(0), Encoder(), random_session(3, 60)
    for number in range(40):
        for _ in range(min(rng.randrange(3), session.cursor)):
            session.undo()
        if rng.random() < 0.7:
            session.do(c.Note(f"Note {number}"))
        assert encoder.encode(path, session.history) == Encoder().encode(path, session.history)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_again_by_an_editor_opens(path, contest, encoding):
    text = json.dumps(json.loads(path.read_bytes()), indent=2, sort_keys=True, ensure_ascii=False)
    for ending in ("", " "):  # an even number of bytes could pass for UTF-16
        path.write_bytes((text.replace("\n", "\r\n") + ending).encode(encoding))
        assert read_session(path).history == contest.history


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "It is empty"),
        (b"\0" * 4096, "It is empty"),
        (b'{"format":"tabletop-session",\n"version":1,"hist', "cut short at line 2, column 18"),
        (b'{"format":"tabletop-session",\n "version" 1}', "At line 2, column 12, it is not valid JSON"),
        (b"%PDF-1.7\xff\xfe", "another kind of file"),
        (b"[1, 2]", "another kind of file"),
        (b'{"format":["x"]}', "another kind of file"),
        (b'{"format":"tabletop-prep","version":1}', "holds a scenario, templates or tables, not a session"),
        (b'{"format":"tabletop-session","version":4,"log":[]}', "newer version of Tabletop"),
        (b'{"format":"tabletop-session","version":1}', "needs the field “history”"),
        (b'{"a":' + b"[" * 5_000_000, "nested too deeply"),  # from Python 3.14, only the stack's size limits it
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_is_named_with_its_cause(path, data, words):
    path.write_bytes(data)
    with pytest.raises(FileError, match=f"^{re.escape(str(path))}: .*{words}"):
        read_session(path)


def test_what_is_not_a_file_is_refused(path):
    for wrong, words in ((path, "not there"), (path.parent, "it is a folder")):
        with pytest.raises(FileError, match=words):
            read_session(wrong)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"owner":1', '"owner":9', r"At step 2 \(the roll\): there is no character 9"),
        ('"face":2', '"face":2,"holder":9', "there is no character 9"),
        ('{"number":1,"owner":0,"face":4},{"number":2', '{"number":1', "no die for the GM"),
        ('"face":2', '"face":7', "At step 2, event 1, die 2, “face”: expected a whole number of at most 6"),
        ('"is":"rolled"', '"is":"healed","who":2,"payment":{"by":1,"prizes_left":[],"stress":5}},{"is":"rolled"', "-2"),
        ('"escape","stage":"round 1"', '"escape","stage":"last turn"', "At the start: .*not fit Escape with 3 alive"),
        ('"escape","stage":"round 1"', '"crisis","stage":"round 1"', "does not fit Crisis"),
        ('"face":2', '"face":2,"rerolls":1', "a new die is already placed or rerolled"),
        ('{"is":"rolled"', '{"is":"rolled","dice":[]},{"is":"rolled"', "the roll has no dice"),
        ('"kind":"contest"', '"kind":"contest","resolved":true', "opens with cards, dice or results"),
        ('{"is":"rolled"', '{"is":"retold","step":0,"event":9,"text":""},{"is":"rolled"', "not in the story"),
        ('{"is":"rolled"', '{"is":"retold","step":0,"event":0,"text":""},{"is":"rolled"', "shares its step"),
        ('{"is":"rolled"', '{"is":"resolved"},{"is":"rolled"', "no challenge is open"),
        ('"cursor":2', '"cursor":3', "points to step 3, but there are only 2"),
    ],
)
def test_valid_json_that_makes_no_sense_is_refused_with_its_place(path, contest, old, new, words):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), "utf-8")
    for read in (read_session, lambda path: summarise(path, path.read_bytes())):
        with pytest.raises(FileError, match=words):
            read(path)


@pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")
def test_whatever_opens_can_be_reported_drawn_and_written_up_under_a_cap_on_memory(tmp_path):
    command = [sys.executable, "-m", "tests.storage.mutation", tmp_path, "10"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, timeout=300)
    assert done.stderr == "" and 30 < int(done.stdout) < 200


def test_a_last_turn_that_is_resolved_with_no_roll_is_refused(path):
    session = Session.begin(c.New("escape", ("Mara", "Ife")))
    session.do(c.Correct("Ife", stress=0))
    session.do(c.Scene())
    history, step = session.history, Step("", (e.Resolved(), e.Ended("escaped", 1)))
    with pytest.raises(FileError, match="the last turn ends with no roll"):
        write_session(path, replace(history, steps=(*history.steps, step)))


def test_a_rewording_of_a_line_that_is_not_there_is_refused():
    with pytest.raises(FileError, match=r"At step 1 .* rewords a line that is not in the story"):
        read_session(INPUTS / "recap-retold-bad-line.json")


def test_counts_are_clamped_as_the_rules_clamp_them_and_later_events_still_fit(path, session):
    rope, gold = Trait("asset", "Rope", 9_999), Trait("counter", "Gold", 9_999)
    start = session.night
    mara = replace(start.characters[0], traits=(rope, gold, Trait("skill", "Climb", 9_999)))
    start = replace(start, party=(rope, replace(gold, count=-5)), characters=(mara, start.characters[1]))
    events = (
        e.Joined(replace(mara, id=3, name="Ife")),
        e.TraitChanged(1, rope, replace(rope, count=9_998)),
        e.TraitChanged(1, replace(rope, count=9_998), replace(rope, count=7)),
    )
    write_session(path, History("seed", start, tuple(Step("", (event,)) for event in events), 3))
    opened = read_session(path)
    counts = [[trait.count for trait in opened.night.traits(holder)] for holder in (0, 1, 3)]
    assert counts == [[99, 0], [7, 9_999, 1], [99, 9_999, 1]]
    show_everything(random.Random(0), opened)


def test_control_characters_become_spaces_while_line_breaks_tabs_and_backslashes_stay(path, session):
    dirty, clean = "a\0\x1b\b\f\x7f\x9bb\r\nc\rd\n\te \\u001b \\b é", "a      b\nc\nd\n\te \\u001b \\b é"
    clock = Clock(dirty)
    events = (e.Noted(dirty), e.ClockChanged(clock, replace(clock, filled=1)))
    write_session(path, History("seed", replace(session.night, title=dirty, clocks=(clock,)), (Step("", events),), 1))
    written = path.read_bytes()
    for data in (written, json.dumps(json.loads(written)).encode()):
        path.write_bytes(data)
        opened = read_session(path)
        assert opened.steps[0].events[0].text == summarise(path, data).title == clean
        assert opened.night.clocks == (Clock(clean, filled=1),)


@pytest.mark.parametrize(
    ("events", "words"),
    [
        ([e.Noted("x" * 20_001)], "20000"),
        ([e.Died(9)], "no character 9"),
        ([e.Noted("x" * 2000)] * 30, "larger than"),
    ],
)
def test_a_file_that_would_be_refused_is_never_written(path, contest, monkeypatch, events, words):
    monkeypatch.setattr(atomic, "MAX_BYTES", 50_000)
    history = contest.history
    with pytest.raises(FileError, match=words):
        write_session(path, replace(history, steps=(*history.steps, Step("spoilt", tuple(events)))))
    assert read_session(path).history == history


def test_the_most_steps_are_written_and_read_and_one_more_is_not(path, session):
    history, encoder = replace(session.history, steps=(Step("", ()),) * MAX_STEPS), Encoder()
    assert len(parse(path, encoder.encode(path, history))[0].steps) == MAX_STEPS
    with pytest.raises(FileError, match="100,000 steps"):
        encoder.encode(path, replace(history, steps=(*history.steps, Step("", ()))))


CAPPED = """
import pathlib, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (400 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (10, 10))
from tabletop.storage.nights.sessions import read_session
for name in sys.argv[1:]:
    try:
        read_session(pathlib.Path(name))
    except Exception as error:
        print(ascii(error))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
def test_a_file_past_a_limit_is_refused_under_a_cap_on_memory_and_time(tmp_path, path, session):
    session.do(c.Scene())
    write_session(path, session.history)
    cards = [{"is": "card added", "card": {"kind": "risk", "text": "x", "number": n + 1}} for n in range(17)]
    dice = [{"number": n + 1, "owner": 1, "face": 1} for n in range(37)]
    cases = {
        "17 cards in one challenge": [cards],
        "37 dice in one challenge": [[{"is": "rolled", "dice": dice}]],
        "text no longer than 20000": [[{"is": "noted", "text": "x" * 20_001}]],
        "no longer than 100000": [[]] * MAX_STEPS,
        "in one pile": [[{"is": "prepared used", "scene": "1"}]] * 50_000,
        "events in one step": [[{"is": "prepared used", "scene": "1"}] * 50_000],
    }
    for number, steps in enumerate(cases.values()):
        whole = json.loads(path.read_bytes())
        whole["history"]["steps"] += [{"name": "", "events": events} for events in steps]
        (tmp_path / str(number)).write_text(json.dumps(whole))
    with path.open("wb") as file:
        file.truncate(2**30)
    files = [*(tmp_path / str(number) for number in range(len(cases))), path]
    said = subprocess.run([sys.executable, "-c", CAPPED, *files], capture_output=True, text=True, timeout=60).stdout
    for line, words in zip(said.splitlines(), [*cases, "larger than 64 MB"], strict=True):
        assert line.startswith("FileError") and words in line


def test_the_schema_in_the_manual_is_current_and_fits_real_sessions(path):
    committed = json.loads((resources_dir() / "manual" / "session.schema.json").read_bytes())
    assert committed == json.loads(schema()), "Run: python -m tests.saves.make --schema"
    validator = jsonschema.Draft202012Validator(committed)
    for game in ("escape", "crisis", "mixed"):
        whole = json.loads(Encoder().encode(path, random_session(1, 60, game).history))
        validator.validate(whole)
    whole["history"]["steps"][0]["events"][0]["is"] = "unheard of"
    assert not validator.is_valid(whole)
