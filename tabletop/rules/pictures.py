"""Finding a night's pictures by their names."""

from tabletop.prep.pictures import Picture
from tabletop.rules.state import Night
from tabletop.words import Refusal, folded, quoted


def find_picture(night: Night, name: str) -> Picture | None:
    return next((picture for picture in night.pictures if folded(picture.name) == folded(name)), None)


def need_picture(night: Night, name: str) -> Picture:
    picture = find_picture(night, name)
    if picture is None:
        raise Refusal(f"This night has no picture called {quoted(name)}.")
    return picture


def picture_hash(night: Night, name: str) -> str:
    """No name is no picture."""
    return need_picture(night, name).hash if name else ""
