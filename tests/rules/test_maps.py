"""Covering, turning and showing a part of a picture."""

import random

import pytest

from tabletop.areas import merged, turned
from tabletop.rules import commands as c
from tabletop.secrecy.night import redacted
from tabletop.secrecy.pictures import as_it_was_shown
from tabletop.session.script import read_line
from tabletop.sights import Sight, sight_of
from tabletop.storage.pictures import picture_file
from tabletop.words import Refusal
from tests.rules.book import crisis

MAP = "a" * 32
RIGHT, LEFT = (0.5, 0, 0.5, 1), (0, 0, 0.5, 1)


def played(*commands):
    night = crisis("Mara")
    for command in (c.TakePicture(name="Map", hash=MAP), *commands):
        night.session.do(command)
    return night


def cells(areas):
    return [(x, y) for left, top, right, bottom in areas for x in range(left, right) for y in range(top, bottom)]


@pytest.mark.parametrize("seed", range(30))
def test_merged_areas_hold_each_cell_once(seed):
    chance = random.Random(seed)

    def some():
        corners = [(chance.randrange(9), chance.randrange(9)) for _ in range(chance.randrange(6))]
        return [(x, y, x + chance.randrange(5), y + chance.randrange(5)) for x, y in corners]

    areas, without = some(), some()
    assert sorted(cells(merged(areas, without))) == sorted(set(cells(areas)) - set(cells(without)))


def test_covers_add_up_and_are_cut_away():
    assert played(c.Cover("Map", LEFT), c.Cover("Map", RIGHT)).state.map_of(MAP).covers == ((0, 0, 10_000, 10_000),)
    assert played(c.Cover("Map"), c.Uncover("Map", LEFT)).state.map_of(MAP).covers == ((5000, 0, 10_000, 10_000),)
    assert played(c.Cover("Map", LEFT), c.Uncover("Map")).state.map_of(MAP).covers == ()


def test_covers_turn_with_the_picture_and_last_into_later_nights():
    night = played(c.Cover("Map", RIGHT), c.EditPicture("Map", turn=90), c.Uncover("Map", (0, 0.5, 1, 0.25)))
    its = night.next_night().state.map_of(MAP)
    assert [turned(cover, its.turn) for cover in its.covers] == [(0, 7500, 10_000, 10_000)]


@pytest.mark.parametrize("area", [(0.5, 0, 0.6, 1), (-0.1, 0, 0.5, 1), (0, 0, 0, 1), (0, 0, float("nan"), 1)])
def test_an_area_lies_within_the_picture(area):
    with pytest.raises(Refusal, match="fractions of the picture"):
        played(c.Cover("Map", area))


@pytest.mark.parametrize("command", [c.Show(text="Hi", area=LEFT), c.Show("Map", backdrop=True, area=LEFT)])
def test_only_a_shown_picture_has_an_area(command):
    with pytest.raises(Refusal, match="in part"):
        played(command)


def test_a_script_line_covers_and_turns_by_right_angles_only():
    assert read_line('{"do": "cover", "picture": "Map", "area": [0.5, 0, 0.5, 1]}') == c.Cover("Map", RIGHT)
    with pytest.raises(Refusal, match="turn"):
        read_line('{"do": "edit_picture", "name": "Map", "turn": 45}')


def test_the_players_night_names_a_covered_picture_only_by_a_sight_which_is_no_file():
    night = played(
        c.Cover("Map", RIGHT), c.Describe("Mara", portrait="Map"), c.Show("Map", backdrop=True), c.Show("Map")
    )
    seen = redacted(night.state)
    assert f"'{MAP}'" not in repr(seen)
    assert sight_of(seen.backdrop) == Sight(MAP, covers=((5000, 0, 10_000, 10_000),))
    assert picture_file(seen.backdrop) is None and redacted(seen).backdrop == seen.backdrop


def test_what_is_uncovered_counts_as_shown_only_on_the_wall():
    half = c.Cover("Map", RIGHT), c.Show("Map")
    assert sight_of(as_it_was_shown(played(*half, c.Show(), c.Uncover("Map")).state, MAP)).covers
    assert as_it_was_shown(played(*half, c.Uncover("Map")).state, MAP) == MAP


def test_a_map_stays_beside_the_cards_until_it_is_taken_away():
    night = played(c.Show("Map", beside=True), c.Scene(risks=("Fire",)), c.Roll((5,)))
    assert night.state.beside.picture == MAP
    assert played(c.Show("Map", beside=True), c.Show(beside=True)).state.beside is None
    assert played(c.Show("Map", beside=True), c.EditPicture("Map", remove=True)).state.beside is None
