"""CSV that a spreadsheet opens as data, never as formulas."""

import pandas as pd

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def to_csv(table: pd.DataFrame) -> bytes:
    """The table as UTF-8 CSV, with the byte-order mark without which Excel garbles accents."""
    safe = table.drop(columns=["geometry", "fid"], errors="ignore")
    texts = safe.select_dtypes(exclude=["number", "bool"])
    safe = safe.assign(**{name: column.map(_as_text) for name, column in texts.items()})
    return (
        safe.rename(columns=_as_text).to_csv(index=False, lineterminator="\r\n").encode("utf-8-sig")
    )


def _as_text(value: object) -> object:
    return (
        f"'{value}"
        if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS)
        else value
    )
