import contextlib
import json
from fractions import Fraction
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tabletop.cli import main
from tabletop.lab import study as studying
from tabletop.lab.comparison import compare
from tabletop.lab.formats import write_csv
from tabletop.lab.habits import play_challenge
from tabletop.lab.luck import luck
from tabletop.lab.played import played_challenges
from tabletop.lab.players import Players
from tabletop.lab.setting import Setting
from tabletop.lab.study import study
from tabletop.prep.cards import PreparedCard
from tabletop.prep.house import HouseRules
from tabletop.rules import commands as c
from tabletop.rules.nights.campaign import Plan
from tabletop.session.campaign import next_session
from tabletop.session.session import Session
from tabletop.storage.copies import write_pack
from tabletop.storage.nights.sessions import write_session
from tabletop.words import Refusal
from tests.random_play import random_session

FACES = range(1, 7)
STORM = c.Scene(title="The storm", risks=("Fire", "Flood"), rewards=("Gold",))
PLAIN = Setting(extras="none")


def night(*commands, game="crisis", seed=1, **rules):
    session = Session.begin(c.New(game, ("Mara", "Ife"), HouseRules(**rules), seed=seed))
    for command in commands:
        session.do(command)
    return session


def storm(*faces, seed=1):
    """Every success is placed."""
    placed = [c.Place(die, die) for die, face in enumerate(faces, 1) if face >= 4]
    return night(STORM, c.Roll(faces), *placed, c.Resolve(), seed=seed)


def compared(*sessions, habits=PLAIN):
    return compare([study(Path("night.json"), session.history, habits) for session in sessions])


def luck_of(session):
    [played] = played_challenges(session.history)
    return luck(played)


@pytest.fixture
def playtest(capsys, tmp_path):
    def run(*things, flags=("--json",)):
        paths = [each if isinstance(each, Path) else tmp_path / f"{at}.json" for at, each in enumerate(things)]
        for path, each in zip(paths, things, strict=True):
            if isinstance(each, Session):
                write_session(path, each.history)
        status, said = main(["playtest", *map(str, paths), *flags]), capsys.readouterr()
        return status, json.loads(said.out) if said.out and flags else said.out, said.err

    return run


def test_it_counts_resolved_pools_and_their_cards_in_play_and_nothing_undone(playtest):
    session = night(
        *(c.Give("Mara", asset="Rope"), STORM, c.AddCard("risk", "A spy", True), c.Roll((5, 1))),
        *(c.Push("Ife", "A fall", 6), c.Boost("Mara", "Rope", value=2), c.Place(1, 1), c.Place(3, 3), c.Resolve()),
        *(STORM, c.Roll((6, 6)), c.Push("Ife", "A fall", 6), c.Cancel()),
        *(STORM, c.Close()),
        *(STORM, c.Roll((6, 6)), c.Place(1, 1), c.Resolve()),
    )
    session.undo()
    contest = night(c.Scene(), c.Roll((3, 1)), c.Reroll("Mara", 2, 2), c.Resolve(), game="escape", starting_stress=1)
    status, found, _ = playtest(session, contest)
    counts = {"nights": 2, "challenges": 1, "cards": 4, "cards_won": 2, "pushes": 1, "assets": 1}
    counts |= {"risks": 3, "risks_stopped": 1, "rewards_claimed": 1, "other_challenges": 1, "rerolls": 1, "deaths": 1}
    assert (status, {name: found[name] for name in counts}) == (0, counts)
    assert [row["played"] * 7 for row in found["figures"]["The dice"]] == pytest.approx([2, 2, 1, 0, 1, 1])
    assert "spy" not in json.dumps(found)


def test_good_dice_are_luck_and_wasted_dice_are_choices():
    lucky = compared(storm(6, 6)).gaps["won"]
    assert (lucky.played, lucky.luck) == (2, 1) and abs(lucky.expected - 1) < 0.15 and abs(lucky.choices) < 0.15
    wasted = compared(night(STORM, c.Roll((6, 1)), c.Resolve())).gaps["won"]
    assert (wasted.played, wasted.luck) == (0, 0) and abs(wasted.choices + 1) < 0.15


@pytest.mark.parametrize("answer", ["push", "twin", "reroll", "nudge"])
def test_luck_averages_exactly_nothing_though_the_table_answers_its_dice(answer):
    cards = (PreparedCard("risk", "Fire", needs=2), PreparedCard("reward", "Gold"))

    def played(mine, hers, later):
        session = night(c.Scene(cards=cards), c.Roll((mine, hers)))
        if answer == "push" and mine < 4:
            session.do(c.Push("Mara", "A fall", later))
        elif answer != "push":
            session.do(c.Give("Mara", ability="Knack", on=(3, 6), does=answer))
            with contextlib.suppress(Refusal):
                session.do(c.Use("Mara", "Knack", 1, later if answer == "reroll" else None))
        session.do(c.Resolve())
        return luck_of(session)

    lucks = [played(*faces) for faces in product(FACES, repeat=3)]
    assert sum(lucks) == 0 and max(lucks) > 0


