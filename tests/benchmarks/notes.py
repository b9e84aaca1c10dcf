"""Times reading a Markdown note at 50 KB and at 500 KB. A ratio near 10 is linear, and one near 100 is not.

python -m tests.benchmarks.notes [SHAPE...]
"""

import sys
import time
from pathlib import Path

from tabletop.notes.read import read_markdown_note

EXAMPLE = (Path(__file__).parents[1] / "notes" / "night-train" / "night-train.md").read_text("utf-8")
OURS = "---\ngame: crisis\n---\n## One\n- Risk: Fire\n"
# What a note starts with, and what is then repeated.
SHAPES = {
    "ours": ("", EXAMPLE),
    "a stranger's": ("", "## The inn\n\n" + "The *keeper* knows [[Bruno|him]], and lies.\n\n- A rumour\n" * 40),
    "one line": ("", "word "),
    "blank lines": ("a", "\n"),
    "spaces": ("a", " "),
    "deep quote": ("", ">"),
    "deep quotes": ("", "> " * 200 + "a\n"),
    "lazy quotes": ("", "> # a\nb\n"),
    "deep list": ("", "".join(f"{' ' * depth}- a\n" for depth in range(0, 200, 2))),
    "headings": ("", "# a\n"),
    "underlines": ("", "a\n=\n"),
    "[[": (OURS, "[["),
    "![": (OURS, "![a]("),
    "%%": (OURS, "%%a"),
    "<!--": (OURS, "<!--"),
    "backticks": (OURS, "`"),
    "fences": (OURS, "```\n"),
    "cards": (OURS, "- Risk: a -> b\n"),
    "fields": (OURS + "- Risk: a", " [whom:: all] b"),
    "field lines": (OURS, "round:: 2\n"),
    "one read-aloud": (OURS + "\n> [!read]\n", "> a\n>\n"),
    "read-alouds": (OURS, "\n> [!read]\n> a\n"),
    "markup aloud": (OURS, "\n## a\n> [!read]\n> " + "[*<a _" * 600),
    "entries": (OURS + "## People\n", "- **a**, *b*: c\n"),
    "italics": (OURS + "## People\n### a", " *b"),
    "tables": ("", "| d2 | a |\n|-|-|\n| 1 | b |\n| 2 | c |\n\n"),
    "one table": ("| d6 | a |\n|-|-|\n", "| 1 | " + "b " * 20 + "|\n"),
    "pictures": (OURS, "![a](b.png) ![[c.png]] <img src=d.png>\n"),
    "open pictures": (OURS, "![a](" * 1000 + "\n"),
    "references": (OURS, "[a]: b.png\n"),
    "elements": (OURS, "<div><b>\n"),
    "asides": (OURS, "- Risk: a (GM: b) ~~c~~ (hidden)\n"),
    "brackets aloud": (OURS, "\n## a\n> [!read]\n> " + "([secret]" * 400),
    "marks": (OURS, "[secret] "),
    "a long lead": (OURS, "If a\n"),
    "boxes that wait": (OURS, "If a:\n> [!read]- a\n> b\n\n"),
    "open front matter": ("---\n", "a: b\n"),
}


def seconds(start, unit, size):
    text, spans = start + unit * (size // len(unit)), []
    for _ in range(2):
        began = time.process_time()
        read_markdown_note(text, "Note", lambda path: "a" * 32)
        spans.append(time.process_time() - began)
    return min(spans)


if __name__ == "__main__":
    print(f"{'':18}{'50 KB':>10}{'500 KB':>10}{'ratio':>7}")
    for name in sys.argv[1:] or SHAPES:
        small, large = (seconds(*SHAPES[name], size) for size in (50_000, 500_000))
        print(f"{name:18}{small * 1000:7.0f} ms{large * 1000:7.0f} ms{large / small:7.1f}", flush=True)
