"""A random check of candidates and of ground, and the precision and recall that follow from it."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.errors import CatalogError
from catalogs.geopackage import add_layer, as_rows, opened
from catalogs.schema import AUDIT_PLOTS, AUDIT_SAMPLE
from catalogs.sphere import polygons_of, random_points, square_around
from catalogs.stored import StoredCatalog, is_candidate, is_confirmed, is_rejected

STRATA = 5
DRAWS = 4000
PLOT_SIDE_PX = 500
LARGEST_PLOT_M = 100_000
JEFFREYS = 0.5


def draw(
    stored: StoredCatalog, size: int, plots: int, plot_side_m: float | None, seed: int
) -> tuple[int, int]:
    """Draw an audit into the file, and return the numbers of sampled candidates and of plots.

    The sample is drawn anew and the plots are topped up to `plots`. Verdicts and earlier plots
    stay.
    """
    body, generator = stored.body, np.random.default_rng(seed)
    candidates = _candidates(stored)
    if plot_side_m is not None and not 1 <= plot_side_m <= LARGEST_PLOT_M:
        raise CatalogError(f"A plot of {plot_side_m} m is not from 1 to {LARGEST_PLOT_M} m a side.")
    if stored.lit_area.is_empty:
        raise CatalogError(
            f"{stored.path}: has no lit, surveyed ground to audit. Search more scenes."
        )
    sample = draw_sample(candidates, size, generator).assign(population=_hash(stored.found_ids))
    side_m = plot_side_m or PLOT_SIDE_PX * float(stored.scenes["pixel_size_m"].median())
    # The same seed gives the same spots again, so those that already have a plot are passed over.
    spots = random_points(stored.lit_area, max(1000, 2 * plots), generator)
    is_free = plot_of(pd.DataFrame(spots, columns=["lon", "lat"]), stored.plots) < 0
    squares = (
        square_around(lon, lat, side_m, body.radius_m)
        for lon, lat in spots[is_free][: max(plots - len(stored.plots), 0)]
    )
    shapes = np.array([polygons_of(square & stored.lit_area) for square in squares], object)
    first = int(max([0, *stored.plots["plot"].dropna()])) + 1

    with opened(stored.path) as file:
        has_layer, is_inventory, frame = file.has(AUDIT_PLOTS.name), file.is_inventory, file.frame
    if frame and not is_inventory:
        shapes = shapely.transform(shapes, frame.from_lonlat, interleaved=False)
    if not has_layer:
        add_layer(stored.path, AUDIT_PLOTS, frame, is_inventory)
    table = pd.DataFrame(
        {"plot": range(first, first + len(shapes)), "complete": False, "geometry": shapes}
    )
    with opened(stored.path, write=True) as file:
        file.sql.execute(f"CREATE TABLE IF NOT EXISTS {AUDIT_SAMPLE} (id TEXT, population TEXT)")
        file.sql.execute(f"DELETE FROM {AUDIT_SAMPLE}")
        file.insert(AUDIT_SAMPLE, sample.to_dict("records"))
        file.insert(AUDIT_PLOTS.name, as_rows(table, AUDIT_PLOTS, is_inventory))
        file.refresh_extent(AUDIT_PLOTS)
    return len(sample), len(stored.plots) + len(shapes)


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


def plot_of(rockfalls: pd.DataFrame, plots: pd.DataFrame) -> NDArray:
    """The position in `plots` of a plot that holds each rockfall, or -1."""
    points = shapely.points(rockfalls[["lon", "lat"]].to_numpy(float))
    point, plot = shapely.STRtree(plots["geometry"].to_numpy(object)).query(
        points, predicate="intersects"
    )
    found = np.full(len(rockfalls), -1)
    found[point] = plot
    return found


class NoAudit(Exception):
    """Raised when no audit can be used yet. The message says what is still to be done."""


@dataclass(frozen=True)
class Audit:
    """A finished audit. Each of its estimates is an array of DRAWS draws from the posterior."""

    candidates: (
        pd.DataFrame
    )  # with `stratum`, and `judged`: in the sample, and confirmed or rejected
    in_plots: pd.DataFrame  # the true rockfalls of finished plots, with `plot`
    generator: np.random.Generator

    @classmethod
    def of(cls, stored: StoredCatalog) -> "Audit":
        """Read the audit of a catalogue, or raise `NoAudit`."""
        candidates = _candidates(stored)
        if stored.sample.empty:
            raise NoAudit("No audit has been drawn; `rockfall audit` draws one.")
        if not _is_of_this_search(stored, candidates):
            raise NoAudit(
                "The candidates have changed since the audit was drawn;"
                " `rockfall audit` draws it anew and keeps the verdicts."
            )
        if gone := stored.sample["id"].isin(stored.deleted["id"]).sum():
            raise NoAudit(
                f"{gone} candidates of the audit were deleted, which is no verdict;"
                " bring them back with `rockfall restore`, and judge them."
            )
        sampled = candidates["id"].isin(stored.sample["id"])
        if waiting := (sampled & (candidates["review"] == schema.UNREVIEWED)).sum():
            raise NoAudit(
                f"{waiting} candidates of the audit await a verdict;"
                " give them with `rockfall review --audit`."
            )
        finished = stored.plots[stored.plots["complete"].fillna(0).astype(bool)]
        rows = stored.in_lit_area.assign(plot=plot_of(stored.in_lit_area, finished)).query(
            "plot >= 0"
        )
        if waiting := (is_candidate(rows) & (rows["review"] == schema.UNREVIEWED)).sum():
            raise NoAudit(
                f"{waiting} candidates in finished plots await a verdict;"
                " give them with `rockfall review --audit`."
            )
        judged = sampled & (is_confirmed(candidates) | is_rejected(candidates))
        return cls(
            candidates.assign(judged=judged), rows[is_confirmed(rows)], np.random.default_rng(0)
        )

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
        """The share of these true rockfalls that the model found, or None if there are none.

        Rockfalls of one plot are found or missed together, which makes them count for less.
        """
        if among.empty:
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
        if recall is None:
            return None
        real = self.true_candidates(
            self.candidates.loc[rockfalls.index[is_candidate(rockfalls)]], self.candidates
        )
        return self.generator.gamma(real + JEFFREYS) / recall
