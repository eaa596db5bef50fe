"""Labels drawn in a GIS over full-size scenes."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import geopandas as gpd
import numpy as np
import shapely
from numpy.typing import NDArray

from catalogs.schema import REJECTED
from catalogs.vector_files import frame_of, read_polygons
from pipeline.errors import InputError
from pipeline.labels.classes import ClassRule
from pipeline.labels.images import OVERHANG, ImageFolder, LabelledImage
from pipeline.scenes.opening import open_scene
from pipeline.scenes.transforms import transform_points

AREAS_LAYER = "areas"
LOOSEST_PARTS = 4  # a feature's box over those of its parts
MOST_COMPARED = 25
LEAST_LIKENESS = 0.4  # the correlation of what two scenes in register show in a box


def read_vector(path: Path, folder: ImageFolder) -> None:
    """Add the polygons of a vector file to the folder's images, as boxes.

    A feature labels the scene in its `scene` field, or else every scene that it lies on.
    """
    features = read_polygons(path, except_layer=AREAS_LAYER)
    names = features["scene"] if "scene" in features else [None] * len(features)
    owners = [
        folder.named(name, f"{path}, feature {fid}").path
        if isinstance(name, str) and name
        else None
        for fid, name in zip(features.index, names, strict=True)
    ]
    is_rockfall = _are_rockfalls(features, path, folder.classes)
    is_on_a_scene = np.zeros(len(features), bool)
    placed: dict[int, list[tuple[Path, shapely.Polygon]]] = {}
    for scene in folder.paths:
        image = LabelledImage.of(scene)
        shapes = _in_pixels(features, path, scene)
        boxes = shapely.envelope(shapes)
        inside = shapely.area(shapely.intersection(boxes, shapely.box(0, 0, *image.shape[::-1])))
        belongs = (inside > (1 - OVERHANG) * shapely.area(boxes)) & [
            owner in {None, scene} for owner in owners
        ]
        if belongs.any():
            folder.image(scene)
        chosen = belongs & is_rockfall
        _check_parts_are_close(shapes[chosen], features.index[chosen], path)
        for fid, box in zip(features.index[chosen], boxes[chosen], strict=True):
            folder.image(scene).add_box(box.bounds, f"{path}, feature {fid}")
            placed.setdefault(fid, []).append((scene, box))
        is_on_a_scene |= belongs
    if not is_on_a_scene.all():
        raise InputError(
            f"{path}, feature {features.index[~is_on_a_scene][0]}: lies on no scene in"
            f" {folder.root}. Check the layer's coordinate system, or give --scenes."
        )
    _check_in_register(placed, path)


def _check_in_register(placed: dict[int, list[tuple[Path, shapely.Polygon]]], path: Path) -> None:
    """A box that was drawn over one scene may lie beside the rockfall in another."""
    shared: dict[tuple[Path, Path], list[tuple[int, shapely.Polygon, shapely.Polygon]]] = {}
    for fid, ((first, first_box), *others) in placed.items():
        for other, box in others:
            shared.setdefault((first, other), []).append((fid, first_box, box))
    for scenes, features in shared.items():
        fids, *boxes = zip(*features[:MOST_COMPARED], strict=True)
        ours, theirs = map(_looks, scenes, boxes)
        if np.median((ours * theirs).sum(axis=1)) < LEAST_LIKENESS:
            raise InputError(
                f"{path}, feature {fids[0]}: lies on {scenes[0].name} and on {scenes[1].name},"
                " which differ there. Name the one that it was drawn on in a field `scene`."
            )


def _looks(scene_path: Path, boxes: Sequence[shapely.Polygon]) -> NDArray:
    """What each box shows, as a unit vector, so that the product of two is their correlation."""
    looks = []
    with open_scene(scene_path) as scene:
        for left, top, right, bottom in shapely.bounds(boxes).round().astype(int).tolist():
            pixels = scene.raster.read(left, top, max(right - left, 1), max(bottom - top, 1))
            small = cv2.resize(np.nan_to_num(pixels), (16, 16), interpolation=cv2.INTER_AREA)
            looks.append((small - small.mean()).ravel())
    return np.array(looks) / np.linalg.norm(looks, axis=1, keepdims=True).clip(min=1e-12)


def _are_rockfalls(features: gpd.GeoDataFrame, path: Path, classes: ClassRule) -> NDArray:
    """By the fields that hold a class, and by any `review`."""
    texts = features.drop(columns=features.geometry.name).astype("string").fillna("")
    fields = [(name, texts[name].tolist()) for name in texts]
    is_rockfall = np.array(classes.rows(fields, len(features), path), bool)
    if "review" in texts:
        is_rockfall &= (texts["review"].str.strip().str.lower() != REJECTED).to_numpy(bool)
    return is_rockfall


def _check_parts_are_close(shapes: NDArray, fids: Sequence[int], path: Path) -> None:
    """A boulder and its track may be two parts of a feature; two rockfalls must not be."""
    for shape, fid in zip(shapes, fids, strict=True):
        parts = shapely.envelope(shapely.get_parts(shape))
        if shape.envelope.area > LOOSEST_PARTS * shapely.area(parts).sum():
            raise InputError(
                f"{path}, feature {fid}: has parts that lie far apart."
                " Split it with QGIS's 'Multipart to singleparts'."
            )


def read_areas(path: Path, layer: str | None, folder: ImageFolder) -> None:
    """Keep each image to these polygons.

    A scene under one, with no label, holds no rockfall there.
    """
    features = read_polygons(path, layer)
    for scene in sorted({*folder.paths, *folder.images}):
        image = folder.images.get(scene) or LabelledImage.of(scene)
        shapes = _in_pixels(features, path, scene)
        areas = shapely.union_all(shapes).intersection(shapely.box(0, 0, *image.shape[::-1]))
        if scene in folder.images or areas.area:
            image = folder.image(scene)
            image.areas = areas | image.areas if image.areas else areas  # a snapshot has its own
    if not any(image.areas and image.areas.area for image in folder.images.values()):
        raise InputError(
            f"{path}: its areas lie on no scene in {folder.root}."
            " Check the layer's coordinate system."
        )


def _in_pixels(features: gpd.GeoDataFrame, path: Path, scene_path: Path) -> NDArray:
    """Shapes that cannot be on the scene come back as None."""
    with open_scene(scene_path) as scene:
        georeference = scene.georeference
    frame = frame_of(features, path, georeference.frame.body) if georeference else None

    def convert(x: NDArray, y: NDArray) -> tuple[NDArray, NDArray]:
        if georeference and frame:
            return georeference.pixels(*frame.to_lonlat(x, y))
        return transform_points(~scene.pixels_to_map, x, y)

    shapes = features.geometry.to_numpy()
    dense = shapely.segmentize(shapes, np.maximum(shapely.length(shapes) / 64, 1e-12))
    points, owner = shapely.get_coordinates(dense, return_index=True)
    pixels = np.column_stack(convert(*points.T))
    moved = shapely.set_coordinates(dense.copy(), np.nan_to_num(pixels))
    moved[owner[~np.isfinite(pixels).all(axis=1)]] = None
    if (
        georeference and georeference.frame.period
    ):  # on the far side of the body, a shape straddles the wrap
        west, _, east, _ = shapely.bounds(moved).T
        moved[(east - west) * abs(georeference.transform.a) > georeference.frame.period / 2] = None
    return shapely.make_valid(moved)
