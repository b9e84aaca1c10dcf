"""The list of nights and campaigns on the home screen, and their backups."""

SESSION_FILES = "Tabletop sessions (*.json);;All files (*)"
PACK_FILES = "Tabletop packs (*.tabletop);;All files (*)"
FILES_TO_OPEN = "Tabletop files and Markdown notes (*.tabletop *.json *.md *.markdown);;All files (*)"
NOTE_FILES = "Markdown notes (*.md *.markdown);;All files (*)"
_MOST_SENTENCES = 4


def briefly(sentences: list[str]) -> str:
    """The first few of a pack's warnings, and how many more there are."""
    more = len(sentences) - _MOST_SENTENCES
    return " ".join(sentences if more < 2 else [*sentences[:_MOST_SENTENCES], f"There are {more:,} more warnings."])
