// Years, numbers and documents as text.

import { glyphName } from "./data.js";

/** @import { DateRange, Flag } from "./results.d.ts" */

/** @param {number} year */
export function yearLabel(year) {
  return yearsLabel(year, year);
}

/**
 * The calendar has no year 0. `phrases.py` has the same rules.
 * @param {number} from
 * @param {number} to
 */
export function yearsLabel(from, to) {
  const [first, last] = from === 0 && to === 0 ? [1, 1] : [from || 1, to || -1];
  if (first < 0 && last > 0) return `${-first} BCE–${last} CE`;
  if (last < 0 && `${last}`.length < `${first}`.length) return `${-first} BCE–${-last} BCE`;
  const years = [...new Set([first, last])].map(Math.abs).join("–");
  return last < 100 ? `${years} ${last < 0 ? "BCE" : "CE"}` : years;
}

/** @param {{ date: DateRange | null }} dated */
export function dateLabel({ date }) {
  if (date === null) return "undated";
  if (date.not_after === null) return `not before ${yearLabel(date.not_before || 1)}`;
  if (date.not_before === null) return `not after ${yearLabel(date.not_after || -1)}`;
  return yearsLabel(date.not_before, date.not_after);
}

/** @param {Flag} flag */
export function flagLabel(flag) {
  return flag.replaceAll("-", " ");
}

/**
 * "1 document", "2 documents".
 * @param {number} number
 * @param {string} noun
 */
export function counted(number, noun) {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * A dash stands for a number that could not be measured.
 * @param {number | null} number
 */
export function decimal(number, places = 2) {
  return number === null ? "–" : number.toFixed(places);
}

/**
 * With each glyph's name in place of its symbol, which no font has.
 * @param {string} text
 */
export function withGlyphNames(text) {
  return text.replace(/\p{Co}/gu, (character) => {
    const name = glyphName(character);
    return name === undefined ? character : `⟨${name}⟩`;
  });
}
