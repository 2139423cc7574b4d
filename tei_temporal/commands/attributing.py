"""`--attribute`: the fields that are asked for, and their suggestions in the results."""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec.structs import replace

from tei_temporal.corpus.documents import Document
from tei_temporal.corpus.fields import Values, cells_of, fields_named
from tei_temporal.dating.attribution import Attributor, learnt_values
from tei_temporal.dating.classifier import LEAST_TEXTS, MOST_VALUES
from tei_temporal.dating.features import Corpus
from tei_temporal.notices import Notice
from tei_temporal.numeric.arrays import Array
from tei_temporal.phrases import count, some
from tei_temporal.results import Attribute, DocumentResult
from tei_temporal.settings import Settings

_OFTEN_NAMED = 0.1  # of the texts


def checked_fields(settings: Settings, documents: Sequence[Document]) -> list[str]:
    """As the documents spell them. One that cannot be learnt is refused before the long work."""
    fields = fields_named(settings.attribute, documents)
    for field, cells in cells_of(fields, documents).items():
        learnt_values(field, Values.of(cells), np.arange(len(cells)))
    return fields


def attributed(
    results: Sequence[DocumentResult],
    read: Array,
    attributors: Mapping[str, Attributor],
    corpus: Corpus,
    texts: Sequence[str],
    explain: Sequence[bool],
) -> list[DocumentResult]:
    """The results with their suggestions. `texts` are of those where `read` is true."""
    found, rows = list(results), np.flatnonzero(read).tolist()
    sets = corpus.duplicates(texts if attributors else [])
    for field, attributor in attributors.items():
        ranked = attributor.candidates(corpus, texts, sets)
        first = {n: v for n, row in enumerate(rows) if (v := ranked[n][0].value) and explain[row]}
        named = attributor.forms(
            corpus, [texts[n] for n in first], sets[[*first]], [*first.values()]
        )
        forms = dict(zip(first, named, strict=True))
        for n, row in enumerate(rows):
            d = found[row]
            found[row] = replace(
                d,
                attributions=d.attributions | {field: ranked[n]},
                attribution_forms=d.attribution_forms | {field: forms.get(n, [])},
            )
    return found


def field_notices(attributes: Mapping[str, Attribute]) -> list[Notice]:
    """The values that are left out, and those that the texts give away."""
    notices = []
    for field, about in attributes.items():
        rare = sorted(about.left_out, key=lambda value: -about.left_out[value])
        if rare:
            message = (
                f"Of {field}, {count(len(rare), 'value')} cannot be suggested: that takes "
                f"{LEAST_TEXTS} different texts, and a place among the {MOST_VALUES} commonest. "
                f"Left out: {some([f'{value} ({about.left_out[value]})' for value in rare], 12)}."
            )
            notices.append(Notice("values-left-out", message))
        if about.several:
            documents = count(about.several, "document")
            message = f"Nothing is learnt from {documents} whose {field} has several values."
            notices.append(Notice("values-left-out", message))
        if about.named >= _OFTEN_NAMED:
            message = (
                f"The {field} is named in the text of {about.named:.0%} of the documents, so it is "
                "easier to tell than for one that does not name it. Names that are marked up can "
                'be left out: --drop "//placeName | //persName | //name".'
            )
            notices.append(Notice("value-in-text", message))
    return notices
