import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings

# Relative, as Qt splits this variable at colons and a Windows path holds one.
os.environ["QT_QPA_PLATFORM"] = f"offscreen:configfile={os.path.relpath(Path(__file__).with_name('screens.json'))}"

if windows := os.environ.get("WINDIR"):  # where the offscreen platform knows of no fonts
    os.environ["QT_QPA_FONTDIR"] = str(Path(windows, "Fonts"))

os.environ["WAKEPY_FAKE_SUCCESS"] = "1"  # tests leave the machine's power settings alone

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
    phases=[Phase.explicit, Phase.generate],  # most draw a seed, which shrinks for minutes to nothing simpler
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """No test touches the real user data directory."""
    monkeypatch.setenv("TABLETOP_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def qapp():
    from tabletop.ui.app.application import application

    return application()


@pytest.fixture
def gm(qtbot, monkeypatch):
    """At the home screen of a first launch, with a projector plugged in and no sound device."""
    from tabletop.ui.app.application import application
    from tabletop.ui.kit import theme
    from tests.gm import GM

    monkeypatch.setattr("tabletop.sound.device.open_device", lambda mixer: None)
    gm = GM()
    yield gm
    gm.quit()
    if theme.current() is not theme.DARK:
        theme.dress(application(), theme.DARK)


@pytest.fixture
def unplug(gm, monkeypatch):
    """Takes the projector away, as far as the app can tell, and gives a function that plugs it in again."""
    from PySide6.QtGui import QGuiApplication

    from tests.gm import settle

    laptop, projector = QGuiApplication.screens()

    def change_to(screens, signal):
        monkeypatch.setattr(QGuiApplication, "screens", lambda: screens)
        signal(projector)
        gm.laptop.walls.placement.changed.emit()
        settle()

    def pull_out():
        change_to([laptop], gm.laptop.walls.placement._screen_removed)
        return lambda: change_to([laptop, projector], lambda _: gm.laptop.walls.placement._screens_changed())

    return pull_out
