"""Which part of a document is its source, and what speaks against a kind of block being so."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

from tei_temporal.phrases import count
from tei_temporal.tei.survey import cues
from tei_temporal.tei.survey.parts import OF_THE_SOURCE, Part, Parted

DECISIVE = 3  # a label or the language is enough; any other sign needs a second
_LABELS = {"editorial": -9.0, "perhaps": -1.5, "section": -1.5, "": 0.0, "source": 1.0}
_MOSTLY = 0.6
_REGULAR = 0.25  # of the documents; a rarer block may be a passage that the source quotes
_SHORTEST_SOURCE = 40  # characters
_DIGITS_USUAL = 1600  # from about this year, writers give the year in digits themselves

Sign = Literal["label", "language", "markup", "spelling", "year", "numbers", "vocabulary"]


@dataclass(frozen=True)
class Verdict:
    """The signs that some blocks are the editor's, each with its weight and in words."""

    weights: dict[Sign, float]
    reasons: list[str]
    doubts: list[str]  # what keeps even heavy signs from deciding
    takes_source: bool

    @property
    def weight(self) -> float:
        """The sum of the signs."""
        return sum(self.weights.values())

    @property
    def decided(self) -> bool:
        """Whether the blocks may be dropped without asking."""
        return self.weight >= DECISIVE and not self.doubts and not self.takes_source


