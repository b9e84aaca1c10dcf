"""The screen on which a night is played."""
