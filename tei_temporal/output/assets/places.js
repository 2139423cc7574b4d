// What the reader has done on a page, so that Back and a reload return to it. All that was chosen
// or unfolded stands in the address; how far the page is scrolled, in the browser's history.

import { required } from "./elements.js";

const STOPS = "a, [tabindex='0']";
const PAUSE = 200; // milliseconds; browsers limit how often the history may be written

/** The part of the address after its question mark. */
export function currentQuery() {
  return new URLSearchParams(location.hash.replace(/^[^?]*/, ""));
}

/**
 * Adds no step for the Back button.
 * @param {Record<string, string>} values an empty one is taken out of the address
 */
export function remember(values) {
  const merged = Object.entries({ ...Object.fromEntries(currentQuery()), ...values });
  const query = `${new URLSearchParams(merged.filter(([, value]) => value))}`;
  const page = location.hash.split("?")[0] || "#/";
  history.replaceState(history.state, "", query ? `${page}?${query}` : page);
}

function folds() {
  return [...required("main").querySelectorAll("details")];
}

/** @param {Element | null} [followed] the link that is about to be followed */
function keepPlace(followed = null) {
  const links = [...required("main").querySelectorAll(STOPS)];
  const link = followed ? links.indexOf(followed) : (history.state?.link ?? -1);
  history.replaceState({ top: scrollY, link }, "");
}

/**
 * @param {string} address
 * @param {Element | null} from it has the focus again after Back
 */
export function goTo(address, from) {
  keepPlace(from);
  location.hash = address;
}

/** False if the reader has not been on this page of the history before. */
export function returnToPlace() {
  const open = currentQuery().get("open")?.split(".") ?? [];
  for (const [n, fold] of folds().entries()) fold.open = open.includes(`${n}`);
  const { top, link } = history.state ?? {};
  if (typeof top !== "number") return false;
  const followed = required("main").querySelectorAll(STOPS)[link];
  if (followed instanceof HTMLElement) followed.focus({ preventScroll: true });
  scrollTo(0, top);
  return true;
}

export function watchPlace() {
  let timer = 0;
  history.scrollRestoration = "manual"; // the browser would scroll before the page is drawn
  addEventListener("scroll", () => {
    clearTimeout(timer);
    timer = setTimeout(keepPlace, PAUSE);
  });
  const keepFolds = () =>
    remember({
      open: folds()
        .flatMap((f, n) => (f.open ? n : []))
        .join("."),
    });
  required("main").addEventListener("toggle", keepFolds, true);
}
