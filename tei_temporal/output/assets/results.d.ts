// The page's data, which `page.py` writes. A test holds these types against real data. Those of the
// results are made from their JSON schema by `npm run check:types`.

import type * as Stored from "../../../schemas/results.d.ts";
import type { EvidenceData } from "./evidence.d.ts";

export interface PageData {
  evidence: EvidenceData;
  /** Of a large edition's documents, only a selection. */
  results: Results;
  /** In the order of `results.documents`. Only a very large edition has its longest cut short. */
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
  /** Those that doubt the editor's date, and those that doubt the estimate. */
  date_flags: Flag[];
  unlike_flags: Flag[];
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
  /** Empty unless the command alone gives other results. */
  caution: string;
}

/** Each is empty if there is nothing to say. */
export interface Remarks {
  /** The estimate with its interval, and the sentence on that from all that is known. */
  estimate: string;
  stated: string;
  bounded: string;
  /** How much each fact narrowed that. */
  facts: string[];
  signs: string;
  twin_date: string;
  /** The chance that the text lies beyond the dated years, and the odds that its date is a slip. */
  beyond: string;
  slip: string;
  /** Those odds in brief. */
  odds: string;
}

/** How a document's estimates are told: by the text alone, and from all that is known. */
export interface Estimates {
  free: Intervals<Level> | null;
  bounded: Intervals<Level> | null;
  /** Whether that one comes first. */
  leads: boolean;
}

export type Intervals<Levels extends Level = Level> = Record<"year" | Levels, Interval>;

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
  /** The words before and after the name of a dated near-duplicate. */
  twin: string[];
  /** How well the edition is dated, and where not. Empty if other texts gave the estimates. */
  verdict: string;
  where_not: string[];
  /** A line on all that was skipped, and one on all warnings. */
  skipped: string;
  warnings: string;
  /** What the list of doubtful dates, and the similarity of parallels, mean. */
  doubtful: string;
  similarity: string;
  /** Empty unless the clusters follow something else more than time. */
  not_by_time: string;
  cause: string;
  untested: string;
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
  /** The scale between them. */
  colours: string[];
}

/** Only what the script reads. */
export type Results = Pick<
  Stored.Results,
  "name" | "documents" | "clusters" | "correlation" | "factors" | "trends" | "notices" | "glyphs"
> & { settings: Pick<Stored.Settings, "backend"> };

export type {
  ClusterResult,
  Density,
  DocumentResult,
  Example,
  Factor,
  LanguageTrends,
  Marker,
  Neighbour,
  Notice,
  Section,
  Trend,
  ValueCount,
} from "../../../schemas/results.d.ts";

export type Flag = Stored.DocumentResult["flags"][number];
export type DateRange = Pick<Stored.DateRange, "not_before" | "not_after">;
export type Form = Stored.Marker | Stored.Trend;

/** A first and a last year, both included. */
export type Years = [first: number, last: number];

export type Level = 50 | 80 | 95;

/** The documents that have a form, of those compared. */
export type Share = [some: number, all: number];
