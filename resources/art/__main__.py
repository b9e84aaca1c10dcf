"""Draws the pictures that have no file, or those named, and points the scenarios at them."""

import argparse
import hashlib
import json
import zlib
from collections.abc import Callable
from pathlib import Path

from . import amnesty_day, bridge, candle_street, general, nine_hours, seas_bailiff, thunder_isle
from .brush import Brush

RESOURCES = Path(__file__).resolve().parent.parent
FOLDER = RESOURCES / "pictures"
SETS = (amnesty_day, bridge, candle_street, nine_hours, seas_bailiff, thunder_isle, general)

Drawing = Callable[[Brush], None]


def catalogue() -> dict[str, tuple[Drawing, str, Path]]:
    """Each stem's drawing, its name, and the file of its scenario. The general pictures have no such file."""
    return {
        f"{each.PREFIX}-{drawing.__name__.replace('_', '-')}": (
            drawing,
            name,
            RESOURCES / "scenarios" / f"{each.PREFIX}.json",
        )
        for each in SETS
        for name, drawing in each.PICTURES.items()
    }


def render(stem: str, drawing: Drawing) -> bytes:
    brush = Brush(seed=zlib.crc32(stem.encode()))
    drawing(brush)
    return brush.jpeg()


def repoint(scenario: Path, name: str, digest: str) -> None:
    """Gives the picture of this name a new hash, wherever the scenario uses it."""
    text = scenario.read_text(encoding="utf-8")
    prep = json.loads(text)
    listed = {picture["name"]: picture["hash"] for picture in prep["pictures"]}
    if name in listed:
        text = text.replace(f'"{listed[name]}"', f'"{digest}"')
    else:
        prep["pictures"].append({"name": name, "hash": digest})
        text = json.dumps(prep, indent=2, ensure_ascii=False) + "\n"
    scenario.write_text(text, encoding="utf-8", newline="\n")


def main() -> None:
    known = catalogue()
    parser = argparse.ArgumentParser(prog="python -m resources.art", description=__doc__)
    parser.add_argument("stems", nargs="*", metavar="stem", help="a picture to draw again, such as general-calm")
    named = parser.parse_args().stems
    if unknown := [stem for stem in named if stem not in known]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    FOLDER.mkdir(exist_ok=True)
    for stem in named or [stem for stem in known if not any(FOLDER.glob(f"{stem}.*.jpg"))]:
        drawing, name, scenario = known[stem]
        data = render(stem, drawing)
        digest = hashlib.sha256(data).hexdigest()[:32]
        # An earlier file of this stem stays, because saved nights name it by its hash.
        file = FOLDER / f"{stem}.{digest}.jpg"
        file.write_bytes(data)
        if scenario.exists():
            repoint(scenario, name, digest)
        print(f"{file.name}  {len(data) // 1000} kB")


if __name__ == "__main__":
    main()
