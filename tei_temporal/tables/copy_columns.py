"""What a copy column, or a witness's description, says."""

import re
import unicodedata
from collections.abc import Collection, Iterator

from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import some
from tei_temporal.tables.headings import ORIGINAL_HEADINGS, Table, folded


def _words(text: str) -> frozenset[str]:
    return frozenset(map(folded, text.split()))


# Each with what spreadsheets write for a boolean, in their other languages too.
_YES = _words(
    "yes y true t x ja j wahr oui vrai si s sim vero verdadero verdadeiro waar sand sandt sann "
    "sant satt ita kyllä tosi tak prawda pravda igen igaz doğru да истина αληθές"
) | {"1", "-1", "+", "✓", "✔", "☑", "☒", "✅", "×"}
_NO = _words(
    "no n false f nein falsch non faux falso não nee neen onwaar nej nei falsk falskt usann usand "
    "ósatt ei epätosi nie fałsz nepravda nem hamis yanlış нет ложь ψευδές"
) | {"0", "☐"}
_COPY = _words(
    "copy c cop cpy kopie k kop kopi kopia copie copia abschrift abschr afschrift afschr afskrift "
    "afskr avskrift avskr afrit transcript transumpt transsumpt vidimus vid vidisse inspeximus "
    "insert traslado apograph apographum cartulary cartulaire cartulario kopiar kopialbuch "
    "extract excerpt auszug exzerpt extrait estratto extracto uittreksel uddrag utdrag"
)
_ORIGINAL = _words(
    "original or org orig originale originaux origineel oorspronkelijk ausfertigung ausf urschrift "
    "frumrit autograph autographe autografo autograaf"
)
_DOUBTFUL = _words("uncertain unsicher incertain incerto incierto onzeker usikker osäker")
# The rest are for descriptions in prose.
_DRAFT = _words(
    "draft fair holograph entwurf konzept reinschrift minute brouillon minuta borrador koncept"
)
_NEGATIONS = _words("not no non pas nicht kein keine niet geen ikke inte")
_LOST = _words("lost verloren perdu perduto deperdito perdido tabt tapt förlorat förlorad")
_OF_ANOTHER = _words(
    "another other further also see cf exists survives weitere andere auch siehe vgl existiert "
    "autre aussi voir existe altra anche otra también anden annen annan findes finnes finns"
)
_WHEREABOUTS = _words("in at is im bei à aux dans est nel nella presso en te i på hos") | {":"}
_OPENING = 4  # words, as in "a late certified copy"
_SHORTEST_WORD = 4  # letters; "c." and "Or." name a form only where they open a label
_ROWS_JUDGED = 500


def is_about_originals(heading: str) -> bool:
    """Whether a yes under this heading means that the document is no copy."""
    return _senses(heading) == {False}


def copy_columns(table: Table, named: bool) -> list[int]:
    """Unless it is named, a column 'original' with no word we know is metadata: shelf marks."""
    return [
        n
        for n in table.roles["copy"]
        if named
        or folded(table.headings[n]) not in ORIGINAL_HEADINGS
        or any(_meaning(cells[n], False) is not None for _, cells in table.rows if cells[n])
    ]


def overlooked_copies(table: Table, used: Collection[int]) -> Iterator[str]:
    """A remark on each other column, such as 'Überlieferung', that seems to mark copies."""
    for n, heading in enumerate(table.headings):
        top = [cells[n] for _, cells in table.rows[:_ROWS_JUDGED] if cells[n] and n not in used]
        keys = [key for value in top if len(key := _key(value[:40])) > 1]  # no lone letter
        copies = sum(key in _COPY for key in keys)
        if heading and copies and 2 * (copies + sum(key in _ORIGINAL for key in keys)) > len(top):
            yield (
                f"'{heading}' seems to say which documents are copies, and was not used. If it "
                f'does, add --column "copy={heading}", so that their dates teach nothing'
            )


