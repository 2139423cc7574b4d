// The page of one document: its estimate, its parallels, its footnote and its text.

import { attributionSections } from "./attributions.js";
import { estimateChart } from "./charts.js";
import { sourceText } from "./citations.js";
import { courseSection } from "./course.js";
import {
  data,
  estimatesOf,
  findDocument,
  hasClusters,
  hasLanguage,
  isUnfamiliar,
  languageName,
  remarksOf,
  sentencesOf,
  wordsOf,
} from "./data.js";
import { figure } from "./drawing.js";
import { aside, controls, html, isolated, joined, lead, notice, paragraph } from "./elements.js";
import { formsSection, formulasSection } from "./reasons.js";
import { clusterLink, parallelsTable, twinLink } from "./links.js";
import { transcription } from "./transcription.js";
import { counted, dateLabel } from "./wording.js";

/** @import { DocumentResult, Flag } from "./results.d.ts" */

/**
 * Null if the report does not hold the document.
 * @param {string} id
 */
export function documentPage(id) {
  const doc = findDocument(id);
  if (!doc) return null;
  const { signs, slip } = remarksOf(doc);
  /** @type {Partial<Record<Flag, string>>} */
  const details = {
    "unfamiliar-signs": signs,
    "improbable-date": slip,
    "bound-conflict": slip,
    "facts-conflict": doc.conflicts.join(" "),
  };
  const warnings = doc.flags.map((flag) => `${data.flags[flag]} ${details[flag] ?? ""}`.trim());
  return [
    html("h1", { dir: "auto" }, doc.title || doc.id),
    doc.shelf_mark &&
      doc.shelf_mark !== doc.title &&
      html("p", { class: "shelf-mark", dir: "auto" }, doc.shelf_mark),
    facts(doc),
    estimatesOf(doc).leads
      ? [statedParagraph(doc), boundedParagraph(doc), datesParagraph(doc)]
      : [datesParagraph(doc), statedParagraph(doc), boundedParagraph(doc)],
    twinParagraph(doc),
    errorNote(doc),
    notice("What limits this estimate", [...warnings, ...sentencesOf(doc, data.limits)]),
    factsSection(doc),
    estimateFigure(doc),
    courseSection(doc),
    formsSection(doc),
    formulasSection(doc),
    parallelsSection(doc),
    attributionSections(doc),
    footnoteSection(doc),
    html("h2", {}, "Text"),
    transcription(doc),
  ];
}

/** @param {DocumentResult} doc */
function facts(doc) {
  const items = [
    isolated(doc.id),
    hasLanguage(doc) && isolated(languageName(doc.language)),
    counted(doc.length, "character"),
    hasClusters && doc.cluster > 0 && clusterLink(doc.cluster),
    ...Object.entries(doc.metadata).map(([name, value]) => isolated(`${name}: ${value}`)),
  ];
  return aside(joined(items.filter(Boolean), " · "));
}

/** @param {DocumentResult} doc */
function datesParagraph(doc) {
  const editors = `The editor has: ${dateLabel(doc)}${doc.copy ? " (a copy, or uncertain)" : ""}.`;
  const { estimate, beyond } = remarksOf(doc);
  const block = estimatesOf(doc).leads ? paragraph : lead;
  if (!estimate)
    return block("No estimate from the wording: too few documents are dated. ", editors);
  const rest = [" ", beyond && `${beyond} `, editors];
  if (block === lead && doc.stated.length === 0) {
    return lead(html("strong", {}, `Estimated ${estimate}.`), rest);
  }
  return block(`Its wording suggests ${estimate}.`, rest);
}

/** @param {DocumentResult} doc */
function statedParagraph(doc) {
  if (doc.stated.length === 0) return null;
  const { stated } = remarksOf(doc);
  return [
    estimatesOf(doc).leads ? lead(html("strong", {}, stated)) : paragraph(stated),
    paragraph("“", sourceText(doc.stated[0].passage), "”"),
  ];
}

