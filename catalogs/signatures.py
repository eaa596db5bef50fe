"""Recognising a scene under another name, or on another grid.

A signature is two short hashes, `GRID:PIXELS`. The first changes with the scene's pixels and with
its transform, the second with its pixels alone. Files of release 0.1.0 hold only the first.
"""

import hashlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def signature_of(
    shape: tuple[int, int], transform: tuple[float, ...] | None, samples: Sequence[NDArray]
) -> str:
    """The signature of a scene, from some patches of its pixels."""
    patches = [np.nan_to_num(sample).tobytes() for sample in samples]
    grid = hashlib.sha256(repr((shape, transform)).encode() + patches[0])
    pixels = hashlib.sha256(repr(shape).encode() + b"".join(patches))
    return f"{grid.hexdigest()[:16]}:{pixels.hexdigest()[:12]}"


def hashes(signature: object) -> list[str]:
    """A signature's hashes, the surest first; none for a missing signature."""
    return signature.split(":") if isinstance(signature, str) else []


def is_same_image(a: object, b: object) -> bool:
    """Whether two signatures are of the same pixels, wherever those were placed."""
    ours, theirs = hashes(a), hashes(b)
    shared = min(len(ours), len(theirs))
    return shared > 0 and ours[shared - 1] == theirs[shared - 1]
