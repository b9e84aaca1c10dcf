"""Bringing a note in, and reading it again."""
