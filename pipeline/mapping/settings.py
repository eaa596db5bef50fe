"""Everything that decides what a search finds."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path

from models.card import fingerprint, locate, read_card
from pipeline import __version__
from pipeline.errors import InputError

BODIES = ("moon", "mars", "earth")


@dataclass(frozen=True)
class SearchSettings:
    """The model and the options of a search. Where it runs is no part of them."""

    model: str  # the checkpoint's path
    model_hash: str
    min_score: float
    exhaustive: bool = False
    band: int | None = None
    force: bool = False
    body: str | None = None  # of scenes whose coordinate system claims to be the Earth's

    @classmethod
    def of(
        cls,
        model: str | Path | None = None,
        min_score: float | None = None,
        exhaustive: bool = False,
        band: int | None = None,
        force: bool = False,
        body: str | None = None,
    ) -> "SearchSettings":
        """Settings from a user's options. The defaults are the shipped model and its threshold."""
        if min_score is not None and not 0 <= min_score <= 1:
            raise InputError(f"min_score is {min_score}, but scores run from 0 to 1.")
        body = body and body.lower()
        if body not in {None, *BODIES}:
            raise InputError(f"body is {body!r}, but must be one of {', '.join(BODIES)}.")
        path = locate(model).absolute()
        threshold = read_card(path).threshold
        min_score = threshold if min_score is None else float(min_score)
        return cls(str(path), fingerprint(path), min_score, exhaustive, band, force, body)

    def record(self) -> dict[str, str]:
        """The fields of the `scenes` table that say how a scene was searched."""
        options = {key: value for key, value in asdict(self).items() if not key.startswith("model")}
        return {"model": self.model_hash, "settings": json.dumps(options), "version": __version__}
