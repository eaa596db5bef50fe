"""From findings in pixels to a scene's catalogue in ground metres."""

from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.schema import BOX_FIELDS, TRACK_ROW_FIELDS, Catalog
from catalogs.sphere import area_km2, on_sphere, polygons_of
from pipeline.inference.findings import Findings
from pipeline.inference.rockfalls import Rockfalls
from pipeline.mapping.footprint import is_evenly_bright, searched_area, unlit_area
from pipeline.mapping.placing import pixel_sizes_m
from pipeline.mapping.track_fields import fields_of_lines, fields_of_pixels
from pipeline.scenes.content import is_only_noise
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points, transform_shapes
from pipeline.tracks.track import Track

SMALLEST_MEASURABLE_PX = 4.0
HEADING_STEP_PX = 0.25


def measure(
    scene: Scene, findings: Findings, tracks: list[Track], key: str, search_record: dict[str, str]
) -> Catalog:
    """Make the tables of a scene's catalogue from its findings, and the track of each rockfall.

    `search_record` holds the fields of `scenes` that say how it was searched.
    """
    found, georeference, to_map = findings.rockfalls, scene.georeference, scene.pixels_to_map
    searched, unlit = _areas_in_pixels(scene, findings)
    boulders, boxes = boulders_in_pixels(scene, found), boxes_in_pixels(scene, found)
    frame = georeference.frame if georeference else None
    lines, pixel_m = _lines_on_map(scene, tracks), pixel_sizes_m(scene, boulders)

    rockfalls = pd.DataFrame(boxes, columns=BOX_FIELDS).assign(
        id=np.arange(len(found)),
        scene=key,
        score=found.score,
        col=boulders[:, 0],
        row=boulders[:, 1],
        diameter_px=found.diameter,
        diameter_m=found.diameter * pixel_m,
        unresolved=found.diameter < SMALLEST_MEASURABLE_PX,
        geometry=transform_shapes(shapely.points(boulders), to_map),
        **(_measures_on_body(scene, found, boulders) if georeference else {}),
        **fields_of_lines(frame, lines),
        **fields_of_pixels(tracks, pixel_m),
    )
    shared = rockfalls[["scene", "score"]].assign(rockfall_id=rockfalls["id"])
    repeated = {own: rockfalls[name] for name, own in TRACK_ROW_FIELDS.items()}
    record = _describe(scene, key) | search_record | {"rockfalls": len(found)}
    tables = {
        schema.ROCKFALLS.name: rockfalls,
        schema.BOXES.name: shared.assign(geometry=transform_shapes(shapely.box(*boxes.T), to_map)),
        schema.TRACKS.name: shared.assign(**repeated, geometry=lines).dropna(subset="geometry"),
        schema.SURVEYED.name: _area_table(searched, key, scene),
        schema.UNLIT.name: _area_table(unlit, key, scene),
        schema.SCENES.name: pd.DataFrame([record]),
    }
    return Catalog(frame, tables)


def boulders_in_pixels(scene: Scene, rockfalls: Rockfalls) -> NDArray:
    """The (rockfalls, 2) boulders found in a scene's view, in the pixels of its file."""
    return np.column_stack(transform_points(scene.view_to_pixels, *rockfalls.boulder.T))


def boxes_in_pixels(scene: Scene, rockfalls: Rockfalls) -> NDArray:
    """The (rockfalls, 4) boxes found in a scene's view, in the pixels of its file."""
    outlines = transform_shapes(shapely.box(*rockfalls.box.T), scene.view_to_pixels)
    return shapely.bounds(outlines).clip(0, scene.raster.shape[::-1] * 2)


def _lines_on_map(scene: Scene, tracks: list[Track]) -> NDArray:
    """A line for each rockfall, or None where no track was traced."""
    size = scene.view.shape[::-1]
    lines = [
        shapely.LineString(track.points.clip(0, size)) if len(track.line) > 1 else None
        for track in tracks
    ]
    return transform_shapes(np.array(lines, object), scene.pixels_to_map @ scene.view_to_pixels)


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


def _measures_on_body(scene: Scene, found: Rockfalls, boulders: NDArray) -> dict[str, NDArray]:
    """The position and heading in degrees. `boulders` are in the pixels of the file."""
    assert scene.georeference
    lon, lat = scene.georeference.lonlat(*boulders.T)
    step = found.boulder + HEADING_STEP_PX * found.heading
    ahead = np.column_stack(transform_points(scene.view_to_pixels, *step.T))
    return {"lon": lon, "lat": lat, "azimuth_deg": scene.georeference.between(boulders, ahead)[0]}


def _area_table(area: shapely.MultiPolygon, key: str, scene: Scene) -> pd.DataFrame:
    if area.is_empty:
        return pd.DataFrame()
    km2 = None
    if georeference := scene.georeference:
        (in_degrees,) = on_sphere(np.array([area]), georeference.lonlat)
        km2 = float(area_km2(in_degrees, georeference.frame.radius_m))
    outline = transform_shapes(area, scene.pixels_to_map)
    return pd.DataFrame([{"scene": key, "area_km2": km2, "geometry": outline}])