/** @param {DocumentResult} doc */
function boundedParagraph(doc) {
  const { bounded } = remarksOf(doc);
  if (!bounded) return null;
  const caution =
    doc.date !== null && " This takes the editor's date to be right, and so cannot confirm it.";
  if (!estimatesOf(doc).leads) return paragraph(bounded, caution);
  return lead(html("strong", {}, bounded), caution);
}

/** @param {DocumentResult} doc */
function factsSection(doc) {
  const { id, date, bounded } = doc;
  const intervals = estimatesOf(doc).bounded;
  const { facts } = remarksOf(doc);
  // The editor's date alone only cuts the curve that follows.
  if (!bounded || !intervals || bounded.facts.every(({ kind }) => kind === "date")) return null;
  const caption = "How probable each year is, from the wording and these facts together.";
  return [
    html("h2", {}, "What is known"),
    html(
      "ul",
      {},
      facts.map((line) => html("li", {}, isolated(line))),
    ),
    aside(
      "The likely years are the fewest that hold 80 % of the probability. " +
        "Each fact is added to those above it.",
    ),
    figure(() => estimateChart(`${id} with its facts`, bounded.density, intervals, date), caption),
    doc.estimate && html("h2", {}, "The wording alone"),
  ];
}

/** @param {DocumentResult} doc */
function twinParagraph(doc) {
  if (doc.twin === null) return null;
  const { against, twin } = data.prose;
  return paragraph(twin[0], twinLink(doc), against && [" in ", isolated(against.name)], twin[1]);
}

/** @param {DocumentResult} doc */
function errorNote(doc) {
  const { usual, unlike } = data.prose.document_error[doc.language];
  return doc.estimate && aside(isUnfamiliar(doc) ? unlike : usual);
}

/** @param {DocumentResult} doc */
function estimateFigure(doc) {
  const { id, estimate, date } = doc;
  const { free } = estimatesOf(doc);
  if (!estimate || !free) return null;
  const [, , earlier, later] = free[95];
  const sides = [earlier && "earlier", later && "later"].filter(Boolean).join(" or ");
  const given = remarksOf(doc).beyond && "supposes a date within the dated years, and ";
  const caption =
    "How probable each year is, going by the text alone: the editor's date was not used. " +
    `The bars span 50 % (${wordsOf(free[50])}), 80 % and 95 % (${wordsOf(free[95])}).` +
    (sides && ` The curve ${given}cannot show how much ${sides} the text may be.`);
  return figure(() => estimateChart(id, estimate.density, free, date), caption, {
    class: "estimate",
  });
}

/** @param {DocumentResult} doc */
function parallelsSection({ id, neighbours }) {
  if (neighbours.length === 0) return null;
  const { against, learnt_from } = data.prose;
  return [
    html("h2", {}, "Closest dated parallels", against && [" in ", isolated(against.name)]),
    parallelsTable(neighbours, id),
    aside(
      data.prose.similarity,
      learnt_from && " A parallel from another collection has that collection's name before it.",
    ),
  ];
}

/** @param {DocumentResult} doc */
function footnoteSection(doc) {
  const text = sentencesOf(doc, data.footnotes).join(" ");
  if (!text) return null;
  const note = html("p", { class: "footnote" }, text);
  const status = html("span", { role: "status", class: "soft" });

  async function copy() {
    status.textContent = (await copied(note)) ? "Copied." : "Selected. Now copy it.";
  }

  return [
    html("h2", {}, "Footnote"),
    note,
    controls(html("button", { type: "button", onclick: copy }, "Copy the footnote"), status),
    acceptedNote(doc),
  ];
}

/** @param {DocumentResult} doc */
function acceptedNote({ accepted }) {
  if (!accepted) return null;
  const years = dateLabel({ date: accepted });
  return aside(`The edition has an accepted estimate, ${years}. Nothing is learnt from it.`);
}

/**
 * An editor's embedded browser may have no clipboard, and then the text is left selected.
 * @param {HTMLElement} element
 */
async function copied(element) {
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    getSelection()?.selectAllChildren(element);
    return false;
  }
}
