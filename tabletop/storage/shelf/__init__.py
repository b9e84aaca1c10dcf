"""Scenarios, templates and tables, and the notes that they come from."""
