"""Layers that the user has written back in another coordinate system than their file's."""

from dataclasses import dataclass
from functools import lru_cache, partial

import numpy as np
import pyproj
import shapely

from catalogs.frames import Frame

Shapes = list[bytes | None]
"""Geometries as WKB."""


@dataclass(frozen=True)
class Reprojection:
    """Undoes what the user's GIS did, by the same library, and does it to new rows."""

    layer_to_file: pyproj.Transformer

    @staticmethod
    @lru_cache(maxsize=32)
    def between(layer_wkt: str, frame: Frame) -> "Reprojection | None":
        """None if the layer's coordinates are the frame's. Raises `ProjError` for another body."""
        layers, files = pyproj.CRS(layer_wkt), pyproj.CRS(frame.portable_wkt())
        if layers.ellipsoid is None or layers.equals(files, ignore_axis_order=True):
            return None
        if layers.is_geographic and files.is_geographic and Frame.of(layers).body.is_earth:
            return None  # a trip through GeoJSON or KML calls any degrees WGS 84
        return Reprojection(pyproj.Transformer.from_crs(layers, files, always_xy=True))

    def to_file(self, shapes: Shapes) -> Shapes:
        """The layer's geometries in the file's coordinates."""
        return self._transform(shapes, "FORWARD")

    def to_layer(self, shapes: Shapes) -> Shapes:
        """Geometries in the file's coordinates, in those of the layer."""
        return self._transform(shapes, "INVERSE")

    def _transform(self, shapes: Shapes, direction: str) -> Shapes:
        transform = partial(self.layer_to_file.transform, direction=direction)
        moved = shapely.transform(
            shapely.from_wkb(np.array(shapes, object)),
            lambda x, y: transform(x.tolist(), y.tolist()),
            interleaved=False,
        )
        return shapely.to_wkb(moved, byte_order=1).tolist()
