"""A snapshot of the reviews as training labels."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.geopackage import opened
from catalogs.own_files import LABEL_SNAPSHOT, write_own
from catalogs.plots import is_complete, plot_of
from catalogs.scene_records import relative_path
from catalogs.schema import BOX_FIELDS, OBSERVATIONS
from catalogs.stored import StoredCatalog, is_confirmed, is_rejected
from pipeline.errors import InputError
from pipeline.labels.preparing import MISREGISTRATION_M
from pipeline.mapping.placing import in_pixels
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.scenes.scene import Scene

ADDED_BOX_PX = 64  # the median side of RMaM-2020's lunar boxes
ADDED_BOX_DIAMETERS = 4
UNDECIDED_RADIUS_PX = 16


def export_labels(inventory: Path, out: Path, scenes: Path | None = None) -> dict[str, Any]:
    """Write an inventory's reviews to `out`/labels.json, and return its content."""
    with opened(inventory) as file:
        stored, observations = StoredCatalog.of(file), file.table(OBSERVATIONS)
    coco = as_coco(stored, observations, SearchedScenes.of(stored, scenes), out)
    if not coco["images"]:
        raise InputError(
            f"{inventory}: has no confirmed or rejected row outside its audit. Review some first."
        )
    write_own(out / "labels.json", LABEL_SNAPSHOT, json.dumps(coco))
    return coco


def as_coco(
    stored: StoredCatalog, observations: pd.DataFrame, scenes: SearchedScenes, folder: Path
) -> dict[str, Any]:
    """The reviews as a COCO label set for `folder`. Confirmed rows are the boxes.

    What is marked as labelled is their ground, that of rejected rows, and finished training plots.
    """
    rows, plots = _judged_rows(stored), _mapped_ground(stored)
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for key in filter(scenes.__contains__, stored.scenes["scene"]):
        own, mapped = rows[rows["scene"] == key], plots.get(key, shapely.Polygon())
        if mapped.is_empty and not (own["positive"] | own["negative"]).any():
            continue
        own = pd.concat([own, _seen_in_others(rows, observations, key, mapped)], ignore_index=True)
        with scenes.open(key) as scene:
            boxes, areas = _labelled(scene, own, mapped, stored)
        images.append(
            {
                "id": len(images),
                "file_name": relative_path(scene.path, folder),
                "exported_from": str(scene.path.absolute()),
                "width": scene.raster.shape[1],
                "height": scene.raster.shape[0],
                "band": scenes.band(key),
            }
            | {name: shapely.to_wkt(area, 2) for name, area in areas.items()}
        )
        for left, top, right, bottom in boxes.round(2).tolist():
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": len(images) - 1,
                    "category_id": 1,
                    "bbox": [left, top, right - left, bottom - top],
                }
            )
    info = {
        "description": f"Reviewed detections of {stored.path.name}; the boxes are model-labelled",
        "negatives": int(rows["negative"].sum()),
        "plots": int(is_complete(stored.training_plots).sum()),
    }
    return {
        "info": info,
        "images": images,
        "annotations": annotations,
        "categories": [{"id": 1, "name": "rockfall"}],
    }


def _judged_rows(stored: StoredCatalog) -> pd.DataFrame:
    rows = stored.rockfalls.dropna(subset="geometry")
    rows = rows[rows["status"] != schema.DUPLICATE]
    # What the audit measures must stay unseen by the model that it measures.
    audited = rows["id"].isin(stored.sample["id"]) | (plot_of(rows, stored.plots) >= 0)
    return rows.assign(
        positive=is_confirmed(rows) & ~audited,
        negative=is_rejected(rows) & ~audited,
        scene=_scenes_of(rows, stored),
        is_placed=True,  # its position is that in its scene
    )


def _scenes_of(rows: pd.DataFrame, stored: StoredCatalog) -> pd.Series:
    """An added point belongs to the scene that it names, or else to the best that covers it."""
    is_unnamed = ~rows["scene"].isin(stored.scenes["scene"]) & (rows["status"] == schema.ADDED)
    points = shapely.points(rows.loc[is_unnamed, ["lon", "lat"]].to_numpy(float))
    scenes = rows["scene"].copy()
    scenes[is_unnamed] = [next(iter(stored.scenes_over(point)), None) for point in points]
    return scenes


def _mapped_ground(stored: StoredCatalog) -> dict[str, shapely.Geometry]:
    """The finished training plots, by the scenes on which the review page shows them."""
    mapped: dict[str, shapely.Geometry] = {}
    for outline in stored.training_plots.loc[is_complete(stored.training_plots), "geometry"]:
        for key, part in stored.parts_by_scene(outline).items():
            mapped[key] = mapped.get(key, part) | part
    return mapped


def _seen_in_others(
    rows: pd.DataFrame, observations: pd.DataFrame, key: str, mapped: shapely.Geometry
) -> pd.DataFrame:
    """The rows of other scenes on a scene's mapped ground, where they are no negatives."""
    others = rows[(rows["scene"] != key) & shapely.intersects_xy(mapped, rows["lon"], rows["lat"])]
    here = observations[observations["scene"] == key].rename(columns={"rockfall_id": "id"})
    sighted = here.merge(others[["id", "positive", "negative", "is_placed"]], on="id")
    unplaced = others[~others["id"].isin(sighted["id"]) & ~others["negative"]]
    return pd.concat([sighted, unplaced.assign(positive=False, is_placed=False)])


def _labelled(
    scene: Scene, rows: pd.DataFrame, mapped: shapely.Geometry, stored: StoredCatalog
) -> tuple[NDArray, dict[str, shapely.Geometry]]:
    """The boxes of a scene's confirmed rows, and its areas by their names in the label file."""
    points = in_pixels(scene, shapely.get_coordinates(rows["geometry"]), stored.frame)
    boxes = _boxes(rows, points).clip(0, scene.raster.shape[::-1] * 2)
    is_positive, is_placed = rows[["positive", "is_placed"]].to_numpy(bool).T
    is_decided = is_positive | rows["negative"].to_numpy(bool)
    radii, plots = np.full(len(rows), float(UNDECIDED_RADIUS_PX)), []
    if georeference := scene.georeference:
        radii[~is_placed] += MISREGISTRATION_M / georeference.pixel_size_m
        mapped, *plots = shapely.make_valid(
            shapely.transform(
                np.array([mapped, *stored.plots["geometry"]]),
                georeference.pixels,
                interleaved=False,
            )
        )
    spots = shapely.buffer(shapely.points(points), radii, quad_segs=2)[~is_decided]
    barred = shapely.union_all([shapely.Polygon(), *spots, *plots])
    areas = {
        "labelled_area": shapely.union_all(shapely.box(*boxes[is_decided].T)) - barred,
        "barred_area": barred,
    }
    return boxes[is_positive], areas | ({} if mapped.is_empty else {"mapped_area": mapped})


def _boxes(rows: pd.DataFrame, points: NDArray) -> NDArray:
    """A box follows its point if that was moved or copied; a point with none gets a square."""
    shift = points - rows[["col", "row"]].to_numpy(float)
    boxes = rows[BOX_FIELDS].to_numpy(float) + np.tile(shift, 2)
    sides = np.fmax(ADDED_BOX_PX, ADDED_BOX_DIAMETERS * rows[["diameter_px"]].to_numpy(float))
    return np.where(np.isfinite(boxes), boxes, np.hstack([points - sides / 2, points + sides / 2]))
