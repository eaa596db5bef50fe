"""The HTML template of the report."""

import re

import jinja2
import numpy as np
from markupsafe import Markup, escape


def template(package: str, name: str) -> jinja2.Template:
    """The template `name` in a package. Whatever is put into it is shown as text."""
    environment = jinja2.Environment(loader=jinja2.PackageLoader(package, "."), autoescape=True)
    environment.filters |= {"significant": significant, "with_code": with_code}
    return environment.get_template(name)


def significant(value: float, digits: int = 3) -> str:
    """A number to so many significant digits, with no exponent, and whole numbers in full."""
    if abs(value) >= 10**digits:
        return f"{value:.0f}"
    return np.format_float_positional(value, digits, fractional=False, trim="-")


def with_code(message: str) -> Markup:
    """A message for a page, with what it has in backticks set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(message))))
