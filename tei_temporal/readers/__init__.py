"""What the author of a reader needs. docs/plugins.md walks through it."""

from tei_temporal.corpus.text import join_words
from tei_temporal.errors import FileError
from tei_temporal.plugins import hookimpl
from tei_temporal.readers.checks import CHECKS, check_reader
from tei_temporal.readers.contract import Reader, SourceFile, Text, root_name

__all__ = [
    "CHECKS",
    "FileError",
    "Reader",
    "SourceFile",
    "Text",
    "check_reader",
    "hookimpl",
    "join_words",
    "root_name",
]
