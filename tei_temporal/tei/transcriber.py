"""The text of an element at one transcription level. docs/reading.md states the rules."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache
from itertools import accumulate, takewhile

from tei_temporal.corpus.documents import (
    Block,
    LeftOut,
    Level,
    MarkedDate,
    Milestone,
    MilestoneKind,
    Omission,
)
from tei_temporal.errors import FileError
from tei_temporal.tei import choices, vocabulary
from tei_temporal.tei.blocks import OUTSIDE, Passed, Rule, kind_of, left_out, omissions
from tei_temporal.tei.choices import (
    BREAK,
    MENOTA,
    NO_READING,
    UNRANKED,
    ByTag,
    Struck,
    struck_out,
    unread_children,
)
from tei_temporal.tei.glyphs import Declared, Glyphs
from tei_temporal.tei.metadata import inherited_language, languages_within
from tei_temporal.tei.names import ROOTS, Element, content, local, name_of
from tei_temporal.tei.transcript import (
    BLOCK,
    CLOSE,
    FIRM,
    GAP,
    JOIN,
    LINE,
    LINE_IN_WORD,
    LINE_JOIN,
    OPEN,
    Transcript,
    is_hyphen,
    marked_hyphen,
    run_together,
)

Handler = Callable[["Transcriber", Element], None]

# By an element's name, or a milestone's unit.
_BEGINS: dict[str, MilestoneKind] = {
    **dict.fromkeys(("pb", "page", "folio"), "page"),
    **dict.fromkeys(("lb", "line"), "line"),
}
_PUNCTUATION = {*".,;:!?·'’\"()"}  # a weak `pc` that is none of these is a hyphen
_KEPT_APART = {
    *vocabulary.SEPARATE,
    *vocabulary.DESCRIPTIONS,
    *"note front back fw figDesc".split(),
}
_MOST_DATES = 10  # at either end of a text, where its own date stands
_INDENTATION = re.compile(r"\A[ \t]*\n\s*|(?<!\s)[ \t]*+\n\s*+\Z")


class Transcriber:
    """Walks one document and gathers its text, with one method for each rule."""

    def __init__(
        self,
        level: Level,
        rules: Mapping[Element, Rule],
        glyphs: dict[str, Declared],
        keep_dates: bool,
    ) -> None:
        self._level, self._rules = level, rules
        self._glyphs = Glyphs(glyphs, spell=level != "facsimile")
        self._handlers = _handlers(level, keep_dates)
        self._ranks = choices.ranks_at(level)
        self._transcript = Transcript(keep_hyphens=level == "facsimile")
        self._parts = self._transcript.parts
        self._in_word = self._in_edition = False
        self._tight = False  # white space is layout
        self._struck: Struck | None = None
        self._languages: dict[Element, str] = {}
        self._watched: Collection[Element] = ()  # those that the hot loop cannot read by itself
        self._unread: dict[Element, set[Element]] = {}
        self._innermost: Element | None = None  # of the blocks that are open
        self._passed: list[Passed] = []
        self._dates: list[tuple[int, Element]] = []  # each with the number of pieces before it
        self._declared = glyphs

    def read(self, roots: Iterable[Element], unread: Iterable[tuple[int, Element]] = ()) -> str:
        """The roots' text on one line, in NFC. Call it once, and before the other methods.

        `unread` are elements around them, each with the number of roots before it.
        """
        roots, starts = list(roots), []
        self._watched = self._languages = languages_within(roots)
        if self._level != "facsimile" and (struck := struck_out(roots)):
            parents = (element.getparent() for element in struck.tails)
            self._struck = struck
            self._watched = {*self._languages, *struck.texts}
            self._watched |= {parent for parent in parents if parent is not None}
        for root in roots:
            starts.append(len(self._parts))
            self._transcript.languages.switch(inherited_language(root))
            self._root(root)
        starts.append(len(self._parts))
        self._passed += [Passed(starts[before], element) for before, element in unread]
        return self._transcript.text()

    def omissions(self) -> list[Omission]:
        """What was left out, in order."""
        passed = sorted(self._passed, key=lambda entry: entry.pieces)
        offsets = self._transcript.offsets(entry.pieces for entry in passed)
        return list(omissions(zip(offsets, passed, strict=True), self._rules))

    def starts(self) -> list[tuple[Element, int]]:
        """Each block, page and line, with its offset in the text."""
        marks = self._transcript.marks
        offsets = self._transcript.offsets(pieces for pieces, _, _ in marks)
        return [(element, offset) for (_, _, element), offset in zip(marks, offsets, strict=True)]

    def left_out(self) -> tuple[LeftOut, ...]:
        """How what was left out divides among the kinds."""
        return left_out(self._passed, self._rules)

    def blocks(self) -> tuple[Block, ...]:
        """How the text that was read divides among the kinds of block."""
        return self._transcript.blocks()

    def milestones(self) -> tuple[Milestone, ...]:
        """Where the pages, lines, hands and blocks of a long text begin."""
        return self._transcript.milestones()

    def marked_dates(self) -> tuple[MarkedDate, ...]:
        """The dates that were left out, with the words around them."""
        dates = self._dates[:_MOST_DATES] + self._dates[_MOST_DATES:][-_MOST_DATES:]
        between = self._transcript.between([pieces for pieces, _ in dates]) if dates else []
        ends = list(accumulate(len(text) + 1 for text in between))
        return tuple(
            MarkedDate(
                " ".join(between[n][-300:].split()[-25:]),
                Transcriber(self._level, self._rules, self._declared, True).read([element]),
                " ".join(between[n + 1][:150].split()[:12]),
                ends[n] / ends[-1],
            )
            for n, (_, element) in enumerate(dates)
        )

    def language_shares(self) -> Counter[str | None]:
        """The characters that were read under each `xml:lang`; None for those under none."""
        return self._transcript.language_shares()

    def glyph_names(self) -> dict[str, str]:
        """The name of each symbol that was put for a glyph."""
        return self._glyphs.names

    def glyph_letters(self) -> dict[str, str]:
        """What the edition says that symbols and private-use signs spell."""
        return self._glyphs.letters

    def _root(self, root: Element) -> None:
        """It is asked for by name, so it is read even if it is a `front` or a `note`."""
        kind = OUTSIDE
        for outer in reversed([*takewhile(_is_in_text, root.iterancestors())]):
            kind = kind_of(outer, kind, True, outer in self._rules)
        self._transcript.kinds.switch(kind)
        self._innermost = root.getparent()
        if (rule := self._rules.get(root)) and not rule.keeps:
            self._pass_over(root)
        elif name_of(root) in vocabulary.LINES:
            self._line(root)
        elif name_of(root) == "include":
            self._include(root)
        else:
            self._block(root)

    def _inline(self, element: Element) -> None:
        """Read the element's content, adding no space of its own."""
        # The hot loop: the reader's speed is this method's.
        if self._watched and element in self._watched:
            return self._inline_watched(element)
        append, tight = self._parts.append, self._tight
        if text := element.text:
            append("".join(text.split()) if tight else text)
        if len(element):
            handlers, rules = self._handlers, self._rules
            for child in element:
                if not rules or child not in rules:
                    handlers[child.tag](self, child)
                else:
                    self._by_rule(child)
                if text := child.tail:
                    append("".join(text.split()) if tight else text)

    def _inline_watched(self, element: Element) -> None:
        """As `_inline`, for an element that has its own language or that a `delSpan` crosses."""
        languages, struck = self._transcript.languages, self._struck
        outer = languages.switch(self._languages.get(element, languages.current))
        texts, tails = (struck.texts, struck.tails) if struck else ((), ())
        self._unless_struck(element.text, element, texts)
        for child in element:
            if struck and struck.covers(child):
                self._unless_struck(child.text, child, texts)
                self._parts.append(BLOCK * (name_of(child) in vocabulary.SEPARATE))
            else:
                self._element(child)
            self._unless_struck(child.tail, child, tails)
        languages.switch(outer)

    def _unless_struck(
        self, text: str | None, bearer: Element, struck: Collection[Element]
    ) -> None:
        if text and bearer in struck:
            self._passed.append(Passed(len(self._parts), bearer, text))
        else:
            self._append(text)

    def _append(self, text: str | None) -> None:
        if text:
            self._parts.append("".join(text.split()) if self._tight else text)

    def _element(self, element: Element) -> None:
        """Read the element as the settings say, or else as its tag does."""
        if element in self._rules:
            self._by_rule(element)
        else:
            self._handlers[element.tag](self, element)

    def _by_rule(self, element: Element) -> None:
        name = name_of(element)
        if not self._rules[element].keeps:
            self._pass_over(element)
        elif name in vocabulary.LINES:
            self._line(element)
        elif name in _KEPT_APART:
            self._block(element)
        else:
            self._inline(element)

    def _pass_over(self, element: Element) -> None:
        """A block that is not read still parts the words around it."""
        self._nothing(element)
        if name_of(element) in vocabulary.SEPARATE:
            self._parts.append(BLOCK)

    def _nothing(self, element: Element) -> None:
        self._passed.append(Passed(len(self._parts), element))

    def _other_level(self, element: Element) -> None:
        pass

    def _space(self, element: Element) -> None:
        self._nothing(element)
        self._append(" ")

    def _date(self, element: Element) -> None:
        """It is no wording, but may state the year."""
        self._space(element)
        self._dates.append((len(self._parts), element))

    def _gap(self, element: Element) -> None:
        self._parts.append(GAP)

    def _mark(self, kind: MilestoneKind, element: Element) -> None:
        self._transcript.marks.append((len(self._parts), kind, element))

    def _hand(self, element: Element) -> None:
        self._mark("hand", element)

    def _break(self, element: Element) -> None:
        self._mark(_BEGINS.get(element.get("unit") or name_of(element), "block"), element)
        if vocabulary.continues_word(element):
            self._parts.append(LINE_JOIN)
        elif self._in_word:
            self._parts.append(LINE_IN_WORD)
        else:
            self._parts.append(FIRM + LINE if element.get("break") == "yes" else LINE)

    def _milestone(self, element: Element) -> None:
        if element.get("break") or element.get("unit") in ("line", "page", "column", "folio"):
            self._break(element)

    def _word(self, element: Element) -> None:
        if self._in_word:
            return self._inline(element)
        join = element.get("join")
        self._in_word = self._tight = True
        self._parts.append(JOIN if join in ("left", "both") else OPEN)
        self._inline(element)
        goes_on = join in ("right", "both") or element.get("part") in ("I", "M")
        self._parts.append(JOIN if goes_on else CLOSE)
        self._in_word = self._tight = False

    def _punctuation(self, element: Element) -> None:
        """It follows the `w` before it without a space, unless `join` says otherwise."""
        parts, join, outer = self._parts, element.get("join"), (self._in_word, self._tight)
        if join and not self._in_word:
            parts.append(JOIN if join in ("left", "both") else OPEN)
        start = len(parts)
        self._in_word = self._tight = True
        self._inline(element)
        self._in_word, self._tight = outer
        if force := element.get("force"):
            if force == "weak" and content(element) not in _PUNCTUATION:
                self._transcript.rewrite(start, marked_hyphen("".join(parts[start:])))
            elif force == "strong":
                parts.append(FIRM)
        if not self._in_word:
            parts.append(JOIN if join in ("right", "both") else CLOSE)

    def _scribal_level(self, element: Element) -> None:
        """In `me:facs` and `me:dipl`, a space within the word is the scribe's."""
        parts = self._parts
        if not self._tight:
            return self._inline(element)
        if not len(element) and not self._watched:
            return parts.append((element.text or "").strip())
        start, self._tight = len(parts), False
        self._inline(element)
        self._tight = True
        raw = "".join(parts[start:])
        if "\n" in raw:  # a new line beside a tag is an XML editor's indentation
            raw = "".join(_INDENTATION.sub("", part) for part in parts[start:])
            self._transcript.rewrite(start, raw.strip())
        elif raw != raw.strip():
            self._transcript.rewrite(start, raw.strip())

    def _segment(self, element: Element) -> None:
        """Below the normalised level, words that the scribe wrote as one are one."""
        if element.get("type") in ("rt", "rp") or self._is_unread(element):
            return self._nothing(element)
        start = len(self._parts)
        self._inline(element)
        if self._level != "normalised" and element.get("type") in ("nb", "enc"):
            self._transcript.rewrite(start, run_together("".join(self._parts[start:])))

    def _name(self, element: Element) -> None:
        if self._in_word:
            return self._inline(element)
        self._parts.append(OPEN)
        self._inline(element)
        self._parts.append(CLOSE)

    def _block(self, element: Element) -> None:
        """Read it between spaces, and note which kind of block its text counts toward."""
        name, kinds, parent = name_of(element), self._transcript.kinds, element.getparent()
        self._mark("page" if name == "surface" else "block", element)
        around = self._innermost, self._in_edition
        kind = kind_of(element, kinds.current, parent is around[0], element in self._rules)
        outer = kinds.switch(kind)
        self._innermost = element
        self._in_edition = self._in_edition or element.get("type", "").lower() == "edition"
        self._parts.append(BLOCK)
        self._inline(element)
        self._parts.append(BLOCK)
        self._innermost, self._in_edition = around
        kinds.switch(outer)

    def _typed_block(self, element: Element) -> None:
        if self._is_unread(element):
            self._pass_over(element)
        else:
            self._block(element)

    def _is_unread(self, element: Element) -> bool:
        """Whether its type, beside those of its siblings, says that it is not the text."""
        kind, parent = element.get("type") or element.get("subtype"), element.getparent()
        if not kind or parent is None:
            return False
        if name_of(element) not in vocabulary.DIVS and not vocabulary.term_of(element):
            return False
        if parent not in self._unread:
            self._unread[parent] = unread_children(parent, self._level)
        return element in self._unread[parent]

    def _line(self, element: Element) -> None:
        if element not in self._rules and self._is_unread(element):
            return self._pass_over(element)
        self._mark("line", element)
        self._parts.append(" ")
        self._inline(element)
        self._parts.append(LINE)

    def _heading(self, element: Element) -> None:
        """One over a part of an edition div is the editor's, as is one that says so."""
        parent = element.getparent()
        over_part = name_of(element) == "head" or (
            parent is not None and name_of(parent) in vocabulary.DIVS
        )
        if (over_part and self._in_edition) or vocabulary.is_editors_heading(element):
            self._pass_over(element)
        else:
            self._block(element)

    def _note(self, element: Element) -> None:
        if vocabulary.AUTHORS.are_in(element.get("type", "")):
            self._block(element)
        else:
            self._nothing(element)

    def _span(self, element: Element) -> None:
        """TEI's `span` is about the text that it points to. One that points to none is HTML's."""
        if any(map(element.get, ("from", "to", "target"))):
            self._nothing(element)
        else:
            self._segment(element)

    def _citation(self, element: Element) -> None:
        """In a `cit` it is the editor's word on where the quotation comes from."""
        parent = element.getparent()
        if parent is not None and name_of(parent) == "cit":
            self._pass_over(element)
        else:
            self._block(element)

    def _choice(self, element: Element) -> None:
        """Read the child that this level prefers, or else the first."""
        best, lowest, ranks = None, NO_READING, self._ranks
        for child in element:
            if (rank := ranks[child.tag]) < lowest:
                best, lowest = child, rank
        if lowest == BREAK:
            for child, rank in choices.across_breaks(element, self._level):
                self._alternative(child, rank)
        elif best is not None:
            self._alternative(best, lowest)

    def _alternative(self, chosen: Element, rank: int) -> None:
        """A reading that was preferred is read, whatever its tag's rule would be elsewhere."""
        if rank > MENOTA and not len(chosen) and not (chosen.text or "").strip():
            chosen = choices.instead_of_empty(chosen)
        if self._rules and chosen in self._rules:
            self._by_rule(chosen)
        elif MENOTA < rank < UNRANKED:
            self._inline(chosen)
        else:
            self._handlers[chosen.tag](self, chosen)

    def _apparatus(self, element: Element) -> None:
        if (reading := choices.apparatus_reading(element)) is not None:
            self._element(reading)
        for variant in element.iterchildren("{*}rdg"):
            if variant is not reading:
                self._nothing(variant)

    def _children(self, element: Element) -> None:
        """Whatever stands between them is layout."""
        for child in element:
            self._element(child)

    def _compound(self, element: Element) -> None:
        """It may lie within a word, and an XML editor may have indented its parts."""
        text = element.text or ""
        indented = "\n" in text and text.isspace() and len(element)
        if indented and not self._watched and not any((e.tail or "").strip() for e in element):
            self._children(element)
        else:
            self._inline(element)

    def _deletion(self, element: Element) -> None:
        """Above the facsimile level, only what still stands is read."""
        if vocabulary.still_stands(element):
            return self._inline(element)
        self._nothing(element)
        for restored in element.iter("{*}restore"):
            if next(restored.iterancestors("{*}del", "{*}restore", "{*}note")) is element:
                self._element(restored)

    def _deletion_span(self, element: Element) -> None:
        if self._struck and element in self._struck.endless:
            raise FileError(
                "a delSpan has no end, so there is no telling what is deleted. Make its spanTo "
                "point to the xml:id of a later element.",
                element.sourceline,
            )

    def _supplied(self, element: Element) -> None:
        """It is read at the normalised level only. Below that, lost text leaves a gap."""
        if self._level == "normalised":
            if not len(element) or not vocabulary.is_supplied_heading(element):
                self._inline(element)
            else:
                self._nothing(element)
        elif vocabulary.was_there(element):
            self._nothing(element)
            self._parts.append(GAP)
        else:
            self._editors_sign(element)

    def _lone_reg(self, element: Element) -> None:
        """Below the normalised level, a `reg` outside a choice is read unless only punctuation."""
        text = content(element) if len(element) else element.text or ""
        if any(map(str.isalnum, text)):
            self._inline(element)
        else:
            self._editors_sign(element)

    def _editors_sign(self, element: Element) -> None:
        """The editor's hyphen is not read, but still tells that the word goes on."""
        self._nothing(element)
        if is_hyphen((element.text or "").strip()):
            self._parts.append(marked_hyphen(""))

    def _reading(self, element: Element) -> None:
        """Read the content or the attribute, whichever this level prefers."""
        if element.attrib and (other := choices.reading_in_attribute(element, self._level)):
            if not (self._struck and element in self._struck.texts):
                self._parts.append(other)
        elif name_of(element) == "reg" and self._level != "normalised":
            self._lone_reg(element)
        elif len(element) > 1 and element.find("{*}ex") is not None:
            self._compound(element)
        else:
            self._inline(element)

    def _formula(self, element: Element) -> None:
        """TeX and MathML are code, not the writer's letters."""
        if element.get("notation") or element.find("{*}math") is not None:
            self._space(element)
        else:
            self._inline(element)

    def _glyph(self, element: Element) -> None:
        if (raw := self._glyphs.raw_text(element)) is None:
            self._inline(element)
        else:
            self._parts.append(raw)

    def _include(self, element: Element) -> None:
        """An include that is still here could not be followed, so text would be missing."""
        raise FileError(
            f"its text is included from {element.get('href')}, which is not a file inside the "
            "edition. Put that file there, or correct the href.",
            element.sourceline,
        )


