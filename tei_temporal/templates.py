"""Markup from the templates in `output/assets`. An edition's words stay text in all of them."""

import html
from collections.abc import Callable, Mapping
from importlib.resources import files
from typing import Any

from tei_temporal.phrases import count, excerpt, printable, share_label, xml_safe

_FILTERS = {
    "count": count,
    "excerpt": excerpt,
    "printable": printable,
    "share": share_label,
    "xml_text": lambda text: html.escape(xml_safe(text), quote=False),  # apostrophes stay readable
}


def asset(name: str) -> str:
    """The text of one file."""
    return (files("tei_temporal") / "output" / "assets" / name).read_text(encoding="utf-8")


def render(template: str, filters: Mapping[str, Callable[..., Any]] = {}, /, **values: Any) -> str:
    """Values are escaped unless the template calls them `safe`."""
    from jinja2 import Environment, StrictUndefined  # late, since most runs make no markup

    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {**_FILTERS, **filters}
    return environment.from_string(asset(template)).render(values)
