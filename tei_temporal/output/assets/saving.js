// A chart as a file that says what it shows.

import { results } from "./data.js";
import { html, svg } from "./elements.js";

const LONGEST_NAME = 80;
const LEAST_WIDTH = 480; // pixels, as the next two
const [LINE, LETTER] = [17, 7];

/**
 * The rule that holds the edition's letters, if the chart has any that other fonts lack.
 * @param {string} text
 */
function fontRule(text) {
  const rule = document.getElementById("font")?.textContent;
  return rule && /[\p{Co}\ua720-\ua7ff]/u.test(text) && svg("style", {}, rule);
}

/**
 * The number tells apart two titles that differ only in case or in signs.
 * @param {string} title
 */
function fileName(title) {
  const words = title.match(/[\p{L}\p{N}]+/gu) ?? [];
  const hash = [...title].reduce(
    (sum, sign) => (sum * 131 + (sign.codePointAt(0) ?? 0)) % 999983,
    0,
  );
  return `${words.join("-").toLowerCase().slice(0, LONGEST_NAME)}-${hash}.svg`;
}

/**
 * At its size on the screen, with its title and caption written under it.
 * @param {SVGSVGElement} shown
 * @param {string} caption
 */
export function saveChart(shown, caption) {
  const title = [results.name, shown.getAttribute("aria-label")].filter(Boolean).join(": ");
  const { width: drawn, height: top } = shown.viewBox.baseVal;
  const width = Math.max(drawn, LEAST_WIDTH);
  const line = new RegExp(`\\S.{0,${Math.floor(width / LETTER) - 2}}(?= |$)|\\S+`, "gu");
  const lines = `${title}. ${caption}`.match(line) ?? [];
  const height = top + (lines.length + 1) * LINE;
  const font = { "font-family": "system-ui, Edition, sans-serif", "font-size": 13 };
  const copy = svg(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}`, role: "img", ...font },
    svg("title", {}, title),
    fontRule(title + shown.textContent),
    svg("rect", { width, height, fill: "white" }),
    [...shown.cloneNode(true).childNodes],
    lines.map((text, n) => svg("text", { x: 4, y: top + (n + 1) * LINE, "font-size": 12 }, text)),
  );
  copy.querySelector(".ring")?.remove();
  const file = new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
  html("a", { href: URL.createObjectURL(file), download: fileName(title) }).click();
}
