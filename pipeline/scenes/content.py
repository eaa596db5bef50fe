"""Telling an image from an elevation model, by what its label says and by its texture."""

import re

import numpy as np
from numpy.typing import NDArray

from pipeline.errors import SceneError
from pipeline.scenes.scene import Scene

COARSEST_PIXEL_M = 10.0
HEIGHT_UNITS = re.compile(r"(?i)(k|kilo)?m(et(er|re)s?)?")
SMALLEST_RADIUS_M = 1e5  # an offset this large is the radius that heights are counted from
# Differences over 16 px to those over 2 px: 8 on a plane, under 4 in images, 1 in white noise.
SMOOTHEST_IMAGE = 6.0
ROUGHEST_SMOOTH_TERRAIN = 4.5
ROUGHEST_IMAGE = 1.05  # over 1 px, at which the optics always blur real ground
STEEPEST_TERRAIN_DEG = 35.0  # on average; an image's values, taken for metres, are far steeper
REFLECTANCE_RANGE = (-0.1, 2.0)


def check_is_searchable(scene: Scene, force: bool, body: str | None) -> None:
    """Raise an error for a scene whose search would give wrong or useless results.

    `force` lets through what only seems so. `body` is the user's word on a scene of the Earth.
    """
    if scene.georeference and scene.georeference.frame.body.is_earth and body is None:
        is_in_degrees = scene.georeference.frame.crs.is_geographic
        remedy = (
            "Name its body with --body moon or mars (in the workflow, body=moon)"
            if is_in_degrees
            else "Give it its true one with `gdal_edit -a_srs`"
        )
        raise SceneError(
            f"{scene.path}: its coordinate system is the Earth's, so sizes would be wrong."
            f" {remedy}; or, if it does show the Earth, give --body earth."
        )
    if force:
        return
    remedy = "Use --force (in the workflow, force=true) to search it all the same."
    is_bytes = scene.raster.dataset.dtypes[scene.raster.band - 1] == "uint8"
    if _declares_heights(scene) or (not is_bytes and _smoothness(scene, 2) > SMOOTHEST_IMAGE):
        raise SceneError(
            f"{scene.path}: looks like an elevation model, not an image; give it as --dem. {remedy}"
        )
    pixel_m = scene.georeference.pixel_size_m if scene.georeference else 0
    if pixel_m > COARSEST_PIXEL_M * 1.001:
        raise SceneError(
            f"{scene.path}: at {pixel_m:.4g} m a pixel it is too coarse to show boulders"
            f" (the limit is {COARSEST_PIXEL_M:.0f} m). {remedy}"
        )


def can_be_terrain(scene: Scene) -> bool:
    """Whether a raster's values can be heights, and are not those of a picture."""
    if _declares_heights(scene):
        return True
    dtype = np.dtype(scene.raster.dataset.dtypes[scene.raster.band - 1])
    if scene.raster.is_colour or dtype == np.uint8:
        return False
    if scene.georeference is None or not _smoothness(scene, 2) < ROUGHEST_SMOOTH_TERRAIN:
        return True  # NaN, for level ground, is not less either
    # Noisy or coarse terrain is as rough as an image, but its values make sense as metres.
    scale, offset, _ = scene.calibration
    low, high = np.nanpercentile(_inner_samples(scene), [1, 99]) * scale + offset
    pixel_m = scene.georeference.pixel_size_m
    slope_deg = np.degrees(np.arctan(_difference(scene, 2) * scale / (2 * pixel_m)))
    is_reflectance = REFLECTANCE_RANGE[0] < low <= high < REFLECTANCE_RANGE[1]
    is_counts = dtype.kind == "u" and scale == 1 and pixel_m <= COARSEST_PIXEL_M
    return not (is_reflectance or is_counts or slope_deg > STEEPEST_TERRAIN_DEG)


def is_only_noise(scene: Scene) -> bool:
    """Whether neighbouring pixels are as unlike as distant ones, as in an image of the night."""
    return bool(_smoothness(scene, 1) < ROUGHEST_IMAGE)


def _declares_heights(scene: Scene) -> bool:
    _, offset, unit = scene.calibration
    return offset > SMALLEST_RADIUS_M or HEIGHT_UNITS.fullmatch(unit) is not None


def _smoothness(scene: Scene, near_px: int) -> float:
    near = _difference(scene, near_px)
    return _difference(scene, 16) / near if near else np.nan


def _difference(scene: Scene, lag_px: int) -> float:
    """The mean difference between pixels this far apart along a row."""
    samples = _inner_samples(scene)
    differences = np.abs(samples[..., lag_px:] - samples[..., :-lag_px])
    return float(np.nanmean(differences)) if np.isfinite(differences).any() else np.nan


def _inner_samples(scene: Scene) -> NDArray:
    """The samples without any undeclared border, whose one great step would outweigh the rest."""
    samples = np.stack(scene.samples)
    return np.where(np.isin(samples, scene.raster.fill_values), np.nan, samples)