def read_copies(table: Table, columns: list[int]) -> dict[int, bool]:
    """By line, whether the row is marked as a copy. A row that does not say is left out."""
    copies: dict[int, bool] = {}
    for n in columns:
        senses = _senses(table.headings[n])
        yes = None if len(senses) == 2 else senses != {False}  # "Original/Kopie" has no yes
        filled = [(line, cells[n]) for line, cells in table.rows if cells[n]]
        meanings = {value: _meaning(value, yes) for value in {value for _, value in filled}}
        if unknown := [(line, value) for line, value in filled if meanings[value] is None]:
            values = some(list(dict.fromkeys(f"'{value[:40]}'" for _, value in unknown)))
            raise _question(table, n, unknown[0][0], f"has {values}")
        if yes is False and filled and all(_key(value) in _YES for value in meanings):
            for line in (line for line, cells in table.rows if not cells[n]):
                raise _question(table, n, line, "is empty here and says yes elsewhere")
        for line, value in filled:
            copies[line] = copies.get(line, False) or bool(meanings[value])
    return copies


def describes_copy(description: str, is_label: bool) -> bool:
    """Whether it calls its own witness a copy or an extract. The first form that it names decides.

    A label, such as "Libell (Abschrift)", is known to be about that witness. Other prose may say
    that a copy lies elsewhere, so there only its opening counts.
    """
    text = unicodedata.normalize("NFC", description[:1000])
    if not is_label:
        text = re.split(r";|(?<=\w{4})\. ", text)[0]
    words = [folded(word) or word for word in re.findall(r"[^\W\d_]+|[:,]", text)]
    for n, word in enumerate(words if is_label else words[:_OPENING]):
        before, after = words[max(n - 2, 0) : n], words[n + 1 : n + 3]
        is_form = len(word) >= _SHORTEST_WORD or (n == 0 and word[1:] and (is_label or not after))
        if not is_form or not _NEGATIONS.isdisjoint(before):
            continue
        if _ends_in(word, _ORIGINAL | _DRAFT) and _LOST.isdisjoint(before + after):
            return False
        if _ends_in(word, _COPY) and not word.startswith(("foto", "photo")):
            is_placed = not _WHEREABOUTS.isdisjoint(after[:1])
            return is_label or (not is_placed and _OF_ANOTHER.isdisjoint(words[: n + _OPENING]))
    return False


def _ends_in(word: str, forms: frozenset[str]) -> bool:
    """Compounds count, such as "Teilabschrift"."""
    return word in forms or any(
        len(form) > _SHORTEST_WORD and word.endswith(form) for form in forms
    )


def _senses(heading: str) -> set[bool]:
    """True if the heading speaks of copies, False if of originals; it may do both or neither."""
    words = {folded(word) for word in re.findall(r"[^\W\d_]+", heading)} | {folded(heading)}
    if len(words) > 1 and "or." not in heading.casefold():
        words.discard("or")  # "copy or forgery"
    senses = {True} if words & _COPY else set()
    if words & {*_ORIGINAL, *ORIGINAL_HEADINGS}:
        senses.add(False)
    negated = words & _NEGATIONS
    return {not sense for sense in senses} if negated else senses


def _key(value: str) -> str:
    """A word folded; a number or a sign as it is."""
    plain = unicodedata.normalize("NFKC", value).replace("\ufe0f", "")
    return folded(plain) if any(map(str.isalpha, plain)) else re.sub(r"[.,]0+$", "", plain)


def _meaning(value: str, yes: bool | None) -> bool | None:
    """Whether the value marks a copy, where a yes means `yes`. None if that is not known."""
    key = _key(value[:200])
    if key in _COPY or key in _DOUBTFUL:
        return True
    if "?" in value or "(" in value:  # "Or.?" and "Or. (lost)" are not to be learnt from unasked
        return None
    if key in _ORIGINAL:
        return False
    if yes is not None and (key in _YES or key in _NO):
        return yes == (key in _YES)
    return None


def _question(table: Table, column: int, line: int, finding: str) -> TeiTemporalError:
    return TeiTemporalError(
        f"{table.sheet.at(line)}: the column '{table.headings[column]}' {finding}, which may or "
        "may not mean a copy. Write 'copy' or 'original' there, name another column with "
        "--column copy=HEADING, or use none with --column copy="
    )
