"""A script's lines, from a file or as they arrive on standard input."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from tabletop.session.script import MAX_LINE
from tabletop.storage.disk.atomic import failing_as
from tabletop.storage.disk.text import Tell, read_text
from tabletop.storage.errors import FileError


def lines_of(path: Path, tell: Tell) -> Iterator[str]:
    """Gives the lines that are not blank. `-` is standard input. Raises FileError, for a file at once."""
    if str(path) != "-":
        return _lines(io.StringIO(read_text(path, tell), newline=None))
    if sys.stdin is None:
        raise FileError("Standard input: It cannot be read: it is closed.")
    return _arriving()


def _arriving() -> Iterator[str]:
    with failing_as("Standard input", "read"):
        yield from _lines(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape"))


def _lines(text: io.TextIOBase) -> Iterator[str]:
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith("\n"):  # one that is too long gets one refusal
            rest = text.readline(MAX_LINE + 1)
        if line.strip():
            yield line
