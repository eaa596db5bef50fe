"""QGIS styles, stored in the GeoPackage so that its layers open ready to review."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from catalogs import schema
from catalogs.schema import Layer

LAYER_STYLES = Layer(
    "layer_styles",
    None,
    ("f_table_name",),
    dict.fromkeys(("f_table_catalog", "f_table_schema", "f_table_name", "f_geometry_column"), str)
    | dict.fromkeys(
        ("styleName", "styleQML", "styleSLD", "description", "owner", "ui", "update_time"), str
    )
    | {"useAsDefault": bool},
)
VERDICT_COLOURS = {  # Okabe and Ito's, which colour-blind readers can tell apart
    schema.UNREVIEWED: "240,228,66,255",
    schema.CONFIRMED: "0,200,145,255",
    schema.REJECTED: "213,94,0,255",
    schema.UNSURE: "204,121,167,255",
}
DENSITY_COLOURS = ("255,255,212", "254,217,142", "254,153,41", "217,95,14", "153,52,4")
SYMBOL_CLASSES = {"marker": "SimpleMarker", "line": "SimpleLine", "fill": "SimpleFill"}


def _ring(colour: str, size_mm: float) -> dict[str, str]:
    """Open, so that the boulder shows."""
    return {
        "name": "circle",
        "color": "0,0,0,0",
        "outline_color": colour,
        "outline_width": "0.5",
        "size": str(size_mm),
    }


def _outline(colour: str, width_mm: float, style: str = "no") -> dict[str, str]:
    return {
        "style": style,
        "color": colour,
        "outline_color": colour,
        "outline_width": str(width_mm),
    }


SYMBOLS = {
    "boxes": ("fill", _outline("255,255,255,130", 0.15)),
    "tracks": ("line", {"line_color": "86,180,233,200", "line_width": "0.3"}),
    "surveyed": ("fill", _outline("0,114,178,255", 0.5)),
    "unlit": ("fill", _outline("0,114,178,140", 0.1, "b_diagonal")),
    "observations": ("marker", _ring("255,255,255,160", 0.8)),
    "audit_plots": ("fill", _outline("230,159,0,255", 0.7)),
}


def style_row(layer_name: str, qml: Element) -> dict[str, Any]:
    """The row of `layer_styles` that makes a style its layer's default."""
    return {
        "f_table_catalog": "",
        "f_table_schema": "",
        "f_table_name": layer_name,
        "f_geometry_column": "geom",
        "styleName": layer_name,
        "styleQML": tostring(qml, encoding="unicode"),
        "useAsDefault": True,
        "update_time": "2000-01-01T00:00:00Z",  # so that any style the user saves is newer
    }


def style_rows() -> list[dict[str, Any]]:
    """The rows of `layer_styles` for all layers of a catalogue."""
    return [style_row(name, style(name)) for name in (schema.ROCKFALLS.name, *SYMBOLS)]


def density_style(field: str, highest: float) -> Element:
    """The QML that shades the density grid by `field`, from 0 to `highest`."""
    root = Element("qgis", version="3.22.0", styleCategories="Symbology")
    renderer = SubElement(root, "renderer-v2", type="graduatedSymbol", attr=field)
    ranges, symbols = SubElement(renderer, "ranges"), SubElement(renderer, "symbols")
    for index, colour in enumerate(DENSITY_COLOURS):
        low, high = (highest * ((index + end) / len(DENSITY_COLOURS)) ** 2 for end in (0, 1))
        SubElement(
            ranges,
            "range",
            lower=str(low),
            upper=str(high),
            label=f"{low:.3g} to {high:.3g} per km²",
            symbol=str(index),
            render="true",
        )
        _add_symbol(symbols, str(index), "fill", _outline(f"{colour},150", 0.05, "solid"))
    return root


def style(layer_name: str) -> Element:
    """The QML of one layer. Rockfalls are coloured by their review, which gets a drop-down."""
    root = Element("qgis", version="3.22.0", styleCategories="Symbology|Fields|Forms")
    if layer_name in SYMBOLS:
        renderer = SubElement(root, "renderer-v2", type="singleSymbol")
        _add_symbol(SubElement(renderer, "symbols"), "0", *SYMBOLS[layer_name])
        return root

    renderer = SubElement(root, "renderer-v2", type="categorizedSymbol", attr="review")
    categories, symbols = SubElement(renderer, "categories"), SubElement(renderer, "symbols")
    for index, (verdict, colour) in enumerate((VERDICT_COLOURS | {"": "255,255,255,255"}).items()):
        SubElement(
            categories,
            "category",
            value=verdict,
            label=verdict or "other",
            symbol=str(index),
            render="true",
        )
        _add_symbol(symbols, str(index), "marker", _ring(colour, 4.5))
    field = SubElement(SubElement(root, "fieldConfiguration"), "field", name="review")
    config = SubElement(SubElement(field, "editWidget", type="ValueMap"), "config")
    choices = SubElement(
        SubElement(config, "Option", type="Map"), "Option", name="map", type="List"
    )
    for verdict in schema.VERDICTS:
        _add_options(choices, {verdict: verdict})
    # Someone who adds a point has seen a rockfall there.
    SubElement(
        SubElement(root, "defaults"),
        "default",
        field="review",
        expression=f"'{schema.CONFIRMED}'",
        applyOnUpdate="0",
    )
    return root


def _add_symbol(symbols: Element, name: str, kind: str, options: dict[str, str]) -> None:
    symbol = SubElement(symbols, "symbol", type=kind, name=name)
    _add_options(SubElement(symbol, "layer", {"class": SYMBOL_CLASSES[kind]}), options)


def _add_options(parent: Element, options: dict[str, str]) -> None:
    group = SubElement(parent, "Option", type="Map")
    for name, value in options.items():
        SubElement(group, "Option", name=name, type="QString", value=value)
