"""A script's lines, from a file or as they arrive on standard input."""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

from tabletop.session.script import MAX_LINE
from tabletop.storage.text import read_text


def lines_of(path: Path) -> Iterator[str]:
    """Blank lines are passed over. Raises FileError at once."""
    if str(path) == "-":
        return _lines(io.TextIOWrapper(sys.stdin.buffer, "utf-8-sig", "surrogateescape"))
    return _lines(io.StringIO(read_text(path), newline=None))


def _lines(text: io.TextIOBase) -> Iterator[str]:
    while line := text.readline(MAX_LINE + 1):
        rest = line
        while len(rest) > MAX_LINE and not rest.endswith("\n"):  # one that is too long gets one refusal
            rest = text.readline(MAX_LINE + 1)
        if line.strip():
            yield line
