"""How the results were made, in a paragraph to adapt for an article."""

import shlex
from typing import Any

import tomlkit
from msgspec.structs import asdict

from tei_temporal.corpus.levels import levels_label
from tei_temporal.output import accuracy, prose
from tei_temporal.phrases import count, listed, printable, some, years_label
from tei_temporal.results import OtherCollection, Results, Scores
from tei_temporal.settings import MODEL, Settings, having

_FILE = "settings.toml"

_LIBRARIES = {"numpy": "NumPy", "scipy": "SciPy", "scikit-learn": "scikit-learn"}
# Each work under the words by which the paragraph cites it.
_WORKS = {
    "Benjamini and Hochberg": "Benjamini, Y., and Y. Hochberg. 1995. “Controlling the False "
    "Discovery Rate: A Practical and Powerful Approach to Multiple Testing.” Journal of the Royal "
    "Statistical Society B 57.",
    "Boldsen, Agirrezabal and Paggio": "Boldsen, S., M. Agirrezabal and P. Paggio. 2019. "
    "“Identifying Temporal Trends Based on Perplexity and Clustering: Are We Looking at Language "
    "Change?” Proceedings of the 1st International Workshop on Computational Approaches to "
    "Historical Language Change.",
    "Mantel 1967": "Mantel, N. 1967. “The Detection of Disease Clustering and a Generalized "
    "Regression Approach.” Cancer Research 27.",
    "van der Maaten and Hinton": "van der Maaten, L., and G. Hinton. 2008. “Visualizing Data Using "
    "t-SNE.” Journal of Machine Learning Research 9.",
}


# The settings of a run, and how to run it again.


def changed_settings(results: Results) -> list[dict[str, Any]]:
    """Those that are not the defaults, for each way in which documents were read."""
    # Another collection's model brought its own.
    unused = {
        "header",
        *([*having(MODEL), "learn_from", "attribute"] if results.dated_against else []),
    }
    defaults, ways = asdict(Settings()), []
    for settings in [part.settings for part in results.parts] or [results.settings]:
        values = asdict(settings.without_folders()) | {
            "backends": {name: table for name, table in settings.backends.items() if table},
        }
        changed = {k: v for k, v in values.items() if v != defaults[k] and k not in unused}
        ways += [changed] * (changed not in ways)
    return ways


def settings_sentence(results: Results) -> str:
    """For the paragraph of methods, which names the level and the backend itself."""
    ways = [
        "; ".join(
            f"{key} = {_inline(value)}"
            for key, value in changed.items()
            if key not in ("level", "backend", "backends")
        )
        for changed in changed_settings(results)
    ]
    if not any(ways):
        return "All other settings were the defaults."
    listed = " and, for other files, ".join(way or "none" for way in ways)
    return printable(f"The settings that differed from the defaults were: {listed}.")


def recipe(results: Results) -> dict[str, object]:
    """`Recipe` in assets/results.d.ts: the settings files, and the command that reads one."""
    other = results.dated_against
    job = (
        f"date FILES --against {shlex.quote(prose.collection_name(other))}"
        if other
        else "analyse EDITION"
    )
    return {
        "file": _FILE,
        "settings": [tomlkit.dumps(changed) for changed in changed_settings(results)],
        "command": f"tei-temporal {job} --config {_FILE} --out DIR",
        "caution": "These clusters were carried over from an earlier analysis. To get them again, "
        "let DIR be a copy of this results folder. An empty one gives the same dates, but may "
        "give other clusters." * _carried_over(results),
    }


def _carried_over(results: Results) -> bool:
    return any(notice.kind == "earlier-clusters" for notice in results.notices)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + "}"
    return str(tomlkit.item(value).as_string())


# The paragraph.


def methods(results: Results) -> str:
    """The paragraph, for an analysis or for documents dated against another collection."""
    if results.dated_against:
        sentences = _dating_against(results, results.dated_against)
    else:
        sentences = [*_clustering(results), *_dating(results)]
    return " ".join(filter(None, [*sentences, settings_sentence(results)]))


def references(paragraph: str) -> list[str]:
    """The works that the paragraph cites."""
    return [work for citation, work in _WORKS.items() if citation in paragraph]


def _clustering(results: Results) -> list[str]:
    settings, documents = results.settings, len(results.documents)
    of_backend = settings.backends.get(settings.backend, {})
    chosen = ", ".join(f"{key} {value}" for key, value in of_backend.items())
    compared = (
        "every other"
        if len(results.models) == documents
        else f"{len(results.models):,} reference documents, and theirs on it"
    )
    vectors = (
        "perplexities"
        if settings.paper
        else "centred log perplexities, summed over both directions"
    )
    return [
        f"We analysed {_documents_and_program(results)}, following Boldsen, Agirrezabal and "
        "Paggio (2019).",
        _left_out(results),
        f"A character language model ({settings.backend}{'; ' + chosen if chosen else ''}) was "
        f"trained on each document and its perplexity measured on {compared}.",
        f"For perplexities alone, texts over {settings.max_length:,} characters were cut to a "
        f"random passage of {results.passage_length:,}." * bool(settings.max_length),
        "The correlation of perplexity with distance in years (Mantel 1967) was "
        f"{prose.correlation(results.correlation.all)}.",
        f"The documents were grouped into {count(len(results.clusters), 'cluster')} by k-means on "
        f"the principal components of their {vectors}, and mapped with t-SNE (van der Maaten and "
        "Hinton 2008).",
        "The clusters or their numbers were carried over from an earlier analysis."
        * _carried_over(results),
        "Changing forms were tested by permuting documents, at a false discovery rate of 5 % "
        "(Benjamini and Hochberg 1995)." * bool(results.trends),
    ]


