"""The questions that flows ask, and the widgets that show them."""
