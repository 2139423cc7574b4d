// The page's data, as far as the script reads it. `page.py` writes it, and the fields of
// `Results` are explained in `tei_temporal.results`. A test holds these types against real data.

import type { EvidenceData } from "./evidence.d.ts";

export interface PageData {
  evidence: EvidenceData;
  /** Of a large edition's documents, only a selection. */
  results: Results;
  /** In the order of `results.documents`. A long text is cut short. */
  texts: string[];
  /** In the same order. */
  estimates: Estimates[];
  remarks: Remarks[];
  footnotes: Sentences;
  /** What limits each estimate, apart from its flags. */
  limits: Sentences;
  recipe: Recipe;
  /** Each is empty if there is nothing to say. */
  font: { advice: string; credit: string };
  /** `total` and `undated` count the whole edition. */
  total: number;
  undated: number;
  skipped: string[];
  matrix: Matrix | null;
  flags: Record<Flag, string>;
  palette: { categories: string[]; unknown: string };
  periods: { length: number; starts: number[]; colours: string[] };
  /** The name of each language, by its code. */
  languages: Record<string, string>;
  prose: Prose;
}

/** Each sentence once, and in the order of `results.documents` the numbers of each one's own. */
export interface Sentences {
  sentences: string[];
  rows: number[][];
}

/** How to repeat the run: the name of a settings file, its contents, and the command. */
export interface Recipe {
  file: string;
  settings: string[];
  command: string;
}

/** Each is empty if there is nothing to say. */
export interface Remarks {
  signs: string;
  twin_date: string;
  /** The chance that the text lies beyond the dated years, and the odds that its date is a slip. */
  beyond: string;
  slip: string;
  /** Those odds in brief. */
  odds: string;
}

/** How a document's estimates are told: by the text alone, and within the editor's date. */
export interface Estimates {
  free: Told<Level> | null;
  bounded: Told<80> | null;
}

export type Told<Levels extends Level = Level> = Record<"year" | Levels, Interval>;

/** Two years, whether it is open to earlier and to later ones, and all that in words. */
export type Interval = [
  lower: number,
  upper: number,
  earlier: boolean,
  later: boolean,
  words: string,
];

export interface Prose {
  /** Such as "at the facsimile level". */
  level: string;
  /** The error among the texts that were learnt from, or why none is given; then its details. */
  error: string[];
  /** The same for the documents' own dates. Empty if it is they that were learnt from. */
  own_error: string[];
  /** By language code: for a document like the dated ones, and for one that is not. */
  document_error: Record<string, { usual: string; unlike: string }>;
  /** Empty if the dates were learnt from other texts. */
  thin_periods: string;
  /** A line on all that was skipped, and one on all warnings. */
  skipped: string;
  warnings: string;
  /** What the list of doubtful dates, and the similarity of parallels, mean. */
  doubtful: string;
  similarity: string;
  /** Empty unless the clusters follow something else more than time. */
  not_by_time: string;
  cause: string;
  /** Empty unless other collections were learnt from. */
  learnt_from: string;
  /** Null for an analysis. */
  against: Against | null;
  /** By field: how well it is told from a text. */
  attributes: Record<string, string[]>;
  methods: string;
  references: string[];
}

/** The collection that dated the documents. Such a report has no clusters. */
export interface Against {
  name: string;
  contents: string;
}

/** The perplexity matrix as a picture, its rows and columns in order of date. */
export interface Matrix {
  /** A `data:` URL. */
  image: string;
  years: number[];
  /** The perplexities of the darkest and the lightest colour. */
  range: [number, number];
}

export interface Results {
  settings: { backend: string };
  documents: DocumentResult[];
  clusters: ClusterResult[];
  correlation: { all: Correlation; by_language: Record<string, Correlation> };
  factors: Factor[];
  trends: LanguageTrends[];
  notices: Notice[];
  /** The name of each symbol that stands for a glyph. */
  glyphs: Record<string, string>;
}

export interface Notice {
  kind: string;
  message: string;
}

export type Flag =
  | "improbable-date"
  | "bound-conflict"
  | "unfamiliar-language"
  | "unfamiliar-style"
  | "unfamiliar-signs"
  | "beyond-dated-years"
  | "mixed-periods";

/** A first and a last year, both included. */
export type Years = [first: number, last: number];

export type Level = 50 | 80 | 95;

export interface DocumentResult {
  id: string;
  title: string;
  shelf_mark: string;
  length: number;
  language: string;
  date: DateRange | null;
  /** An earlier estimate that the editor has accepted. */
  accepted: DateRange | null;
  copy: boolean;
  metadata: Record<string, string>;
  cluster: number;
  flags: Flag[];
  estimate: Estimate | null;
  neighbours: Neighbour[];
  /** On the map, each from 0 to 1. Null if there is no map. */
  position: [x: number, y: number] | null;
  /** That the editor's date is a slip. */
  slip_odds: number | null;
  /** A dated near-duplicate, which the estimate does not use. */
  twin: string | null;
  /** Of a long text. It has periods only if they differ. */
  windows: Section[];
  periods: Section[];
  hand_shifts: { start: number; hand: string; place: string }[];
  /** By field, the likeliest first. Null stands for none of the values that were learnt. */
  attributions: Record<string, { value: string | null; probability: number }[]>;
  attribution_forms: Record<string, ValueForm[]>;
}

/** A part of a text, by its characters, with its own estimate and 80 % interval. */
export interface Section {
  start: number;
  end: number;
  year: number;
  interval: Years;
  /** Empty if the file has no pages or lines. */
  place: string;
}

/** Of the other `texts` that have the form, `there` have the likeliest value. */
export interface ValueForm {
  form: string;
  strength: string;
  texts: number;
  there: number;
}

/** A dated text, of the edition or of another collection. `year` is the middle of its date. */
export interface Neighbour {
  id: string;
  year: number;
  similarity: number;
}

/** The editor's date. One end may be unknown. */
export interface DateRange {
  not_before: number | null;
  not_after: number | null;
}

export interface Estimate {
  year: number;
  intervals: Record<Level, Years>;
  density: Density;
}

/** Thousandths of probability in cells of `step` years, the first beginning with `start`. */
export interface Density {
  start: number;
  step: number;
  permille: number[];
}

export interface ClusterResult {
  /** Counted from 1. */
  id: number;
  size: number;
  dated: number;
  density: Density | null;
  stability: number | null;
  typical: string[];
  markers: Marker[];
  commonest: Record<string, ValueCount[]>;
  summary: string;
}

export interface ValueCount {
  value: string;
  count: number;
  total: number;
}

export interface Form {
  kind: "character" | "spelling" | "phrase";
  form: string;
  examples: Example[];
}

export interface Example {
  id: string;
  before: string;
  form: string;
  after: string;
}

/** The documents that have a form, of those compared. */
export type Share = [some: number, all: number];

/** A form that sets a cluster apart. */
export interface Marker extends Form {
  occurrences: number;
  inside: Share;
  outside: Share;
}

/** A form that rises (`rho` above 0) or falls, with its mean rate in each period. */
export interface Trend extends Form {
  rho: number;
  documents: number;
  rates: number[];
}

export interface LanguageTrends {
  language: string;
  documents: number;
  tested: number;
  significant: number;
  periods: Years[];
  trends: Trend[];
}

export interface Correlation {
  r: number | null;
  p: number | null;
  documents: number;
}

export interface Factor {
  name: string;
  verdict: "related" | "unrelated" | "sparse" | "constant";
  score: number | null;
  documents: number;
  values: number;
  single_values: number;
  r_held_fixed: number | null;
}
