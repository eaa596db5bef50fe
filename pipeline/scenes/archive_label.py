"""The PDS3, PDS4 or ISIS label that describes an archive's image."""

import re
from dataclasses import dataclass
from pathlib import Path

LABEL_BYTES = 200_000


@dataclass(frozen=True)
class ArchiveLabel:
    """The text of a PDS3, PDS4 or ISIS label; empty for a file without one."""

    text: str = ""

    @classmethod
    def read(cls, path: Path | None) -> "ArchiveLabel":
        """Read the label at the start of a file; no file gives an empty label."""
        if path is None:
            return cls()
        with path.open("rb") as file:
            return cls(file.read(LABEL_BYTES).decode("latin-1"))

    def get(self, *keywords: str) -> str | None:
        """The value of the first keyword present, written `KEY = value` or `<key>value</key>`."""
        return next((value for keyword in keywords for value in self._values(keyword)), None)

    def _values(self, keyword: str) -> list[str]:
        key = re.escape(keyword)
        pattern = rf'(?im)^\s*{key}\s*=\s*\(?\s*"?([^"<,\r\n]+)|<(?:\w+:)?{key}\b[^>]*>([^<]+)'
        return [(pvl or xml).strip() for pvl, xml in re.findall(pattern, self.text)]

    def number(self, *keywords: str) -> float | None:
        """The number at the start of what `get` gives, without its unit."""
        match = re.match(r"[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?", self.get(*keywords) or "")
        return float(match[0]) if match else None

    def starting_at(self, *headings: str) -> "ArchiveLabel":
        """The label from the first of these patterns that it holds; all of it if it holds none."""
        matches = (re.search(heading, self.text) for heading in headings)
        return next((ArchiveLabel(self.text[match.start() :]) for match in matches if match), self)

    @property
    def mapping(self) -> "ArchiveLabel":
        """The label from its map projection on, since an earlier part may use the same keywords."""
        return self.starting_at("IMAGE_MAP_PROJECTION", r"(?i)Group\s*=\s*Mapping")

    @property
    def target(self) -> str:
        """The name of the body that was imaged, or an empty text."""
        in_pds4 = re.search(r"<Target_Identification>\s*<name>([^<]+)", self.text)
        return in_pds4[1] if in_pds4 else self.get("TARGET_NAME", "TargetName") or ""

    @property
    def image_shape(self) -> tuple[float | None, float | None]:
        """The rows and columns that a PDS3 label gives its image."""
        image = self.starting_at(r"OBJECT\s*=\s*IMAGE\s")
        return image.number("LINES"), image.number("LINE_SAMPLES")

    @property
    def is_pds4(self) -> bool:
        """Whether this is the XML label of a PDS4 product."""
        return "Product_Observational" in self.text

    @property
    def is_west_positive(self) -> bool:
        """Whether the label's longitudes grow westward."""
        keywords = ("LongitudeDirection", "POSITIVE_LONGITUDE_DIRECTION", "longitude_direction")
        return "west" in (self.mapping.get(*keywords) or "").lower()

    @property
    def image_names(self) -> list[str]:
        """The names of the files that a detached label points at, the likeliest image first."""
        values = (value for key in ("FILE_NAME", "^IMAGE", "^Core") for value in self._values(key))
        names = [Path(value).name for value in values if "." in value]
        return [name for name in names if not name.lower().endswith((".lbl", ".xml", ".txt"))]
