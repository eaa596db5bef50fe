"""Reading a CSV file as people save it."""

import csv
import io
import re
from itertools import islice
from pathlib import Path

from pipeline.errors import InputError

DELIMITERS = (";", "\t", ",", "|")  # the earlier wins a tie, since commas may be decimal ones
SAMPLED_ROWS = 200
NUMBER = re.compile(r"[-+\N{MINUS SIGN}]?(\d+[.,]?\d*|[.,]\d+)([eE][-+]?\d+)?")

NumberedRow = tuple[int, list[str]]
"""A row's line number and its cells."""


def read_text(path: Path) -> str:
    """Read a UTF-8 file, with or without a byte-order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(
            f"{path}: is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, 'CSV UTF-8')."
        ) from error


def read_rows(path: Path) -> list[NumberedRow]:
    """Line number and trimmed cells of each row that is neither blank nor a comment."""
    lines = read_text(path).split("\n")
    text = "\n".join("" if re.match(r"\s*#(\s|$)", line) else line for line in lines)
    delimiter = max(DELIMITERS, key=lambda candidate: _fit(text, candidate))
    # A quote that is never closed takes in this last line too.
    reader = csv.reader(io.StringIO(f"{text}\nend"), delimiter=delimiter, skipinitialspace=True)
    rows, line = [], 1
    try:
        for cells in reader:
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{path}, line {line}: {error}. Look for a quote left open.") from error
    for line, cells in rows:
        is_never_closed = line == rows[-1][0] and cells != ["end"]
        if is_never_closed or _takes_in_rows(cells, delimiter):
            raise InputError(
                f"{path}, line {line}: a quote is left open, and takes in the rows below. Close it."
            )
    trimmed = ((line, [cell.strip() for cell in cells]) for line, cells in rows[:-1])
    return [(line, cells) for line, cells in trimmed if any(cells)]


def _fit(text: str, delimiter: str) -> tuple[int, bool, int]:
    """The right delimiter sets numbers free in the most rows, and makes a header of their width."""
    lines = islice(filter(str.strip, io.StringIO(text)), SAMPLED_ROWS)
    rows = [[cell.strip().strip('"') for cell in line.split(delimiter)] for line in lines]
    numbers = [sum(map(is_number, cells)) for cells in rows]
    data_widths = [len(cells) for cells, count in zip(rows, numbers, strict=True) if count >= 2]
    has_header = any(
        not count and 2 <= len(cells) <= max(data_widths, default=0)
        for cells, count in zip(rows, numbers, strict=True)
    )
    return len(data_widths), has_header, sum(numbers) if data_widths else sum(map(len, rows))


def _takes_in_rows(cells: list[str], delimiter: str) -> bool:
    """A quoted note may run over several lines, but not over lines that are rows themselves."""
    for swallowed in (line for cell in cells for line in cell.split("\n")[1:]):
        parts = [part.strip().strip('"') for part in swallowed.split(delimiter)]
        is_data = sum(map(is_number, parts)) >= 2 or (len(parts) > 2 and not all(parts))
        if is_data and len(parts) >= len(cells) - 1:
            return True
    return False


def check_fits_header(cells: list[str], header: list[str], where: str) -> None:
    """Refuse a row whose numbers run past the header's columns, as decimal commas make them."""
    if len(cells) > len(header) and any(cells[len(header) :]) and is_number(cells[len(header) - 1]):
        raise InputError(
            f"{where}: has more values than the header has columns."
            " Write decimals with a point, or put them in quotes."
        )


def plain_name(title: str) -> str:
    """A column's title without case, units or punctuation."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", title.lower())


def find_columns(cells: list[str], wanted: dict[str, set[str]]) -> dict[str, list[int]]:
    """Where a header has the wanted columns, by any of their plain names."""
    names = list(map(plain_name, cells))
    found = {
        column: [index for index, name in enumerate(names) if name in spellings]
        for column, spellings in wanted.items()
    }
    return {column: positions for column, positions in found.items() if positions}


def only_column(positions: list[int], header: list[str], where: str, remedy: str) -> int:
    """The one position of a column. Two with like titles are refused, never guessed between."""
    if len(positions) > 1:
        first, second = (header[position] for position in positions[:2])
        raise InputError(f"{where}: could mean the column {first!r} or {second!r}. {remedy}")
    return positions[0]


def is_number(cell: str) -> bool:
    """Whether a cell holds one number, with a decimal point or comma."""
    return NUMBER.fullmatch(cell) is not None


def parse_number(cell: str, where: str) -> float:
    """The number in a cell, with a decimal point or comma. `where` names its file and line."""
    if not is_number(cell):
        raise InputError(f"{where}: {cell!r} is not a number. Correct or remove the line.")
    return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
