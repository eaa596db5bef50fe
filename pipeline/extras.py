"""The optional `train` extra: torch, and the libraries that only work with it."""

from importlib.util import find_spec

from pipeline.errors import InputError

TRAIN_MODULES = ("torch", "torchvision", "ultralytics", "nncf")
INSTALL_TRAIN_EXTRA = "run `pip install '.[train]'` in a clone of rockfall-mapper"


def has_train_extra() -> bool:
    """Whether the extra is installed. This imports none of it, which would take seconds."""
    return all(find_spec(name) for name in TRAIN_MODULES)


def require_train_extra(purpose: str) -> None:
    """Raise an error that names `purpose` and the remedy, unless the extra is installed."""
    if not has_train_extra():
        raise InputError(f"{purpose} needs the `train` extra: {INSTALL_TRAIN_EXTRA}.")
