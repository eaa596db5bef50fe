"""The error that commands print without a traceback."""


class CatalogError(ValueError):
    """A file that cannot be used as asked; the message names the file, cause and remedy."""


class FileBusy(CatalogError):
    """Another program holds the file, so a later attempt may succeed."""
