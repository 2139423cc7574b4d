// The texts that the page can show as evidence, and what it knows of each document's.

import { data, documents, editorsYears, textOf } from "./data.js";

/** @import { ForeignText, Witness } from "./evidence.d.ts" */
/** @import { DocumentResult, Years } from "./results.d.ts" */

const NO_GROUP = -1;
const rows = new Map(documents.map((doc, row) => [doc, row]));

/**
 * The same result from the second call on, so that opening the page pays for none of it.
 * @template Value
 * @param {() => Value} make
 */
export function once(make) {
  /** @type {Value | undefined} */
  let value;
  return () => {
    value ??= make();
    return value;
  };
}

/** @param {DocumentResult} doc */
export function evidenceOf(doc) {
  const [group, isVague, stretches, forms] = data.evidence.documents[rows.get(doc) ?? 0];
  return { group, isVague, stretches, forms };
}

/**
 * Null if the page holds the dated texts, and so can search them itself.
 * @param {DocumentResult} doc
 */
export function citedEvidence(doc) {
  const cited = data.evidence.cited?.[rows.get(doc) ?? -1];
  if (!cited) return null;
  const [texts, forms, formulas] = cited;
  return { texts, forms, formulas };
}

/**
 * @param {ForeignText} text
 * @returns {Witness}
 */
function foreignWitness([id, text, years, group, isVague]) {
  return { id, text, years, isCounted: !isVague, group, doc: null };
}

/**
 * @param {DocumentResult} doc
 * @returns {Witness}
 */
function ownWitness(doc) {
  const { group, isVague } = evidenceOf(doc);
  const years = isVague === null ? null : editorsYears(doc);
  return { id: doc.id, text: textOf(doc), years, isCounted: isVague === false, group, doc };
}

/** @param {Witness} witness */
function twiceTheMiddle({ years }) {
  return years ? years[0] + years[1] : Number.MAX_SAFE_INTEGER;
}

/** In order of date, the undated last. */
export const witnesses = once(() =>
  [...documents.map(ownWitness), ...data.evidence.foreign.map(foreignWitness)].sort(
    (one, other) => twiceTheMiddle(one) - twiceTheMiddle(other),
  ),
);

export const countedWitnesses = once(() => witnesses().filter(({ isCounted }) => isCounted));

const byId = once(() => {
  const all = [...data.evidence.lent.map(foreignWitness), ...witnesses().filter((w) => w.years)];
  return new Map(all.map((witness) => [witness.id, witness]));
});

/**
 * A dated text that the page holds, by the id that it has as a parallel.
 * @param {string} id
 */
export function findWitness(id) {
  return byId().get(id);
}

const withheld = once(() => new Set(data.evidence.withheld));

/**
 * Whether the page lacks this parallel only because it is another collection's.
 * @param {string} id
 */
export function isWithheld(id) {
  return withheld().has(id);
}

/**
 * Whether it is neither the document nor a near-duplicate of it.
 * @param {Witness} witness
 * @param {DocumentResult} doc
 */
export function isIndependent(witness, doc) {
  const isTwin = witness.group !== NO_GROUP && witness.group === evidenceOf(doc).group;
  return !isTwin && witness.doc !== doc;
}

/**
 * The first and the last year of those that are securely dated.
 * @param {Witness[]} some
 * @returns {Years | null}
 */
export function yearsOf(some) {
  let [first, last] = [Infinity, -Infinity];
  for (const { years, isCounted } of some) {
    if (!years || !isCounted) continue;
    [first, last] = [Math.min(first, years[0]), Math.max(last, years[1])];
  }
  return first <= last ? [first, last] : null;
}

export function holdsAllDated() {
  return countedWitnesses().length === data.evidence.dated;
}

/**
 * Whether its end is missing, as only in a very large edition.
 * @param {DocumentResult} doc
 */
export function isCutShort(doc) {
  return textOf(doc).length < doc.length;
}
