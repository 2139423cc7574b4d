// The page's data on evidence, which `page.py` writes, and what the script makes of it.

import type { DocumentResult, Years } from "./results.d.ts";

export interface EvidenceData {
  /** In the order of `results.documents`. */
  documents: DocumentEvidence[];
  /** The dated texts of the collection that dated the documents, if it is another one. */
  foreign: ForeignText[];
  /** Parallels from collections that were only learnt from. They are not counted. */
  lent: ForeignText[];
  /** Set in place of `foreign`, in the order of `results.documents`, unless that was asked for. */
  cited: (CitedEvidence | null)[] | null;
  /** The parallels whose texts the page would hold with `--with-collection`. */
  withheld: string[];
  /** How many dated texts there are, and their years. The page may hold fewer. */
  dated: number;
  years: Years | null;
  /** The most code points that it holds of one text. */
  longest: number;
  /** The patterns of a word and of what lies between words. */
  word: string;
  gap: string;
  /** The plain letters of each sign in the texts. */
  plain: Record<string, string>;
}

/** `group` is that of its near-duplicates: -1 for none, null if it is read at another level. */
export type DocumentEvidence = [
  group: number | null,
  isCounted: boolean,
  stretches: Stretch[],
  forms: FormEvidence | null,
];

export type ForeignText = [id: string, text: string, years: Years, group: number];

/** A document's named forms and formulas, which were sought in so many dated `texts`. */
export type CitedEvidence = [texts: number, forms: CitedForm[], formulas: CitedForm[]];

/** The counts are of all its texts. The citations are of the earliest and the latest. */
export type CitedForm = [form: string, texts: number, years: Years, citations: Citation[]];

/** It has no passage if too much of its text would be quoted. */
export type Citation = [id: string, years: Years, passage: Passage | null];

export type Passage = [before: string, form: string, after: string];

/** Code points `start` to `end` of the text pull the estimate by about `years`. */
export type Stretch = [start: number, end: number, years: number];

/** Of so many dated `texts`, so many lie `within` the estimate's 80 % interval. */
export type FormEvidence = [
  texts: number,
  within: number,
  supporting: NamedForm[],
  opposing: NamedForm[],
];

export type NamedForm = [
  form: string,
  strength: "strong" | "moderate" | "weak",
  texts: number,
  within: number,
  earlier: number,
  years: Years,
  pull: number,
];

/** A text to search in. Without `years` it is shown, but not counted. */
export interface Witness {
  id: string;
  text: string;
  years: Years | null;
  group: number;
  /** Null for a text of another collection. */
  doc: DocumentResult | null;
}

/** Offsets count UTF-16 units, as JavaScript does. */
export interface Word {
  text: string;
  start: number;
  end: number;
}

/** A text that has a form: the words at which it begins, by number, and how it is written. */
export interface Hit {
  witness: Witness;
  places: number[];
  spellings: Set<string>;
}

/** `found` of a period's dated `texts` have a form. The 95 % interval is of that share. */
export interface PeriodShare {
  years: Years;
  texts: number;
  found: number;
  interval: [lower: number, upper: number];
}

/** A stretch of two texts side by side. */
export interface Aligned {
  shared: boolean;
  own: string;
  other: string;
}
