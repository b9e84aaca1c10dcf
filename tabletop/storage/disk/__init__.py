"""Where files are kept, and how one is read, written and locked."""
