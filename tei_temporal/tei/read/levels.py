"""The text of an element at one transcription level. docs/reading.md states the rules."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from functools import cache

from tei_temporal.corpus.documents import Block, Level, Problem
from tei_temporal.corpus.milestones import Milestone, MilestoneKind
from tei_temporal.errors import FileError
from tei_temporal.tei.names import Element, content, local, name_of
from tei_temporal.tei.read import choices, vocabulary
from tei_temporal.tei.read.choices import BREAK, MENOTA, NO_READING, UNRANKED, ByTag
from tei_temporal.tei.read.deletions import Struck, struck_out
from tei_temporal.tei.read.divisions import unread_divisions
from tei_temporal.tei.read.glyphs import Declared, Glyphs
from tei_temporal.tei.read.languages import SiblingLanguages, inherited_language, languages_within
from tei_temporal.tei.read.spacing import (
    CLOSE,
    FIRM,
    GAP,
    JOIN,
    LINE,
    LINE_IN_WORD,
    LINE_JOIN,
    OPEN,
    has_text,
    marked_hyphen,
    run_together,
)
from tei_temporal.tei.read.transcript import Transcript

Handler = Callable[["Transcriber", Element], None]

# By an element's name, or a milestone's unit.
_BEGINS: dict[str, MilestoneKind] = {
    **dict.fromkeys(("pb", "page", "folio"), "page"),
    **dict.fromkeys(("lb", "line"), "line"),
}
_INDENTATION = re.compile(r"\A[ \t]*\n\s*|(?<!\s)[ \t]*+\n\s*+\Z")


class Transcriber:
    """Walks one document and gathers its text, with one method for each rule."""

    def __init__(
        self,
        level: Level,
        dropped: Collection[Element],
        glyphs: dict[str, Declared],
        keep_dates: bool,
    ) -> None:
        self._level, self._dropped = level, dropped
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
        self._siblings = SiblingLanguages()
        self.problems: list[Problem] = self._siblings.problems

    def read(self, roots: Iterable[Element]) -> str:
        """The roots' text on one line, in NFC. Call it once, and before the other methods."""
        roots = [root for root in roots if root not in self._dropped]
        self._watched = self._languages = languages_within(roots)
        if self._level != "facsimile" and (struck := struck_out(roots)):
            parents = (element.getparent() for element in struck.tails)
            self._struck = struck
            self._watched = {*self._languages, *struck.texts}
            self._watched |= {parent for parent in parents if parent is not None}
        for root in roots:
            self._transcript.languages.switch(inherited_language(root))
            # A root is asked for by name, so it is read even if it is a `front` or a `note`.
            name = name_of(root)
            if name in (*vocabulary.DIVS, "p", "ab"):
                self._kind_block(root)
            elif name in vocabulary.LINES:
                self._line(root)
            elif name == "include":
                self._include(root)
            else:
                self._block(root)
        return self._transcript.text()

    def blocks(self) -> tuple[Block, ...]:
        """How the text that was read divides among the kinds of block."""
        return self._transcript.blocks()

    def milestones(self) -> tuple[Milestone, ...]:
        """Where the pages, lines, hands and blocks of a long text begin."""
        return self._transcript.milestones()

    def language_shares(self) -> Counter[str | None]:
        """The characters that were read under each `xml:lang`; None for those under none."""
        return self._transcript.language_shares()

    def glyph_names(self) -> dict[str, str]:
        """The name of each symbol that was put for a glyph."""
        return self._glyphs.names

    def glyph_letters(self) -> dict[str, str]:
        """What the edition says that symbols and private-use signs spell."""
        return self._glyphs.letters

    def _inline(self, element: Element) -> None:
        """Read the element's content, adding no space of its own."""
        # The hot loop: the reader's speed is this method's.
        if self._watched and element in self._watched:
            return self._inline_watched(element)
        append, tight = self._parts.append, self._tight
        if text := element.text:
            append("".join(text.split()) if tight else text)
        if len(element):
            handlers, dropped = self._handlers, self._dropped
            for child in element:
                if not dropped or child not in dropped:
                    handlers[child.tag](self, child)
                else:
                    self._pass_over(child)
                if text := child.tail:
                    append("".join(text.split()) if tight else text)

    def _inline_watched(self, element: Element) -> None:
        """As `_inline`, for an element that has its own language or that a `delSpan` crosses."""
        languages, struck = self._transcript.languages, self._struck
        outer = languages.switch(self._languages.get(element, languages.current))
        if not (struck and element in struck.texts):
            self._append(element.text)
        for child in element:
            if child in self._dropped or (struck and struck.covers(child)):
                self._pass_over(child)
            else:
                self._handlers[child.tag](self, child)
            if not (struck and child in struck.tails):
                self._append(child.tail)
        languages.switch(outer)

    def _append(self, text: str | None) -> None:
        if text:
            self._parts.append("".join(text.split()) if self._tight else text)

    def _element(self, element: Element) -> None:
        """Read the element by its tag's rule, unless it is dropped."""
        if element not in self._dropped:
            self._handlers[element.tag](self, element)

    def _pass_over(self, element: Element) -> None:
        """A block that is not read still parts the words around it."""
        if name_of(element) in vocabulary.SEPARATE:
            self._parts.append(" ")

    def _nothing(self, element: Element) -> None:
        pass

    def _space(self, element: Element) -> None:
        self._append(" ")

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
            if vocabulary.is_weak_hyphen(element):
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
        start = len(self._parts)
        self._inline(element)
        if element.get("type") in ("nb", "enc"):
            self._transcript.rewrite(start, run_together("".join(self._parts[start:])))

    def _block(self, element: Element) -> None:
        self._mark("page" if name_of(element) == "surface" else "block", element)
        self._parts.append(" ")
        self._inline(element)
        self._parts.append(" ")

    def _line(self, element: Element) -> None:
        self._mark("line", element)
        self._parts.append(" ")
        self._inline(element)
        self._parts.append(LINE)

    def _head(self, element: Element) -> None:
        """A heading inside an edition div, or a wholly supplied one, is the editor's."""
        if self._in_edition or vocabulary.is_supplied_heading(element):
            self._parts.append(" ")
        else:
            self._block(element)

    def _div(self, element: Element) -> None:
        parent = element.getparent()
        assert parent is not None
        if parent not in self._unread:
            self._unread[parent] = unread_divisions(parent, self._level)
        if element in self._unread[parent]:
            self._parts.append(" ")
        else:
            self._kind_block(element)

    def _kind_block(self, element: Element) -> None:
        """Read a `div`, `p` or `ab`, and note which kind of block its text counts toward."""
        kinds, was_in_edition, start = self._transcript.kinds, self._in_edition, len(self._parts)
        attribute = "type" if element.get("type") else "rend" if element.get("rend") else ""
        kind = (name_of(element), attribute, element.get(attribute, "") if attribute else "")
        # An untyped `p` counts toward the typed `div` around it.
        outer = kinds.switch(kinds.current if kinds.current[1] and not attribute else kind)
        self._in_edition = was_in_edition or (attribute, kind[2].lower()) == ("type", "edition")
        self._block(element)
        self._in_edition = was_in_edition
        kinds.switch(outer)
        if self._languages and any(has_text(part) for part in self._parts[start:]):
            self._siblings.compare(element)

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
        if self._dropped and chosen in self._dropped:
            return
        if MENOTA < rank < UNRANKED:
            self._inline(chosen)
        else:
            self._handlers[chosen.tag](self, chosen)

    def _apparatus(self, element: Element) -> None:
        if (reading := choices.apparatus_reading(element)) is not None:
            self._element(reading)

    def _substitution(self, element: Element) -> None:
        for child in element:
            self._element(child)

    def _deletion(self, element: Element) -> None:
        """Above the facsimile level, only what still stands is read."""
        if vocabulary.still_stands(element):
            return self._inline(element)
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
        elif vocabulary.was_there(element):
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
        if vocabulary.is_hyphen((element.text or "").strip()):
            self._parts.append(marked_hyphen(""))

    def _p4_pair(self, element: Element) -> None:
        """Read the content or the attribute, whichever this level prefers."""
        if (other := choices.p4_reading(element, self._level)) is not None:
            if not (self._struck and element in self._struck.texts):
                self._parts.append(other)
        elif name_of(element) == "reg" and self._level != "normalised":
            self._lone_reg(element)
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


