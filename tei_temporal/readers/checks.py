"""The reader contract as small named checks, for any test runner."""

import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec

from tei_temporal.errors import TeiTemporalError
from tei_temporal.readers.contract import (
    START_BYTES,
    Reader,
    SourceFile,
    check_declaration,
    texts_of,
)

ReaderCheck = Callable[[Reader, Path], None]  # the path is of a copy, alone in its folder

_OTHER_XML = (
    b'<?xml version="1.0"?>\n<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader/><text><body>'
    b"<p>an invented page, in alto and cei</p></body></text></TEI>",
    b'<?xml version="1.0"?>\n<TEI.2><teiHeader/><text/></TEI.2>',
    b'<?xml version="1.0"?>\n<invented xmlns="urn:example:invented"/>',
)


def check_claims_its_sample(reader: Reader, sample: Path) -> None:
    """By its suffix and its first bytes."""
    start = sample.read_bytes()[:START_BYTES]
    if not (sample.name.lower().endswith(reader.suffixes) and reader.claims(start)):
        raise AssertionError(f"it must claim its sample {sample.name}")


def check_leaves_other_xml_alone(reader: Reader, sample: Path) -> None:
    """A reader of XML is asked about every file of every TEI edition."""
    if sample.suffix.lower() == ".xml" and any(map(reader.claims, _OTHER_XML)):
        raise AssertionError("it must not claim TEI, nor XML of other formats")


def check_gives_texts(reader: Reader, sample: Path) -> None:
    """At least one that is not empty, and with every field of the right type."""
    try:
        texts = texts_of(reader, SourceFile(sample))
    except (msgspec.ValidationError, TypeError) as error:
        raise AssertionError(f"read must give Text objects with sound values: {error}") from error
    if not any(text.text for text in texts):
        raise AssertionError(f"it must find a text in its sample {sample.name}")


def check_repeatable(reader: Reader, sample: Path) -> None:
    """One object reads all files, so it may keep nothing from one to the next."""
    if texts_of(reader, SourceFile(sample)) != texts_of(reader, SourceFile(sample)):
        raise AssertionError("reading a file twice must give the same texts")


def check_writes_nothing(reader: Reader, sample: Path) -> None:
    """Neither to the file nor beside it."""
    before = sample.read_bytes()
    texts_of(reader, SourceFile(sample))
    if list(sample.parent.iterdir()) != [sample] or sample.read_bytes() != before:
        raise AssertionError("it must write nothing")


def check_damage_is_explained(reader: Reader, sample: Path) -> None:
    """A file that is empty, cut short or garbled is declined, read, or refused with a message."""
    data = sample.read_bytes()
    half = data[: len(data) // 2]
    for damaged in (b"", half, half + bytes(range(256)), b"\xff" + data[::-1]):
        sample.write_bytes(damaged)
        try:
            if reader.claims(damaged[:START_BYTES]):
                texts_of(reader, SourceFile(sample))
        except TeiTemporalError:
            continue
        except Exception as error:
            raise AssertionError(f"a damaged file must raise FileError, not {error!r}") from error


CHECKS: tuple[ReaderCheck, ...] = (
    check_claims_its_sample,
    check_leaves_other_xml_alone,
    check_gives_texts,
    check_repeatable,
    check_writes_nothing,
    check_damage_is_explained,
)


def check_reader(
    reader: Reader, sample: str | Path, checks: Iterable[ReaderCheck] = CHECKS
) -> None:
    """Raise AssertionError, naming the promise, if the reader breaks the contract on a sample."""
    try:
        check_declaration(reader, {})
    except (AttributeError, TypeError, ValueError) as error:
        raise AssertionError(str(error)) from error
    for check in checks:
        with tempfile.TemporaryDirectory() as folder:
            check(reader, Path(shutil.copyfile(sample, Path(folder, Path(sample).name))))
