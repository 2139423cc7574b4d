// Showing an edition's letters: a character, spelling or phrase, alone and in context.

import { data, glyphName } from "./data.js";
import { controls, html } from "./elements.js";
import { documentLink, lookUpAddress } from "./links.js";
import { withGlyphNames } from "./wording.js";
import { wordsOf } from "./words.js";

/** @import { Example, Form } from "./results.d.ts" */

/**
 * Of the first character.
 * @param {string} text
 */
function codePoint(text) {
  const digits = (text.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `U+${digits.padStart(4, "0")}`;
}

/**
 * A glyph is shown by its name. Any other private-use character keeps its combining marks, and can
 * show its code point.
 * @param {string} text
 */
export function letters(text) {
  return text.split(/(\p{Co}\p{M}*)/u).map((piece, n) => {
    if (n % 2 === 0) return piece; // `split` puts what it matched at the odd places
    const named = withGlyphNames(piece);
    if (named !== piece) return html("bdi", { class: "glyph" }, named);
    return html("span", { "data-code": codePoint(piece), title: codePoint(piece) }, piece);
  });
}

/** Its state is a class of the body, and so lasts from page to page. */
export function codePointSwitch() {
  const classes = document.body.classList;
  const box = html("input", {
    type: "checkbox",
    checked: classes.contains("code-points"),
    onchange: () => classes.toggle("code-points"),
  });
  const { advice } = data.font;
  const label = html("label", {}, box, " Show the code points of private-use characters");
  return controls(label, advice && html("span", { class: "soft" }, advice));
}

/**
 * A mark or an invisible sign gets a dotted circle. It leads to the look-up, unless it is a stop.
 * @param {Form} form
 * @param {Record<string, string>} query the rest of that look-up
 */
export function formLabel({ kind, form }, query = {}) {
  const text = /^[\p{M}\p{C}\p{Z}](?<!\p{Co})/u.test(form) ? `◌${form}` : form;
  const name = html("bdi", { class: "source" }, letters(text));
  const isPartOfWord = kind === "character" && wordsOf(form + form).length === 1;
  const href = lookUpAddress(isPartOfWord ? `*${form}*` : form, { exact: "1", ...query });
  const shown = wordsOf(form).length > 0 ? html("a", { href, class: "form" }, name) : name;
  if (kind !== "character" || glyphName(form) !== undefined) return shown;
  return [shown, " ", html("small", { class: "soft" }, codePoint(form))];
}

/** @param {Example} example */
export function exampleLine({ id, before, form, after }) {
  const marked = html("mark", {}, letters(form));
  const passage = html("bdi", { class: "source" }, letters(before), marked, letters(after));
  return html("div", {}, passage, " ", html("small", {}, documentLink(id)));
}
