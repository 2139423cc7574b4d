// The reader's place on a page, kept in the browser's history so that Back returns to it.

import { required } from "./elements.js";

const STOPS = "a, [tabindex='0']";
const PAUSE = 200; // milliseconds; browsers limit how often the history may be written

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
}
