// The page of a document beside a dated text, with the passages that they share aligned.

import { aligned } from "./alignment.js";
import { withheldNote, witnessDate, witnessLink } from "./citations.js";
import { data, findDocument, textOf } from "./data.js";
import { aside, controls, html, isolated, lead, paragraph } from "./elements.js";
import { codePointSwitch, letters } from "./forms.js";
import { documentLink } from "./links.js";
import { findWitness, isWithheld } from "./witnesses.js";
import { counted, dateLabel } from "./wording.js";
import { wordsOf } from "./words.js";

/** @import { Aligned, Witness } from "./evidence.d.ts" */
/** @import { DocumentResult } from "./results.d.ts" */

const SMALL_GAP = 3; // words that may differ within one passage

/**
 * Null if the report knows nothing of either text.
 * @param {string} id
 * @param {string | null} otherId
 */
export function besidePage(id, otherId) {
  const [doc, other] = [findDocument(id), findWitness(otherId ?? "")];
  if (doc && otherId && isWithheld(otherId)) return withheldPage(doc, otherId);
  if (!doc || !other) return null;
  const longest = data.evidence.aligned;
  const [own, theirs] = [textOf(doc), other.text].map((text) =>
    [...text].slice(0, longest).join(""),
  );
  const rows = aligned(own, theirs);
  const shared = rows.flatMap((row) => (row.shared ? wordsOf(row.own) : [])).length;
  return [
    parallelsMenu(doc, other),
    html("h1", {}, isolated(doc.id), " beside ", isolated(other.id)),
    paragraph(
      `Of its ${counted(wordsOf(own).length, "word")}, ${shared.toLocaleString("en")} are `,
      html("mark", {}, "shared"),
      ": they stand in both texts in the same order, two or more together. Letter forms, case, " +
        "marks and stops may differ.",
    ),
    (own !== textOf(doc) || theirs !== other.text) &&
      aside(`A long text is compared in its first ${counted(longest, "character")}.`),
    codePointSwitch(),
    columns(doc, other, rows),
  ];
}

/**
 * @param {DocumentResult} doc
 * @param {string} otherId one of its parallels
 */
function withheldPage(doc, otherId) {
  const place = doc.neighbours.findIndex(({ id }) => id === otherId) + 1;
  const model = data.prose.against ? " --against MODEL" : "";
  const command = `explain RESULTS "${doc.id}"${model} --beside "${place ? `#${place}` : otherId}"`;
  return [
    html("h1", {}, isolated(doc.id), " beside ", isolated(otherId)),
    lead("That text is from another collection, so this report does not hold it."),
    withheldNote("set a document beside another collection's texts", command),
    paragraph("Back to ", documentLink(doc.id), "."),
  ];
}

/**
 * @param {DocumentResult} doc
 * @param {Witness} current
 */
function parallelsMenu(doc, current) {
  const held = doc.neighbours.flatMap(({ id }) => findWitness(id) ?? []);
  const entries = held.map((witness) =>
    witness === current ? html("strong", {}, isolated(witness.id)) : witnessLink(witness, doc),
  );
  return held.length > 0 && controls(html("span", {}, "Closest parallels:"), entries);
}

/**
 * A new passage begins where the texts meet again after more than a small gap.
 * @param {Aligned[]} rows
 */
function passages(rows) {
  /** @type {Aligned[][]} */
  const groups = [];
  let isApart = true;
  for (const row of rows) {
    if (isApart) groups.push([]);
    groups[groups.length - 1].push(row);
    isApart =
      !row.shared &&
      Math.max(...[row.own, row.other].map((text) => wordsOf(text).length)) > SMALL_GAP;
  }
  return groups;
}

/**
 * @param {Aligned[]} passage
 * @param {"own" | "other"} side
 */
function cell(passage, side) {
  const pieces = passage.map((row) =>
    row.shared ? html("mark", {}, letters(row[side])) : letters(row[side]),
  );
  return html("td", { class: "source", dir: "auto" }, pieces);
}

/**
 * @param {DocumentResult} doc
 * @param {Witness} other
 * @param {Aligned[]} rows
 */
function columns(doc, other, rows) {
  const headings = [
    [documentLink(doc.id), ` (${dateLabel(doc)})`],
    [witnessLink(other), " (", witnessDate(other), ")"],
  ].map((heading) => html("th", { scope: "col" }, heading));
  const body = passages(rows).map((passage) =>
    html("tr", {}, cell(passage, "own"), cell(passage, "other")),
  );
  const head = html("thead", {}, html("tr", {}, headings));
  return html("table", { class: "side-by-side" }, head, html("tbody", {}, body));
}
