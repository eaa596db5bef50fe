"""QGIS styles, stored in the GeoPackage so that its layers open ready to review."""

from typing import Any
from xml.etree.ElementTree import Element, SubElement, tostring

from catalogs import schema
from catalogs.schema import Layer
from catalogs.track_terms import DOUBTFUL_BELOW, MOTIONS, SOURCE, TRACK_ENDS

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
NEVER_SAVED = "2000-01-01T00:00:00Z"  # so that any style the user saves is newer
QGIS_NULL = "{2839923C-8B7D-419E-B84B-CA2FE9B80EC7}"
_AT_SOURCE = f"lower(trim(coalesce(track_end, ''))) = '{SOURCE}'"
_IS_DOUBTFUL = f"coalesce(confidence, 1) < {DOUBTFUL_BELOW}"
TRACK_RULES = {  # by label: the filter, and the line's colour, width in millimetres and style
    "to its source": (_AT_SOURCE, "0,200,145,230", 0.5, "solid"),
    "part of a track": (f"NOT ({_AT_SOURCE} OR {_IS_DOUBTFUL})", "86,180,233,200", 0.3, "solid"),
    "doubtful": (f"{_IS_DOUBTFUL} AND NOT ({_AT_SOURCE})", "230,159,0,220", 0.3, "dash"),
}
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
    "surveyed": ("fill", _outline("0,114,178,255", 0.5)),
    "unlit": ("fill", _outline("0,114,178,140", 0.1, "b_diagonal")),
    "observations": ("marker", _ring("255,255,255,160", 0.8)),
    "audit_plots": ("fill", _outline("230,159,0,255", 0.7)),
    "training_plots": ("fill", _outline("204,121,167,255", 0.7)),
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
        "update_time": NEVER_SAVED,
    }


def style_rows() -> list[dict[str, Any]]:
    """The rows of `layer_styles` for all layers of a catalogue."""
    return [
        style_row(name, style(name))
        for name in (schema.ROCKFALLS.name, schema.TRACKS.name, *SYMBOLS)
    ]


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
    """The QML of one layer."""
    root = Element("qgis", version="3.22.0", styleCategories="Symbology|Fields|Forms")
    if layer_name == schema.ROCKFALLS.name:
        _style_rockfalls(root)
    elif layer_name == schema.TRACKS.name:
        _style_tracks(root)
    else:
        renderer = SubElement(root, "renderer-v2", type="singleSymbol")
        _add_symbol(SubElement(renderer, "symbols"), "0", *SYMBOLS[layer_name])
    return root


def _style_rockfalls(root: Element) -> None:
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
    _add_drop_downs(root, review=schema.VERDICTS, track_end=TRACK_ENDS, track_motion=MOTIONS)
    # Someone who adds a point has seen a rockfall there.
    SubElement(
        SubElement(root, "defaults"),
        "default",
        field="review",
        expression=f"'{schema.CONFIRMED}'",
        applyOnUpdate="0",
    )


def _style_tracks(root: Element) -> None:
    renderer = SubElement(root, "renderer-v2", type="RuleRenderer")
    rules, symbols = SubElement(renderer, "rules", key="tracks"), SubElement(renderer, "symbols")
    for index, (label, (condition, colour, width_mm, dashes)) in enumerate(TRACK_RULES.items()):
        SubElement(rules, "rule", key=label, label=label, filter=condition, symbol=str(index))
        line = {"line_color": colour, "line_width": str(width_mm), "line_style": dashes}
        _add_symbol(symbols, str(index), "line", line)
    _add_drop_downs(root, track_end=TRACK_ENDS)


def _add_drop_downs(root: Element, **choices: tuple[str, ...]) -> None:
    fields = SubElement(root, "fieldConfiguration")
    for name, values in choices.items():
        widget = SubElement(SubElement(fields, "field", name=name), "editWidget", type="ValueMap")
        options = SubElement(SubElement(widget, "config"), "Option", type="Map")
        listed = SubElement(options, "Option", name="map", type="List")
        if name != "review":  # or a form would fill an empty field with the first choice
            _add_options(listed, {"": QGIS_NULL})
        for value in values:
            _add_options(listed, {value: value})


def _add_symbol(symbols: Element, name: str, kind: str, options: dict[str, str]) -> None:
    symbol = SubElement(symbols, "symbol", type=kind, name=name)
    _add_options(SubElement(symbol, "layer", {"class": SYMBOL_CLASSES[kind]}), options)


def _add_options(parent: Element, options: dict[str, str]) -> None:
    group = SubElement(parent, "Option", type="Map")
    for name, value in options.items():
        SubElement(group, "Option", name=name, type="QString", value=value)
