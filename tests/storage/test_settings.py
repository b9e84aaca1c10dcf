import pytest

from tabletop.prep.house import HouseRules
from tabletop.storage.personal.settings import Settings, load_settings, save_settings


def test_settings_come_back_as_they_were_saved():
    assert load_settings() == Settings()
    settings = Settings("/games/Tomás.json", theme="light", text_size=160, house_rules=HouseRules(success_on=5))
    save_settings(settings)
    assert load_settings() == settings


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (b"", Settings()),
        (b"[]", Settings()),
        (b"\xff\xfe", Settings()),
        (b'\xef\xbb\xbf{"text_size": 900, "gentle": true, "last_session": "\\u0000", "new": 1}', Settings(gentle=True)),
    ],
)
def test_whatever_is_bad_gives_its_default(data_dir, data, expected):
    data_dir.mkdir()
    (data_dir / "settings.json").write_bytes(data)
    assert load_settings() == expected


def test_a_path_that_is_not_utf_8_costs_no_setting():
    settings = Settings("/games/Tom\udce1s.json", shared_screen=True)
    save_settings(settings)
    assert load_settings() == settings


def test_settings_that_have_not_changed_are_not_written_again(data_dir):
    save_settings(Settings())
    written = (data_dir / "settings.json").stat().st_ino
    save_settings(Settings())
    assert (data_dir / "settings.json").stat().st_ino == written
