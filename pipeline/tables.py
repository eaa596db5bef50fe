"""Reading a CSV file as people save it."""

import csv
import io
import re
from pathlib import Path

from pipeline.errors import InputError

DELIMITERS = (";", "\t", ",", "|")


def read_text(path: Path) -> str:
    """Read a UTF-8 file, with or without a byte-order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise InputError(
            f"{path}: is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, 'CSV UTF-8')."
        ) from error


def read_rows(path: Path) -> list[tuple[int, list[str]]]:
    """Line number and trimmed cells of each row that is neither blank nor a comment."""
    text = read_text(path)
    lines = [line for line in text.splitlines() if line.strip()][:200]
    # Decimal commas may be as many as the semicolons, so the first that most lines hold wins.
    delimiter = next(
        (d for d in DELIMITERS if 2 * sum(d in line for line in lines) >= len(lines)), ","
    )
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [cell.strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise InputError(
            f"{path}, line {reader.line_num}: {error}. Save it as plain CSV."
        ) from error
    return [
        (line, cells) for line, cells in rows if any(cells) and not re.match(r"#(\s|$)", cells[0])
    ]


def plain_name(title: str) -> str:
    """A column's title without case, units or punctuation."""
    return re.sub(r"\(.*\)|\[.*\]|[\W_]", "", title.lower())


def find_columns(cells: list[str], wanted: dict[str, set[str]]) -> dict[str, int]:
    """Where a header has the wanted columns, by any of their plain names."""
    names = list(map(plain_name, cells))
    found = {
        column: [i for i, name in enumerate(names) if name in spellings]
        for column, spellings in wanted.items()
    }
    return {column: positions[0] for column, positions in found.items() if positions}


def parse_number(cell: str, where: str) -> float:
    """The number in a cell, with a decimal point or comma. `where` names its file and line."""
    try:
        return float(cell.replace(",", ".").replace("\N{MINUS SIGN}", "-"))
    except ValueError:
        raise InputError(
            f"{where}: {cell!r} is not a number. Correct or remove the line."
        ) from None
