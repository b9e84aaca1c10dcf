"""The wall. It knows only the public view."""
