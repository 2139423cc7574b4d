"""Fetching a recipe's files. This is the only place where the program asks a public server."""

import zipfile
from pathlib import Path, PurePosixPath

import requests

from tei_temporal.errors import TeiTemporalError
from tei_temporal.recipes.contract import Recipe, checksum
from tei_temporal.settings import Progress

_SECONDS = 120  # of silence; a forge packs a large archive before it answers
_MOST_GROWTH, _MOST_UNPACKED = 4, 40  # times the stated size
_MEGABYTE = 10**6


def downloaded(recipe: Recipe, scratch: Path, progress: Progress) -> Path:
    """The recipe's folder, checked, within the folder `scratch`, which the caller clears away."""
    archive, folder = scratch / "archive.zip", scratch / "files"
    try:
        _download(recipe, archive, progress)
        _unpack(recipe, archive, folder, progress)
        archive.unlink()
        if checksum(folder, recipe.suffix) != recipe.checksum:
            raise ValueError("its files are not those that the recipe names")
    except Exception as error:  # on bad bytes, zipfile raises errors of almost any type
        raise TeiTemporalError(
            f"The download of {recipe.url} failed, and nothing was kept: {_cause(error)}. Try "
            "again, or get the files in another way and name their folder with --from."
        ) from None
    return folder


def _download(recipe: Recipe, archive: Path, progress: Progress) -> None:
    expected = recipe.megabytes * _MEGABYTE
    session = requests.Session()
    # The user's proxy and certificates hold, but no password is sent from their .netrc.
    surroundings = session.merge_environment_settings(recipe.url, {}, True, None, None)
    session.trust_env = False
    with session, session.get(recipe.url, timeout=_SECONDS, **surroundings) as answer:
        answer.raise_for_status()
        total = int(answer.headers.get("Content-Length", expected))
        with archive.open("wb") as file:
            for chunk in answer.iter_content(_MEGABYTE):
                file.write(chunk)
                if file.tell() > _MOST_GROWTH * expected:
                    raise ValueError(f"it is far larger than {recipe.megabytes:,} MB")
                progress("Downloading", min(file.tell(), total), total)


def _unpack(recipe: Recipe, archive: Path, folder: Path, progress: Progress) -> None:
    with zipfile.ZipFile(archive) as packed:
        wanted = []
        for member in packed.infolist():
            path = PurePosixPath(member.filename.partition("/")[2])
            if path.is_relative_to(recipe.folder) and member.filename.endswith(recipe.suffix):
                member.filename = path.relative_to(recipe.folder).as_posix()
                wanted.append(member)
        if sum(m.file_size for m in wanted) > _MOST_UNPACKED * recipe.megabytes * _MEGABYTE:
            raise ValueError("it unpacks to far more than it should")
        for done, member in enumerate(wanted, 1):
            packed.extract(member, folder)  # which makes no link, and never leaves the folder
            progress("Unpacking", done, len(wanted))


def _cause(error: Exception) -> str:
    """The library's own words on a connection run to several lines."""
    if isinstance(error, requests.HTTPError) and error.response is not None:
        return f"the server answered {error.response.status_code} {error.response.reason}"
    if isinstance(error, requests.RequestException):
        return "the server cannot be reached, or the connection broke"
    return str(getattr(error, "strerror", None) or error).rstrip(".")
