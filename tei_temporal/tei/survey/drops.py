"""Proposals to leave out translations, summaries, lists of witnesses and archive notes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tei_temporal.corpus.documents import Document
from tei_temporal.phrases import count, some
from tei_temporal.results.proposals import Choice, Proposal
from tei_temporal.tei.names import Element
from tei_temporal.tei.survey import cues
from tei_temporal.tei.survey.parts import Part, Parted, parted
from tei_temporal.tei.survey.selectors import Basis, Selector, by_words, path_to, selectors_of
from tei_temporal.tei.survey.signs import DECISIVE, Judge, Verdict
from tei_temporal.tei.survey.trial import Trial, excerpt
from tei_temporal.tei.xpath import elements, is_absolute

_MOST_SELECTORS = 60  # of each basis
_MOST_CHOICES = 4
_ROUNDS = 3
_NOTABLE = 0.05  # of the documents; rarer blocks are not worth a question
_CAUTIONS = {
    Basis.PLACE: "The blocks are told by their place, so run init again after adding files.",
    Basis.MARKUP: "The blocks are told by their markup, so run init again after adding files.",
    Basis.WORDS: "Only their words tell the blocks apart. Giving them a type would be safer.",
}


@dataclass(frozen=True)
class _Kind:
    """The blocks that one XPath selects in the sample."""

    selector: Selector
    parts: frozenset[Part]
    verdict: Verdict

    @property
    def length(self) -> int:
        return sum(len(part.text) for part in self.parts)


def propose_drop(trial: Trial, declined: Sequence[Proposal]) -> Proposal | None:
    """The next kind of block to leave out; when none is left, a question about the doubtful."""
    if any(not proposal.decided for proposal in declined):
        return None
    refused = [path for proposal in declined for path in proposal.choices[0].settings["drop"]]
    harmed: set[str] = set()
    unsafe: set[str] = set()
    while True:
        judge = Judge(parted(trial.sample(harmed), trial))
        if not judge.documents:
            return None
        spared = {part for path in refused for block in _blocks(path, judge) for part in block}
        kinds = [kind for kind in _kinds(judge) if kind.parts.isdisjoint(spared)]
        decided = [k for k in kinds if k.verdict.decided and k.selector.xpath not in unsafe]
        if not decided or len(unsafe) >= _ROUNDS:
            # Whoever keeps a translation has not said that the source is in doubt.
            open_kinds = [k for k in kinds if not (declined and k.verdict.takes_source)]
            return _question(open_kinds, judge, trial, spared)
        kind = min(decided, key=lambda k: (k.selector.basis, -k.length, len(k.selector.xpath)))
        after = trial.tried({"drop": [kind.selector.xpath]})
        # Documents outside the sample that fare badly join it, and the choice is made again.
        suspects = _suspects(kind, judge, trial.documents, after)
        if suspects and len(harmed) < _ROUNDS * _MOST_SELECTORS:
            harmed |= set(suspects[:_MOST_SELECTORS])
        elif not suspects and (choice := _choice(kind, judge, trial, after)):
            caution = _CAUTIONS.get(kind.selector.basis)
            return Proposal(
                topic="blocks",
                summary=f"The blocks {kind.selector.xpath} are not the source.",
                evidence=[*kind.verdict.reasons, *([caution] if caution else [])],
                decided=True,
                choices=[choice],
            )
        else:
            unsafe.add(kind.selector.xpath)


def _kinds(judge: Judge) -> list[_Kind]:
    """One for each different set of blocks, under its plainest XPath."""
    found: dict[frozenset[Part], _Kind] = {}
    for selector in sorted(_selectors(judge), key=lambda s: (s.basis, len(s.xpath), s.xpath)):
        blocks = _blocks(selector.xpath, judge)
        parts = frozenset(part for block in blocks for part in block)
        if parts and parts not in found:
            verdict = judge.verdict(blocks, named=selector.basis == Basis.NAME)
            found[parts] = _Kind(selector, parts, verdict)
    return list(found.values())


def _selectors(judge: Judge) -> Iterator[Selector]:
    """The commonest of each basis. One that fits a single block, as an id does, is no kind."""
    counts: Counter[Selector] = Counter()
    labelled: set[Selector] = set()
    paths: dict[str, tuple[list[Element], list[Element]]] = defaultdict(lambda: ([], []))
    for document in judge.documents:
        unit = document.placed.unit.element
        for block, parts in _by_block(document).items():
            own = set(selectors_of(block, unit)) if len(parts) < len(document.parts) else set()
            counts.update(own)
            if all(part.label == "editorial" for part in parts):
                labelled |= {selector for selector in own if selector.basis == Basis.NAME}
            length = sum(len(p.text) for p in parts if p.name != "head")
            foreign = sum(len(p.text) for p in parts if p.language and judge.margin(p) >= DECISIVE)
            paths[path_to(block, unit)][0 if own and foreign >= 0.9 * length > 0 else 1].append(
                block
            )
    least = min(2, len(judge.documents))
    ranked = sorted(counts, key=lambda s: (s not in labelled, -counts[s], len(s.xpath), s.xpath))
    for basis in Basis:
        usable = [s for s in ranked if s.basis == basis and (counts[s] >= least or s in labelled)]
        yield from [s for s in usable if s in labelled][:_MOST_SELECTORS]
        yield from [s for s in usable if s not in labelled][:_MOST_SELECTORS]
    for path, (unwanted, wanted) in paths.items():
        if unwanted and (selector := by_words(path, unwanted, wanted)):
            yield selector


def _by_block(document: Parted) -> dict[Element, list[Part]]:
    found = defaultdict(list)
    for part in document.parts:
        for block in part.chain:
            found[block].append(part)
    return found


def _blocks(xpath: str, judge: Judge) -> list[list[Part]]:
    """The parts of each outermost element that the XPath selects."""
    selected: dict[Element, set[Element]] = {}
    blocks: dict[tuple[Parted, Element], list[Part]] = defaultdict(list)
    for document in judge.documents:
        start = document.placed.tree if is_absolute(xpath) else document.placed.unit.element
        if start not in selected:
            selected[start] = set(elements(xpath, start))
        for part in document.parts if selected[start] else ():
            around = (*part.chain[0].iterancestors(), *part.chain)
            if (block := next((e for e in around if e in selected[start]), None)) is not None:
                blocks[document, block].append(part)
    return list(blocks.values())


def _suspects(
    kind: _Kind, judge: Judge, before: Sequence[Document], after: Sequence[Document]
) -> list[str]:
    """Documents outside the sample that fare unlike those in it: in what stays, or what goes."""
    seen = {document.placed.document.id for document in judge.documents}
    texts = {document.id: document.text for document in after}
    changed = [d for d in before if d.text != texts.get(d.id, "")]
    if all(document.id in seen for document in changed):
        return []

    def outcome(document: Document) -> tuple[bool, str, str]:
        kept = cues.words_of(texts.get(document.id, ""))
        gone = list((Counter(cues.words_of(document.text)) - Counter(kept)).elements())
        if kind.verdict.weights.get("label", 0) >= DECISIVE:
            return len(kept) < 0.1 * len(gone), "", ""
        return len(kept) < 0.1 * len(gone), cues.guess_language(kept), cues.guess_language(gone)

    usual = {outcome(document) for document in changed if document.id in seen}
    return [d.id for d in changed if d.id not in seen and outcome(d) not in usual]


def _choice(kind: _Kind, judge: Judge, trial: Trial, after: Sequence[Document]) -> Choice | None:
    """None if the reader shows that the XPath does nothing, or that it empties a document."""
    texts = {document.id: document.text for document in after}
    changed = [d for d in trial.documents if d.text != texts.get(d.id, "")]
    emptied = [d.id for d in changed if not cues.words_of(texts.get(d.id, ""))]
    without_source = {d.placed.document.id for d in judge.documents if judge.is_only_editorial(d)}
    if not changed or not without_source.issuperset(emptied):
        return None
    least = trial.settings.min_length
    short = [d.id for d in changed if len(texts[d.id]) < least <= len(d.text)]
    share = 1 - sum(map(len, texts.values())) / sum(len(d.text) for d in trial.documents)
    samples = [
        f"Tried on {count(len(trial.documents), 'document')}: it takes {share:.0%} of the text, "
        f"from {len(changed):,} of them."
    ]
    if short:
        samples.append(f"What stays is too short to model in {len(short):,}: {some(short, 3)}.")
    shown = [d for d in judge.documents if not kind.parts.isdisjoint(d.parts)]
    for document in dict.fromkeys([shown[0], shown[len(shown) // 2]]):
        name = document.placed.document.id
        gone = " ".join(part.text for part in document.parts if part in kind.parts)
        samples += [f"{name} keeps {excerpt(texts[name])}", f"{name} loses {excerpt(gone)}"]
    return Choice({"drop": [kind.selector.xpath]}, samples)


def _question(
    kinds: Sequence[_Kind], judge: Judge, trial: Trial, spared: set[Part]
) -> Proposal | None:
    """Blocks that differ from their neighbours, with too little to say which is the source."""
    # An XPath that goes by words is too easily wrong to be offered on weak evidence.
    plain = [kind for kind in kinds if kind.selector.basis != Basis.WORDS]
    doubtful = [kind for kind in plain if _is_doubtful(kind, judge)]
    doubtful.sort(key=lambda k: (k.verdict.takes_source, k.selector.basis, -k.length))
    offered = set(spared)
    choices: list[Choice] = []
    evidence = []
    for kind in doubtful[: 3 * _MOST_CHOICES]:
        if len(choices) < _MOST_CHOICES and kind.parts.isdisjoint(offered):
            xpath = kind.selector.xpath
            if choice := _choice(kind, judge, trial, trial.tried({"drop": [xpath]})):
                offered |= kind.parts
                choices.append(choice)
                if not kind.verdict.takes_source:
                    evidence.append(
                        " ".join([f"{xpath}:", *kind.verdict.reasons, *kind.verdict.doubts])
                    )
    mixed = [d for d in judge.documents if _has_two_languages(d) and offered.isdisjoint(d.parts)]
    if len(mixed) >= 0.25 * len(judge.documents) and mixed:
        names = some([document.placed.document.id for document in mixed], 3)
        evidence.append(
            f"Blocks are in different languages in {names}, and no XPath safely separates them. "
            'If some are translations, give them type="translation" in the files.'
        )
    if not choices and not evidence:
        return None
    return Proposal(
        topic="blocks",
        summary="Some blocks may not be the source, but the evidence does not decide.",
        evidence=evidence or ["They differ in language or vocabulary, and nothing says why."],
        decided=False,
        choices=choices,
    )


def _is_doubtful(kind: _Kind, judge: Judge) -> bool:
    """Either some signs are against the blocks, or they and the rest are two unlike halves."""
    verdict, owners = kind.verdict, {judge.owner[part] for part in kind.parts}
    if len(owners) < _NOTABLE * len(judge.documents):
        return False
    if not verdict.takes_source and (
        verdict.weight >= 2 or {"language", "year"} & {*verdict.weights}
    ):
        return True
    gone = [[p for p in document.parts if p in kind.parts] for document in owners]
    kept = [[p for p in document.parts if p not in kind.parts] for document in owners]
    total = sum(len(part.text) for document in owners for part in document.parts)
    if 2 * len(owners) < len(judge.documents) or not 0.15 < kind.length / total < 0.85:
        return False
    if any(min(map(judge.margin, parts), default=DECISIVE) >= DECISIVE for parts in kept):
        return False  # what would stay is not the source
    ours, theirs = (
        [{word for part in parts for word in part.words} for parts in side] for side in (gone, kept)
    )
    languages = [
        {max(parts, key=lambda part: len(part.text)).language for parts in pair}
        for pair in zip(gone, kept, strict=True)
    ]
    if sum(len(pair - {""}) == 2 for pair in languages) >= 0.6 * len(owners):
        return True
    within = min(_overlap(ours, ours), _overlap(theirs, theirs))
    return len(owners) > 2 and _overlap(ours, theirs) < 0.3 * within


def _overlap(these: Sequence[set[str]], those: Sequence[set[str]]) -> float:
    """The share of words in `these` that `those` have in some other document."""
    holders = Counter(word for words in those for word in words)
    pairs = zip(these, those, strict=True)
    shared = sum(holders[word] > (word in own) for words, own in pairs for word in words)
    return shared / max(1, sum(map(len, these)))


def _has_two_languages(document: Parted) -> bool:
    lengths: Counter[str] = Counter()
    for part in document.parts:
        lengths[part.language] += len(part.text)
    return sum(bool(name) and n > 0.15 * lengths.total() for name, n in lengths.items()) > 1
