"""Wraps the Windows bundle in an installer, with NSIS. Only the standard library may be used here."""

import os
import re
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


def compiler() -> str:
    """Raises OSError."""
    usual = str(Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS"))
    if found := shutil.which("makensis") or shutil.which("makensis", path=usual):
        return found
    raise OSError("NSIS is not installed. On Windows, run: winget install NSIS.NSIS")


def make() -> None:
    """Raises CalledProcessError."""
    (version,) = re.findall(r'__version__ = "(.+)"', (ROOT / "tabletop" / "__init__.py").read_text("utf-8"))
    bundle, made = ROOT / "dist" / "windows" / "Tabletop", ROOT / "dist" / f"Tabletop-{version}-setup.exe"
    work = ROOT / "build" / "windows" / "tabletop"
    facts = {
        "VERSION": version,
        "FILES": bundle / "*",
        "ICON": work / "tabletop.ico",
        "PICTURE": work / "installer.bmp",
        "KILOBYTES": sum(file.stat().st_size for file in bundle.rglob("*") if file.is_file()) // 1024,
        "OUT": made,
    }
    defined = [f"-D{name}={value}" for name, value in facts.items()]
    subprocess.run([compiler(), "-V2", "-WX", *defined, HERE / "tabletop.nsi"], check=True)
    print(f"Made {made}, of {made.stat().st_size / 1e6:.0f} MB.")
