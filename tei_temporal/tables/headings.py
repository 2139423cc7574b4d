"""Which row of a table holds the headings, and what each column is for."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from operator import ne
from pathlib import Path
from typing import Literal

from tei_temporal.errors import TeiTemporalError
from tei_temporal.phrases import some, suggest
from tei_temporal.settings import Column
from tei_temporal.tables.files import TOP_ROWS, read_sheets
from tei_temporal.tables.sheets import Rows, Sheet, one_line

Role = Column
Key = Literal["file", "text"]  # the role that a catalogue must have, or a table of texts
Named = Mapping[Role, str]  # from --column; an empty heading means that no column has the role
Roles = dict[Role, list[int]]  # the columns that could fill each role, best first

# Headings, folded, best first.
YEAR_HEADINGS = "year jahr ar aar arstal artal annee anno ano jaar jaartal".split()
ORIGINAL_HEADINGS = "original isoriginal originale origineel orig".split()
# Bounds that may as well be of pages, or the two ends of a letter.
VAGUE_HEADINGS = (
    "from start von van fra fran dal desde debut to end bis tot til till al hasta fin".split()
)
_SHELF_MARKS = "shelfmark signatur signature signatuur signatura segnatura cote idno".split()
_HEADINGS: dict[Role, list[str]] = {
    "text": "text texts fulltext volltext wortlaut texte testo texto tekst teksti transcription "
    "transkription transskription transcriptie trascrizione transcripcion brevtekst".split(),
    "file": "file filename path datei dateiname fil filnavn filnamn fichier nomdefichier nomefile "
    "archivo fichero bestandsnaam xmlid id document doc".split()
    + _SHELF_MARKS
    + ["identifier", "bestand"],
    "date": YEAR_HEADINGS
    + "date datum dato fecha data dating datierung datering datation datazione datacion origdate "
    "when".split(),
    "not_before": "notbefore from yearfrom datefrom earliest start startyear von jahrvon datumvon "
    "datestart startdate van fra fran dal desde debut terminuspostquem".split(),
    "not_after": "notafter to yearto dateto latest end endyear bis jahrbis datumbis "
    "dateend enddate tot til till al hasta fin terminusantequem".split(),
    "language": "language lang sprache sprog sprak langue lingua idioma lengua taal "
    "textlang".split(),
    "copy": "copy iscopy kopie kopi kopia abschrift afschrift afskrift avskrift copie copia "
    "uncertain unsicher incertain incerto incierto onzeker usikker osaker".split()
    + ORIGINAL_HEADINGS,
}
CONTENTS: tuple[Role, ...] = ("text", "date", "not_before", "not_after", "language", "copy")


@dataclass(frozen=True)
class Table:
    """A sheet's headings, and the rows below them, each with a cell for every heading."""

    sheet: Sheet
    headings: list[str]
    roles: Roles
    rows: Rows


def read_tables(
    path: Path, encoding: str, named: Named, key: Key = "file"
) -> tuple[list[Table], list[str]]:
    """The tables that have a `key` column, and a phrase for each sheet that is passed over."""
    sheets = read_sheets(path, encoding, lambda top: heading_row(Sheet(path, top), named, key)[0])
    return tables_in(path, sheets, named, key)


def tables_in(
    path: Path, sheets: list[Sheet], named: Named, key: Key
) -> tuple[list[Table], list[str]]:
    """The same of sheets that are at hand."""
    tops = [heading_row(sheet, named, key) for sheet in sheets]
    if not any(merit[0] for merit, _, _ in tops):
        raise _no_headings(path, sheets, max(tops, default=((), 0, []))[2], named, key)
    tables, passed = [], []
    for sheet, (merit, top, headings) in zip(sheets, tops, strict=True):
        roles = roles_of(headings, named)
        if merit[0] and (any(roles[role] for role in CONTENTS) or max(tops)[0][1] == 1):
            tables.append(_table(sheet, top, headings, roles))
        elif sheet.hidden:
            passed.append(f"'{sheet.name}' (hidden)")
        elif sheet.rows:
            lacking = _lacking(headings, named) or ("dates" if roles[key] else key)
            passed.append(f"'{sheet.name}' (no column for {lacking})")
    return tables, passed


