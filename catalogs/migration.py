"""Bringing a GeoPackage of an earlier format up to date. Each format has only added fields."""

from catalogs import styles
from catalogs.geopackage import GeoPackage, written
from catalogs.schema import FORMAT_VERSION, INVENTORY_LAYERS, Layer

COLUMN_TYPES = {str: ("TEXT",), float: ("REAL", "DOUBLE"), int: ("INTEGER",), bool: ("BOOLEAN",)}


def migrate(file: GeoPackage) -> None:
    """Give a file that is open for writing the fields and styles that it lacks."""
    if file.metadata["format_version"] == FORMAT_VERSION:
        return
    for layer in INVENTORY_LAYERS:
        if recorded := file.column_defaults(written(layer)):
            for name in (name for name in layer.fields if name not in recorded):
                file.sql.execute(f'ALTER TABLE {written(layer)} ADD COLUMN "{name}"')
                _add_field(file, layer, name)
    if file.has(table := styles.LAYER_STYLES.name):
        fresh = {row["f_table_name"]: row for row in styles.style_rows()}
        ours = file.rows(table, "update_time = ?", styles.NEVER_SAVED)
        file.update(table, {row["fid"]: fresh.get(row["f_table_name"], row) for row in ours})
    file.set_metadata("format_version", FORMAT_VERSION)


def _add_field(file: GeoPackage, layer: Layer, name: str) -> None:
    """A column of the user's with this name becomes the field, or makes way if it cannot."""
    types = COLUMN_TYPES[layer.fields[name]]
    columns = dict(file.sql.execute("SELECT name, type FROM pragma_table_info(?)", (layer.name,)))
    for own in (own for own in columns if own.lower() == name):
        if own == name and columns[own].upper().startswith(types):
            return
        aside = f"own_{own}"
        while aside.lower() in map(str.lower, columns):
            aside = f"own_{aside}"
        file.sql.execute(f'ALTER TABLE {layer.name} RENAME COLUMN "{own}" TO "{aside}"')
        file.tell(f"your column `{own}` is now `{aside}`")
    if columns:
        file.sql.execute(f'ALTER TABLE {layer.name} ADD COLUMN "{name}" {types[0]}')
