"""The hook for backends. It only announces them; the behaviour lives on them."""

from collections.abc import Iterable
from typing import Any

from tei_temporal.backends.contract import Backend
from tei_temporal.discovery import hookimpl, hookspec

__all__ = ["GROUP", "hookimpl"]

GROUP = "tei_temporal"  # of entry points


@hookspec
def tei_temporal_backends() -> Iterable[Backend[Any]]:
    """Return the plugin's backends. Keep the call light: import torch and the like on use."""
    raise NotImplementedError