def test_luck_in_a_contest_averages_exactly_nothing_too():
    def played(gm, mine, later):
        again = [c.Reroll("Mara", 1, later)] if mine <= gm else []
        return luck_of(night(c.Scene(), c.Roll((gm, mine)), *again, c.Resolve(), game="escape"))

    assert sum(played(*faces) for faces in product(FACES, repeat=3)) == 0
    assert played(1, 6, 1) == -Fraction(21, 36)


def test_a_mistyped_face_counts_as_it_was_corrected():
    assert luck_of(night(STORM, c.Roll((1, 6)), c.CorrectDie(1, 5), c.Resolve())) == luck_of(storm(5, 6))


def test_a_pick_from_the_bank_is_no_luck():
    assert luck_of(night(c.FillBank((6, 1, 6, 1)), STORM, c.Roll((6, 6)), c.Resolve(), dice_bank=True)) == 0


class AtATable(Players):
    def __init__(self, session, setting):
        super().__init__(session.night, setting, Random(1))
        self.session = session

    def do(self, command):
        self.session.do(command)
        self.night = self.session.night


def test_a_table_that_takes_rewards_first_stands_out_until_the_lab_has_its_habit():
    habits, sessions = Setting(first="rewards"), [night(seed=seed) for seed in range(4)]
    for session, _ in product(sessions, range(6)):
        table = AtATable(session, habits)
        table.do(STORM)
        play_challenge(table)
    for lab, within in (Setting(), False), (habits, True):
        found = compared(*sessions, habits=lab)
        low, high = found.headlines[2].bounds()
        assert (found.headlines[2].name, low <= found.headlines[2].played <= high) == ("Rewards claimed", within)
        assert "luck alone could" in found.conclusion and "little can be told" not in found.conclusion


def test_with_few_nights_or_challenges_it_says_that_little_can_be_told():
    assert compared(storm(6, 6)).conclusion.endswith("With only 1 night, little can be told.")
    assert "only 3 challenges" in compared(*(storm(6, 6, seed=seed) for seed in range(3))).conclusion
    assert "luck alone would seldom" in compared(*(storm(6, 6, seed=seed) for seed in range(12))).conclusion


def test_any_night_can_be_compared(monkeypatch, tmp_path):
    monkeypatch.setattr(studying, "REPLAYS", 3)
    monkeypatch.setattr("tabletop.lab.comparison.REPLAYS", 3)
    habits = Setting(dead="spiteful", prizes="heal-early", extras="free")
    for seed in range(60):
        session = random_session(seed, 300)
        found = compared(session, habits=habits)
        resolved = sum(step.name == "resolving the challenge" for step in session.steps)
        assert len(found.challenges) == resolved
        for gap in found.gaps.values():
            assert gap.expected + gap.luck + gap.choices == pytest.approx(gap.played)
        write_csv(found, tmp_path / "played.csv")


def test_a_file_that_cannot_be_used_is_named_and_the_rest_are_reported(playtest, tmp_path):
    (junk := tmp_path / "junk.json").write_text("{")
    status, text, errors = playtest(storm(6, 1), junk, tmp_path / "gone.json", flags=())
    assert status == 2 and text.startswith("1 played night, 1 challenge.") and "They won 1 of 3 cards" in text
    assert ["junk.json" in errors.splitlines()[0], "gone.json" in errors.splitlines()[1]] == [True, True]
    assert playtest(junk)[:2] == (2, "")


def test_a_night_with_no_challenge_has_nothing_to_compare(playtest):
    status, found, _ = playtest(night())
    assert (status, found["nights"], found["cards"]) == (0, 1, 0) and "nothing to compare" in found["conclusion"]
    assert "nothing to compare" in playtest(night(), flags=())[1]


def test_a_campaigns_pack_gives_all_its_nights_and_a_copy_counts_once(playtest, tmp_path):
    first = storm(6, 1)
    second = next_session(first, Plan())
    for command in STORM, c.Roll((1, 1)), c.Resolve():
        second.do(command)
    write_pack(pack := tmp_path / "all.tabletop", second.history, [first.history])
    status, found, errors = playtest(pack, first)
    assert (status, found["nights"], found["cards"], found["cards_won"]) == (0, 2, 6, 1)
    assert "1.json: all.tabletop holds the same night" in errors
    assert [row["name"] for row in found["figures"]["Cards won"]] == ["The storm"]


def test_the_table_and_the_lab_face_the_same_cards_however_often_the_table_pushes(playtest, tmp_path, capsys):
    saved = tmp_path / "night.json"
    main(["play", str(Path(__file__).parents[1] / "faults" / "five-pushes.jsonl"), "--save", str(saved)])
    capsys.readouterr()
    found = playtest(saved)[1]
    gap = found["gaps"]["cards_won"]
    assert (gap["played"], gap["out_of"]) == (1, 1)
    assert gap["expected"] == pytest.approx(0.5, abs=0.11)
    assert "added 5 risks, of which 4 happened" in found["conclusion"]
