"""How often the corrected interval holds the true density, with the truth playing the reviewer."""

import argparse
import shutil
import tempfile
from pathlib import Path

import pandas as pd
import shapely

from catalogs import schema
from catalogs.audit import draw
from catalogs.frames import cartesian
from catalogs.geopackage import opened
from catalogs.inventory import merge_scenes
from catalogs.linking import nearest_pairs
from catalogs.plots import plot_of
from catalogs.statistics import Statistics
from catalogs.store import save
from catalogs.stored import StoredCatalog
from pipeline.mapping.mapper import SceneMapper, SearchSettings
from pipeline.simulate import simulate

SAME_BOULDER_M = 6.0
WEAK_THRESHOLD = 0.35


def play_reviewer(path: Path, truth: pd.DataFrame) -> None:
    """Judge the audit's candidates and map its plots."""
    stored = StoredCatalog.read(path)
    rows, radius = stored.rockfalls, stored.body.radius_m
    real = nearest_pairs(
        cartesian(rows["lon"], rows["lat"], radius),
        cartesian(truth["lon"], truth["lat"], radius),
        SAME_BOULDER_M,
    )
    asked = rows["id"].isin(stored.sample["id"]) | (plot_of(rows, stored.plots) >= 0)
    missed = truth[(plot_of(truth, stored.plots) >= 0) & ~truth.index.isin(list(real.values()))]
    verdicts = {
        int(fid): {"review": schema.CONFIRMED if index in real else schema.REJECTED}
        for index, fid in rows["fid"][asked].items()
    }
    added = [
        {"geometry": shapely.Point(row.lon, row.lat).wkb, "diameter_m": row.diameter_m}
        for row in missed.itertuples()
    ]
    with opened(path, write=True) as file:
        file.update(schema.ROCKFALLS.name, verdicts)
        file.insert(schema.ROCKFALLS.name, added)
        file.update(
            schema.AUDIT_PLOTS.name, {int(fid): {"complete": True} for fid in stored.plots["fid"]}
        )


def audits(
    inventory: Path, truth: pd.DataFrame, count: int, sample: int = 200, plots: int = 20
) -> pd.DataFrame:
    """The overall figures of each seeded audit, and whether its interval `holds` the truth."""
    stored, copy, results = StoredCatalog.read(inventory), inventory.with_name("audited.gpkg"), []
    true_count = shapely.intersects_xy(stored.lit_area, truth["lon"], truth["lat"]).sum()
    for seed in range(count):
        shutil.copy(inventory, copy)
        draw(StoredCatalog.read(copy), sample, plots, None, seed)
        play_reviewer(copy, truth)
        results.append(Statistics(StoredCatalog.read(copy)).overall())
    table = pd.DataFrame(results).assign(true_count=true_count, candidates=len(stored.in_lit_area))
    return table.assign(
        holds=(table["corrected_count_low"] <= true_count)
        & (true_count <= table["corrected_count_high"])
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=100)
    count = parser.parse_args().scenes
    with tempfile.TemporaryDirectory() as name:
        folder, mapper = (
            Path(name),
            SceneMapper(SearchSettings.of(min_score=WEAK_THRESHOLD, force=True)),
        )
        simulate(folder, count, seed=5, hard=True)
        save(
            merge_scenes(
                [mapper.map_file(path, path.name) for path in sorted(folder.glob("scenes/*"))]
            ),
            folder / "inventory.gpkg",
        )
        table = audits(folder / "inventory.gpkg", pd.read_csv(folder / "truth.csv"), 100)
    print(
        table[
            [
                "true_count",
                "candidates",
                "corrected_count",
                "corrected_count_low",
                "corrected_count_high",
            ]
        ]
        .median()
        .round()
    )
    print(f"The interval holds the truth in {table['holds'].sum()} of {len(table)} audits.")


if __name__ == "__main__":
    main()
