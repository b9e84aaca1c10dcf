"""The cast as one grid, for setting up and for play."""
