"""A snapshot of the reviews as training labels."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.audit import plot_of
from catalogs.own_files import LABEL_SNAPSHOT, write_own
from catalogs.scene_records import relative_path
from catalogs.schema import BOX_FIELDS
from catalogs.stored import StoredCatalog, is_confirmed, is_rejected
from pipeline.errors import InputError
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points

ADDED_BOX_PX = 64  # the median side of RMaM-2020's lunar boxes
UNDECIDED_RADIUS_PX = 16


def export_labels(inventory: Path, out: Path, scenes: Path | None = None) -> dict[str, Any]:
    """Write an inventory's reviews to `out`/labels.json, and return its content."""
    stored = StoredCatalog.read(inventory)
    coco = as_coco(stored, SearchedScenes.of(stored, scenes), out)
    if not coco["images"]:
        raise InputError(
            f"{inventory}: has no confirmed or rejected row outside its audit. Review some first."
        )
    write_own(out / "labels.json", LABEL_SNAPSHOT, json.dumps(coco))
    return coco


def as_coco(stored: StoredCatalog, scenes: SearchedScenes, folder: Path) -> dict[str, Any]:
    """The reviews as a COCO label set for `folder`. Confirmed rows are the boxes.

    Only their ground and that of rejected rows is marked as labelled.
    """
    rows = stored.rockfalls.dropna(subset="geometry")
    rows = rows[rows["status"] != schema.DUPLICATE]
    # What the audit measures must stay unseen by the model that it measures.
    audited = rows["id"].isin(stored.sample["id"]) | (plot_of(rows, stored.plots) >= 0)
    rows = rows.assign(
        positive=is_confirmed(rows) & ~audited,
        negative=is_rejected(rows) & ~audited,
        scene=_scenes_of(rows, stored),
    )
    images: list[dict[str, Any]] = []
    annotations: list[dict[str, Any]] = []
    for key in filter(scenes.__contains__, stored.scenes["scene"]):
        own = rows[rows["scene"] == key]
        if not (own["positive"] | own["negative"]).any():
            continue
        with scenes.open(key) as scene:
            points, size = _pixels(own, scene), scene.raster.shape[::-1]
            plots = [
                shapely.transform(p, scene.georeference.pixels, interleaved=False)
                for p in stored.plots["geometry"]
                if scene.georeference
            ]
        boxes = _boxes(own, points).clip(0, size * 2)
        shapes, undecided = shapely.box(*boxes.T), ~(own["positive"] | own["negative"]).to_numpy()
        spots = shapely.buffer(shapely.points(points[undecided]), UNDECIDED_RADIUS_PX, quad_segs=2)
        barred = shapely.union_all([shapely.Polygon(), *spots, *shapely.make_valid(plots)])
        area = shapely.union_all(shapes[~undecided]) - barred
        images.append(
            {
                "id": len(images),
                "file_name": relative_path(scene.path, folder),
                "exported_from": str(scene.path.absolute()),
                "width": size[0],
                "height": size[1],
                "band": scenes.band(key),
                "labelled_area": shapely.to_wkt(area, 2),
                "barred_area": shapely.to_wkt(barred, 2),
            }
        )
        for left, top, right, bottom in boxes[own["positive"]].round(2).tolist():
            box = [left, top, right - left, bottom - top]
            annotations.append(
                {
                    "id": len(annotations) + 1,
                    "image_id": len(images) - 1,
                    "category_id": 1,
                    "bbox": box,
                }
            )
    info = {
        "description": f"Reviewed detections of {stored.path.name}; the boxes are model-labelled",
        "negatives": int(rows["negative"].sum()),
    }
    return {
        "info": info,
        "images": images,
        "annotations": annotations,
        "categories": [{"id": 1, "name": "rockfall"}],
    }


def _scenes_of(rows: pd.DataFrame, stored: StoredCatalog) -> pd.Series:
    """An added point belongs to the scene that it names, or else to the first that covers it."""
    scenes = rows["scene"].where(
        rows["scene"].isin(stored.scenes["scene"]) | (rows["status"] != schema.ADDED)
    )
    if stored.frame is None:
        return scenes.fillna(stored.scenes["scene"].iloc[0])
    covering = np.array([*stored.surveyed["scene"], None])[plot_of(rows, stored.surveyed)]
    return scenes.fillna(pd.Series(covering, rows.index))


def _pixels(rows: pd.DataFrame, scene: Scene) -> NDArray:
    if scene.georeference:
        return np.column_stack(scene.georeference.pixels(rows["lon"], rows["lat"]))
    return np.column_stack(
        transform_points(
            ~scene.pixels_to_map, *shapely.get_coordinates(rows["geometry"].to_numpy(object)).T
        )
    )


def _boxes(rows: pd.DataFrame, points: NDArray) -> NDArray:
    """A box follows its point if that was moved or copied; a point with none gets a square."""
    shift = points - rows[["col", "row"]].to_numpy(float)
    boxes = rows[BOX_FIELDS].to_numpy(float) + np.tile(shift, 2)
    return np.where(
        np.isfinite(boxes), boxes, np.hstack([points - ADDED_BOX_PX / 2, points + ADDED_BOX_PX / 2])
    )