@cache
def _handlers(level: Level, keep_dates: bool) -> ByTag[Handler]:
    """The rule for each tag at this level. An unknown tag is read inline."""
    t, v = Transcriber, vocabulary
    table: dict[str, Handler] = {
        **dict.fromkeys([*v.NEVER, *v.MENOTA_LEVELS.values()], t._nothing),
        **dict.fromkeys([*v.DESCRIPTIONS, "space", *(() if keep_dates else v.DATES)], t._space),
        **dict.fromkeys(v.BREAKS, t._break),
        **dict.fromkeys(v.BLOCKS, t._block),
        **dict.fromkeys(v.LINES, t._line),
        **dict.fromkeys(v.DIVS, t._div),
        **dict.fromkeys(["p", "ab"], t._kind_block),
        **dict.fromkeys(["pc", "me:punct"], t._punctuation),
        "ex" if level == "facsimile" else "am": t._nothing,
        "w": t._word,
        "gap": t._gap,
        "milestone": t._milestone,
        "handShift": t._hand,
        "head": t._head,
        "choice": t._choice,
        "app": t._apparatus,
        "subst": t._substitution,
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
        table |= {v.MENOTA_LEVELS[level]: t._scribal_level, "reg": t._lone_reg, "seg": t._segment}
    # Only P4, which has no namespace, has bare tags.
    return ByTag(lambda tag: t._p4_pair if tag in v.P4_OTHER else table.get(local(tag), t._inline))
