"""Jotting down people, places and clues, changing them, and showing them."""

from typing import get_args

from tabletop.prep import shorthand
from tabletop.prep.world import EntryKind
from tabletop.rules import commands as c
from tabletop.rules.story.world import need_entry
from tabletop.ui.laptop.desk import Desk
from tabletop.ui.laptop.flows import asking
from tabletop.ui.laptop.flows.asking import option
from tabletop.ui.laptop.prompts.kinds import BACKSPACE, ENTER, Choice, Flow, Pick
from tabletop.words import isolated


def jot(desk: Desk) -> Flow:
    """On a shared screen the players have read it, so it is known."""

    def entry(typed: str) -> c.SetEntry | None:
        new = shorthand.entry(typed)
        text, notes = (new.notes, None) if desk.shared else (None, new.notes)
        return c.SetEntry(new.name, new.kind, text, notes, known=desk.shared, new=True) if typed else None

    more = "what the table knows" if desk.shared else "secret notes"
    yield from asking.insist(
        desk, f"A name, then any {more}: “Renée: the contact”, “place: Pier 4”, “clue: Ash”", entry
    )


def choose(desk: Desk) -> Flow:
    if not desk.night.world:
        return (yield from jot(desk))
    choices = asking.keyed(Choice(x.name, x.name, detail=x.status or x.kind, words=x.text) for x in desk.night.world)
    yield from entry_menu(desk, (yield Pick("Who, or what?", choices, row=False, search=len(choices) > 12)))


def entry_menu(desk: Desk, name: str) -> Flow:
    entry = need_entry(desk.night, name)
    line = asking.words(desk, f"What do the players know of {name}?", lambda x: c.SetEntry(name, text=x), entry.text)
    notes = asking.page(desk, f"Your notes on {name}", lambda x: c.SetEntry(name, notes=x), entry.notes)
    status = asking.words(
        desk,
        "Its status, such as dead. The players see it too, once they know the entry",
        lambda x: c.SetEntry(name, status=x),
        entry.status,
    )
    rename = asking.words(desk, f"Rename the {entry.kind}", lambda x: c.SetEntry(name, rename=x), name)
    choices = [
        option(desk, ENTER, "Show it on the wall", c.Show(entry=name)),
        option(desk, "L", "The players' line…", line, entry.text),
        *([] if desk.shared else [option(desk, "M", "Secret notes…", notes)]),
        option(desk, "S", "Status…", status, entry.status),
        option(desk, "P", "Picture…", _picture(desk, name)),
        option(
            desk, "K", "Mark it unknown" if entry.known else "Mark it known", c.SetEntry(name, known=not entry.known)
        ),
        *(option(desk, "", f"Make it a {x}", c.SetEntry(name, x)) for x in get_args(EntryKind) if x != entry.kind),
        option(desk, "N", "Rename…", rename),
        option(desk, BACKSPACE, "Remove", c.SetEntry(name, remove=True)),
    ]
    yield from asking.menu(desk, isolated(": ".join(filter(None, (name, " ".join(entry.notes.split()))))), choices)


def _picture(desk: Desk, name: str) -> Flow:
    choices = [Choice("None", "", BACKSPACE)]
    choices += [Choice(x.name, x.name, picture=x.hash) for x in desk.night.pictures[::-1]]
    question = "Which picture? For a new one, drop or paste it, and choose Portrait"
    desk.do(
        c.SetEntry(name, picture=(yield Pick(question, asking.keyed(choices), row=False, search=len(choices) > 36)))
    )
