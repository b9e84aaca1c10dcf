"""Sets up all that a checkout needs, and then starts the app, runs the tests, or builds the bundle.

Only the standard library may be used here: nothing is installed yet.
"""

import argparse
import ctypes
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

# Each job's extras from pyproject.toml, and what Python then runs.
JOBS = {
    "app": ("", ["-m", "tabletop"]),
    "tests": ("dev", ["-m", "pytest", "-n", "auto", "--maxprocesses", "4"]),
    "bundle": ("bundle", ["-m", "PyInstaller", "--noconfirm", "packaging/tabletop.spec"]),
}

# What Qt loads from the system on Linux, and its Debian package.
LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libwayland-cursor.so.0": "libwayland-cursor0",
}
# What the tests drive real windows with, and the fonts for names in other scripts.
TEST_PROGRAMS = {
    "Xvfb": "xvfb",
    "openbox": "openbox",
    "xdotool": "xdotool",
    "xrandr": "x11-xserver-utils",
    "xwininfo": "x11-utils",
    "pdftotext": "poppler-utils",
    "git": "git",
}
TEST_FONTS = {
    "NotoSansArabic*": "fonts-noto-core",
    "NotoSansCJK*": "fonts-noto-cjk",
    "NotoColorEmoji*": "fonts-noto-color-emoji",
}


def loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def missing_packages(job: str) -> list[str]:
    missing = [package for library, package in LIBRARIES.items() if not loads(library)]
    if job == "tests":
        missing += [package for program, package in TEST_PROGRAMS.items() if not shutil.which(program)]
        missing += [package for font, package in TEST_FONTS.items() if not any(Path("/usr/share/fonts").rglob(font))]
    if job == "bundle" and not shutil.which("objdump"):
        missing.append("binutils")
    return missing


def install_packages(missing: list[str]) -> None:
    """Or says how to, and goes on: not every desktop needs them all, and the app names one that it does need."""
    if not missing:
        return
    if not shutil.which("apt-get"):
        print(f"These are missing, by their Debian names: {' '.join(missing)}", file=sys.stderr)
    elif os.geteuid() != 0:
        print(
            f"Some system packages are missing. Run:\n\n  sudo apt-get install {' '.join(missing)}\n", file=sys.stderr
        )
    else:
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing], env=quiet, check=True)


def install_project(extra: str) -> None:
    """Only when pyproject.toml has changed, so that a later start is quick and needs no network."""
    wanted, record = (ROOT / "pyproject.toml").read_bytes(), ENVIRONMENT / f"installed-{extra or 'app'}.toml"
    if PYTHON.exists() and record.exists() and record.read_bytes() == wanted:
        return
    print(f"Installing into {ENVIRONMENT}. The first time takes a minute or two.", file=sys.stderr)
    if not PYTHON.exists() or not any(ENVIRONMENT.glob("installed-*.toml")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=sys.platform != "win32")
    project = f".[{extra}]" if extra else "."
    subprocess.run(
        [PYTHON, "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project], cwd=ROOT, check=True
    )
    record.write_bytes(wanted)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("job", choices=JOBS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to tabletop, pytest or PyInstaller")
    asked = parser.parse_args()
    if sys.version_info < (3, 11):  # noqa: UP036 - an older Python can run this far
        parser.exit(2, f"Tabletop needs Python 3.11 or later, and this is {sys.version.split()[0]}.\n")
    extra, program = JOBS[asked.job]
    try:
        if sys.platform == "linux":
            install_packages(missing_packages(asked.job))
        install_project(extra)
    except subprocess.CalledProcessError as error:
        parser.exit(2, f"The set-up stopped, because this failed: {' '.join(map(str, error.cmd))}\n")
    # File names given to the app are relative to where the user stands.
    return subprocess.run([PYTHON, *program, *asked.arguments], cwd=None if asked.job == "app" else ROOT).returncode


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
