"""From findings in pixels to a scene's catalogue in ground metres."""

from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from numpy.typing import NDArray

from catalogs import schema
from catalogs.schema import BOX_FIELDS, Catalog
from catalogs.sphere import area_km2, on_sphere, polygons_of
from models import layout
from pipeline.inference.search import Findings
from pipeline.scenes.footprint import searched_area, unlit_area
from pipeline.scenes.georeference import Georeference, apply
from pipeline.scenes.scene import Scene

if TYPE_CHECKING:
    from pipeline.scenes.elevation import Elevation

SMALLEST_MEASURABLE_PX = 4.0
TRACK_EDGE_PX = 16.0
AS_QGIS_DRAWS_PIXELS = Affine.scale(1, -1)


def moved(shapes: Any, transform: Affine) -> Any:
    return shapely.transform(shapes, lambda x, y: apply(transform, x, y), interleaved=False)


def boxes_in_pixels(scene: Scene, findings: Findings) -> NDArray:
    corners = shapely.bounds(
        moved(shapely.box(*findings.rockfalls[:, layout.BOX].T), scene.view_to_pixels)
    )
    return corners.clip(0, scene.raster.shape[::-1] * 2)


def measure(scene: Scene, findings: Findings, key: str, run: dict[str, str]) -> Catalog:
    """`run` holds the fields of `scenes` that describe the search: model, settings and version."""
    place, to_pixels, rows = scene.place, scene.view_to_pixels, findings.rockfalls
    to_map = place.transform if place else AS_QGIS_DRAWS_PIXELS
    whole = shapely.box(0, 0, *scene.raster.shape[::-1])
    searched = polygons_of(moved(searched_area(findings.coverage), to_pixels).intersection(whole))
    unlit = polygons_of(moved(unlit_area(findings.coverage), to_pixels).intersection(searched))

    boulders = np.column_stack(apply(to_pixels, *rows[:, layout.BOULDER].T))
    boxes = boxes_in_pixels(scene, findings)
    lines = moved(
        np.array([shapely.LineString(t) if len(t) > 1 else None for t in findings.tracks], object),
        to_pixels,
    )
    traced = ~shapely.is_missing(lines)
    edge = searched.boundary
    shapely.prepare(edge)
    rockfalls = pd.DataFrame(boxes, columns=BOX_FIELDS).assign(
        id=np.arange(len(rows)),
        scene=key,
        score=rows[:, layout.SCORE],
        col=boulders[:, 0],
        row=boulders[:, 1],
        diameter_px=rows[:, layout.DIAMETER],
        unresolved=rows[:, layout.DIAMETER] < SMALLEST_MEASURABLE_PX,
        track_leaves_image=pd.Series(
            _reaches(shapely.get_point(lines, -1), searched, edge), dtype=object
        ).where(traced),
        track_length_m=np.nan,
        geometry=moved(shapely.points(boulders), to_map),
    )
    if place:
        rockfalls = rockfalls.assign(**_on_ground(place, to_pixels, rows, boulders, lines))

    shared = rockfalls[["scene", "score"]].assign(rockfall_id=rockfalls["id"])
    tracks = shared.assign(
        length_m=rockfalls["track_length_m"], geometry=moved(lines.copy(), to_map)
    )
    tables = {
        schema.ROCKFALLS.name: rockfalls,
        schema.BOXES.name: shared.assign(geometry=moved(shapely.box(*boxes.T), to_map)),
        schema.TRACKS.name: tracks[traced],
        schema.SURVEYED.name: _area_table(searched, key, place, to_map),
        schema.UNLIT.name: _area_table(unlit, key, place, to_map),
        schema.SCENES.name: pd.DataFrame([describe(scene, key) | run | {"rockfalls": len(rows)}]),
    }
    return Catalog(place.frame if place else None, tables)


def describe(scene: Scene, key: str) -> dict[str, Any]:
    return scene.product() | {
        "scene": key,
        "status": schema.OK if scene.place else schema.UNPLACED,
        "message": "; ".join(scene.notes) or None,
        "height": scene.raster.shape[0],
        "width": scene.raster.shape[1],
        "pixel_size_m": scene.place.pixel_size_m if scene.place else None,
        "path": str(scene.path.absolute()),
        "signature": scene.signature,
        "simulated": scene.is_simulated,
    }


def _reaches(ends: NDArray, area: shapely.Geometry, edge: shapely.Geometry) -> NDArray:
    return shapely.dwithin(edge, ends, TRACK_EDGE_PX) | ~shapely.intersects(area, ends)


def _on_ground(
    place: Georeference, to_pixels: Affine, rows: NDArray, boulders: NDArray, lines: NDArray
) -> dict[str, NDArray]:
    lon, lat = place.lonlat(*boulders.T)
    ahead = np.column_stack(
        apply(to_pixels, *(rows[:, layout.BOULDER] + rows[:, layout.HEADING] / 4).T)
    )
    pixel_m = np.sqrt(np.abs(np.linalg.det(place.ground_steps(boulders)) * to_pixels.determinant))
    points, line = shapely.get_coordinates(lines, return_index=True)
    _, steps = place.between(points[:-1], points[1:])
    lengths = np.bincount(line[1:], steps * (line[1:] == line[:-1]), minlength=len(rows))
    return {
        "lon": lon,
        "lat": lat,
        "diameter_m": rows[:, layout.DIAMETER] * pixel_m,
        "azimuth_deg": place.between(boulders, ahead)[0],
        "track_length_m": np.where(lengths > 0, lengths, np.nan),
    }


def _area_table(
    area: shapely.MultiPolygon, key: str, place: Georeference | None, to_map: Affine
) -> pd.DataFrame:
    if area.is_empty:
        return pd.DataFrame()
    km2 = (
        float(area_km2(on_sphere(np.array([area]), place.lonlat)[0], place.frame.radius_m))
        if place
        else None
    )
    return pd.DataFrame([{"scene": key, "area_km2": km2, "geometry": moved(area, to_map)}])


def add_terrain(catalog: Catalog, elevation: "Elevation") -> None:
    """Fill in what an elevation model tells about each rockfall."""
    if catalog.frame is None:
        return
    rockfalls, tracks, body = catalog[schema.ROCKFALLS], catalog[schema.TRACKS], catalog.frame.body
    here = elevation.sample(
        body, rockfalls["lon"].to_numpy(float), rockfalls["lat"].to_numpy(float)
    )
    starts = shapely.get_coordinates(shapely.get_point(tracks["geometry"].to_numpy(object), -1))
    top = elevation.sample(body, *catalog.frame.to_lonlat(*starts.T))["elevation_m"].set_axis(
        tracks["rockfall_id"]
    )
    catalog.tables[schema.ROCKFALLS.name] = rockfalls.assign(
        elevation_m=here["elevation_m"],
        slope_deg=here["slope_deg"],
        track_drop_m=rockfalls["id"].map(top) - here["elevation_m"],
        downhill_offset_deg=(
            (rockfalls["azimuth_deg"] - here["downhill_deg"] + 180) % 360 - 180
        ).abs(),
    )
