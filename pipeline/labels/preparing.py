"""Cutting labelled images into patches, with no ground in both training and validation."""

import hashlib
import json
import shutil
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path

import numpy as np
import shapely
from numpy.typing import NDArray

from catalogs.files import write_whole
from models.layout import CELL_PX
from pipeline.errors import InputError
from pipeline.inference.boxes import centres
from pipeline.inference.windows import Window, even_windows
from pipeline.labels.images import LabelledImage
from pipeline.labels.patches import INDEX, Patch
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_shapes

VALIDATION_AREAS = "validation-areas.json"
CONTEXT_PX = 64  # around a training piece, so that labels on its edge are whole
VALIDATION_SHARE = 0.2
FEWEST_IMAGES_TO_SPLIT = 5  # with fewer, each image is split by area
PATCH_PX = {"by image": 2112, "by area": 768}
EMPTY_PATCHES_PER_LABELLED = 3
WHOLE_BOX_SHARE = 0.85
MISREGISTRATION_M = 45.0


@dataclass
class Piece:
    """The part of an image that is to become a patch, and the split that it goes to."""

    image: int
    core: Window  # in the pixels of the scene's view
    outline: shapely.Geometry  # in those of its raster
    labels: int
    mapped_labels: int  # those of them on ground that was searched by eye
    split: str


def prepare(images: list[LabelledImage], folder: Path, seed: int = 0) -> None:
    """Cut the images into patches, set some aside for validation, and write them to `folder`."""
    generator = np.random.default_rng(seed)
    by_image = (
        sum(image.split == "train" and len(image.corners) > 0 for image in images)
        >= FEWEST_IMAGES_TO_SPLIT
    )
    pieces, georeferences = [], []
    for index, image in enumerate(images):
        with image.open() as scene:
            pieces += _pieces(
                index, image, scene, PATCH_PX["by image" if by_image else "by area"], generator
            )
            georeferences.append(scene.georeference)
    _choose_validation([piece for piece in pieces if piece.split == "train"], by_image, generator)
    # Ground that was mapped by eye is the better test, and mere boxes would dilute it.
    if any(piece.mapped_labels for piece in pieces if piece.split == "validation"):
        validated = [replace(image, areas=image.mapped, reviewed=None) for image in images]
    else:
        validated = images
    held_out = [piece for piece in pieces if piece.split != "train"]

    shutil.rmtree(folder / "arrays", ignore_errors=True)
    (folder / "arrays").mkdir(parents=True)
    entries: list[dict[str, object]] = []
    for index, own in groupby(pieces, lambda piece: piece.image):
        with images[index].open() as scene:
            scene.searchable()
            barred = transform_shapes(
                _same_ground(held_out, georeferences, index), ~scene.view_to_pixels
            )
            for piece in own:
                image = (validated if piece.split == "validation" else images)[index]
                patch = _patch(piece, image, scene, barred)
                digest = hashlib.sha256(patch.pixels.tobytes() + patch.known.tobytes()).hexdigest()[
                    :12
                ]
                entries.append(patch.save(folder, f"arrays/{len(entries)}-{digest}"))
    for split in ("train", "validation"):
        if not any(entry["boxes"] for entry in entries if entry["split"] == split):
            raise InputError(
                f"{images[0].path.parent}: too few labels to keep some apart for validation."
                " Label rockfalls in at least two places."
            )
    areas: dict[str, list[str]] = {}
    for piece in pieces:
        if piece.split == "validation":
            areas.setdefault(str(images[piece.image].path), []).append(
                shapely.intersection(piece.outline, validated[piece.image].known).wkt
            )
    write_whole(folder / VALIDATION_AREAS, json.dumps(areas))
    write_whole(folder / INDEX, json.dumps(entries))


def validation_images(images: list[LabelledImage], folder: Path) -> list[LabelledImage]:
    """The images that `prepare` took validation ground from, each labelled only on that ground."""
    areas = json.loads((folder / VALIDATION_AREAS).read_text())
    return [
        replace(image, areas=shapely.union_all(shapely.from_wkt(outlines)), reviewed=None)
        for image in images
        if (outlines := areas.get(str(image.path)))
    ]


def _in_view(image: LabelledImage, scene: Scene) -> tuple[NDArray, shapely.Geometry]:
    boxes = transform_shapes(shapely.box(*image.boxes.T), ~scene.view_to_pixels)
    return shapely.bounds(boxes), transform_shapes(image.known, ~scene.view_to_pixels)