class Judge:
    """Compares blocks with the part of their own document that is likeliest to be source."""

    def __init__(self, documents: Sequence[Parted]) -> None:
        self.documents = documents
        self.owner = {part: document for document in documents for part in document.parts}
        self.scores = {part: _score(part, document) for part, document in self.owner.items()}
        self.sources = {document: self._source_of(document) for document in documents}
        self._holders = Counter(w for part in self.sources.values() for w in set(part.words))
        self._shared: dict[Part, int] = {}

    def source_beside(self, part: Part) -> Part:
        """The likeliest source in the part's document; perhaps the part itself."""
        return self.sources[self.owner[part]]

    def margin(self, part: Part) -> float:
        """How much less like a source the part is than the likeliest."""
        return self.scores[self.source_beside(part)] - self.scores[part]

    def is_only_editorial(self, document: Parted) -> bool:
        """Whether the editor prints no source here, as where a summary stands for a lost text."""
        return all(
            part.label == "editorial"
            and not part.old
            and not part.marked
            and _language_score(part, document, part.language) < 0
            for part in document.parts
        )

    def verdict(self, blocks: Sequence[Sequence[Part]], named: bool) -> Verdict:
        """`blocks` are what one XPath selects: by their `named` kind, or else by place or words."""
        parts = [part for block in blocks for part in block]
        compared = [p for p in parts if self.source_beside(p).label != "editorial"]
        if not compared:
            return Verdict({}, [], [], takes_source=True)
        sources = list(dict.fromkeys(map(self.source_beside, compared)))
        language = _language_of(compared)
        found = self._signs(compared, sources, language)
        weights = {sign: weight for sign, (weight, _) in found.items()}
        return Verdict(
            weights,
            [reason for _, reason in found.values()],
            self._doubts(compared, sources, language, weights, named),
            any(self._holds_source(block, weights, named) for block in blocks),
        )

    def _source_of(self, document: Parted) -> Part:
        body = [p for p in document.parts if p.name != "head"] or document.parts
        own = [p for p in body if p.label != "editorial"] or body
        least = min(_SHORTEST_SOURCE, max(len(p.text) for p in own))
        return max(
            (p for p in own if len(p.text) >= least), key=lambda p: (self.scores[p], len(p.text))
        )

    def _signs(
        self, parts: list[Part], sources: list[Part], language: str
    ) -> dict[Sign, tuple[float, str]]:
        found: dict[Sign, tuple[float, str]] = {}
        if all(part.label == "editorial" for part in parts):
            found["label"] = 4, "Their label is a word for an editor's or an archive's text."
        elif _share(parts, lambda p: p.label in ("editorial", "perhaps")) >= _MOSTLY:
            found["label"] = 1.5, "Blocks so named are often the editor's."
        gaps = {part: self._language_gap(part, language) for part in parts}
        if _share(parts, lambda part: gaps[part] > 0) >= _MOSTLY:
            weight = fmean(gap for gap in gaps.values() if gap > 0)
            found["language"] = round(weight, 1), self._languages(sources, language)
        rate = sum(p.marks for p in sources) / sum(len(p.text) for p in sources)
        if _share(sources, lambda p: p.marked) >= _MOSTLY and sum(
            p.marks for p in parts
        ) <= 0.1 * rate * sum(len(p.text) for p in parts):
            long_enough = _share(parts, lambda p: rate * len(p.text) >= 3) >= _MOSTLY
            reason = "They lack the line breaks and other markup of transcription that stays."
            found["markup"] = 2 if long_enough else 1, reason
        if _share(sources, lambda p: p.old) >= _MOSTLY and not _is_old(parts, language):
            found["spelling"] = 2, "They lack the old letters and spellings of what stays."
        dated = {self.owner[part] for part in parts if part.has_year}
        if len(dated) >= max(0.2 * len(sources), 3 * sum(p.has_year for p in sources)):
            early = all((document.year or 0) < _DIGITS_USUAL for document in dated)
            reason = f"In {count(len(dated), 'document')} they give its year, or a far later one, "
            found["year"] = 2 if early else 1, reason + "in digits."
        elif _share(parts, _has_digits) >= _MOSTLY and _share(sources, _has_digits) < 0.2:
            found["numbers"] = 1, "They have numbers in digits, which the text that stays lacks."
        if "language" not in found and self._likeness(parts) < 0.5 * self._likeness(sources):
            found["vocabulary"] = 1, "Few of their words occur in the other documents' texts."
        if _share(parts, lambda p: p.label == "section" and len(p.words) < 8) >= _MOSTLY:
            # An author's "Chapter 2" differs from the running text in all the other ways.
            return {sign: found[sign] for sign in found if sign in ("language", "year")}
        return found

    def _language_gap(self, part: Part, usual: str) -> float:
        """A block too short to show its language is taken to have that of its kind."""
        source, document = self.source_beside(part), self.owner[part]
        language = part.language or (usual if len(part.words) < 25 else "")
        if not language or language == source.language:
            return 0
        if not source.language and not cues.is_prose(source.text):
            return 0
        ours = _language_score(source, document, source.language)
        return ours - _language_score(part, document, language)

    def _languages(self, sources: list[Part], language: str) -> str:
        theirs = _language_of(sources)
        stated = Counter(self.owner[source].stated for source in sources).most_common(1)[0][0]
        return (
            f"They read as {cues.shown(language)}, and "
            f"what stays {'as ' + cues.shown(theirs) if theirs else 'does not'}."
            + (f" The document's language is given as {cues.shown(stated)}." if stated else "")
        )

    def _likeness(self, parts: Sequence[Part]) -> float:
        """The share of their words that the source of another document has too."""
        for part in parts:
            if part not in self._shared:
                own = set(self.source_beside(part).words)
                self._shared[part] = sum(self._holders[w] > (w in own) for w in part.words)
        total = sum(len(part.words) for part in parts)
        return sum(self._shared[part] for part in parts) / total if total else 0

    def _doubts(
        self,
        parts: list[Part],
        sources: list[Part],
        language: str,
        signs: dict[Sign, float],
        named: bool,
    ) -> list[str]:
        labelled = signs.get("label", 0) >= DECISIVE
        small = sum(len(p.text) for p in self._kept(parts)) < 0.1 * sum(len(p.text) for p in parts)
        contrary = _share(parts, lambda p: self._language_gap(p, language) <= -DECISIVE)
        old = _is_old(parts, language)
        late = any((self.owner[p].year or 0) >= _DIGITS_USUAL for p in parts)
        quoted = not named or late or cues.is_ancient(language)  # no editor's prose is
        doubts = {
            "But they keep to the document's language better than what would stay.": (
                contrary >= _MOSTLY
            ),
            "But very little would stay.": small and not (labelled and "language" in signs),
            "But they have old letters or spellings themselves.": old and not labelled,
            "But they are transcribed as closely as what stays.": (
                not labelled and _share(parts, lambda p: p.scribal > 0 and p.marked) >= _MOSTLY
            ),
            "But they are in the source's language.": (
                not labelled and cues.is_ancient(language) and language == _language_of(sources)
            ),
            "But few documents have them, so the source may be quoting.": (
                not labelled and quoted and len(sources) < _REGULAR * len(self.documents)
            ),
            "But a dateline is the writer's own.": any(p.name == "dateline" for p in parts)
            and all(p.name == "dateline" for p in parts),
        }
        return [doubt for doubt, holds in doubts.items() if holds]

    def _kept(self, parts: list[Part]) -> list[Part]:
        gone = set(parts)
        return [p for d in {self.owner[p] for p in parts} for p in d.parts if p not in gone]

    def _holds_source(self, block: Sequence[Part], signs: Collection[Sign], named: bool) -> bool:
        """One block is enough to refuse the XPath, however well it fits the others."""
        if self.source_beside(block[0]) in block:
            return not self.is_only_editorial(self.owner[block[0]])
        # A translation that is named as one block may well quote a line of the source.
        return _share(block, lambda p: self._is_like_source(p, signs, named)) > 0.3 * named

    def _is_like_source(self, part: Part, signs: Collection[Sign], named: bool) -> bool:
        """Whether it has the very trait that its kind is held to lack."""
        if part.label == "editorial" or self.margin(part) >= DECISIVE:
            return False
        source = self.source_beside(part)
        alike = len(self.documents) > 2 and self._likeness([part]) >= 0.8 * self._likeness([source])
        if part.name in OF_THE_SOURCE and not named:
            return "language" not in signs or alike
        return (
            ("language" in signs and bool(part.language) and part.language == source.language)
            or ("markup" in signs and part.marked)
            or ("spelling" in signs and part.old)
            or (not part.language and alike and len(part.words) > 3 and not part.has_year)
            or (not named and self.margin(part) <= 0 and len(part.text) >= 100)
        )


