"""The GM's preferences."""

from contextlib import suppress
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from tabletop.rules.house import HouseRules
from tabletop.storage.atomic import write_atomically
from tabletop.storage.errors import FileError
from tabletop.storage.folders import data_dir
from tabletop.storage.text import read_text

PathText = Annotated[str, Meta(pattern=r"^[^\x00]*$")]


class Settings(msgspec.Struct):
    last_session: PathText = ""
    elsewhere: dict[PathText, PathText] = {}  # sessions outside the library, each with the file that it left, if any
    theme: Literal["dark", "light"] = "dark"
    wall_theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, Meta(ge=70, le=160)] = 100  # percent
    margin: Annotated[int, Meta(ge=0, le=10)] = 0  # percent
    motion: bool = True
    gentle: bool = False
    odds_on_wall: bool = False
    shared_screen: bool = False
    screen: str = ""
    laptop_screen: str = ""
    house_rules: HouseRules = HouseRules()


def load_settings() -> Settings:
    """Never fails. One bad value costs only that setting."""
    settings = Settings()
    with suppress(FileError, msgspec.DecodeError, UnicodeError, RecursionError):
        text = read_text(data_dir() / "settings.json")
        for name, value in msgspec.json.decode(text, type=dict[str, object]).items():
            with suppress(msgspec.ValidationError):
                settings = msgspec.convert(msgspec.to_builtins(settings) | {name: value}, Settings)
    return settings


def save_settings(settings: Settings) -> None:
    path = data_dir() / "settings.json"
    try:
        data = msgspec.json.encode(settings)
    except UnicodeError:
        raise FileError(f"{path}: It cannot be saved: the session's path is not UTF-8 text.") from None
    write_atomically(path, msgspec.json.format(data) + b"\n")
