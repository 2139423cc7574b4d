"""What the names and labels of elements say. The reader and `init` both go by this alone.

docs/reading.md states the rules. A label is the value of an attribute such as `type`. An `xml:id`
is a name and not a label: a chapter may well be called "Translatio".
"""

import re
import unicodedata
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from tei_temporal.corpus.documents import Level
from tei_temporal.tei.names import Element, content, name_of

# The names of elements

MENOTA_LEVELS: dict[Level, str] = {
    "facsimile": "me:facs",
    "diplomatic": "me:dipl",
    "normalised": "me:norm",
}
# The children of a `choice` that each level takes, best first.
PREFERRED: dict[Level, tuple[str, ...]] = {
    "facsimile": ("me:facs", "abbr", "am", "orig", "sic"),
    "diplomatic": ("me:dipl", "expan", "ex", "orig", "sic", "abbr"),
    "normalised": ("me:norm", "reg", "corr", "expan", "ex"),
}
# P4 keeps the other reading in an attribute, <abbr expan="domini">, and some P5 files still do.
OTHER_READING = {"abbr": "expan", "sic": "corr", "orig": "reg"}
OTHER_READING |= {editor: scribe for scribe, editor in OTHER_READING.items()}


def _by_name(names: dict[str, str]) -> dict[str, str]:
    return {name: meaning for meaning, listed in names.items() for name in listed.split()}


# These are never read, and leave no space, since they may stand within a word.
NEVER = _by_name(
    {
        "a note": "note noteGrp",
        "front or back matter": "front back",
        "a running head or page number": "fw",
        "a description": "figDesc desc",
        "a mark that guides the reading": "metamark",
        "apparatus": "wit witDetail",
        "a reading aid": "rt rp",
        "music": "notatedMusic",
        "a finding aid": "index mulu docNumber",  # the last two are CBETA's
        "data about the text": """teiHeader interp interpGrp spanGrp fs certainty precision
            respons facsimile standOff xenoData binaryObject me:pal""",
    }
)
DESCRIPTIONS = """msDesc msDescription msIdentifier physDesc object witness witList biblStruct
    biblFull person personGrp place org event nym listAnnotation listApp listBibl listChange
    listEvent listForest listNym listObject listOrg listPerson listPlace listRelation
    listTranspose listWit""".split()
DATES = ("date", "origDate", "dateRange", "docDate")
BREAKS = ("lb", "pb", "cb", "gb")
LINES = ("line", "l")  # exports of recognised handwriting use either for a line of the page
DIVS = ("div", *(f"div{n}" for n in range(8)))
# The name of a plain block says nothing of what it holds.
PLAIN_BLOCKS = (*DIVS, *"text body p ab lg item row cell sp u entry addrLine surface zone".split())
NAMED_BLOCKS = """floatingText head list label table speaker stage opener closer dateline salute
    signed byline trailer argument epigraph postscript address figure bibl titlePart
    castItem""".split()
SEPARATE = frozenset({*PLAIN_BLOCKS, *NAMED_BLOCKS, *LINES, *BREAKS})
# Each holds whole words, so two that touch are not one word.
NAMES = """s title name persName placeName orgName geogName forename surname roleName addName
    genName nameLink settlement region country district street postCode author""".split()


# The words in labels


class WordList:
    """Whole words in several languages, as patterns without accents."""

    def __init__(self, patterns: str) -> None:
        self.is_one = re.compile("|".join(patterns.split())).fullmatch

    def are_in(self, label: str) -> bool:
        """Whether a word of the label is one of these, or the whole label run together."""
        words = words_of(label)
        return any(map(self.is_one, (*words, "".join(words))))


class Force(IntEnum):
    """What follows from a label. Where the reader does not act on it, `init` does."""

    DOUBT = 0  # the source has such parts too, so `init` asks
    LATER = 1  # it stands on the source, but is not of its date, so `init` leaves it out
    DIVISION = 2  # the reader leaves out a `div`; of any other block `init` asks
    BLOCK = 3  # the reader also leaves out a smaller block that stands beside other text
    ALWAYS = 4  # the reader leaves it out wherever it stands


class Term(NamedTuple):
    """One row of the vocabulary."""

    meaning: str
    force: Force
    words: WordList


def _terms(force: Force, words: dict[str, str]) -> list[Term]:
    return [Term(meaning, force, WordList(patterns)) for meaning, patterns in words.items()]


