"""The ground that a search covered, and the part of it that lay in darkness."""

import numpy as np
import shapely
from affine import Affine
from numpy.typing import NDArray
from rasterio import features

from catalogs.sphere import polygons_of
from pipeline.inference.coverage import LIGHT_BLOCK_PX, Coverage

SMALLEST_HOLE_PX = 64  # saturated pixels are nodata, but hide no ground worth a polygon
DARKEST_SHARE = 0.12  # of the way from the darkest ground to the well lit
FLATTEST_SHARE = 0.3  # of the texture of well-lit ground


def searched_area(coverage: list[Coverage]) -> shapely.MultiPolygon:
    pieces = []
    for covered in coverage:
        core, step = covered.core, covered.step_px(covered.core)
        box = shapely.box(*core.bounds)
        if covered.valid_bits is None:
            pieces.append(box)
        else:
            valid = covered.valid().view(np.uint8)
            if valid.size > SMALLEST_HOLE_PX:
                valid = features.sieve(valid, SMALLEST_HOLE_PX // step**2 + 1)
            pieces += [
                piece.intersection(box) for piece in _outlines(valid, core.col, core.row, step)
            ]
    coarsest = max((covered.step_px(covered.core) for covered in coverage), default=1)
    area = shapely.union_all(pieces)
    return polygons_of(
        area.simplify(min(coarsest, np.sqrt(area.area) / 200))
    )  # stair steps, unless they matter


def unlit_area(coverage: list[Coverage]) -> shapely.MultiPolygon:
    """Blocks near the scene's black and without texture, whatever its gain and offset."""
    if not any(np.isfinite(covered.darkest).any() for covered in coverage):
        return shapely.MultiPolygon()
    darkest = np.concatenate([covered.darkest.ravel() for covered in coverage])
    brightest = np.concatenate([covered.brightest.ravel() for covered in coverage])
    black, lit = np.nanquantile(darkest, [0.002, 0.98])
    dark = black + DARKEST_SHARE * (lit - black)
    lit_texture = (brightest - darkest)[darkest > dark]
    flat = FLATTEST_SHARE * np.median(lit_texture) if len(lit_texture) else 0
    pieces = []
    for covered in coverage:
        unlit = (covered.brightest < dark) & (covered.brightest - covered.darkest <= flat)
        if unlit.any():
            pieces += _outlines(
                unlit.view(np.uint8), covered.core.col, covered.core.row, LIGHT_BLOCK_PX
            )
    return polygons_of(shapely.union_all(pieces))


def _outlines(mask: NDArray, col: int, row: int, step_px: int) -> list[shapely.Polygon]:
    found = features.shapes(
        mask, mask.view(bool), transform=Affine(step_px, 0, col, 0, step_px, row)
    )
    return [shapely.geometry.shape(outline) for outline, _ in found]
