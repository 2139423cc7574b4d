"""What an unfinished merge leaves in a file, which may well be sound XML all the same."""

import re

from tei_temporal.errors import FileError
from tei_temporal.tei.write.scanning import line_at

# Git's markers have seven signs. An XML editor may have indented or escaped them since.
_MARKER = re.compile(
    r"""(?<![^\r\n\ufeff])[ \t]*+
    (?: (?:<{7}|>{7}|\|{7}|(?:&lt;){7}|(?:&gt;){7}) (?![^ \t\r\n])
      | ={7} [ \t]*+ (?![^\r\n]) )""",
    re.VERBOSE,
)
_SIGNS = [sign * 7 for sign in ("<", ">", "|", "=", "&lt;", "&gt;")]


class UnfinishedMerge(FileError):
    """Unlike other faults of a file, this one fails the command that meets it."""


def check_merged(text: str) -> None:
    """Raise UnfinishedMerge at the first conflict marker, be it in text, a comment or a tag."""
    if any(signs in text for signs in _SIGNS) and (marker := _MARKER.search(text)):
        raise UnfinishedMerge(
            "it has a merge conflict marker. Choose between the two versions, and delete the "
            "marker lines. If this line is meant, give it one sign more or less.",
            line_at(text, marker.start()),
        )
