"""Campaigns in the library, and in packs."""

import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

from tabletop.cli import main
from tabletop.rules.nights.campaign import Plan
from tabletop.session.campaign import next_session
from tabletop.storage.errors import FileError
from tabletop.storage.nights import campaigns, library
from tabletop.storage.nights.sessions import read_session, write_session
from tabletop.storage.opening import bring_in
from tests.rules.book import crisis

RELEASED = Path(__file__).parents[1] / "saves" / "v1"


def saved(night):
    path = library.new_session_path()
    write_session(path, night.session.history)
    return path


def three_nights():
    night = crisis("Mara", "Ife").title("The ford")
    return [saved(night), saved(night.next_night(title="The tower")), saved(night.next_night(title="The sea"))]


def listed():
    found = campaigns.campaigns(library.entries())
    return {each.name: [(x.number, x.title, x.problem) for x in each.nights] for each in found}


def test_a_campaigns_nights_stand_together_under_its_name():
    paths = three_nights()
    saved(crisis("Bo").title("Alone"))
    assert listed() == {
        "": [(1, "Alone", "")],
        "The ford": [(1, "The ford", ""), (2, "The tower", ""), (3, "The sea", "")],
    }
    campaign = next(each for each in campaigns.campaigns(library.entries()) if each.name)
    assert campaign.latest.path == paths[2]
    campaigns.rename(campaign, "Thursdays")
    assert set(listed()) == {"", "Thursdays"}


def test_a_missing_or_damaged_night_is_named_and_harms_no_other():
    first, second, third = three_nights()
    first.unlink()
    second.write_text("{")
    assert listed()["The ford"] == [
        (1, "The ford", "Night 1, “The ford”, is missing from this laptop."),
        (2, "The tower", "Night 2, “The tower”, is missing from this laptop."),
        (3, "The sea", ""),
    ]
    assert read_session(third).night.number == 3


def test_a_released_night_starts_a_campaign_and_another_joins_it():
    library.sessions_folder().mkdir(parents=True)
    first, other = (
        Path(shutil.copy(RELEASED / name, library.sessions_folder())) for name in ("crisis.json", "mixed.json")
    )
    write_session(library.new_session_path(), next_session(read_session(first), Plan(title="Again")).history)
    campaign, steps = campaigns.campaigns(library.entries())[0], read_session(other).steps
    campaigns.join(other, campaign)
    (nights,) = listed().values()
    assert ([number for number, *_ in nights], read_session(other).steps) == ([1, 2, 3], steps)
    with pytest.raises(FileError, match="already part of a campaign"):
        campaigns.join(first, campaign)


def test_a_campaign_travels_as_one_pack(tmp_path, monkeypatch, capsys):
    paths, pack = three_nights(), tmp_path / "all.tabletop"
    whole = listed()
    assert campaigns.export_campaign(campaigns.campaigns(library.entries())[0], pack) == []
    paths[0].unlink()
    assert main(["pack", str(paths[2]), "--campaign", "--out", str(tmp_path / "two.tabletop")]) == 0
    assert "Night 1, “The ford”, is missing from this laptop. The pack goes without it." in capsys.readouterr().err
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "elsewhere"))
    for _ in range(2):
        assert bring_in(pack)[1].night.title == "The sea"
        assert listed() == whole


def test_a_damaged_night_in_a_pack_is_named_and_the_others_arrive(tmp_path, monkeypatch):
    three_nights()
    pack, broken, told = tmp_path / "all.tabletop", tmp_path / "broken.tabletop", []
    campaigns.export_campaign(campaigns.campaigns(library.entries())[0], pack)
    with ZipFile(pack) as whole, ZipFile(broken, "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, b"{" if "night-1" in name else whole.read(name))
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "elsewhere"))
    bring_in(broken, told.append)
    assert told == [
        "“night-1” in the pack is damaged, and is left out.",
        "Night 1, “The ford”, did not come with the pack, and is not on this laptop.",
    ]
    assert [bool(problem) for *_, problem in listed()["The ford"]] == [True, False, False]
