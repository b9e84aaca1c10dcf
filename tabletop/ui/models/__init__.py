"""Qt item models over the views."""
