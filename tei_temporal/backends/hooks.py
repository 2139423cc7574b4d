"""The one hook. It only announces backends; the behaviour lives on them."""

from collections.abc import Iterable
from typing import Any

import pluggy

from tei_temporal.backends.contract import Backend

PROJECT = "tei_temporal"  # also the entry-point group

hookspec = pluggy.HookspecMarker(PROJECT)
hookimpl = pluggy.HookimplMarker(PROJECT)


@hookspec
def tei_temporal_backends() -> Iterable[Backend[Any]]:
    """Return the plugin's backends. Keep the call light: import torch and the like on use."""
    raise NotImplementedError
