"""Looking up a spelling or phrase in an edition, a results folder or a model."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from tei_temporal.analysis import dated_texts
from tei_temporal.compute.runtime import Runtime
from tei_temporal.config import load_settings
from tei_temporal.corpus.documents import ALL_LEVELS, Document, Skipped, glyphs_of, letters_of
from tei_temporal.corpus.languages import language_name
from tei_temporal.corpus.levels import levels_label
from tei_temporal.editions.reading import check_strict, read_edition
from tei_temporal.errors import SettingError, TeiTemporalError
from tei_temporal.evidence import concordance as looking
from tei_temporal.evidence.concordance import Concordance, sought_words
from tei_temporal.notices import Notice
from tei_temporal.phrases import count, sign_name, some, suggest
from tei_temporal.recipes.registry import resolved
from tei_temporal.results import DocumentResult, Results, folder, model_file
from tei_temporal.results.evidence import DatedText, LookUp
from tei_temporal.settings import StrPath
from tei_temporal.stored import load_model, results_or_path
from tei_temporal.tei.glyphs import glyph_symbol

_GLYPH = re.compile("⟨([^⟨⟩]+)⟩")


class _Texts(NamedTuple):
    searched: list[DatedText]
    glyphs: dict[str, str]
    skipped: list[Skipped]
    letters: Mapping[str, str] = {}
    notices: Sequence[Notice] = ()


def look_up(
    source: Results | StrPath,
    form: str,
    *,
    exact: bool = False,
    in_language: str | None = None,
    **options: Any,
) -> LookUp:
    """A spelling or phrase over time, in an edition, an analysis or a model file.

    `*` stands for any letters. Unless it is `exact`, letter forms, case and marks do not matter.
    A glyph may be written by its name, as `⟨name⟩`.
    """
    runtime, options = Runtime.split(options)
    if re.search(r"[\x00-\x08\ud800-\udfff]", form):
        raise SettingError("The form to look up holds bytes that are no text. Type it in UTF-8.")
    if not "".join(sought_words(form)).strip("*"):
        raise SettingError(
            f"'{form}' has no letter to look up, and stops are not searched. Give a word, a "
            "phrase, or part of a word with a star, as in '*bus'."
        )
    source = results_or_path(source if isinstance(source, Results) else resolved(source))
    if isinstance(source, Results):
        texts = _of_results(source, in_language, options)
    elif model_file.is_model(source) or source.suffix == ".model":
        texts = _of_model(source, in_language, options, runtime)
    else:
        texts = _of_edition(source, in_language, options, runtime)
    symbols = {name: symbol for symbol, name in texts.glyphs.items()}
    named = {symbols.get(name) or glyph_symbol(name): name for name in _GLYPH.findall(form)}
    for symbol, name in named.items():
        form = form.replace(f"⟨{name}⟩", symbol)
    concordance = Concordance(texts.searched, texts.letters)
    notices = [*texts.notices, *(() if exact else _unknown_signs(concordance, texts.glyphs))]
    result = looking.look_up(concordance, form, exact).with_notices(notices)
    return replace(result, glyphs=named | texts.glyphs, skipped=texts.skipped)


def _unknown_signs(concordance: Concordance, glyphs: Mapping[str, str]) -> Iterator[Notice]:
    if signs := [sign_name(sign, glyphs) for sign in concordance.unknown_signs()]:
        yield Notice(
            "evidence-limited",
            f"The letters of {count(len(signs), 'sign')} are not known: {some(signs)}. A word with "
            "one is found only by that sign or a star. Give each a standard mapping in the "
            "charDecl.",
        )


def _of_edition(
    path: Path, language: str | None, options: Mapping[str, Any], runtime: Runtime
) -> _Texts:
    settings = load_settings(path, options)
    if options.get("level") and settings.level == ALL_LEVELS:
        raise SettingError("A form is looked up at one level. Name it with --level.")
    edition = read_edition(path, replace(settings, level=settings.one_level), runtime)
    check_strict(edition, runtime)
    documents = edition.documents
    if not documents:
        raise TeiTemporalError(f"{path} gave no text at the {edition.level} level.")
    dated = dated_texts.of_documents(documents, [d.text for d in documents])
    unread = [notice for notice in edition.notices if notice.kind == "files-passed-over"]
    searched = _in_language(dated, documents, language)
    return _Texts(searched, glyphs_of(documents), edition.skipped, letters_of(documents), unread)


def _of_results(results: Results, language: str | None, options: Mapping[str, Any]) -> _Texts:
    _refuse(options, "Results hold their texts as they were read")
    # A document without the main level has the spellings of another one.
    pairs = zip(results.documents, folder.stored_texts(results), strict=True)
    kept = [(d, text) for d, text in pairs if results.dated_against or d.cluster]
    documents = [d for d, _ in kept]
    dated = dated_texts.of_documents(documents, [text for _, text in kept])
    return _Texts(_in_language(dated, documents, language), results.glyphs, [], results.letters)


def _of_model(
    path: Path, language: str | None, options: Mapping[str, Any], runtime: Runtime
) -> _Texts:
    other = {**options, "level": None, "in_language": language}
    _refuse(other, "A model holds its texts as they were read, and not their languages")
    pool = load_model(path, runtime)
    level = options.get("level") and load_settings(path, options).one_level
    learnt = pool.at([level] if level else [])
    if learnt is None:
        raise SettingError(
            f"{path} was learnt at {levels_label(pool.levels.names)}. Choose with --level."
        )
    if not learnt.corpus.twins.texts:
        raise TeiTemporalError(
            f"{path} was trained --without-texts, so it has none to search. Name the collection "
            "itself."
        )
    return _Texts(dated_texts.of_model(learnt), {}, [])


def _refuse(options: Mapping[str, Any], reason: str) -> None:
    for name in (name for name, value in options.items() if value is not None):
        flag = name.replace("_", "-")
        raise SettingError(f"{reason}. For --{flag}, look the form up in the edition itself.")


def _in_language(
    texts: list[DatedText], documents: Sequence[Document | DocumentResult], language: str | None
) -> list[DatedText]:
    """The language goes by its code or its name."""
    if language is None:
        return texts
    names = {code: language_name(code).lower() for code in {d.language for d in documents}}
    codes = {code for code, name in names.items() if language.lower() in (code.lower(), name)}
    if not codes:
        raise SettingError(f"No text is in '{language}'. {suggest(language, {*names.values()})}")
    return [text for text, d in zip(texts, documents, strict=True) if d.language in codes]
