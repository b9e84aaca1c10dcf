"""A night's history, and the one door through which it changes."""
