"""`tabletop playtest`."""

import argparse
from collections.abc import Callable
from pathlib import Path

from tabletop.lab import formats
from tabletop.lab.command import add_habits
from tabletop.lab.comparison import compare
from tabletop.lab.setting import HABITS, Setting
from tabletop.lab.study import each_once, study_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="+", type=Path, metavar="FILE", help="a session, or a pack of a night or a campaign"
    )
    parser.add_argument("--json", action="store_true", help="print JSON in place of the table")
    add_habits(parser)


def run(args: argparse.Namespace, say: Callable[[str], object], warn: Callable[[str], object]) -> bool:
    """Reports on the files that can be used, and says whether all could."""
    habits = Setting().changed({habit.name: getattr(args, habit.name) for habit in HABITS})
    read = [study_file(path, habits) for path in args.files]
    problems = [problem for each in read for problem in each.problems]
    studies, remarks = each_once(study for each in read for study in each.studies)
    for line in (*problems, *remarks):
        warn(line)
    if studies:
        say((formats.played_as_json if args.json else formats.played_as_text)(compare(studies)))
    return not problems
