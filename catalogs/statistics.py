"""Counts, densities, sizes and directions, over lit surveyed ground and without rejected rows."""

from itertools import pairwise
from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from scipy.special import gammaincinv

from catalogs.audit import Audit, NoAudit
from catalogs.errors import CatalogError
from catalogs.schema import DUPLICATE, UNSURE
from catalogs.stored import StoredCatalog, is_confirmed, is_counted, is_rejected

TAILS = np.array([0.025, 0.975])
COMPLETE_ABOVE_PX = 8
FEWEST_TO_FIT = 10
ROSE_SECTORS = 16
ROCKFALLS_PER_CELL = 8
GRID_CELLS = (9, 400)
MOST_GRID_CELLS = 50_000


def poisson_interval(count: int) -> NDArray:
    """The exact 95% interval of a count."""
    return np.nan_to_num(gammaincinv([count, count + 1], TAILS))


def spread(draws: NDArray | None) -> list[float] | None:
    """The median and the 95% interval of draws from a posterior."""
    return None if draws is None else np.quantile(draws, [0.5, *TAILS]).tolist()


def power_law(diameters: NDArray, complete_above: float) -> list[float] | None:
    """Log-log slope of the cumulative size-frequency by maximum likelihood, and its interval."""
    logs = np.log(diameters[diameters >= complete_above] / complete_above)
    if len(logs) < FEWEST_TO_FIT or not logs.sum():
        return None
    return (-np.array([len(logs), *gammaincinv(len(logs), TAILS[::-1])]) / logs.sum()).tolist()


def size_frequency(diameters: NDArray, area_km2: float) -> pd.DataFrame:
    """For each distinct diameter, how many rockfalls are at least as large, per km²."""
    sizes, counts = np.unique(diameters[diameters > 0], return_counts=True)
    return pd.DataFrame({"diameter_m": sizes, "per_km2": counts[::-1].cumsum()[::-1] / area_km2})


def tally(stored: StoredCatalog) -> dict[str, int]:
    """Each row under one heading. The first three are what the statistics count."""
    rows = stored.rockfalls
    on_ground = rows.index.isin(stored.in_lit_area.index) if stored.frame else True
    counted = is_counted(rows) & on_ground
    headings = {
        "confirmed": counted & is_confirmed(rows),
        "unsure": counted & (rows["review"] == UNSURE),
        "unreviewed": counted,
        "rejected": is_rejected(rows),
        "off_ground": is_counted(rows),
        "duplicate": rows["status"] == DUPLICATE,
    }
    first = pd.Series(np.select(list(headings.values()), list(headings), "missed"))
    return first.value_counts().reindex([*headings, "missed"], fill_value=0).to_dict()


def rose(azimuths: NDArray) -> NDArray:
    """Counts in sectors centred on north, and on clockwise from there."""
    sectors = np.round(azimuths[np.isfinite(azimuths)] * ROSE_SECTORS / 360).astype(int)
    return np.bincount(sectors % ROSE_SECTORS, minlength=ROSE_SECTORS)


