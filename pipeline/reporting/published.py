"""Reading a published point catalogue."""

import re
from pathlib import Path

import pandas as pd

from pipeline.errors import InputError
from pipeline.tables import find_columns, parse_number, plain_name, read_rows

ENDINGS = ("", "deg", "degrees", "dd", "e", "east", "n", "north", "dege", "degn", "360", "180")
COLUMNS = {
    "lon": {
        stem + ending
        for stem in ("lon", "long", "longitude", "lng", "eastlongitude", "centerlon")
        for ending in ENDINGS
    },
    "lat": {stem + ending for stem in ("lat", "latitude", "centerlat") for ending in ENDINGS},
}


def read_points(path: Path, lon: str | None, lat: str | None, west_positive: bool) -> pd.DataFrame:
    """Read a CSV file's points as a table of line, lon and lat.

    Columns are found by their usual names, unless `lon` and `lat` name them.
    """
    rows = read_rows(path)
    wanted = COLUMNS | {
        key: {plain_name(name)} for key, name in (("lon", lon), ("lat", lat)) if name
    }
    headers = ((index, find_columns(cells, wanted)) for index, (_, cells) in enumerate(rows[:100]))
    start, columns = next(
        ((index, found) for index, found in headers if len(found) == len(wanted)), (0, {})
    )
    if not columns:
        raise InputError(
            f"{path}: has no longitude and latitude columns. Name them with --lon and --lat."
        )
    if re.search(r"(?i)west|\bW\b", title := rows[start][1][columns["lon"]]) and not west_positive:
        raise InputError(
            f"{path}: the column {title!r} seems to be west-positive. Give --west-positive."
        )
    points = []
    for line, cells in rows[start + 1 :]:
        if cells == rows[start][1]:
            continue
        where, padded = f"{path}, line {line}", [*cells, *[""] * max(columns.values())]
        x, y = (parse_number(padded[columns[key]], where) for key in ("lon", "lat"))
        if not (-180 <= x <= 360 and -90 <= y <= 90):
            raise InputError(
                f"{where}: longitude {x:g}, latitude {y:g} is no place."
                " Give degrees, and check --lon and --lat."
            )
        points.append((line, -x if west_positive else x, y))
    return pd.DataFrame(points, columns=["line", "lon", "lat"], dtype=float)
