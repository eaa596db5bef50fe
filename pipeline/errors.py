"""The error that commands print without a traceback."""


class InputError(ValueError):
    """Something that the user can put right. The message names the file, cause and remedy."""
