"""Where things stand on the wall, a file for each kind of challenge."""
