"""The questions that flows ask, and what runs a flow."""
