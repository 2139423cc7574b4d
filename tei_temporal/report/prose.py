"""Results in sentences, for the terminal, the page and an article."""

from tei_temporal.results import Correlation, Results, Scores


def expected_error(scores: Scores | None) -> str:
    """How far off an estimate is likely to be, or that too few documents are dated to say."""
    if scores is None or scores.coverage is None or scores.width is None:
        return "Too few documents are dated to say how large an error to expect."
    return (
        f"For an undated document, expect an error of {scores.mae:.0f} years on average (half are "
        f"within {scores.median:.0f}). The 80 % interval is typically {scores.width['80']:.0f} "
        f"years wide, and held the editor's date in {100 * scores.coverage['80']:.0f} % of tests."
    )


def correlation(found: Correlation) -> str:
    """A phrase such as `r = 0.68 (Mantel p ≤ 0.001)`."""
    if found.r is None:
        return "not measurable with so few documents or years"
    if found.p is None:
        return f"r = {found.r:.2f}"
    return f"r = {found.r:.2f} (Mantel p {'≤' if found.p <= 0.001 else '='} {found.p:.3f})"


def cause(results: Results) -> str:
    """A sentence naming the factors that agree with the clusters beyond chance, if any do."""
    related = [factor for factor in results.factors if factor.verdict == "related"]
    if not related:
        tested = [factor.name for factor in results.factors if factor.verdict == "unrelated"]
        if not tested:
            return "Neither time nor any metadata could be tested against the clusters."
        return (
            f"Nothing that was tested ({', '.join(tested)}) agrees with the clusters beyond chance."
        )
    named = [f"{factor.name} ({factor.score:.2f})" for factor in related]
    rest = f", then with {', '.join(named[1:])}" if named[1:] else ""
    return f"The clusters agree best with {named[0]}{rest}; 0 is chance and 1 a perfect match."


def methods(results: Results) -> str:
    """A paragraph on how these results were made, to adapt for an article. See `REFERENCES`."""
    settings = results.settings
    versions = results.versions
    documents = len(results.documents)
    chosen = ", ".join(
        f"{key} {value}" for key, value in settings.backends[settings.backend].items()
    )
    sentences = [
        f"We analysed {documents:,} documents at the {settings.level} level with tei-temporal "
        f"{versions['tei-temporal']} (seed {settings.seed}; NumPy {versions['numpy']}, SciPy "
        f"{versions['scipy']}, scikit-learn {versions['scikit-learn']}), following Boldsen, "
        f"Agirrezabal and Paggio (2019). Texts under {settings.min_length} characters were "
        "left out",
        f", as were the parts {'; '.join(settings.drop)}. " if settings.drop else ". ",
        f"Texts over {settings.max_length:,} characters were cut to a random passage of "
        f"{results.passage_length:,}. " * bool(settings.max_length),
        f"A character language model ({settings.backend}{'; ' + chosen if chosen else ''}) "
        "was trained on each document and its perplexity measured on ",
        "every other. "
        if len(results.models) == documents
        else f"{len(results.models):,} reference documents, and theirs on it. ",
        "The correlation of perplexity with distance in years (Mantel 1967) was "
        f"{correlation(results.correlation.all)}. ",
        f"The documents were grouped into {len(results.clusters)} clusters by k-means on the "
        "principal components of their ",
        "perplexities"
        if settings.paper
        else "centred log perplexities, summed over both directions",
        ", and mapped with t-SNE (van der Maaten and Hinton 2008). Changing forms were tested by "
        "permuting documents, at a false discovery rate of 5 % (Benjamini and Hochberg 1995).",
    ]
    if scores := results.expected_error:
        sentences += [
            " Dates were estimated from the distribution of years in each document's cluster. "
            if settings.estimator == "cluster"
            else " Dates were estimated by kernel ridge regression on perplexities and character "
            "1- to 5-grams, with intervals calibrated on held-out documents. ",
            "No document's own date entered its estimate. In tenfold cross-validation, with each "
            "year's documents held out together and the last fifth of each tested text removed, "
            f"the mean absolute error was {scores.mae:.1f} years.",
        ]
    return "".join(sentences)


# The works that `methods` cites.
REFERENCES = (
    "Benjamini, Y., and Y. Hochberg. 1995. “Controlling the False Discovery Rate: A Practical and "
    "Powerful Approach to Multiple Testing.” Journal of the Royal Statistical Society B 57.",
    "Boldsen, S., M. Agirrezabal and P. Paggio. 2019. “Identifying Temporal Trends Based on "
    "Perplexity and Clustering: Are We Looking at Language Change?” Proceedings of the 1st "
    "International Workshop on Computational Approaches to Historical Language Change.",
    "Mantel, N. 1967. “The Detection of Disease Clustering and a Generalized Regression "
    "Approach.” Cancer Research 27.",
    "van der Maaten, L., and G. Hinton. 2008. “Visualizing Data Using t-SNE.” Journal of "
    "Machine Learning Research 9.",
)
