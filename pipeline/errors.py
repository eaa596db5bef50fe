"""The errors that are shown to the user as one message, without a traceback."""

from catalogs.errors import CatalogError
from models.card import CheckpointError


class InputError(ValueError):
    """Something that the user can put right. The message names the file, cause and remedy."""


class SceneError(InputError):
    """A fault of a scene's own files, which no second attempt or other machine would cure."""


class ClusterError(InputError):
    """A failure of the Dask cluster. The scene that it struck is worth another attempt."""


USER_ERRORS = (InputError, CatalogError, CheckpointError, OSError)


def explain(error: Exception) -> str:
    """The message to show for one of `USER_ERRORS`."""
    if isinstance(error, OSError) and error.strerror:
        remedy = "Check the path, its permissions and the free space."
        return f"{error.filename or 'Output'}: {error.strerror}. {remedy}"
    return str(error)