def _pieces(
    index: int, image: LabelledImage, scene: Scene, side_px: int, generator: np.random.Generator
) -> list[Piece]:
    boxes, known = _in_view(image, scene)
    middles = shapely.points(centres(boxes))
    is_mapped = shapely.intersects_xy(image.mapped, *centres(image.boxes).T)
    shapely.prepare(known)
    pieces = []
    for core in even_windows(scene.view.shape, side_px):
        inside = _outline(core).intersects(middles)
        if inside.any() or known.intersects(_outline(core)):
            outline = transform_shapes(_outline(core), scene.view_to_pixels)
            counts = int(inside.sum()), int((inside & is_mapped).sum())
            pieces.append(Piece(index, core, outline, *counts, image.split))
    empty = [piece for piece in pieces if not piece.labels]
    most = EMPTY_PATCHES_PER_LABELLED * (len(pieces) - len(empty) + 10)
    return [piece for piece in pieces if piece.labels] + [
        empty[i] for i in generator.permutation(len(empty))[:most]
    ]


def _outline(window: Window) -> shapely.Polygon:
    return shapely.box(*window.bounds)


def _choose_validation(pieces: list[Piece], by_image: bool, generator: np.random.Generator) -> None:
    units = (
        [list(own) for _, own in groupby(pieces, lambda p: p.image)]
        if by_image
        else [[piece] for piece in pieces]
    )
    counts = np.array([sum(piece.labels for piece in unit) for unit in units], int)
    is_mapped = [any(piece.mapped_labels for piece in unit) for unit in units]
    taken = 0
    for index in sorted(generator.permutation(len(units)), key=lambda i: not is_mapped[i]):
        # Never most of the labels, even if one unit holds them.
        wanted = (
            taken < VALIDATION_SHARE * counts.sum() and 2 * (taken + counts[index]) <= counts.sum()
        )
        if wanted if counts[index] else generator.random() < VALIDATION_SHARE:
            taken += counts[index]
            for piece in units[index]:
                piece.split = "validation"


def _same_ground(
    pieces: list[Piece], georeferences: list[Georeference | None], image: int
) -> shapely.Geometry:
    """Where the pieces, of whichever image, lie in the raster of this one."""
    shapes, here = [piece.outline for piece in pieces if piece.image == image], georeferences[image]
    for piece in pieces if here else ():
        there = georeferences[piece.image]
        if here and there and piece.image != image and there.frame.body.is_same(here.frame.body):
            corners = np.column_stack(
                here.pixels(*there.lonlat(*shapely.get_coordinates(piece.outline).T))
            )
            if np.isfinite(corners).all() and np.ptp(corners) < 1e3 * max(here.shape):
                shapes.append(
                    shapely.convex_hull(shapely.multipoints(corners)).buffer(
                        MISREGISTRATION_M / here.pixel_size_m
                    )
                )
    return shapely.union_all(shapes)


def _patch(piece: Piece, image: LabelledImage, scene: Scene, barred: shapely.Geometry) -> Patch:
    is_training = piece.split == "train"
    window = piece.core.with_margin(scene.view.shape, CONTEXT_PX) if is_training else piece.core
    pixels = scene.view.read(*window)[
        : scene.view.shape[0] - window.row, : scene.view.shape[1] - window.col
    ]
    usable = _outline(window).difference(barred) if is_training else _outline(window)

    boxes, known = _in_view(image, scene)
    shapes = shapely.box(*boxes.T)
    is_whole = shapely.area(shapely.intersection(shapes, usable)) >= WHOLE_BOX_SHARE * shapely.area(
        shapes
    )
    known = known.intersection(usable).difference(shapely.union_all(shapes[~is_whole]))
    rows, cols = (np.arange(0, length, CELL_PX) + CELL_PX / 2 for length in pixels.shape)
    x, y = np.meshgrid(window.col + cols, window.row + rows)
    if is_training and not barred.is_empty:
        hidden = shapely.intersects_xy(barred, x, y).repeat(CELL_PX, 0).repeat(CELL_PX, 1)
        pixels[hidden[: pixels.shape[0], : pixels.shape[1]]] = np.nan
    is_known = shapely.intersects_xy(known, x, y) & ~np.isnan(pixels[::CELL_PX, ::CELL_PX])
    boxes = boxes[is_whole] - (window.col, window.row) * 2
    return Patch(pixels, boxes, is_known, piece.split, not image.has_mere_boxes)