def folded(text: str) -> str:
    """Lower-case letters and digits alone, without accents or a closing remark in brackets."""
    bare = re.sub(r"\([^(]*\)$", "", text) or text  # "Year (CE)"
    return "".join(c for c in unicodedata.normalize("NFKD", bare).casefold() if c.isalnum())


def field_key(name: str) -> str:
    """Unlike `folded`, it keeps a remark in brackets: "author (secret)" is not "author"."""
    letters = unicodedata.normalize("NFKD", name).casefold()
    return "".join(filter(str.isalnum, letters)) or name


def heading_row(sheet: Sheet, named: Named, key: Key) -> tuple[tuple[int, ...], int, list[str]]:
    """The likeliest of the top rows: its merit, its place and its cells.

    Merit is whether it will do at all, then the roles that it fills, then its width.
    """
    best: tuple[tuple[int, ...], int, list[str]] = ((0, 0, 0), 0, [])
    for place, (line, cells) in enumerate(sheet.rows[:TOP_ROWS]):
        # A long cell is no heading, and would be slow to fold.
        cells = [
            "" if (line, n) in sheet.spanned else one_line(cell[:200])
            for n, cell in enumerate(cells)
        ]
        roles, width = roles_of(cells, named), sum(map(bool, cells))
        # Texts may be the only column; but a lone word lower down is a text, not a heading.
        wide = width > 1 or (key == "text" and place == 0)
        usable = bool(roles[key]) and wide and not _lacking(cells, named)
        merit = (usable, sum(map(bool, roles.values())) if width > 1 else 0, width)
        # Of two rows that will do equally well, the lower is data.
        if merit[: 2 if usable else 3] > best[0][: 2 if usable else 3]:
            best = (merit, place, cells)
    return best


def _columns_headed(cells: list[str], heading: str) -> list[int]:
    """Those with this very heading, else those with one like it."""
    same = [n for n, cell in enumerate(cells) if heading and cell == heading]
    key = folded(heading)
    return same or [n for n, cell in enumerate(cells) if key and folded(cell) == key]


def roles_of(cells: list[str], named: Named) -> Roles:
    """If these cells are the headings: the columns that could fill each role."""
    roles = {role: _columns_headed(cells, heading) for role, heading in named.items()}
    taken = {n for columns in roles.values() for n in columns}
    free = [(n, folded(cell)) for n, cell in enumerate(cells) if cell and n not in taken]
    for role, usual in _HEADINGS.items():
        if role not in named:
            ranked = sorted((usual.index(cell), n) for n, cell in free if cell in usual)
            settled = named.get("date") and role in ("not_before", "not_after")
            roles[role] = [] if settled else [n for _, n in ranked]
    return roles


def _lacking(cells: list[str], named: Named) -> Role | None:
    """A role whose named heading is not among these."""
    return next((r for r, name in named.items() if name and not _columns_headed(cells, name)), None)


def _no_headings(
    path: Path, sheets: list[Sheet], headings: list[str], named: Named, key: Key
) -> TeiTemporalError:
    hidden = some([f"'{sheet.name}'" for sheet in sheets if sheet.hidden])
    hint = f" Hidden sheets are not read: {hidden}." if hidden else ""
    if any("\0" in heading for heading in headings):
        return TeiTemporalError(
            f"{path}, line 1: the table has zero bytes. Save it as 'CSV UTF-8', or name its "
            "encoding with --catalogue-encoding (such as utf-16-le)."
        )
    if role := _lacking(headings, named):
        advice = suggest(named[role], filter(None, headings))
        return TeiTemporalError(
            f"{path} has no column '{named[role]}' (named for {role}). {advice}{hint}"
        )
    advice = (
        "no column says which document a row is about. Head it 'file', 'id' or 'shelfmark', or "
        "name it with --column file=HEADING."
        if key == "file"
        else "no column holds the texts. Head it 'text', or name it with --column text=HEADING. "
        "If this is a catalogue, name the folder "
        "with the texts, and the table with --catalogue."
    )
    seen = ", ".join(headings[:20]) or "(the table is empty)"
    return TeiTemporalError(f"{path}: {advice} The headings seem to be: {seen}.{hint}")


