"""The rules of scenes: opening one, its cards and dice, and what follows from it."""
