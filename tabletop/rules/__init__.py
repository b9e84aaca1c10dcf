"""The games. Nothing here knows of Qt, the disk or the clock."""
