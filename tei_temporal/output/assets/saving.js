// A chart as a file that says what it shows.

import { html, svg } from "./elements.js";

const LONGEST_NAME = 80;

/**
 * The rule that holds the edition's letters, if the chart has any that other fonts lack.
 * @param {SVGSVGElement} shown
 */
function fontRule(shown) {
  const rule = document.getElementById("font")?.textContent;
  return rule && /[\p{Co}\ua720-\ua7ff]/u.test(shown.textContent ?? "") && svg("style", {}, rule);
}

/**
 * Its size is that on the screen, and its name comes from its title.
 * @param {SVGSVGElement} shown
 * @param {string} caption
 */
export function saveChart(shown, caption) {
  const title = shown.getAttribute("aria-label") ?? "";
  const { width, height } = shown.viewBox.baseVal;
  const copy = svg("svg", { width, height }, svg("title", {}, title), svg("desc", {}, caption));
  for (const { name, value } of shown.attributes) copy.setAttribute(name, value);
  copy.append(fontRule(shown) || "", ...shown.cloneNode(true).childNodes);
  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  const words = title.split(/[:;] /)[0].match(/[\p{L}\p{N}]+/gu) ?? [];
  const name = words.join("-").toLowerCase().slice(0, LONGEST_NAME);
  html("a", { href: URL.createObjectURL(file), download: `${name}.svg` }).click();
}