def _dating(results: Results) -> list[str]:
    if not any(document.estimate for document in results.documents):
        return []
    training = sum(document.may_train for document in results.documents)
    copies = any(document.has_date and document.copy for document in results.documents)
    return [
        f"Dates were learnt from all {training:,} dated documents"
        f"{' that are not marked as copies or as uncertain' * copies}.",
        *_estimator(results),
        _held_out(accuracy.quotable(results), "dated documents"),
        accuracy.on_own_dates(results.own_error),
    ]


def _dating_against(results: Results, collection: OtherCollection) -> list[str]:
    scores = accuracy.quotable(results)
    return [
        f"We dated {_documents_and_program(results)}.",
        _left_out(results),
        f"Dates were learnt from another collection, {_cited(collection)}.",
        *_estimator(results),
        _held_out(scores, "texts of that collection"),
        "That figure need not hold for texts from elsewhere." * bool(scores),
        accuracy.on_own_dates(results.own_error),
    ]


def _documents_and_program(results: Results) -> str:
    versions = results.versions
    libraries = [f"{name} {versions[key]}" for key, name in _LIBRARIES.items() if key in versions]
    seed = [] if results.dated_against else [f"seed {results.settings.seed}"]
    return (
        f"{count(len(results.documents), 'document')} at "
        f"{levels_label(results.levels or results.settings.levels)} with "
        f"tei-temporal {versions['tei-temporal']} "
        f"({', '.join([*seed, *libraries])})"
    )


_FACTS = {
    "fields": "the fields of the header",
    "stated": "the year that the text states",
    "life": "the lives of its persons",
    "link": "its links to other documents",
    "order": "its place in a chronological order",
    "day": "its weekday or feast",
}


def _left_out(results: Results) -> str:
    settings = results.settings
    parts = f", as were the parts {'; '.join(settings.drop)}" if settings.drop else ""
    kept = f" The parts {'; '.join(settings.keep)} were read as the source." * bool(settings.keep)
    return f"Texts under {count(settings.min_length, 'character')} were left out{parts}.{kept}"


def _estimator(results: Results) -> list[str]:
    kinds = {fact.kind for d in results.documents if d.bounded for fact in d.bounded.facts}
    facts = [words for kind, words in _FACTS.items() if kind in kinds]
    parallels = (
        (
            "Parallels were sought among all dated texts, by the cosine of their 5-grams. "
            "No document's own date entered its estimate."
        )
        + (
            " For a bound or a range, a second estimate was confined to those years."
            * any(document.bounded and document.date for document in results.documents)
        )
        + (f" A second estimate also took account of {listed(facts)}." * bool(facts))
    )
    if results.settings.estimator == "cluster":
        return ["Each estimate is the distribution of years in the document's cluster.", parallels]
    sources = "; ".join(map(_cited, results.learnt_from))
    # An estimate without `beyond` is of the method that had no such step.
    knows_beyond = any(d.estimate.beyond is not None for d in results.documents if d.estimate)
    kernels = (
        "character 1-, 2-, 3- and 5-grams in each text as written, and of the last three in plain "
        "spelling,"
    )
    if not knows_beyond:
        kernels = "character n-grams in each text, and on its perplexities where they were known,"
    elif results.settings.estimator == "perplexity":
        kernels += " and on its perplexity against other documents,"
    possible = results.settings.possible_years
    return [
        f"Ridge regression on the presence of {kernels} gave curves over the years. These curves "
        "and the years of the nearest dated texts were weighed into one distribution, and its "
        "intervals calibrated, on held-out texts.",
        "The probability of lying beyond the dated years was learnt by withholding the earliest "
        "and the latest dated texts." * knows_beyond,
        f"The texts were taken to lie in {years_label(*possible)}." if possible else "",
        f"Estimates from models of other dated texts were weighed in on the same held-out texts: "
        f"{sources}." * bool(sources),
        "Long texts were also dated in windows, and widened where those differed in period."
        * any(document.periods for document in results.documents),
        f"Suggestions of {some(list(results.attributes))} came from ridge and logistic regression "
        "on 3- and 5-grams and from the nearest texts, without the document's own value."
        * bool(results.attributes),
        "Dating clauses were left out of the wording."
        * any(document.clauses for document in results.documents),
        "The year that a text states was read apart, and entered only a second estimate."
        * any(document.stated for document in results.documents),
        parallels,
    ]


def _cited(collection: OtherCollection) -> str:
    size = f"{count(collection.documents, 'dated text')} of {years_label(*collection.years)}"
    size = "; ".join(filter(None, [collection.credit, size]))
    return f"{', '.join(collection.names)} ({size})" if collection.names else f"with {size}"


def _held_out(scores: Scores | None, tested: str) -> str:
    if scores is None:
        return ""
    spread = (
        "" if scores.mae_se is None else f" (standard error over documents {scores.mae_se:.1f})"
    )
    return (
        f"On {scores.documents:,} {tested}, each held out with all others of its year, "
        f"the mean absolute error was {scores.mae:.1f} years{spread}."
    ) + (
        f" With the texts most like each held out instead, as for a new writer or archive, it was "
        f"{scores.new_writer.mae:.1f}."
        if scores.new_writer
        else ""
    )
