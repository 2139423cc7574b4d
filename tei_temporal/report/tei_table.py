"""All estimates as a TEI document. Its years are words, so none can be taken for a date."""

from collections.abc import Mapping, Sequence
from xml.sax.saxutils import escape

from tei_temporal.phrases import chance_label, odds_label, xml_safe
from tei_temporal.report.methods import methods
from tei_temporal.results import DocumentResult, Results
from tei_temporal.results.doubts import doubted_odds
from tei_temporal.results.intervals import LEVELS, interval_of

_HEADINGS = (
    *("Document", "Title", "Shelf mark", "Editor's date", "Accepted date", "Estimate"),
    *(f"{level} % interval" for level in LEVELS),
    *(f"Chance that it is {side} than all dated texts" for side in ("earlier", "later")),
    *("Flags", "Odds that the date is a slip", "Footnote"),
)
# The root's @n keeps the table from being read as a document, should it lie in the edition.
_DOCUMENT = """\
<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0" n="tei-temporal" xml:lang="en">
  <teiHeader>
    <fileDesc>
      <titleStmt><title>Estimated dates</title></titleStmt>
      <publicationStmt><p>Unpublished.</p></publicationStmt>
      <sourceDesc><p>{methods}</p></sourceDesc>
    </fileDesc>
  </teiHeader>
  <text>
    <body>
      <div type="commentary">
        <table rows="{rows}" cols="{columns}">
          <head>Estimated dates</head>
{table}
        </table>
      </div>
    </body>
  </text>
</TEI>
"""


def tei_table(
    results: Results, documents: Sequence[DocumentResult], footnotes: Mapping[str, str]
) -> bytes:
    """A row for each of the documents, and the methods of the results in the header."""
    rows = [_row(_HEADINGS, ' role="label"')]
    rows += [_row(_cells(document, footnotes[document.id])) for document in documents]
    return _DOCUMENT.format(
        methods=escape(xml_safe(methods(results))),
        rows=len(rows),
        columns=len(_HEADINGS),
        table="\n".join(rows),
    ).encode()


def _cells(d: DocumentResult, footnote: str) -> list[str]:
    years = [
        str(interval_of(d.estimate, d.open_end, level)) if d.estimate else ""
        for level in (None, *LEVELS)
    ]
    dates = [str(date or "") for date in (d.date, d.accepted)]
    beyond, odds = d.estimate.beyond if d.estimate else None, doubted_odds(d)
    chances = map(chance_label, (beyond.earlier, beyond.later)) if beyond else ("", "")
    doubts = ", ".join(d.flags), odds_label(odds) if odds else ""
    return [d.id, d.title, d.shelf_mark, *dates, *years, *chances, *doubts, footnote]


def _row(cells: Sequence[str], attributes: str = "") -> str:
    inside = "".join(f"<cell>{escape(xml_safe(cell))}</cell>" for cell in cells)
    return f"          <row{attributes}>{inside}</row>"
