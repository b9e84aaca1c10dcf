"""The middle of the console, which shows one thing at a time."""
