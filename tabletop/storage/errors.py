"""The one error that this package raises."""


class FileError(Exception):
    """A file that cannot be used. Its message names the file, the place and the cause."""