class Statistics:
    """The figures of a catalogue, for all of its lit area or for parts of it."""

    def __init__(self, stored: StoredCatalog, complete_above_m: float | None = None) -> None:
        self.stored = stored
        self.rockfalls = stored.in_lit_area
        self.complete_above_m = complete_above_m or COMPLETE_ABOVE_PX * float(
            stored.scenes["pixel_size_m"].max()
        )
        self.audit: Audit | None = None
        try:
            self.audit = Audit.of(stored)
            self.audit_note = self.audit.lack
        except NoAudit as reason:
            self.audit_note = str(reason)

    @property
    def kept(self) -> pd.DataFrame:
        """The rockfalls that count: those in the lit area for which `is_counted` holds."""
        return self.rockfalls[is_counted(self.rockfalls)]

    def overall(self) -> dict[str, Any]:
        """The figures of the whole lit area."""
        return self.figures(self.rockfalls, float(self.stored.area_km2(self.stored.lit_area)))

    def figures(
        self, rockfalls: pd.DataFrame, area_km2: float, corrected: bool = True
    ) -> dict[str, Any]:
        """Counts, densities, the size slope and the mean direction of rockfalls in an area.

        The result suits a row of a table: each figure NAME comes with NAME_low and NAME_high.
        """
        kept = rockfalls[is_counted(rockfalls)]
        counts: dict[str, Any] = {
            kind: [count, *poisson_interval(count)]
            for kind, count in (("raw", len(kept)), ("confirmed", int(is_confirmed(kept).sum())))
        }
        counts["corrected"] = (
            spread(self.audit.corrected_count(rockfalls))
            if self.audit and corrected and area_km2
            else None
        )
        estimates = {f"{kind}_count": values for kind, values in counts.items()}
        estimates |= {
            f"{kind}_per_km2": [v / area_km2 for v in values] if values and area_km2 else None
            for kind, values in counts.items()
        }
        estimates["size_slope"] = power_law(kept["diameter_m"].to_numpy(), self.complete_above_m)
        row: dict[str, Any] = {"area_km2": area_km2}
        for name, values in estimates.items():
            row |= dict(
                zip((name, f"{name}_low", f"{name}_high"), values or [None] * 3, strict=True)
            )
        heading = np.nansum(np.exp(1j * np.radians(kept["azimuth_deg"].to_numpy())))
        return row | {
            "mean_azimuth_deg": float(np.degrees(np.angle(heading)) % 360) if heading else None
        }

    def within(self, regions: NDArray, corrected: bool = True) -> pd.DataFrame:
        """The figures of each region, over the part of it that was surveyed."""
        parts = shapely.get_parts(self.stored.lit_area)
        region, part = shapely.STRtree(parts).query(regions, predicate="intersects")
        areas = np.bincount(
            region,
            self.stored.area_km2(shapely.intersection(regions[region], parts[part])),
            len(regions),
        )
        points = shapely.STRtree(shapely.points(self.rockfalls[["lon", "lat"]].to_numpy(float)))
        slim = self.rockfalls[["review", "status", "diameter_m", "azimuth_deg"]]
        inside = (slim.iloc[points.query(shape, predicate="intersects")] for shape in regions)
        return pd.DataFrame(
            [
                self.figures(rows, float(area), corrected)
                for rows, area in zip(inside, areas, strict=True)
            ]
        )

    def density_grid(self, cell_m: float | None = None) -> pd.DataFrame:
        """Nearly square cells with their figures and `geometry`."""
        stored = self.stored
        area_km2 = float(stored.area_km2(stored.lit_area))
        wanted = np.clip(len(self.kept) / ROCKFALLS_PER_CELL, *GRID_CELLS)
        cell_m = cell_m or float(f"{1000 * np.sqrt(area_km2 / wanted):.1g}")
        if not 0 < cell_m < np.inf:
            raise CatalogError(f"A cell of {cell_m} m cannot be drawn. Give a size in metres.")
        if (count := area_km2 * 1e6 / cell_m**2) > MOST_GRID_CELLS:
            raise CatalogError(
                f"Cells of {cell_m:g} m would make {count:,.0f} on {area_km2:,.0f} km², past the"
                f" limit of {MOST_GRID_CELLS:,}. Give a --cell-size of"
                f" {np.ceil(1000 * np.sqrt(area_km2 / MOST_GRID_CELLS)):.0f} or more."
            )
        cells = _cells(stored.lit_area, np.degrees(cell_m / stored.body.radius_m))
        return (
            self.within(cells, corrected=False)
            .filter(regex="^(area|raw|confirmed)")
            .assign(geometry=cells)
        )

    def accuracy(self) -> list[dict[str, Any]]:
        """The audit's precision and recall, overall and in three classes of boulder size."""
        if not self.audit:
            return []
        candidates, mapped = self.audit.candidates, self.audit.in_plots
        edges = np.unique(
            [0, *candidates["diameter_m"].quantile([1 / 3, 2 / 3]).round(1).dropna(), np.inf]
        )
        classes: dict[str, tuple[pd.DataFrame, ...]] = {"all": (candidates, mapped)}
        for low, high in pairwise(edges):
            name = f"{low:g} to {high:g} m" if high < np.inf else f"{low:g} m and more"
            classes[name] = tuple(
                rows[rows["diameter_m"].between(low, high, "left")] for rows in (candidates, mapped)
            )
        return [
            {
                "boulders": name,
                "sampled": int(found["judged"].sum()),
                "precision": spread(self.audit.precision(found)),
            }
            | {"in_plots": len(true), "recall": spread(self.audit.recall(true))}
            for name, (found, true) in classes.items()
        ]


def _cells(ground: shapely.Geometry, step_deg: float) -> NDArray:
    """Bands of latitude, each cut into as many cells as keeps them square."""
    found = set()
    for part in shapely.get_parts(ground):
        _, south, _, north = part.bounds
        for band in range(int(south // step_deg), int(north // step_deg) + 1):
            low, high = band * step_deg, (band + 1) * step_deg
            width = 360 / max(1, round(360 * np.cos(np.radians((low + high) / 2)) / step_deg))
            # Only where the ground crosses the band: a slanted strip fills little of its bounds.
            pieces = shapely.get_parts(shapely.clip_by_rect(part, -180, low, 180, high))
            for west, _, east, _ in shapely.bounds(pieces[~shapely.is_empty(pieces)]):
                columns = range(int((west + 180) // width), int((east + 180) // width) + 1)
                found |= {(n * width - 180, low, (n + 1) * width - 180, high) for n in columns}
    cells = shapely.box(*np.reshape(sorted(found), (-1, 4)).clip((-180, -90) * 2, (180, 90) * 2).T)
    return cells[shapely.intersects(ground, cells) & (shapely.area(cells) > 0)]