def _score(part: Part, document: Parted) -> float:
    """How much like a source the part is. Only differences within a document mean anything."""
    language = _language_score(part, document, part.language)
    return _LABELS[part.label] + language + 2 * part.marked + 2 * part.old - part.has_year


def _language_score(part: Part, document: Parted, language: str) -> float:
    if not language:
        return 0
    stated, year = document.stated, document.year
    # A modern language in `langUsage` or on `text` may be the editor's, so it needs support.
    trusted = bool(stated) and (
        document.described
        or cues.is_ancient(stated)
        or any(p.old and cues.are_kin(p.language, stated) for p in document.parts)
        or (
            (year or 0) >= _DIGITS_USUAL
            and bool(document.editors)
            and not cues.are_kin(stated, document.editors)
        )
    )
    if stated and cues.are_kin(stated, language):
        # Under a header that names Middle High German, German may be the source or its summary.
        return 1.5 if not trusted else 3 if stated == language or part.old else 1
    if cues.is_ancient(language):
        return -1 if trusted else 3 if (year or 0) < _DIGITS_USUAL + 50 else 1
    if trusted:
        return -3
    too_modern = year is not None and year < _DIGITS_USUAL - 100
    return 0 if part.old else -1.5 * (too_modern + cues.are_kin(language, document.editors))


def _share(parts: Sequence[Part], holds: Callable[[Part], bool]) -> float:
    """Of their text."""
    return sum(len(p.text) for p in parts if holds(p)) / sum(len(p.text) for p in parts)


def _language_of(parts: Sequence[Part]) -> str:
    """That of most of their text, or else what their words show when put together."""
    lengths: Counter[str] = Counter()
    for part in parts:
        lengths[part.language] += len(part.text)
    words = [word for part in parts[:200] for word in part.words[:100]]
    return lengths.most_common(1)[0][0] or cues.guess_language(words)


def _is_old(parts: Sequence[Part], language: str) -> bool:
    text = " ".join(part.text[:500] for part in parts[:200])
    return cues.looks_old(text, cues.words_of(text), language)


def _has_digits(part: Part) -> bool:
    return any(map(str.isdigit, part.text))
