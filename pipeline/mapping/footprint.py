"""The ground that a search covered, and the part of it that lay in darkness."""

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio import features

from catalogs.sphere import polygons_of
from pipeline.inference.coverage import COARSE_STEP_PX, LIGHT_BLOCK_PX, Coverage

# By the step of the mask. Saturated pixels and clipped shadows are nodata, but the small ones hide
# no ground worth a polygon.
SMALLEST_GAP_PX = {1: 64, COARSE_STEP_PX: 256}
DARKEST_SHARE = 0.12  # of the way from the darkest ground to the well lit
NOISE_SPREAD = 0.25  # of the range within a block; in white noise it is about half of this
FLATTEST_SHARE = 0.3  # of the texture of well-lit ground


def searched_area(coverage: list[Coverage]) -> shapely.MultiPolygon:
    """The outline of the pixels that held data."""
    if not coverage:
        return shapely.MultiPolygon()
    cores = shapely.union_all([shapely.box(*covered.core.bounds) for covered in coverage])
    gaps = [gap for covered in coverage if covered.valid_bits is not None for gap in _gaps(covered)]
    area = polygons_of(cores.difference(shapely.disjoint_subset_union_all(gaps)))
    coarsest = max(covered.step_px(covered.core) for covered in coverage)
    # Stair steps go, unless they matter. Unlike `simplify`, this stays quick with many holes.
    return polygons_of(shapely.coverage_simplify(area, min(coarsest, np.sqrt(area.area) / 200)))


def _gaps(covered: Coverage) -> list[shapely.Polygon]:
    missing, step = (~covered.valid()).view(np.uint8), covered.step_px(covered.core)
    if missing.size > (cells := SMALLEST_GAP_PX[step] // step**2):
        missing = features.sieve(missing, cells + 1)
    return _outlines(missing, covered.core.col, covered.core.row, step)


def unlit_area(coverage: list[Coverage]) -> shapely.MultiPolygon:
    """The outline of blocks near the scene's black and without texture, at any gain and offset."""
    if not any(np.isfinite(covered.darkest).any() for covered in coverage):
        return shapely.MultiPolygon()
    darkest = np.concatenate([covered.darkest.ravel() for covered in coverage])
    brightest = np.concatenate([covered.brightest.ravel() for covered in coverage])
    black, lit = np.nanquantile(darkest, [0.002, 0.98])
    if (brightest_patch := np.nanquantile(darkest, 0.999)) - black > (lit - black) / DARKEST_SHARE:
        lit = brightest_patch  # nearly all of the scene lies in the dark
    dark = black + DARKEST_SHARE * (lit - black)
    lit_texture = (brightest - darkest)[darkest > dark]
    flat = FLATTEST_SHARE * np.median(lit_texture) if len(lit_texture) else 0
    pieces = []
    for covered in coverage:
        texture = covered.brightest - covered.darkest
        unlit = (covered.brightest <= dark) & (texture <= flat)
        if unlit.any():
            pieces += _outlines(
                unlit.view(np.uint8), covered.core.col, covered.core.row, LIGHT_BLOCK_PX
            )
    return polygons_of(shapely.disjoint_subset_union_all(pieces))


def is_evenly_bright(coverage: list[Coverage]) -> bool:
    """Whether blocks differ from each other no more than those of an image of noise would."""
    if not any(np.isfinite(covered.darkest).any() for covered in coverage):
        return False
    darkest = np.concatenate([covered.darkest.ravel() for covered in coverage])
    brightest = np.concatenate([covered.brightest.ravel() for covered in coverage])
    spread = np.nanstd((darkest + brightest) / 2)
    return bool(spread <= NOISE_SPREAD * np.nanmedian(brightest - darkest))


def _outlines(mask: NDArray, col: int, row: int, step_px: int) -> list[shapely.Polygon]:
    found = features.shapes(
        mask, mask.view(bool), transform=Affine(step_px, 0, col, 0, step_px, row)
    )
    return [shapely.geometry.shape(outline) for outline, _ in found]
