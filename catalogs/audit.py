"""A random check of candidates and of ground, and the precision and recall that follow from it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.geopackage import opened
from catalogs.plots import add_plots, checked_side_m, is_complete, plot_around, plot_of
from catalogs.schema import AUDIT_PLOTS, AUDIT_SAMPLE
from catalogs.sphere import random_points
from catalogs.stored import StoredCatalog, is_candidate, is_confirmed, is_rejected

STRATA = 5
DRAWS = 4000
JEFFREYS = 0.5


def draw(
    stored: StoredCatalog, size: int, plots: int, plot_side_m: float | None, seed: int
) -> tuple[int, int]:
    """Draw an audit into the file, and return the numbers of sampled candidates and of plots.

    The sample is drawn anew and the plots are topped up to `plots`. Verdicts and earlier plots
    stay.
    """
    checked_side_m(stored, plot_side_m)
    generator = np.random.default_rng(seed)
    sample = draw_sample(_candidates(stored), size, generator)
    total = top_up_plots(stored, plots, plot_side_m, generator)
    with opened(stored.path, write=True) as file:
        file.sql.execute(f"CREATE TABLE IF NOT EXISTS {AUDIT_SAMPLE} (id TEXT, population TEXT)")
        file.sql.execute(f"DELETE FROM {AUDIT_SAMPLE}")
        rows = sample.assign(population=_hash(stored.found_ids))
        file.insert(AUDIT_SAMPLE, rows.to_dict("records"))
    return len(sample), total


def top_up_plots(
    stored: StoredCatalog, plots: int, side_m: float | None, generator: np.random.Generator
) -> int:
    """Add plots at random until the audit has so many, and return how many it has."""
    side_m = checked_side_m(stored, side_m)
    # The same seed gives the same spots again, so those that already have a plot are passed over.
    spots = random_points(stored.lit_area, max(1000, 2 * plots), generator)
    is_free = plot_of(pd.DataFrame(spots, columns=["lon", "lat"]), stored.plots) < 0
    spots = spots[is_free][: max(plots - len(stored.plots), 0)]
    add_plots(stored, AUDIT_PLOTS, [plot_around(stored, lon, lat, side_m) for lon, lat in spots])
    return len(stored.plots) + len(spots)


def draw_sample(
    candidates: pd.DataFrame, size: int, generator: np.random.Generator
) -> pd.DataFrame:
    """A random sample of the candidates, with equally many from each fifth of the scores."""
    shuffled = candidates.sort_values("id").sample(frac=1, random_state=generator)
    chosen = shuffled.groupby("stratum").head(-(-size // STRATA))
    return chosen[["id"]]


def _candidates(stored: StoredCatalog) -> pd.DataFrame:
    rows = stored.in_lit_area[is_candidate(stored.in_lit_area)].sort_values(["score", "id"])
    return rows.assign(stratum=np.arange(len(rows)) * STRATA // max(len(rows), 1))


def _hash(ids: Iterable[str]) -> str:
    return hashlib.sha256("".join(sorted(ids)).encode()).hexdigest()[:12]


def _is_of_this_search(stored: StoredCatalog, candidates: pd.DataFrame) -> bool:
    """Whether the sample was drawn from what the last run found; the user's edits do not matter.

    An audit in a file of release 0.1.0 names only the candidates that lay in the lit area.
    """
    deleted = stored.deleted[
        shapely.intersects_xy(stored.lit_area, *stored.deleted[["lon", "lat"]].to_numpy(float).T)
    ]
    populations = (stored.found_ids, candidates["id"], [*candidates["id"], *deleted["id"]])
    return stored.sample["population"].iloc[0] in map(_hash, populations)


def is_outdated(stored: StoredCatalog) -> bool:
    """Whether an audit's sample was drawn from other candidates than the file now has."""
    return not (stored.sample.empty or _is_of_this_search(stored, _candidates(stored)))


class NoAudit(Exception):
    """Raised when no audit can be used yet. The message says what is still to be done."""


