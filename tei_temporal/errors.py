"""Errors meant for the editor: each says what is wrong, where, and what to do."""

ONE_MODEL = (
    "--against takes one model or results folder. To date by several collections, make one model "
    "of them with `tei-temporal train A B --out MODEL`."
)


class TeiTemporalError(Exception):
    """The job could not be done. The message is complete without a traceback."""


class SettingError(TeiTemporalError):
    """A flag, keyword or configuration key is wrong."""


class FileError(TeiTemporalError):
    """One file cannot be used; the rest of the edition can."""

    def __init__(self, reason: str, line: int | None = None) -> None:
        super().__init__(reason)
        self.line = line
