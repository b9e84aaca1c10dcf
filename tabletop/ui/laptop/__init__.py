"""The GM's window."""
