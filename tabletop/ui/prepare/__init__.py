"""The editor for scenarios, templates and tables."""
