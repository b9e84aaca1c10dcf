"""Each way to install, in a clean place outside the checkout. Slow, so only run by name.

`pytest tests/journeys/installs.py` tries the wheel, a git URL, and the bundle if one has been built.
"""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from tabletop import Game, __version__

ROOT = Path(__file__).parents[2]
BUNDLE = ROOT / "dist" / "Tabletop" / "tabletop"


def run(*command, **how):
    return subprocess.run(list(map(str, command)), check=True, stdout=subprocess.PIPE, text=True, **how).stdout


def wheel(folder):
    run(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "--wheel-dir", folder, ROOT)
    return installed(next(folder.glob("*.whl")), folder)


def git_url(folder):
    """Of a commit of the files as they now stand."""
    source = shutil.copytree(ROOT, folder / "source", ignore=shutil.ignore_patterns(".git", ".venv", "build", "dist"))
    for words in ("init -q -b main", "add .", "-c user.name=Test -c user.email=test@example.org commit -q -m Test"):
        run("git", *words.split(), cwd=source)
    return installed(f"git+{source.as_uri()}", folder)


def bundle(folder):
    if not BUNDLE.exists():
        pytest.skip("Build it first: python3 packaging/run.py bundle")
    return shutil.copytree(BUNDLE.parent, folder / "Tabletop", symlinks=True) / BUNDLE.name


def installed(what, folder):
    venv.create(folder / "clean", with_pip=True)
    run(folder / "clean" / "bin" / "pip", "install", "-q", "--disable-pip-version-check", what)
    return folder / "clean" / "bin" / "tabletop"


@pytest.fixture(params=[wheel, git_url, bundle])
def program(request, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.chdir(tmp_path)
    (tmp_path / "install").mkdir()
    yield request.param(tmp_path / "install")
    shutil.rmtree(tmp_path / "install")


def test_it_starts_and_plays_a_bundled_scenario(program, desktop, tmp_path):
    assert run(program, "--version") == f"Tabletop {__version__}\n"
    assert "simulate" in run(program, "--help")

    desktop.start(program=[program])
    desktop.keys("shift+Tab", "Down", "Tab", "Return")  # the first scenario, with its own characters
    path = desktop.session_file()
    desktop.keys("Return", *"5621", "1", "a", "Return")
    cards = desktop.until(lambda: [x for x in Game.load(path).state()["cards"] if x["outcome"]], "the outcome")
    assert [card["outcome"] for card in cards][:2] == ["stopped", "happened"]
    desktop.keys("ctrl+q")
    assert desktop.app.wait(30) == 0

    run(program, "recap", path, "--out", "story.pdf")
    assert "Candle Street" in run("pdftotext", "story.pdf", "-")
    run(program, "simulate", "--scenario", "thunder-isle", "--nights", 40, "--png", "lab.png")
    assert (tmp_path / "lab.png").read_bytes().startswith(b"\x89PNG")