# The Latin `traditio`, `translatio`, `commentum` and `summa` are absent: they name kinds of source.
TERMS = [
    *_terms(Force.ALWAYS, {
        "a running head or page number": """pagination foliation (page|folio)n(umber|um|o|r)
            seitenzahl running(head|title)(zone)? catchwords? signaturemark numberingzone
            quiremarkszone""",
        "a stamp": "stampzone digitizationartefactzone",
        "music": "notation music(zone|line|notation) neumes?",
    }),
    *_terms(Force.BLOCK, {
        "a translation": r"""translations? translated transl \w*ue?bersetzung(en)? traductions?
            traduzion[ei] traduccion(es)? traducao traduccio vertaling(en)? oversaettelser?
            oversettelser? oversattning(ar)? omsetjing thyding preklad tlumaczenie przeklad
            forditas""",
        "apparatus": r"apparatus \w*apparat apparat[eio] aparato apparaat appcrit critapp",
        "a summary": r"""summary summaries abstracts? \w*regest(e|en|er|s|a|o|i|um)? resumes?
            resumen resumo sommaire sommario sumario riassunto zusammenfassung inhaltsangabe
            samenvatting sammendrag samandrag sammanfattning headnote""",
    }),
    *_terms(Force.DIVISION, {
        "a translation": "trans ue?bertragung",
        "apparatus": "app variants variant(en|es|i|er) lesarten",
        "commentary": r"""commentary commentaries comments? comm commentaires? comment[oi]
            comentarios? commentaar \w*kommentar(e|er)? komentar[z]? notes (foot|end)notes?
            annotations remarks remarques \w*anmerkung(en)? (vor)?bemerkung(en)?
            erlae?uterung(en)? fussnoten notas noten noter aantekeningen anmaerkninger
            anmarkningar merknader""",
        "an account of the manuscripts": r"""traditions? tradizione tradicion
            \w*ue?berlieferung(en)? overlevering transmission listwit textzeugen""",
        "a bibliography": r"""bibliogra(ph|f)\w* bibl biblio listbibl references
            literatur(verzeichnis)? literatuur litteratur""",
    }),
    *_terms(Force.LATER, {
        "a later note on the source": r"""dorsu?al\w* dors[oe] tergal tergo endorse\w*
            rue?ckvermerke? archival archiv(vermerk|notiz)\w* provenance provenienz shelfmark""",
    }),
    # A newspaper has editorials, and a deed has witnesses.
    *_terms(Force.DOUBT, {
        "the editor's text": "editorial paraphrases?",
        "a list of witnesses": "witness(es)? temoins testimoni",
    }),
]  # fmt: skip
LABELS = ("type", "subtype", "rend", "ana", "function")
# Only these may be the editor's by their type: a `head` of type "summary" is the printer's.
TYPED = (*DIVS, "p", "ab", "lg", "list", "seg", "zone", "line")

TRANSCRIPTION = WordList(
    r"""trans[ck]ri(ption|psjon|ptie|pcion|pcio|cao|pt|bed)s? transkripcja trascrizione editions?
    editionstext edizione edicion edicao editie uitgave udgave utgave utgava"""
)
# Words that leave the meaning of the others alone, as in `edition-text`.
NEUTRAL = WordList("text texte testo tekst main full original source version section part div")
_AND = WordList("and with und mit et avec con en met og och med")
VERSIONS = {
    "derived": WordList(r"lemma\w* translit\w*"),
    "facs": WordList(r"facs fa[ck]simile"),
    "dipl": WordList(r"dipl diplomati\w+"),
    "norm": WordList(r"norm (normali|regulari|moderni)[sz]\w* interpreta?ti\w+"),
    "primary": WordList("primary"),
}
AUTHORS = WordList("authorial author autograph")  # such a note is read
_SUPPLIED = WordList("supplied editorial editor derived")  # such a heading is not
DOCUMENT = WordList(
    r"""charters? chartes? cartas? letters? lettres? briefe? brev epist(le|ola|ula)e? urkunden?
    oorkonden? diplom[ae]?s? deeds? act acte akte acta doc documents? dokument inscriptions?
    inschrift record entry writ will testament(um)? instrument(um)? privileg(e|ium)? bull[ae]?"""
)
CHAPTER = WordList(
    r"""chap\w* kapit\w* capit\w* cap hoofdstuk book buch liber livre libro bok bog boek part pars
    teil partie parte canto annals? year jahr textpart page"""
)
DATE = WordList(
    r"date dated dating datum datierung\w* dato data fecha year jahr anno annee ar aar when"
)
OF_WRITING = WordList(
    r"""(orig|issue|writ|creat|compos|ausstell|entsteh|abfass|redact|udsted|document)\w* sent
    ausgestellt given doc charter letter"""
)
# As the type of a date. A date within a block that has a term is not the document's either.
OF_ANOTHER_EVENT = WordList(
    r"""(electron|digit|encod|publi|print|druck|edit|edizion|revis|updat|modif|change|access)\w*
    (retriev|download|transcri|transkri|find|fund|discover|decouv|trouv|rinven|ritrov|excavat)\w*
    (ausgrab|observ|autops|acqui|erwerb|purchas|catalog|katalog|record|scan|photo|foto|restor)\w*
    (bind|receiv|vidim|mention|archiv)\w* online ausgabe reprint found hallazgo seen birth death
    born died copy copied kopie abschrift"""
)
_LOST = re.compile(
    r"\b(lost|loss|damag|illegib|unreadab|restor|lacun|faded|hole|torn\b|eras|rasur|stain|trimm"
    r"|(text)?verlust|verlor|beschädig|unleser|unlesbar|loch|perdu|illisib|endommag|illeggib"
    r"|guasto|ilegib|onleesba)"
)
_BRACKETED = re.compile(r"\[[^][]*\]\.?")
_REFERENCE = re.compile(r"\d[.:]\d")  # chapter and verse
_IN_A_WORD = ("worddiv", "inword", "hyphen", "hypheninword", "nobreak")
_LETTERS = str.maketrans({"æ": "ae", "ø": "o", "ł": "l", "þ": "th", "ð": "d"})


