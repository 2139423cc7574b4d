"""Warnings that a job returns. Programs go by a warning's kind; its wording may change."""

from collections.abc import Iterable
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

NoticeKind = Literal[
    # The reading
    "level-chosen",
    "level-resembled",
    "levels-identical",
    "pooling-advised",
    "abbreviations-unmarked",
    "partial-level",
    "idle-xpath",
    "include",
    "languages",
    "brackets",
    "duplicates",
    "editorial-blocks",
    "root-language",
    "file-name",
    "pages-joined",
    "files-passed-over",
    "settings-proposed",
    # The dates
    "year-in-text",
    "lone-bounds",
    "unreadable-date",
    "dates-disagree",
    "printed-date",
    "uncertain-date",
    "accepted-date",
    "accepted-date-changed",
    "fact-unused",
    "facts-conflict",
    # The catalogue
    "row-without-document",
    "ambiguous-row",
    "document-without-row",
    "catalogue-without-dates",
    "catalogue-columns",
    "catalogue-value",
    "fields-left-out",
    # The analysis
    "references",
    "fewer-clusters",
    "earlier-clusters",
    "fresh-clusters",
    "too-few-dates",
    "outlying-date",
    "weak-estimates",
    "levels-compared",
    "levels-pooled",
    "level-left-out",
    "without-main-level",
    "split-left-out",
    "sample-tested",
    "cache",
    "file-kept",
    "values-left-out",
    "value-in-text",
    # Models, and other collections
    "model-settings",
    "source-skipped",
    "sources-untested",
    "other-conventions",
    "unlike-reference",
    "signs-levelled",
    "evidence-limited",
    # Annotating and stripping
    "stale",
    "no-header",
    "edited-annotation",
    "file-gone",
    "left-alone",
    "unwritable",
    # Accepting
    "unknown-editor",
    "date-narrowed",
    # Results of format 1 stored the wording alone.
    "unspecified",
]


class Notice(Struct, frozen=True):
    """One warning: a kind for programs, and a message for people."""

    kind: NoticeKind
    message: str


class Warned(Struct, frozen=True, kw_only=True):
    """A result with warnings. `warnings` holds the message of each of the `notices`."""

    warnings: list[str] = []
    notices: list[Notice] = []

    def with_notices(self, notices: Iterable[Notice]) -> Self:
        """A copy with these notices in place of its own."""
        notices = list(notices)
        return replace(self, notices=notices, warnings=[notice.message for notice in notices])
