"""Named sets of house rules. Each has its own file, so one that is damaged costs no other."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from tabletop.prep.fields import Name, Record
from tabletop.prep.house import HouseRules
from tabletop.rules.lengths import LENGTHS
from tabletop.storage.disk.atomic import failing_as, free_name, read_bytes, write_atomically
from tabletop.storage.disk.folders import data_dir, files_in, new_path_in
from tabletop.storage.disk.text import read_text
from tabletop.storage.errors import FileError
from tabletop.storage.formats.decoding import decode
from tabletop.words import Refusal, folded, listed, quoted, tidy_name


class RuleSet(Record, frozen=True):
    name: Name
    rules: HouseRules = HouseRules()


class KeptSets(NamedTuple):
    sets: dict[Path, RuleSet]  # in the order of their names
    problems: list[str]  # one for each file that cannot be read

    def path_of(self, name: str) -> Path | None:
        return next((path for path, each in self.sets.items() if folded(each.name) == folded(name)), None)


def _folder() -> Path:
    return data_dir() / "house-rules"


def kept_sets() -> KeptSets:
    sets, problems = {}, []
    for path in files_in(_folder()):
        try:
            sets[path] = decode(path, read_text(path).encode(), RuleSet)
        except FileError as error:
            problems.append(str(error))
    return KeptSets(dict(sorted(sets.items(), key=lambda pair: folded(pair[1].name))), problems)


def rules_called(name: str) -> HouseRules:
    """Raises Refusal."""
    kept = kept_sets()
    if path := kept.path_of(name):
        return kept.sets[path].rules
    if length := next((each for each in LENGTHS if folded(each.name) == folded(name)), None):
        return length.rules
    others = f"There are: {listed(each.name for each in kept.sets.values())}." if kept.sets else "None is kept."
    raise Refusal(" ".join([f"No set of house rules is called {quoted(name)}.", others, *kept.problems]))


def keep_set(name: str, rules: HouseRules) -> RuleSet:
    """It takes the place of one with that name. Raises Refusal or FileError."""
    kept = RuleSet(tidy_name(name, "The name of a set", needed=True), rules)
    if path := kept_sets().path_of(kept.name):
        _copy_to_deleted(path)
    write_atomically(path or new_path_in(_folder()), msgspec.json.format(msgspec.json.encode(kept)) + b"\n")
    return kept


def forget_set(name: str) -> None:
    """Raises FileError."""
    if path := kept_sets().path_of(name):
        _copy_to_deleted(path)
        with failing_as(path, "deleted"):
            path.unlink(missing_ok=True)


def _copy_to_deleted(path: Path) -> None:
    write_atomically(free_name(data_dir() / "deleted" / _folder().name / path.name), read_bytes(path))
