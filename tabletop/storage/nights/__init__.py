"""The GM's sessions: saving, backups, the library and campaigns."""
