from collections import Counter
from itertools import pairwise

import pytest

from tabletop.prep.cards import Effect
from tabletop.prep.tables import Row, Table
from tabletop.rules import commands as c
from tabletop.session.dice import seeded
from tabletop.session.session import Session
from tests.rules.book import Play, crisis, escape, mixed

TABLE = Table("Omens", "d1000", (Row(1, 1000, "A crow"),))
TWELVE = tuple("ABCDEFGHIJKL")
# What chance exceeds once in a thousand, by degrees of freedom.
CHI_SQUARE_LIMIT = {5: 20.52, 35: 66.62}


def chi_square(seen, kinds):
    counts, expected = Counter(seen), len(seen) / kinds
    assert len(counts) == kinds
    return sum((count - expected) ** 2 / expected for count in counts.values())


def pool():
    return mixed("Mara", "Ife").in_round(2).give("Mara", asset="Flare").give("Mara", skill="Medic").scene()


def omen_due():
    night = pool().table(TABLE).result("drop").card("risk", "Dusk", effects=(Effect("table", "Omens"),))
    return night.roll().resolve()


APP_ROLLS = {
    "contest": (lambda: escape(*TWELVE).in_round(4).scene(), c.Roll()),
    "pool": (pool, c.Roll()),
    "Endgame": (lambda: escape(*TWELVE).in_endgame(), c.Roll()),
    "last turn": (lambda: escape("Mara", "Ife").with_dead("Ife"), c.Roll()),
    "reroll": (lambda: pool().roll(), c.Reroll("Mara", 2)),
    "asset": (pool, c.Boost("Mara", asset="Flare")),
    "skill": (pool, c.Boost("Mara", skill="Medic")),
    "push": (pool, c.Push("Mara", "A burn")),
    "escalation": (pool, c.Escalate("Mara", "Gun")),
    "bank": (lambda: crisis(*TWELVE, dice_bank=True), c.FillBank()),
    "table": (pool, c.RollTable(TABLE)),
    "table again": (lambda: pool().table(TABLE), c.TakeDraw("again")),
    "effect": (omen_due, c.Apply()),
}


@pytest.mark.parametrize("name", APP_ROLLS)
def test_undoing_an_app_roll_and_rolling_again_gives_the_same_faces(name):
    set_up, command = APP_ROLLS[name]
    night = set_up()
    first = night.do(command).state
    for _ in range(5):
        assert night.undo().note("Surely this time.").do(command).state == first
    reopened = Session(night.undo().session.history)
    reopened.do(command)
    assert reopened.night == first


@pytest.mark.parametrize("seed", range(5))
def test_undo_cannot_fish_by_changing_what_surrounds_a_die(seed):
    night = Play(c.New("escape", TWELVE, seed=seed)).in_round(4)
    first = dict(night.scene().roll().dice)
    again = dict(night.undo(2).scene().cancel().scene(*TWELVE[3:], risks=("Other",)).ignore("D").roll().dice)
    assert again == {owner: face for owner, face in first.items() if owner not in "ABCD"}
    assert night.reroll("E", "GM").faces == night.undo().reroll("F", "GM").faces


@pytest.mark.parametrize("seed", range(5))
def test_undo_cannot_fish_by_finding_an_extra_die_another_way(seed):
    night = Play(c.New("crisis", ("Mara",), seed=seed)).give("Mara", skill="Medic").scene()
    face = night.boost("Mara", skill="Medic").faces
    assert night.undo().push("Mara", "A burn").faces == face
    assert night.undo().roll().escalate("Mara", "Gun").faces[1:] == face


def test_each_further_reroll_extra_die_challenge_and_table_roll_is_fresh():
    endgame, scene = escape("Mara", "Ife", starting_prizes=12).in_endgame().roll(), pool()
    assert len({endgame.reroll("Mara", "GM").faces[0] for _ in range(12)}) > 2
    assert len({scene.escalate("Mara", "Gun").faces[-1] for _ in range(12)}) > 2
    assert len({scene.cancel().scene().roll().faces[0] for _ in range(12)}) > 2
    assert len({scene.table(TABLE).state.draws[-1].roll for _ in range(12)}) > 10


def test_two_new_sessions_differ_unless_they_share_a_seed():
    def faces(seed):
        return Play(c.New("crisis", TWELVE, seed=seed)).rules({"dice_per_character": 2}).scene().roll().faces

    assert faces(None) != faces(None)
    assert faces(0) == faces(0) != faces(1)


def test_60000_seeded_faces_pass_a_chi_square_test_alone_and_in_pairs():
    face = seeded("a fair night")
    faces = [face((challenge, owner, "roll", 0), 6) for challenge in range(10_000) for owner in range(6)]
    assert set(faces) == {1, 2, 3, 4, 5, 6}
    assert chi_square(faces, 6) < CHI_SQUARE_LIMIT[5]
    assert chi_square(list(pairwise(faces))[::2], 36) < CHI_SQUARE_LIMIT[35]


def test_a_reroll_owes_nothing_to_the_face_before_it():
    pairs = []
    for seed in range(720):
        night = Play(c.New("escape", ("Mara", "Ife"), seed=seed)).scene().roll()
        pairs.append((night.faces[0], night.reroll("Mara", "GM").faces[0]))
    assert chi_square(pairs, 36) < CHI_SQUARE_LIMIT[35]
