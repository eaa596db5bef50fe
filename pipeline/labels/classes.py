"""Which of a label set's classes are rockfalls. One rule serves every format."""

import logging
import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path
from unicodedata import normalize

from pipeline.errors import InputError
from pipeline.tables import is_number, plain_name

logger = logging.getLogger(__name__)

Field = tuple[str, Sequence[str]]
"""A column of a table: its title and its values."""

CLASS_TITLES = {"label", "labels", "class", "classname", "category", "categoryname"}
LIKELY_TITLES = {"type", "kind", "featuretype", "classification", "cls", "classid", "classvalue"}
FLAG_TITLES = {"rockfall", "isrockfall"}
NOTE_TITLES = {"note", "notes", "comment", "comments", "remark", "remarks", "description"}
YES, NO = {"1", "1.0", "true", "t", "yes", "y", "x"}, {"0", "0.0", "false", "f", "no", "n", ""}
ROCKFALL_NAMES = {"rockfall", "rockfalls"}
DENIALS = {"no", "non", "not", "false", "fake", "neg", "negative", "fp", "rejected", "without"}
DENIALS |= {"negatives", "free", "falsepositive", "falsepositives", "nonboulder", "ignore"}
OTHER_THINGS = {"background", "bg", "none", "empty", "other", "crater", "craters", "shadow"}
OTHER_THINGS |= {"distractor"}


def is_called_rockfall(name: str) -> bool:
    """Whether a class is `rockfall`, in whichever case and with whichever spaces or dashes."""
    return "".join(_words(name)) in ROCKFALL_NAMES


class ClassRule:
    """The rule for one label set. What one of its files calls rockfall holds for the others too."""

    def __init__(self) -> None:
        self.has_met_rockfall = False

    def wanted(self, used: Iterable[str], path: Path, declared: Iterable[str] = ()) -> set[str]:
        """Those of one file's class names to read as rockfalls. A box with no class has ""."""
        used, declared = set(used), set(declared)
        self.has_met_rockfall |= any(map(is_called_rockfall, used | declared))
        elsewhere = {"rockfall"} if self.has_met_rockfall else set()
        return _rockfall_classes(used, path, declared | elsewhere)

    def rows(self, fields: Sequence[Field], count: int, path: Path) -> list[bool]:
        """Which rows of a table are rockfalls: those that no field of classes says are not."""
        fields = [
            (plain_name(title), [value.strip().lower() for value in values])
            for title, values in fields
            if plain_name(title) not in NOTE_TITLES
        ]
        verdicts = [[True] * count]
        for values in _class_fields(fields):
            wanted = self.wanted(values, path)
            verdicts.append([value in wanted for value in values])
        for title, values in fields:
            if title in FLAG_TITLES and set(values) <= YES | NO and any(values):
                verdicts.append([value in YES for value in values])
            elif title in CLASS_TITLES:
                verdicts.append([not _means_no_rockfall(value) for value in values])
        return list(map(all, zip(*verdicts, strict=True)))


def _class_fields(fields: Sequence[Field]) -> list[Sequence[str]]:
    """Those that tell rockfalls from other things by name; or else the one whose title says so."""
    telling = [
        values
        for title, values in fields
        if any(map(_is_about_rockfalls, set(values)))
        and (title in CLASS_TITLES or len(set(values)) > 1 or not is_called_rockfall(values[0]))
    ]
    telling = telling or [
        values
        for _, values in fields
        if {"crater", "craters"} & set(values) and re.search("rockfall|boulder", " ".join(values))
    ]
    titled = [
        values
        for titles in (CLASS_TITLES, LIKELY_TITLES)
        for title, values in fields
        if title in titles and any(values) and not _are_serial_names(values)
    ]
    return telling or sorted(titled, key=lambda values: is_number(values[0]))[:1]


def _are_serial_names(values: Sequence[str]) -> bool:
    """Such as RF1, RF2, RF3: no two alike, but for their digits all the same."""
    is_numbered = len({re.sub(r"\d+", "", value) for value in values}) == 1
    return len(set(values)) == len(values) > 2 and is_numbered


def _is_about_rockfalls(value: str) -> bool:
    is_denied = _means_no_rockfall(value) and "rockfall" in "".join(_words(value))
    return is_called_rockfall(value) or (is_denied and len(_words(value)) <= 3)


def _rockfall_classes(used: set[str], path: Path, declared: set[str]) -> set[str]:
    """The class called rockfall; or else the only class, unless it plainly means something else.

    Whatever could be meant either way is refused.
    """
    names = used | declared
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
    return bool(DENIALS.intersection([*words, unspaced]) or OTHER_THINGS.intersection(words[-1:]))


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", normalize("NFKC", name).lower())