@lru_cache(maxsize=4096)
def words_of(label: str) -> tuple[str, ...]:
    """'criticalApparatus_2' gives 'critical' and 'apparatus'."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label).casefold().translate(_LETTERS)
    plain = "".join(c for c in unicodedata.normalize("NFD", parted) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W\d_]+", plain))


@lru_cache(maxsize=4096)
def term_for(label: str, subtype: str = "") -> Term | None:
    """What the label says that a block is, if that is not the source."""
    words = words_of(label)
    if any(map(_AND.is_one, words[1:-1])) and says_only_text(words[:1]):
        return None  # `text-and-translation` holds both
    # Under `letter` or `textpart`, a subtype describes the source.
    labels = (label, subtype) if says_only_text(words) else (label,)
    return next((term for term in TERMS if any(map(term.words.are_in, labels))), None)


def says_only_text(words: tuple[str, ...]) -> bool:
    """Whether the words say no more than that this is a text or a transcription."""
    return all(NEUTRAL.is_one(word) or TRANSCRIPTION.is_one(word) for word in words)


def term_of(element: Element) -> Term | None:
    """By its `type` and `subtype`, which alone the reader acts on."""
    return term_for(element.get("type", ""), element.get("subtype", ""))


def label_of(element: Element) -> str:
    """The values of all the attributes that may say what it is."""
    return " ".join(filter(None, map(element.get, LABELS)))


def was_there(supplied: Element) -> bool:
    """Whether supplied text once stood on the page, rather than being left out by the scribe."""
    why = f"{supplied.get('reason', '')} {supplied.get('type', '')}"
    return bool(_LOST.search(why.lower().replace("_", " "))) or _within(supplied, "damage")


def still_stands(deletion: Element) -> bool:
    """Whether a `del` or `delSpan` was taken back, or is an erasure that nothing replaces."""
    how = f"{deletion.get('rend')} {deletion.get('type')}".lower()
    erased = "eras" in how or "rasur" in how
    return _within(deletion, "restore") or (erased and not _within(deletion, "subst"))


def continues_word(milestone: Element) -> bool:
    """Whether a break says that it falls within a word, as P5 or an older custom has it."""
    if said := milestone.get("break"):
        return said == "no"
    return (milestone.get("type") or milestone.get("rend") or "").lower() in _IN_A_WORD


def is_editors_heading(heading: Element) -> bool:
    """Whether a `head` or `label` says that it is supplied, or is only a reference."""
    text, parent = content(heading), heading.getparent()
    return (
        _SUPPLIED.are_in(heading.get("type", ""))
        or (parent is not None and text.strip(".").isdigit() and text.strip(".") == parent.get("n"))
        or bool(_BRACKETED.fullmatch(text))
        or (name_of(heading) == "label" and bool(_REFERENCE.search(text)))
        or is_supplied_heading(heading)
    )


def is_supplied_heading(element: Element) -> bool:
    """Whether every letter of a `head` is supplied, or every letter of a `supplied` is a head's."""
    inner = "supplied" if name_of(element) == "head" else "head"
    if next(element.iter(f"{{*}}{inner}"), None) is None:
        return False
    return not _letters_outside(element, inner)


def _within(element: Element, name: str) -> bool:
    return next(element.iterancestors(f"{{*}}{name}"), None) is not None


def _letters_outside(element: Element, inner: str) -> bool:
    loose = [element.text or "", *(child.tail or "" for child in element)]
    return any(character.isalnum() for text in loose for character in text) or any(
        _letters_outside(child, inner)
        for child in element
        if name_of(child) != inner and name_of(child) not in NEVER
    )
