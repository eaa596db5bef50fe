"""The report of an inventory, and the tables beside it."""

import base64
import io
import json
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache, partial
from pathlib import Path
from typing import IO, Any

import numpy as np
import shapely

from catalogs import schema
from catalogs.density import write_density
from catalogs.files import write_whole
from catalogs.geopackage import made_anew
from catalogs.own_files import REPORT_FILES, ROCKFALL_TABLE, check_replaceable, write_own
from catalogs.runouts import LOWER_BOUND, RUNOUT, kinds_of_length, runout_figures
from catalogs.spreadsheet import to_csv
from catalogs.statistics import FEWEST_TO_FIT, Statistics, rose, tally
from catalogs.stored import StoredCatalog, is_candidate, is_rejected
from models.card import SHIPPED, fingerprint
from pipeline import __version__
from pipeline.errors import InputError
from pipeline.mapping.edited_files import read_as_measured
from pipeline.mapping.placing import in_view
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.reporting.chips import Framing, chip_jpeg
from pipeline.reporting.figures.inventory import draw_map, draw_rose, draw_sizes
from pipeline.reporting.figures.tracks import draw_runouts
from pipeline.reporting.templates import template
from pipeline.wording import counted, held_back_notice

logger = logging.getLogger(__name__)

SCORE_BANDS = 4
CHIPS_PER_BAND = 6
CHIP_PX = 256


def write_report(
    inventory: Path,
    out: Path,
    complete_above_m: float | None = None,
    cell_m: float | None = None,
    scenes_folder: Path | None = None,
    is_after_a_search: bool = False,
) -> dict[str, Any]:
    """Write report.html, rockfalls.csv, statistics.json and density.gpkg; return the statistics."""
    stored = read_as_measured(inventory, scenes_folder)
    searched = SearchedScenes.of(stored, scenes_folder)
    for name, kind in REPORT_FILES.items():
        check_replaceable(out / name, kind)
    _say_what_is_not_counted(stored, is_after_a_search)
    numbers: dict[str, Any] = {}
    figures = {}
    if stored.frame and not stored.lit_area.is_empty:
        statistics = Statistics(stored, complete_above_m)
        kept, grid = statistics.kept, statistics.density_grid(cell_m)
        numbers = statistics.overall() | {
            "body": stored.body.name,
            "complete_above_m": statistics.complete_above_m,
            "rose": rose(kept["azimuth_deg"].to_numpy()).tolist(),
            "tracks": runout_figures(kept),
            "accuracy": statistics.accuracy(),
            "audit_note": statistics.audit_note,
        }
        figures["map"] = _png(partial(draw_map, stored.lit_area, grid, kept, stored.body.radius_m))
        if kept["diameter_m"].gt(0).any():
            sizes = (
                kept["diameter_m"].to_numpy(),
                numbers["area_km2"],
                statistics.complete_above_m,
                numbers["size_slope"],
            )
            figures |= {
                "sizes": _png(partial(draw_sizes, *sizes)),
                "rose": _png(partial(draw_rose, kept["azimuth_deg"].to_numpy())),
            }
        if kinds_of_length(kept[kept["diameter_m"] > 0]).isin([RUNOUT, LOWER_BOUND]).any():
            figures["runouts"] = _png(partial(draw_runouts, kept))
        with made_anew(out / "density.gpkg") as scratch:
            write_density(grid, stored.body, scratch)
    else:
        (out / "density.gpkg").unlink(missing_ok=True)

    scenes, models = stored.scenes, set(stored.scenes["model"].dropna())
    page = template("pipeline.reporting", "report.html").render(
        name=inventory.name,
        numbers=numbers,
        figures=figures,
        tally=tally(stored),
        date=datetime.now(UTC).date().isoformat(),
        fewest_to_fit=FEWEST_TO_FIT,
        bands=_chips_by_score(stored, searched),
        scene_count=len(scenes),
        problems=scenes[scenes["status"] != schema.OK][["scene", "status", "message"]]
        .fillna("")
        .to_dict("records"),
        simulated=scenes["simulated"].fillna(0).astype(bool).any(),
        models=sorted(models),
        is_shipped=models == {fingerprint(SHIPPED)},
        settings=sorted(set(scenes["settings"].dropna())),
        version=__version__,
    )
    write_own(out / "rockfalls.csv", ROCKFALL_TABLE, to_csv(stored.rockfalls))
    write_whole(out / "statistics.json", json.dumps(numbers, indent=2))
    write_whole(out / "report.html", page)
    return numbers


def _say_what_is_not_counted(stored: StoredCatalog, is_after_a_search: bool) -> None:
    if len(stored.deleted) and not is_after_a_search:  # which has said so itself
        logger.warning(held_back_notice(len(stored.deleted), stored.path.name))
    if outside := tally(stored)["off_ground"]:
        logger.warning("Not counted: %s off lit, surveyed ground.", counted(outside, "rockfall"))


def _png(draw: Callable[[IO[bytes]], None]) -> str:
    draw(buffer := io.BytesIO())
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()


def _chips_by_score(stored: StoredCatalog, scenes: SearchedScenes) -> list[list[dict[str, Any]]]:
    """Evenly spaced rockfalls from each quarter of the scores, best first."""
    rows = stored.rockfalls[is_candidate(stored.rockfalls) & ~is_rejected(stored.rockfalls)]
    rows, problems = rows.sort_values("score", ascending=False), set()
    rows, open_scene = rows.dropna(subset="geometry"), cache(scenes.open)

    def shown(index: int) -> dict[str, Any]:
        row = rows.iloc[index].fillna({"notes": ""}).to_dict()
        try:
            scene = open_scene(row["scene"])
            (boulder,) = in_view(scene, shapely.get_coordinates(row["geometry"]), stored.frame)
            jpeg = chip_jpeg(scene, Framing.of(scene, row, boulder), CHIP_PX)
            return row | {"picture": "data:image/jpeg;base64," + base64.b64encode(jpeg).decode()}
        except InputError as error:
            if str(error) not in problems:
                problems.add(str(error))
                logger.warning("The report lacks pictures. %s", error)
            return row

    bands = (band for band in np.array_split(np.arange(len(rows)), SCORE_BANDS) if len(band))
    return [
        [
            shown(index)
            for index in np.unique(np.linspace(band[0], band[-1], CHIPS_PER_BAND).astype(int))
        ]
        for band in bands
    ]
