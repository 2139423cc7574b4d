// A document's text, with its named forms marked, or else the stretches that pull its estimate.

import { textOf, textOutsideClauses } from "./data.js";
import { controls, dropDown, html, labelled, paragraph } from "./elements.js";
import { codePointSwitch, letters } from "./forms.js";
import { lookUpAddress } from "./links.js";
import { currentQuery, remember } from "./places.js";
import { evidenceOf, isCutShort } from "./witnesses.js";
import { placedWords, wordsOf } from "./words.js";

/** @import { Attributes } from "./content.d.ts" */
/** @import { NamedForm } from "./evidence.d.ts" */
/** @import { DocumentResult } from "./results.d.ts" */
/** @typedef {{ start: number, end: number, look: Attributes, href: string | null }} Mark */

// A stretch's pull, as a share of the width of the 80 % interval.
const STRONG = 0.1;
const MODERATE = 0.02;

/** @param {DocumentResult} doc */
export function transcription(doc) {
  const [forms, stretches] = [formMarks(doc), stretchMarks(doc)];
  const shown = html("div");
  /** @type {[string, string][]} */
  const choices = [
    ["forms", "the named forms"],
    ["stretches", "the stretches that pull most"],
  ];
  const chosen = forms.length > 0 ? currentQuery().get("mark") : "stretches";
  const choice = dropDown(choices, chosen, () => {
    remember({ mark: choice.value });
    show();
  });

  function show() {
    const [marks, legend] =
      choice.value === "forms" ? [forms, formsLegend] : [stretches, pullLegend];
    const all = [...clauseMarks(doc), ...marks].sort((one, other) => one.start - other.start);
    shown.replaceChildren(html("div", {}, marks.length > 0 && legend(), markedText(doc, all)));
  }

  show();
  const hasBoth = forms.length > 0 && stretches.length > 0;
  return [hasBoth && controls(labelled("Mark", choice)), codePointSwitch(), shown];
}

function formsLegend() {
  return paragraph(
    "The forms that pull the estimate ",
    html("mark", { class: "earlier strong" }, "earlier"),
    " and ",
    html("mark", { class: "later strong" }, "later"),
    ".",
  );
}

function pullLegend() {
  return paragraph(
    "The stretches that pull the estimate ",
    html("mark", { class: "earlier strong" }, "earlier"),
    " and ",
    html("mark", { class: "later strong" }, "later"),
    ", each by about so many years. One that hardly moves it is only ",
    html("mark", { class: "later weak" }, "underlined"),
    ".",
  );
}

/**
 * @param {DocumentResult} doc
 * @returns {Mark[]}
 */
function clauseMarks(doc) {
  const characters = [...textOf(doc)];
  const look = { class: "clause", title: "A dating clause, which does not count as wording" };
  return doc.clauses.map((span) => {
    const [start, end] = span.map((place) => characters.slice(0, place).join("").length);
    return { start, end, look, href: null };
  });
}

/**
 * @param {DocumentResult} doc
 * @returns {Mark[]}
 */
function formMarks(doc) {
  const { forms, group } = evidenceOf(doc);
  const words = placedWords(textOutsideClauses(doc));

  /** @param {NamedForm} named */
  function marksOf([form, counts, , pull]) {
    const look = { class: `${pull < 0 ? "earlier" : "later"} strong`, title: `It ${counts}.` };
    const href = group === null ? null : lookUpAddress(form, { exact: "1", without: doc.id });
    const wanted = wordsOf(form);
    return words.flatMap(({ start }, place) =>
      wanted.every((word, n) => words[place + n]?.text === word)
        ? [{ start, end: words[place + wanted.length - 1].end, look, href }]
        : [],
    );
  }

  return (forms?.reasons ?? []).flatMap(([, , named]) => named.flatMap(marksOf));
}

/**
 * @param {DocumentResult} doc
 * @returns {Mark[]}
 */
function stretchMarks(doc) {
  const characters = [...textOf(doc)]; // a stretch counts code points, as Python does
  const [first, last] = doc.estimate?.intervals[80] ?? [0, 0];
  const held = evidenceOf(doc).stretches.filter(([, end]) => end <= characters.length);
  return held.map(([from, to, years]) => {
    const [start, end] = [from, to].map((place) => characters.slice(0, place).join("").length);
    const side = years < 0 ? "earlier" : "later";
    const share = Math.abs(years) / (last - first + 1);
    const strength = ["weak", "moderate", "strong"][
      Number(share >= MODERATE) + Number(share >= STRONG)
    ];
    const look = {
      class: `${side} ${strength}`,
      title: `About ${Math.abs(years)} years ${side}`,
      "data-years": `${years < 0 ? "−" : "+"}${Math.abs(years).toFixed(1)}`,
    };
    return { start, end, look, href: null };
  });
}

/**
 * @param {DocumentResult} doc
 * @param {Mark[]} marks in the text's order
 */
function markedText(doc, marks) {
  const text = textOf(doc);
  const pieces = [];
  let position = 0;
  for (const { start, end, look, href } of marks) {
    if (start < position) continue; // as "a a" stands twice in "a a a"
    const mark = html("mark", look, letters(text.slice(start, end)));
    pieces.push(letters(text.slice(position, start)), href ? html("a", { href }, mark) : mark);
    position = end;
  }
  pieces.push(letters(text.slice(position)));
  return [
    html("p", { class: "transcription", dir: "auto" }, pieces),
    isCutShort(doc) && paragraph("The edition is too large for the rest. It is in texts.json."),
  ];
}
