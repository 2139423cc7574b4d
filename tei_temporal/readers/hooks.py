"""The hook for readers. It only announces them; the behaviour lives on them."""

from collections.abc import Iterable

from tei_temporal.discovery import hookspec
from tei_temporal.readers.contract import Reader

GROUP = "tei_temporal.readers"  # of entry points; not the backends', which reading need not load


@hookspec
def tei_temporal_readers() -> Iterable[Reader]:
    """Return the plugin's readers. Every run calls this, so import parsers on use."""
    raise NotImplementedError
