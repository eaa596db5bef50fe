"""From findings in pixels to a scene's catalogue in ground metres."""

from typing import Any

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from numpy.typing import NDArray

from catalogs import schema
from catalogs.schema import BOX_FIELDS, Catalog
from catalogs.sphere import area_km2, on_sphere, polygons_of
from pipeline.inference.findings import Findings
from pipeline.inference.rockfalls import Rockfalls
from pipeline.mapping.footprint import is_evenly_bright, searched_area, unlit_area
from pipeline.scenes.content import is_only_noise
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points, transform_shapes
from pipeline.tracks.following import tracing_levels

SMALLEST_MEASURABLE_PX = 4.0
TRACK_EDGE_PX = 16.0  # of its level: a trace that ends this near the edge of the data leaves it
HEADING_STEP_PX = 0.25


def measure(
    scene: Scene, findings: Findings, traces: list[NDArray], key: str, search_record: dict[str, str]
) -> Catalog:
    """Make the tables of a scene's catalogue from its findings, and the trace of each rockfall.

    `search_record` holds the fields of `scenes` that say how it was searched.
    """
    found, georeference, to_map = findings.rockfalls, scene.georeference, scene.pixels_to_map
    searched, unlit = _areas_in_pixels(scene, findings)
    boulders, boxes = boulders_in_pixels(scene, found), boxes_in_pixels(scene, found)
    lines = _tracks_in_pixels(scene, traces)
    traced = ~shapely.is_missing(lines)

    rockfalls = pd.DataFrame(boxes, columns=BOX_FIELDS).assign(
        id=np.arange(len(found)),
        scene=key,
        score=found.score,
        col=boulders[:, 0],
        row=boulders[:, 1],
        diameter_px=found.diameter,
        unresolved=found.diameter < SMALLEST_MEASURABLE_PX,
        track_leaves_image=pd.Series(_leaves(lines, found, searched), dtype=object).where(traced),
        track_length_m=np.nan,
        geometry=transform_shapes(shapely.points(boulders), to_map),
    )
    if georeference:
        in_metres = _measures_on_body(georeference, scene.view_to_pixels, found, boulders, lines)
        rockfalls = rockfalls.assign(**in_metres)

    shared = rockfalls[["scene", "score"]].assign(rockfall_id=rockfalls["id"])
    tracks = shared.assign(
        length_m=rockfalls["track_length_m"], geometry=transform_shapes(lines.copy(), to_map)
    )
    record = _describe(scene, key) | search_record | {"rockfalls": len(found)}
    tables = {
        schema.ROCKFALLS.name: rockfalls,
        schema.BOXES.name: shared.assign(geometry=transform_shapes(shapely.box(*boxes.T), to_map)),
        schema.TRACKS.name: tracks[traced],
        schema.SURVEYED.name: _area_table(searched, key, scene),
        schema.UNLIT.name: _area_table(unlit, key, scene),
        schema.SCENES.name: pd.DataFrame([record]),
    }
    return Catalog(georeference.frame if georeference else None, tables)


def boulders_in_pixels(scene: Scene, rockfalls: Rockfalls) -> NDArray:
    """The (rockfalls, 2) boulders found in a scene's view, in the pixels of its file."""
    return np.column_stack(transform_points(scene.view_to_pixels, *rockfalls.boulder.T))


def boxes_in_pixels(scene: Scene, rockfalls: Rockfalls) -> NDArray:
    """The (rockfalls, 4) boxes found in a scene's view, in the pixels of its file."""
    outlines = transform_shapes(shapely.box(*rockfalls.box.T), scene.view_to_pixels)
    return shapely.bounds(outlines).clip(0, scene.raster.shape[::-1] * 2)


def _tracks_in_pixels(scene: Scene, traces: list[NDArray]) -> NDArray:
    """A line for each rockfall, or None where no track was traced."""
    size = scene.view.shape[::-1]
    lines = [
        shapely.LineString(points.clip(0, size)) if len(points) > 1 else None for points in traces
    ]
    return transform_shapes(np.array(lines, object), scene.view_to_pixels)


def _areas_in_pixels(
    scene: Scene, findings: Findings
) -> tuple[shapely.MultiPolygon, shapely.MultiPolygon]:
    """The area that was searched, and the unlit part of it."""
    searched, unlit = (
        transform_shapes(area(findings.coverage), scene.view_to_pixels)
        for area in (searched_area, unlit_area)
    )
    searched = polygons_of(searched.intersection(shapely.box(0, 0, *scene.raster.shape[::-1])))
    if not len(findings.rockfalls) and is_evenly_bright(findings.coverage) and is_only_noise(scene):
        unlit = searched  # with no lit ground to compare with, its level tells nothing
    return searched, polygons_of(unlit.intersection(searched))


def _describe(scene: Scene, key: str) -> dict[str, Any]:
    return scene.product() | {
        "scene": key,
        "status": schema.OK if scene.georeference else schema.NOT_GEOREFERENCED,
        "message": "; ".join(scene.notes) or None,
        "height": scene.raster.shape[0],
        "width": scene.raster.shape[1],
        "pixel_size_m": scene.georeference.pixel_size_m if scene.georeference else None,
        "path": str(scene.path.absolute()),
        "signature": scene.signature,
        "simulated": scene.is_simulated,
    }


def _leaves(lines: NDArray, found: Rockfalls, searched: shapely.Geometry) -> NDArray:
    upper_ends, edge = shapely.get_point(lines, -1), searched.boundary
    shapely.prepare(edge)
    near_px = TRACK_EDGE_PX * 2 ** tracing_levels(found.diameter)
    is_at_edge = shapely.dwithin(edge, upper_ends, near_px)
    return is_at_edge | ~shapely.intersects(searched, upper_ends)


def _measures_on_body(
    georeference: Georeference,
    view_to_pixels: Affine,
    found: Rockfalls,
    boulders: NDArray,
    lines: NDArray,
) -> dict[str, NDArray]:
    """The fields in degrees and metres. `boulders` and `lines` are in the pixels of the file."""
    lon, lat = georeference.lonlat(*boulders.T)
    ahead = transform_points(view_to_pixels, *(found.boulder + HEADING_STEP_PX * found.heading).T)
    pixel_m2 = np.linalg.det(georeference.ground_steps(boulders)) * view_to_pixels.determinant
    points, line = shapely.get_coordinates(lines, return_index=True)
    _, steps_m = georeference.between(points[:-1], points[1:])
    lengths_m = np.bincount(line[1:], steps_m * (line[1:] == line[:-1]), minlength=len(found))
    return {
        "lon": lon,
        "lat": lat,
        "diameter_m": found.diameter * np.sqrt(np.abs(pixel_m2)),
        "azimuth_deg": georeference.between(boulders, np.column_stack(ahead))[0],
        "track_length_m": np.where(lengths_m > 0, lengths_m, np.nan),
    }


def _area_table(area: shapely.MultiPolygon, key: str, scene: Scene) -> pd.DataFrame:
    if area.is_empty:
        return pd.DataFrame()
    km2 = None
    if georeference := scene.georeference:
        (in_degrees,) = on_sphere(np.array([area]), georeference.lonlat)
        km2 = float(area_km2(in_degrees, georeference.frame.radius_m))
    outline = transform_shapes(area, scene.pixels_to_map)
    return pd.DataFrame([{"scene": key, "area_km2": km2, "geometry": outline}])