@dataclass(frozen=True)
class Audit:
    """An audit whose sample is judged. Each estimate is an array of draws from the posterior."""

    candidates: (
        pd.DataFrame
    )  # with `stratum`, and `judged`: in the sample, and confirmed or rejected
    in_plots: pd.DataFrame  # the true rockfalls of finished plots, with `plot`
    unfinished_plots: int
    generator: np.random.Generator

    @classmethod
    def of(cls, stored: StoredCatalog) -> "Audit":
        """Read the audit of a catalogue, or raise `NoAudit`."""
        candidates = _candidates(stored)
        if stored.sample.empty and (len(candidates) or stored.plots.empty):
            raise NoAudit("No audit has been drawn; `rockfall review --audit` draws one.")
        if stored.sample.empty:
            raise NoAudit(
                "The search found no candidate on lit ground, so there is none to correct."
            )
        if not _is_of_this_search(stored, candidates):
            raise NoAudit(
                "The candidates have changed since the audit was drawn;"
                " `rockfall audit` draws it anew and keeps the verdicts."
            )
        if gone := stored.sample["id"].isin(stored.deleted["id"]).sum():
            raise NoAudit(
                f"The audit has lost {gone} of its candidates to deletion, which is no verdict;"
                " bring them back with `rockfall restore`, and judge them."
            )
        sampled = candidates["id"].isin(stored.sample["id"])
        if waiting := (sampled & (candidates["review"] == schema.UNREVIEWED)).sum():
            raise NoAudit(
                f"{waiting} candidates of the audit await a verdict;"
                " give them with `rockfall review --audit`."
            )
        finished = stored.plots[is_complete(stored.plots)]
        rows = stored.in_lit_area.assign(plot=plot_of(stored.in_lit_area, finished)).query(
            "plot >= 0"
        )
        if waiting := (is_candidate(rows) & (rows["review"] == schema.UNREVIEWED)).sum():
            raise NoAudit(
                f"{waiting} candidates in finished plots await a verdict;"
                " give them with `rockfall review --audit`."
            )
        judged = sampled & (is_confirmed(candidates) | is_rejected(candidates))
        if unjudged := (~judged.groupby(candidates["stratum"]).any()).sum():
            raise NoAudit(
                f"In {unjudged} of the fifths of the scores, every sampled candidate is unsure;"
                " confirm or reject some with `rockfall review --audit`."
            )
        unfinished = len(stored.plots) - len(finished)
        generator = np.random.default_rng(0)
        return cls(
            candidates.assign(judged=judged), rows[is_confirmed(rows)], unfinished, generator
        )

    @property
    def lack(self) -> str:
        """What the plots still lack for a corrected count; empty if nothing."""
        if self.unfinished_plots:  # those finished first may well be the easy ones
            count = self.unfinished_plots
            return (
                f"{count} of the audit's plots are unfinished;"
                " map them with `rockfall review --audit`."
            )
        if not is_candidate(self.in_plots).any():
            return (
                "No plot holds a rockfall that the search found, so recall is unknown;"
                " map more plots with `rockfall review --audit`."
            )
        return ""

    def true_candidates(self, among: pd.DataFrame, rates_from: pd.DataFrame) -> NDArray:
        """How many of `among` are real, at each stratum's rate in the sample of `rates_from`."""
        total = np.zeros(DRAWS)
        for stratum, rows in among.groupby("stratum"):
            sample = is_confirmed(
                rates_from[(rates_from["stratum"] == stratum) & rates_from["judged"]]
            )
            rate = self.generator.beta(sample.sum() + JEFFREYS, (~sample).sum() + JEFFREYS, DRAWS)
            real = (is_confirmed(rows) & rows["judged"]).sum() + self.generator.binomial(
                (~rows["judged"]).sum(), rate
            )
            # Verdicts outside the sample were not drawn at random, so they only bound the count.
            total += real.clip(is_confirmed(rows).sum(), (~is_rejected(rows)).sum())
        return total

    def precision(self, among: pd.DataFrame) -> NDArray | None:
        """The share of these candidates that is real, or None if none of them was judged."""
        return self.true_candidates(among, among) / len(among) if among["judged"].any() else None

    def recall(self, among: pd.DataFrame) -> NDArray | None:
        """The share of these true rockfalls that the model found, or None if it is not known.

        Rockfalls of one plot are found or missed together, which makes them count for less.
        """
        if among.empty or self.unfinished_plots:
            return None
        plots = is_candidate(among).groupby(among["plot"]).agg(["sum", "size"])
        found, total = plots.sum()
        scatter = (
            ((plots["sum"] - found / total * plots["size"]) ** 2).sum()
            * len(plots)
            / max(len(plots) - 1, 1)
        )
        design_effect = max(1.0, scatter / (found * (total - found) / total or 1))
        return self.generator.beta(
            found / design_effect + JEFFREYS, (total - found) / design_effect + JEFFREYS, DRAWS
        )

    def corrected_count(self, rockfalls: pd.DataFrame) -> NDArray | None:
        """The true count where `rockfalls` lie: their real candidates over the recall.

        The scatter of counting is included.
        """
        recall = self.recall(self.in_plots)
        if recall is None or self.lack:
            return None
        real = self.true_candidates(
            self.candidates.loc[rockfalls.index[is_candidate(rockfalls)]], self.candidates
        )
        return self.generator.gamma(real + JEFFREYS) / recall
