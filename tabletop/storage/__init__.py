"""The data directory and the files in it."""
