"""The list of sessions on the home screen, and their backups."""

SESSION_FILES = "Tabletop sessions (*.json);;All files (*)"
