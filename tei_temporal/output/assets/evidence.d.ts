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
  /** How many securely dated texts there are, what that means, and their years. */
  dated: number;
  secure: string;
  years: Years | null;
  /** The most code points of a text that are set beside another. */
  aligned: number;
  /** The patterns of a word and of what lies between words. */
  word: string;
  gap: string;
  /** The plain letters of each sign in the texts. */
  plain: Record<string, string>;
}

/**
 * `group` is that of its near-duplicates: -1 for none, null if it is read at another level.
 * `isVague` is null unless its date was learnt from.
 */
export type DocumentEvidence = [
  group: number | null,
  isVague: boolean | null,
  stretches: Stretch[],
  forms: FormEvidence | null,
];

export type ForeignText = [id: string, text: string, years: Years, group: number, isVague: boolean];

/** A document's named forms and formulas, which were sought in so many dated `texts`. */
export type CitedEvidence = [texts: number, forms: CitedForm[], formulas: CitedForm[]];

/** The counts are of all its texts. The citations are of the earliest and the latest. */
export type CitedForm = [form: string, texts: number, years: Years, citations: Citation[]];

/** It has no passage if too much of its text would be quoted. */
export type Citation = [id: string, years: Years, passage: Passage | null];

export type Passage = [before: string, form: string, after: string];

/** Code points `start` to `end` of the text pull the estimate by about `years`. */
export type Stretch = [start: number, end: number, years: number];

/** The forms were sought in so many `texts`. `without` is empty if one supports the estimate. */
export interface FormEvidence {
  texts: number;
  without: string;
  reasons: [kind: string, heading: string, forms: NamedForm[]][];
}

/** `counts` goes on from the form to make a sentence. */
export type NamedForm = [form: string, counts: string, years: Years, pull: number];

/** A text to search in. Without a secure date it is shown, but not counted. */
export interface Witness {
  id: string;
  text: string;
  years: Years | null;
  isCounted: boolean;
  group: number | null;
  /** Null for a text of another collection. */
  doc: DocumentResult | null;
}

/** Offsets count UTF-16 units, as JavaScript does. */
export interface Word {
  text: string;
  start: number;
  end: number;
}

/** A text that has a form: the words at which it begins, by number. */
export interface Hit {
  witness: Witness;
  places: number[];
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
