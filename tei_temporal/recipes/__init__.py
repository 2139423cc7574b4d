"""What a plugin needs to add a known collection. See docs/plugins.md."""

from tei_temporal.plugins import hookimpl
from tei_temporal.recipes.contract import Recipe, checksum

__all__ = ["Recipe", "checksum", "hookimpl"]
