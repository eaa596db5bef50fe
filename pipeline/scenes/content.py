"""Telling an image from an elevation model, by what its label says and by its texture."""

import re

import numpy as np

from catalogs.frames import Body
from pipeline.errors import SceneError
from pipeline.scenes.scene import Scene

COARSEST_PIXEL_M = 10.0
METRES_PER_UNIT = {
    r"m|met(er|re)s?": 1.0,
    r"km|kilomet(er|re)s?": 1000.0,
    r"cm|centimet(er|re)s?": 0.01,
    r"mm|millimet(er|re)s?": 0.001,
    r"ft|foot|feet": 0.3048,
}
SMALLEST_RADIUS_M = 1e5  # an offset this large is the radius that heights are counted from
# Differences over 16 px to those over 2 px: 8 on a plane, under 4 in images, 1 in white noise.
SMOOTHEST_IMAGE = 6.0
SMOOTHEST_PICTURE = 7.5  # once enlarged
ROUGHEST_SMOOTH_TERRAIN = 4.5
ROUGHEST_IMAGE = 1.05  # over 1 px, at which the optics always blur real ground
BRIGHTEST_NIGHT_COUNTS = 25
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
    if _looks_like_terrain(scene):
        raise SceneError(
            f"{scene.path}: looks like an elevation model, not an image; give it as --dem. {remedy}"
        )
    pixel_m = scene.georeference.pixel_size_m if scene.georeference else 0
    if pixel_m > COARSEST_PIXEL_M * 1.001:
        raise SceneError(
            f"{scene.path}: at {pixel_m:.4g} m a pixel it is too coarse to show boulders"
            f" (the limit is {COARSEST_PIXEL_M:.0f} m). {remedy}"
        )


def _looks_like_terrain(scene: Scene) -> bool:
    if height_unit_m(scene):
        return True
    if scene.raster.dtype == np.uint8 or not _smoothness(scene, 2) > SMOOTHEST_IMAGE:
        return False
    # An enlarged image is as smooth, but only over the few pixels that were one.
    is_smooth_from_afar = _difference(scene, 96) > ROUGHEST_SMOOTH_TERRAIN * _difference(scene, 12)
    return bool(is_smooth_from_afar or _slope_deg(scene) <= STEEPEST_TERRAIN_DEG)


def _slope_deg(scene: Scene) -> float:
    """The mean slope along rows if the values were metres; NaN with no georeferencing."""
    pixel_m = scene.georeference.pixel_size_m if scene.georeference else np.nan
    return np.degrees(np.arctan(_difference(scene, 2) * scene.calibration[0] / (2 * pixel_m)))


def can_be_terrain(scene: Scene) -> bool:
    """Whether a raster's values can be heights, and are not those of a picture."""
    if height_unit_m(scene):
        return True
    dtype = scene.raster.dtype
    if scene.raster.is_colour or dtype == np.uint8:
        return False
    scale, offset, _ = scene.calibration
    samples = scene.inner_samples
    if np.isnan(samples).all():
        return True
    low, high = np.nanpercentile(samples, [1, 99]) * scale + offset
    if 0 < low < high < REFLECTANCE_RANGE[1] and _smoothness(scene, 2) < SMOOTHEST_PICTURE:
        return False  # a smooth picture, as an orthophoto with more pixels than its camera had
    if scene.georeference is None or not _smoothness(scene, 2) < ROUGHEST_SMOOTH_TERRAIN:
        return True  # NaN, for level ground, is not less either
    # Noisy or coarse terrain is as rough as an image, but its values make sense as metres.
    pixel_m = scene.georeference.pixel_size_m
    is_reflectance = REFLECTANCE_RANGE[0] < low <= high < REFLECTANCE_RANGE[1]
    is_counts = dtype.kind == "u" and scale == 1 and pixel_m <= COARSEST_PIXEL_M
    return not (is_reflectance or is_counts or _slope_deg(scene) > STEEPEST_TERRAIN_DEG)


def is_only_noise(scene: Scene) -> bool:
    """Whether neighbouring pixels are as unlike as distant ones, as in an image of the night."""
    if _smoothness(scene, 1) < ROUGHEST_IMAGE:
        return True
    if not _smoothness(scene, 4) < ROUGHEST_IMAGE:
        return False
    # Resampled noise is as fine as ripples are, so it is told by its darkness.
    low, high = np.nanpercentile(scene.inner_samples, [1, 99])
    is_counts = scene.raster.dtype.kind in "iu"
    return bool(low < 0 < high or (is_counts and 0 <= high < BRIGHTEST_NIGHT_COUNTS))


def height_unit_m(scene: Scene) -> float | None:
    """The unit of a raster's heights in metres, or None if it declares no heights."""
    _, offset, unit = scene.calibration
    for spelling, metres in METRES_PER_UNIT.items():
        if re.fullmatch(spelling, unit, re.IGNORECASE):
            return metres
    if scene.georeference and Body("", 1000 * offset).is_same(scene.georeference.frame.body):
        return 1000.0  # a copy that has kept the radius in km, and lost the unit
    return 1.0 if offset > SMALLEST_RADIUS_M else None


def _smoothness(scene: Scene, near_px: int) -> float:
    near = _difference(scene, near_px)
    return _difference(scene, 16) / near if near else np.nan


def _difference(scene: Scene, lag_px: int) -> float:
    """The mean difference between pixels this far apart along a row."""
    samples = scene.inner_samples
    differences = np.abs(samples[..., lag_px:] - samples[..., :-lag_px])
    return float(np.nanmean(differences)) if np.isfinite(differences).any() else np.nan
