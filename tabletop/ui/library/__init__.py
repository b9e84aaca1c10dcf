"""The list of sessions on the home screen, and their backups."""
