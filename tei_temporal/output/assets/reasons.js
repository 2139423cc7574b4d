// The reasons on a document's page: the forms that limit its date, and its formulas.

import {
  citationLink,
  coverageNote,
  formLink,
  sourceText,
  whereAttested,
  witnessLink,
} from "./citations.js";
import { find, withConcordance } from "./concordance.js";
import { data } from "./data.js";
import { INK } from "./drawing.js";
import { aside, html, joined, paragraph, svg, table } from "./elements.js";
import { formulas } from "./formulas.js";
import { middleYears } from "./shares.js";
import { citedEvidence, evidenceOf, holdsAllDated, isIndependent, yearsOf } from "./witnesses.js";
import { counted, yearsLabel } from "./wording.js";
import { wordsOf } from "./words.js";

/** @import { NamedForm } from "./evidence.d.ts" */
/** @import { DocumentResult, Years } from "./results.d.ts" */

const STRIP = { width: 170, height: 16 };
const FORMULAS_IN_VIEW = 6;
const NAMED_HOLDERS = 2;

/** @type {Years} */
const ALL_YEARS = data.evidence.years ?? [0, 0];

/** @param {DocumentResult} doc */
export function formsSection(doc) {
  const { forms, stretches, group } = evidenceOf(doc);
  if (!doc.estimate || (!forms && stretches.length === 0)) return null;
  const heading = html("h2", {}, "Forms that limit the date");
  if (!forms) return [heading, aside("The model holds none of its texts, so it names no forms.")];
  const interval = doc.estimate.intervals[80];

  /** @param {NamedForm} named */
  function item(named) {
    const [form, counts] = named;
    const name =
      group === null ? sourceText(form) : formLink(form, { exact: "1", without: doc.id });
    return html("li", {}, html("span", {}, name, ` ${counts}.`), yearsStrip(named, doc, interval));
  }

  return [
    heading,
    forms.without && paragraph(forms.without),
    forms.reasons.map(([kind, title, named]) =>
      html(
        "div",
        { class: `named-forms ${kind}` },
        html("h3", {}, title),
        html("ul", {}, named.map(item)),
      ),
    ),
    aside(
      `Counted in ${counted(forms.texts, "securely dated text")}, without this one and its `,
      `near-duplicates. ${data.evidence.secure}`,
      forms.reasons.length > 0 &&
        ` A strip runs over ${yearsLabel(...ALL_YEARS)}, with the form's texts in black and the ` +
          "80 % interval in blue. Most of the evidence is spread thinly over the whole text.",
    ),
  ];
}

/**
 * The form's years over the interval, with a tick for each text if the page holds them all.
 * @param {NamedForm} named
 * @param {DocumentResult} doc
 * @param {Years} interval
 */
function yearsStrip([form, , years], doc, interval) {
  const { width, height } = STRIP;
  const [first, last] = ALL_YEARS;

  /** @param {number} year */
  function x(year) {
    return 2 + (width - 4) * Math.min(Math.max((year - first) / (last - first || 1), 0), 1);
  }

  /** @param {number[]} marked */
  function ticks(marked) {
    const d = [...new Set(marked)].map((year) => `M${x(year).toFixed(1)} 3V${height - 3}`);
    return svg("path", { d: d.join(""), stroke: INK });
  }

  const strip = svg(
    "svg",
    { ...STRIP, "aria-hidden": "true", class: "strip" },
    svg("rect", { ...STRIP, fill: "#f0f2f4" }),
    svg("rect", {
      x: x(interval[0]) - 1,
      width: x(interval[1]) - x(interval[0]) + 2,
      height,
      fill: "#9fd2f2",
    }),
    svg("path", { d: `M${x(years[0]) - 0.5} ${height / 2}H${x(years[1]) + 0.5}`, stroke: INK }),
  );
  if (holdsAllDated() && evidenceOf(doc).group !== null) {
    withConcordance(() => {
      const holders = find(wordsOf(form), true).map(({ witness }) => witness);
      strip.append(ticks(middleYears(holders.filter((witness) => isIndependent(witness, doc)))));
    });
  } else {
    strip.append(ticks(years));
  }
  return strip;
}

/** @param {DocumentResult} doc */
export function formulasSection(doc) {
  if (data.evidence.dated === 0 || evidenceOf(doc).group === null) return null;
  const list = html("div", { class: "formulas" }, aside("Searching the dated texts…"));
  withConcordance(() => list.replaceChildren(html("div", {}, formulaTables(doc))));
  return [html("h2", {}, "Formulas shared with dated texts"), list];
}

/**
 * Each with its first and last text, as they were cited or else as the page finds them.
 * @param {DocumentResult} doc
 */
function listedFormulas(doc) {
  const cited = citedEvidence(doc);
  if (cited) {
    return cited.formulas.map(([form, texts, years, citations]) => {
      const links = citations.map((citation) => citationLink(citation, doc));
      return { form, texts, years, links };
    });
  }
  return formulas(doc).map(({ form, holders }) => {
    const named =
      holders.length > NAMED_HOLDERS ? [holders[0], holders[holders.length - 1]] : holders;
    const links = named.map((witness) => witnessLink(witness, doc));
    return { form, texts: holders.length, years: yearsOf(holders), links };
  });
}

/** @param {DocumentResult} doc */
function formulaTables(doc) {
  const rows = listedFormulas(doc).map(({ form, texts, years, links }) => [
    formLink(form, { without: doc.id }),
    whereAttested(texts, years),
    joined(links, texts > NAMED_HOLDERS ? " … " : ", "),
  ]);
  const note = !citedEvidence(doc) && coverageNote("explain");
  if (rows.length === 0) return [paragraph("It shares no run of three words with one."), note];
  const headings = ["Formula", "Found in", "First and last"];
  const rest = rows.slice(FORMULAS_IN_VIEW);
  const summary = html(
    "summary",
    {},
    `${counted(rest.length, "more formula")}, up to the commonest`,
  );
  return [
    aside("The rarest come first. Letter forms, case, marks and stops may differ."),
    note,
    table(headings, rows.slice(0, FORMULAS_IN_VIEW)),
    rest.length > 0 && html("details", {}, summary, table(headings, rest)),
  ];
}
