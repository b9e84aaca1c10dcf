"""The board: one implementation for both windows."""
