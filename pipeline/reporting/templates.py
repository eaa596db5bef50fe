"""The HTML template of the report."""

import jinja2


def template(package: str, name: str) -> jinja2.Template:
    """The template `name` in a package. Whatever is put into it is shown as text."""
    loader = jinja2.PackageLoader(package, ".")
    return jinja2.Environment(loader=loader, autoescape=True).get_template(name)
