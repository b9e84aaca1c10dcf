"""The list of sessions on the home screen, and their backups."""

SESSION_FILES = "Tabletop sessions (*.json);;All files (*)"
PACK_FILES = "Tabletop packs (*.tabletop);;All files (*)"
FILES_TO_OPEN = "Tabletop files and Markdown notes (*.tabletop *.json *.md *.markdown);;All files (*)"
NOTE_FILES = "Markdown notes (*.md *.markdown);;All files (*)"
