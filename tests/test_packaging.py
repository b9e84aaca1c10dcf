"""The scripts in packaging/. What they build is tried in tests/journeys."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from tabletop.ui.app import file_manager

PACKAGING = Path(__file__).parent.parent / "packaging"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it is for Linux")


def script(name):
    spec = importlib.util.spec_from_file_location(name, PACKAGING / f"{name}.py")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """run.py, with a note of what it would make and install."""
    run, real = script("run"), subprocess.run
    (tmp_path / "pyproject.toml").write_text("[project]")
    run.ROOT, run.ENVIRONMENT, run.PYTHON, run.done = tmp_path, tmp_path / ".venv", tmp_path / ".venv" / "python", []

    def create(folder, clear, **_):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        run.PYTHON.write_text("#!/bin/sh\n")
        run.PYTHON.chmod(0o755)
        run.done.append("environment")

    monkeypatch.setattr("venv.create", create)
    monkeypatch.setattr(
        "subprocess.run", lambda words, **how: run.done.append(words[-1]) if "install" in words else real(words, **how)
    )
    return run


@on_linux
def test_pip_runs_only_for_what_is_not_installed_yet(checkout):
    for extra in ("dev", "", "dev", "bundle", ""):
        checkout.install_project(extra)
    assert checkout.done == ["environment", ".[dev]", ".[bundle]"]
    (checkout.ROOT / "pyproject.toml").write_text("[project]\nname = 'changed'")
    checkout.install_project("")
    assert checkout.done[3:] == ["."]


@on_linux
def test_an_environment_whose_python_has_gone_is_made_again(checkout):
    checkout.install_project("dev")
    checkout.PYTHON.unlink()
    checkout.PYTHON.symlink_to("gone")
    checkout.install_project("")
    checkout.install_project("dev")
    assert checkout.done[2:] == ["environment", ".", ".[dev]"]


@on_linux
def test_a_python_that_cannot_make_an_environment_is_told_which_package_it_lacks(checkout, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(OSError, match=r"python3\.\d+-venv"):
        checkout.install_project("")
    assert checkout.done == []


@pytest.mark.parametrize(
    ("python", "machine", "glibc", "lack"),
    [
        ((3, 10), "x86_64", "2.35", "Python 3.11"),
        ((3, 11), "x86_64", "2.31", "glibc 2.34"),
        ((3, 11), "aarch64", "2.36", "glibc 2.39"),
        ((3, 11), "aarch64", "2.39", None),
        ((3, 11), "x86_64", "2.36", None),
    ],
)
def test_a_system_that_is_too_old_is_told_so_before_pip_runs(monkeypatch, python, machine, glibc, lack):
    run = script("run")
    run.sys = SimpleNamespace(version_info=python)
    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("platform.libc_ver", lambda: ("glibc", glibc))
    assert lack in run.what_system_lacks() if lack else run.what_system_lacks() is None


@on_linux
@pytest.mark.parametrize("users", [{}, {"LD_LIBRARY_PATH": "/opt/lib"}])
def test_the_bundle_starts_the_file_manager_without_its_own_libraries(monkeypatch, tmp_path, users):
    bundle = {"LD_LIBRARY_PATH": "/app/_internal", "QT_PLUGIN_PATH": "/app/plugins", "_PYI_ARCHIVE_FILE": "/app/x"}
    bundle |= {"HOME": "/home/gm"} | {f"{name}_ORIG": value for name, value in users.items()}
    seen = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(os, "environ", dict(bundle))
    monkeypatch.setattr(file_manager.QDesktopServices, "openUrl", lambda url: seen.append(dict(os.environ)))
    file_manager.show_folder(tmp_path)
    assert seen == [{"HOME": "/home/gm"} | users] and os.environ == bundle


@on_linux
@pytest.mark.skipif(not shutil.which("gio"), reason="it starts the entry with GLib's gio")
@pytest.mark.parametrize("name", ["Games", "100% fun", 'a "b" $c `d` \\e & f|g'])
def test_the_menu_entry_starts_the_program_in_a_folder_of_any_name(tmp_path, name):
    (folder := tmp_path / name).mkdir()
    for file in ("add-to-menu.sh", "tabletop.desktop"):
        shutil.copy(PACKAGING / file, folder)
    (folder / "tabletop").write_text('#!/bin/sh\nprintf %s "$1"\n')
    (folder / "tabletop").chmod(0o755)
    env = {"PATH": os.environ["PATH"], "HOME": str(tmp_path), "XDG_DATA_HOME": str(tmp_path)}
    subprocess.run([folder / "add-to-menu.sh"], env=env, check=True, capture_output=True)
    command = ["gio", "launch", tmp_path / "applications" / "tabletop.desktop", tmp_path / "a night.json"]
    assert subprocess.run(command, env=env, capture_output=True, text=True).stdout == str(tmp_path / "a night.json")


@on_linux
def test_a_bundle_takes_what_its_parts_load_and_leaves_the_desktops_own_libraries():
    qt, system = "/site/PySide6/Qt", "/lib/x86_64-linux-gnu"
    needs = {
        f"{qt}/plugins/platforms/libqxcb.so": ["libQt6Gui.so.6", "libxcb-cursor.so.0"],
        f"{qt}/plugins/platformthemes/libqgtk3.so": ["libgtk-3.so.0"],
        f"{qt}/plugins/platforms/libqvnc.so": ["libQt6Network.so.6"],
        f"{qt}/lib/libQt6Gui.so.6": ["libQt6Core.so.6", "libfontconfig.so.1"],
        f"{qt}/lib/libQt6Core.so.6": [],
        f"{qt}/lib/libQt6Network.so.6": [],
        **{f"{system}/{name}": [] for name in ("libxcb-cursor.so.0", "libgtk-3.so.0", "libfontconfig.so.1")},
    }
    found = [(source.removeprefix("/site/").removeprefix(f"{system}/"), source, "BINARY") for source in needs]
    kept = script("trimming").binaries([*found, ("libQt6Gui.so.6", "lib/libQt6Gui.so.6", "SYMLINK")], needs.get)
    names = sorted(Path(name).name for name, _, _ in kept)
    assert names == ["libQt6Core.so.6", "libQt6Gui.so.6", "libqxcb.so", "libxcb-cursor.so.0"]


WITHOUT = """
import importlib, pkgutil, sys
sys.modules.update(dict.fromkeys(sys.argv[1:]))
import tabletop
for module in pkgutil.walk_packages(tabletop.__path__, "tabletop."):
    importlib.import_module(module.name)
"""


def test_every_part_of_the_app_loads_without_the_modules_that_a_bundle_leaves_out():
    subprocess.run([sys.executable, "-c", WITHOUT, *script("trimming").MODULES], cwd=PACKAGING.parent, check=True)
