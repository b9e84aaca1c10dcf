"""Taking the GM's pictures in."""