def _is_in_text(element: Element) -> bool:
    return name_of(element) not in ROOTS


@cache
def _handlers(level: Level, keep_dates: bool) -> ByTag[Handler]:
    """The rule for each tag at this level. An unknown tag is read inline."""
    t, v = Transcriber, vocabulary
    table: dict[str, Handler] = {
        **dict.fromkeys(v.NEVER, t._nothing),
        **dict.fromkeys([*v.MENOTA_LEVELS.values(), "me:pal"], t._other_level),
        **dict.fromkeys([*v.DESCRIPTIONS, "space"], t._space),
        **dict.fromkeys(() if keep_dates else v.DATES, t._date),
        **dict.fromkeys(v.BREAKS, t._break),
        **dict.fromkeys([*v.PLAIN_BLOCKS, *v.NAMED_BLOCKS], t._block),
        **dict.fromkeys(v.TYPED, t._typed_block),
        **dict.fromkeys(v.LINES, t._line),
        **dict.fromkeys(v.NAMES, t._name),
        **dict.fromkeys(v.OTHER_READING, t._reading),
        **dict.fromkeys(["head", "label"], t._heading),
        **dict.fromkeys(["pc", "me:punct"], t._punctuation),
        **dict.fromkeys(["mod", "ruby"], t._compound),
        "ex" if level == "facsimile" else "am": t._other_level,
        "w": t._word,
        "seg": t._segment,
        "span": t._span,
        "note": t._note,
        "gap": t._gap,
        "milestone": t._milestone,
        "handShift": t._hand,
        "bibl": t._citation,
        "choice": t._choice,
        "app": t._apparatus,
        "subst": t._children,
        "supplied": t._supplied,
        "g": t._glyph,
        "formula": t._formula,
        "include": t._include,
    }
    if level != "facsimile":
        table |= {"del": t._deletion, "delSpan": t._deletion_span}
    if level == "normalised":
        table |= {"me:norm": t._inline, "surplus": t._nothing, "me:suppressed": t._nothing}
    else:
        table[v.MENOTA_LEVELS[level]] = t._scribal_level
    return ByTag(lambda tag: table.get(local(tag), t._inline))
