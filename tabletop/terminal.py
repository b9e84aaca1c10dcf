"""Where the command line's output goes: to streams that may be full or closed, and never over its input."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path
from typing import TextIO

import msgspec

from tabletop.storage.disk.atomic import failing_as, real


class UsageError(Exception):
    pass


class ReaderLeft(Exception):
    """Whatever reads standard output has had enough, as `head` does."""


def _write(stream: TextIO | None, line: str) -> None:
    if stream is None:
        raise OSError("it is closed")
    try:
        print(line, file=stream, flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python would try again as it exits
        raise


def say(line: str) -> None:
    with failing_as("Standard output", "written"):
        try:
            _write(sys.stdout, line)
        except BrokenPipeError:
            raise ReaderLeft from None


def warn(line: str) -> None:
    with suppress(OSError):
        _write(sys.stderr, line)


def print_json(data: object) -> None:
    say(msgspec.json.encode(data).decode())


def not_over(source: Path | TextIO | None, *outputs: Path | TextIO | None) -> None:
    """Refuses an output that is the file being read or another output, by whatever name, link or redirection."""
    taken = {_identity(source): "That is the file being read"}
    for output in outputs:
        identity = _identity(output)
        if identity and identity in taken:
            name = output if isinstance(output, Path) else "Standard output"
            raise UsageError(f"{name}: {taken[identity]}. Write to another.")
        taken[identity] = "Another output goes to that file"


def _identity(file: Path | TextIO | None) -> object:
    """A value that is equal for two names of one file. None for a pipe or a device, where nothing is written over."""
    if file is None:
        return None
    try:
        status = file.stat() if isinstance(file, Path) else os.fstat(file.fileno())
    except (OSError, ValueError):
        return real(file) if isinstance(file, Path) else None
    return (status.st_dev, status.st_ino) if stat.S_ISREG(status.st_mode) else None
