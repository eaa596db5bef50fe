"""Saving, measuring and reading a GeoPackage so that its figures follow the user's geometry."""

import logging
from pathlib import Path

from catalogs.geopackage import GeoPackage, opened, written
from catalogs.redrawn import is_as_written
from catalogs.scene_records import possible_paths, relative_path
from catalogs.schema import ROCKFALLS, Catalog
from catalogs.store import Saved, save, take_in_edits
from catalogs.stored import StoredCatalog
from pipeline.errors import InputError
from pipeline.mapping.remeasuring import Remeasurer
from pipeline.mapping.terrain import Terrain
from pipeline.scenes.elevation import Elevation

logger = logging.getLogger(__name__)

METADATA_KEY = "elevation_model"


def save_and_measure(catalog: Catalog, path: Path, terrain: Terrain | None) -> Saved:
    """Save a search's catalogue, and in the same transaction measure the user's edits."""
    elevation = terrain.elevation if terrain else None

    def measure(file: GeoPackage) -> None:
        if elevation is None and (file.metadata.get(METADATA_KEY) or {}).get("outlasts_runs"):
            Remeasurer(remembered_elevation(file), is_thorough=True)(file)
        else:
            _remember(file, elevation, outlasts_runs=False)
            Remeasurer(elevation)(file)

    return save(catalog, path, measure)


def measure_file(path: Path, dem: Path | None, body: str | None, scenes: Path | None) -> int:
    """Measure a file in place, and return for how many rockfalls.

    The elevation model is the last that was used. One given as `dem` serves later runs too.
    """
    with opened(path, write=True) as file:
        take_in_edits(file)
        elevation = Elevation(dem, body) if dem else remembered_elevation(file)
        if dem:
            _remember(file, elevation, outlasts_runs=True)
        count = Remeasurer(elevation, scenes, is_thorough=True)(file)
        has_heights = file.rows(written(ROCKFALLS), "elevation_m NOT NULL LIMIT 1")
        if dem and count and not has_heights:
            raise InputError(f"{dem}: has no height at any rockfall of {path}. Give another.")
        if has_heights and not elevation:
            logger.warning("%s: does not name its elevation model. For angles, give --dem.", path)
        return count


def read_as_measured(path: Path, scenes: Path | None) -> StoredCatalog:
    """Read a file as it would be once its edits were measured, and leave it unchanged."""
    with opened(path) as original:
        if is_as_written(original):
            return StoredCatalog.of(original)
        with original.scratch_copy() as file:
            take_in_edits(file)
            try:
                elevation = remembered_elevation(file)
            except InputError as error:
                elevation = None
                logger.warning("Edited rows lack heights. %s", error)
            Remeasurer(elevation, scenes)(file)
            return StoredCatalog.of(file)


def remembered_elevation(file: GeoPackage) -> Elevation | None:
    """The elevation model that the file was last measured on, if any."""
    if not (record := file.metadata.get(METADATA_KEY)):
        return None
    for place in filter(Path.exists, possible_paths(file.path, record["relative"], record)):
        return Elevation(place, record["body"])
    raise InputError(
        f"{record['path']}: the elevation model of {file.path.name} is not where it was."
        " Give it to `rockfall measure` as --dem."
    )


def _remember(file: GeoPackage, elevation: Elevation | None, outlasts_runs: bool) -> None:
    record = elevation and {
        "relative": relative_path(elevation.where, file.path.parent),
        "path": str(elevation.where.absolute()),
        "body": elevation.body,
        "outlasts_runs": outlasts_runs,
    }
    file.set_metadata(METADATA_KEY, record)
