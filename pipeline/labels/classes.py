"""Which of a label set's classes are rockfalls. One rule serves every format."""

import logging
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from unicodedata import normalize

from pipeline.errors import InputError
from pipeline.tables import plain_name

logger = logging.getLogger(__name__)

CLASS_TITLES = {"label", "class", "classname", "category", "categoryname"}
NOTE_TITLES = {"note", "notes", "comment", "comments", "remark", "remarks", "description"}
ROCKFALL_NAMES = {"rockfall", "rockfalls"}
DENIALS = {"no", "non", "not", "false", "fake", "neg", "negative", "fp", "rejected", "without"}
OTHER_THINGS = {"background", "none", "empty", "other", "crater", "craters", "shadow"}


def is_called_rockfall(name: str) -> bool:
    """Whether a class is `rockfall`, in whichever case and with whichever spaces or dashes."""
    return "".join(_words(name)) in ROCKFALL_NAMES


def class_column(
    titles: Sequence[str], columns: Sequence[Iterable[object]], other_uses: Iterable[int] = ()
) -> int | None:
    """Which column of a table holds the class: one that says rockfall, or else one so titled."""
    names = list(map(plain_name, titles))
    free = [n for n, name in enumerate(names) if n not in {*other_uses} and name not in NOTE_TITLES]
    titled = [n for n in free if names[n] in CLASS_TITLES]
    says_rockfall = (
        n
        for n in (*titled, *free)
        if any(_is_about_rockfalls(value) for value in set(columns[n]) if isinstance(value, str))
    )
    return next(says_rockfall, next(iter(titled), None))


def _is_about_rockfalls(value: str) -> bool:
    is_denied = _means_no_rockfall(value) and "rockfall" in "".join(_words(value))
    return is_called_rockfall(value) or (is_denied and len(_words(value)) <= 3)


def rockfall_classes(used: Iterable[str], path: Path, declared: Iterable[str] = ()) -> set[str]:
    """Those of the `used` class names to read as rockfalls. A box with no class has "".

    That is the class called rockfall; or, where there is none, the only class there is, unless it
    plainly means something else. Whatever could be meant either way is refused.
    """
    used = set(used)
    names = used | set(declared)
    denied = set(filter(_means_no_rockfall, names))
    called = set(filter(is_called_rockfall, names))
    others = names - denied - called - {""}
    for name in sorted(others & used) if called else ():
        spelt = "".join(_words(name))
        if "rockfall" in spelt:
            raise InputError(
                f"{path}: the class {name!r} may or may not be meant as a rockfall."
                " Call it 'rockfall', or 'not rockfall'."
            )
        # Left out, a mistyped rockfall would be learnt as ground without one.
        if get_close_matches(spelt, ["rockfall"], cutoff=0.8):
            raise InputError(f"{path}: the class {name!r} looks mistyped. Write 'rockfall'.")
    if not called and len(others) > 1:
        raise InputError(
            f"{path}: has the classes {', '.join(sorted(names - {''}))}."
            " Name the one to learn 'rockfall'."
        )
    wanted = called or others
    if "" in used and used - wanted - {""}:
        raise InputError(
            f"{path}: has boxes with no class beside boxes that are no rockfalls."
            " Give each a class."
        )
    if used and not used & (wanted | {""}):
        logger.warning("%s: no box is of the class rockfall.", path)
    return wanted | {""}


def _means_no_rockfall(name: str) -> bool:
    words = _words(name)
    unspaced = "".join(words).removesuffix("s").removesuffix("rockfall")
    return bool(DENIALS.intersection([*words, unspaced])) or "".join(words) in OTHER_THINGS


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFKC", name).lower())
