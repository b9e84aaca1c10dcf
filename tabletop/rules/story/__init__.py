"""The rules of the whole night: its start and end, its preparation, its world and its campaign."""
