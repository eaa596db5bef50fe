"""Reading a published point catalogue."""

import re
from pathlib import Path

import pandas as pd

from pipeline.errors import InputError
from pipeline.tables import (
    NumberedRow,
    check_fits_header,
    find_columns,
    only_column,
    parse_number,
    plain_name,
    read_rows,
)

LONGEST_PREAMBLE_ROWS = 100
SUMMARY_ROWS = {"total", "totals", "sum", "mean", "average", "median"}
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
    named = {key: name for key, name in (("lon", lon), ("lat", lat)) if name}
    start, columns = _find_header(path, rows, named)
    header = rows[start][1]
    _check_titles(path, header[columns["lon"]], header[columns["lat"]], west_positive)
    points = []
    for line, cells in rows[start + 1 :]:
        if cells == header or plain_name(cells[0]) in SUMMARY_ROWS:
            continue
        where, padded = f"{path}, line {line}", [*cells, *[""] * max(columns.values())]
        check_fits_header(cells, header, where)
        x, y = (parse_number(padded[columns[key]], where) for key in ("lon", "lat"))
        if not (-180 <= x <= 360 and -90 <= y <= 90):
            raise InputError(
                f"{where}: longitude {x:g}, latitude {y:g} is no place."
                " Give degrees, and check --lon and --lat."
            )
        points.append((line, -x if west_positive else x, y))
    return pd.DataFrame(points, columns=["line", "lon", "lat"], dtype=float)


def _check_titles(path: Path, lon: str, lat: str, west_positive: bool) -> None:
    """Refuse columns whose titles say that they are not what they would be read as."""
    of_lon, of_lat = (set(re.findall(r"[a-z]+", title.lower())) for title in (lon, lat))
    says_west = "west" in lon.lower() or bool(of_lon & {"w", "degw", "lonw"})
    if says_west and not (of_lon & {"negative", "e", "east"} or west_positive):
        raise InputError(
            f"{path}: the column {lon!r} seems to be west-positive. Give --west-positive."
        )
    is_south = of_lat & {"s", "degs", "south"} and not of_lat & {"negative", "n", "north"}
    if is_south or "ographic" in lat.lower() or (of_lon | of_lat) & {"rad", "radians"}:
        raise InputError(
            f"{path}: the columns {lon!r} and {lat!r} are not planetocentric degrees, with north"
            " positive. Convert them first."
        )


def _find_header(
    path: Path, rows: list[NumberedRow], named: dict[str, str]
) -> tuple[int, dict[str, int]]:
    """The header's index among the rows, and its columns. A title given in full means itself."""
    wanted = COLUMNS | {key: {plain_name(name)} for key, name in named.items()}
    for index, (line, cells) in enumerate(rows[:LONGEST_PREAMBLE_ROWS]):
        found, titles = find_columns(cells, wanted), [cell.casefold() for cell in cells]
        for key, name in named.items():
            exact = [n for n, title in enumerate(titles) if title == name.strip().casefold()]
            is_qualified = re.search(r"[(\[]", name)  # "lon (boulder)" is not "lon (image)"
            found[key] = exact or ([] if is_qualified else found.get(key, []))
        if all(found.get(key) for key in wanted):
            where = f"{path}, line {line}"
            return index, {
                key: only_column(found[key], cells, where, f"Give its whole title as --{key}.")
                for key in wanted
            }
    sought = " and ".join(repr(name) for name in named.values()) or "of longitude and latitude"
    raise InputError(f"{path}: has no columns {sought}. Name them with --lon and --lat.")