def _table(sheet: Sheet, top: int, headings: list[str], roles: Roles) -> Table:
    """Refuses a role's heading that occurs twice, and a CSV row longer than the headings."""
    if len(roles["text"]) > 1:
        both = " and ".join(f"'{headings[n]}'" for n in roles["text"])
        raise TeiTemporalError(
            f"{sheet.at(sheet.rows[top][0])}: the texts could be under {both}. Rename the column "
            "that is not to be read."
        )
    for role, columns in roles.items():
        names = [folded(headings[n]) for n in columns]
        if twice := [n for n, name in zip(columns, names, strict=True) if names.count(name) > 1]:
            first, second = (headings[n] for n in twice[:2])
            other = "" if first == second else f", or choose with --column {role}=HEADING"
            raise TeiTemporalError(
                f"{sheet.at(sheet.rows[top][0])}: two columns are headed alike, '{first}' and "
                f"'{second}'. Rename one{other}."
            )
    width, rows = len(headings), []
    repeated = (sheet.rows[top][1] + [""] * width)[:width]
    for line, cells in sheet.rows[top + 1 :]:
        if len(cells) != width:
            if not sheet.name and any(cells[width:]):
                raise TeiTemporalError(
                    f"{sheet.at(line)}: the row has more cells than there are headings, so its "
                    "values may be shifted. Put quotes around a value that holds the separator."
                )
            cells = cells[:width] + [""] * (width - len(cells))
        if cells[0] not in ("", repeated[0]) or any(  # not the headings again
            map(ne, filter(None, cells), compress(repeated, cells))
        ):
            rows.append((line, cells))
    by_column = zip(*(cells for _, cells in rows), strict=True)
    tidied = (c if n in roles["text"] else _one_line_each(c) for n, c in enumerate(by_column))
    lines, cells_by_row = (line for line, _ in rows), map(list, zip(*tidied, strict=True))
    return Table(sheet, headings, roles, list(zip(lines, cells_by_row, strict=True)))


def _one_line_each(column: Sequence[str]) -> Sequence[str]:
    """Most columns need nothing. Of all white space, only the space is printable."""
    whole = "|".join(column)
    return column if whole.isprintable() and "  " not in whole else [*map(one_line, column)]


# The columns that give facts about a document's date, each with the kind of fact.
FACT_HEADINGS = {
    heading: role
    for role, headings in {
        "writer": "author writer autor verfasser forfatter forfattare auteur autore issuer "
        "aussteller udsteder utsteder sender absender afsender avsender",
        "recipient": "recipient addressee empfanger modtager mottaker mottagare destinataire "
        "destinatario ontvanger",
        "witness": "witness witnesses zeugen temoins testimoni testigos getuigen vidner",
        "after": "after nach apres dopo despues efter etter",
        "before": "before vor avant prima antes",
        "reply": "reply replyto inreplyto repliesto answers antwortauf reponsea",
        "series": "series serie reihe register",
        "position": "position posizione posicion positie",
    }.items()
    for heading in headings.split()
}

# Those that help to date unasked, and those that never do, since they follow from the date.
DATING_HEADINGS = frozenset(
    [
        *"place origplace placeofissue ort ausstellungsort sted lieu luogo lugar plaats".split(),
        *"hand scribe schreiber skriver skrivare copiste scriba escribano kopiist".split(),
        *"object objecttype objekt objet oggetto material materiale materiau".split(),
        *(heading for heading, role in FACT_HEADINGS.items() if role in ("writer", "recipient")),
    ]
)
FILING_HEADINGS = frozenset(
    [
        *"volume vol band bind tome tomo number no nr nummer page seite folio position".split(),
        *(h for role in ("file", "date", "not_before", "not_after") for h in _HEADINGS[role]),
    ]
)

# The columns without a role that results hold unasked.
FIELD_HEADINGS = frozenset(
    [
        *DATING_HEADINGS,
        *"archive archiv arkiv archivio archief repository".split(),
        *"transcriber source title titel tittel titre titolo titulo".split(),
        *_SHELF_MARKS,
        # They lose their role if they hold people, days or shelf marks.
        *(h for role in ("date", "not_before", "not_after") for h in _HEADINGS[role]),
        *ORIGINAL_HEADINGS,
    ]
)
