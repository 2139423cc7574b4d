// Shows the page that the address names: #/page/id?query

import { besidePage } from "./beside.js";
import { changePage } from "./change.js";
import { clusterPage } from "./cluster.js";
import { indexMeanwhile } from "./concordance.js";
import { data, hasClusters } from "./data.js";
import { documentPage } from "./document.js";
import { redrawOnResize } from "./drawing.js";
import { html, paragraph, required } from "./elements.js";
import { listPage } from "./list.js";
import { lookUpPage } from "./lookup.js";
import { methodsPage } from "./methods.js";
import { estimatesPage, overviewPage } from "./overview.js";
import { currentQuery, goTo, returnToPlace, watchPlace } from "./places.js";

/** @typedef {{ page: string, id: string, query: URLSearchParams }} Address */

const ANALYSIS_MENU = [
  { href: "#/", text: "Overview" },
  { href: "#/cluster/1", text: "Clusters" },
  { href: "#/change", text: "Change over time" },
  { href: "#/documents", text: "Documents" },
];
const MENU = [
  ...(hasClusters ? ANALYSIS_MENU : [{ href: "#/", text: "Estimates" }]),
  { href: "#/documents?show=undated", text: "Undated" },
  { href: "#/documents?show=doubtful", text: "Doubtful dates" },
  { href: "#/look-up", text: "Look up" },
  { href: "#/methods", text: "Methods" },
];

/** @returns {Address} */
function currentAddress() {
  const [, page = "", id = ""] = /^#?\/?([^/?]*)\/?([^?]*)/.exec(location.hash) ?? [];
  // Unlike decodeURIComponent, this does not throw at a malformed escape.
  const decoded = new URLSearchParams(`id=${id.replaceAll("+", "%2B")}`).get("id");
  return { page, id: decoded ?? "", query: currentQuery() };
}

/**
 * Null if the report has nothing at this address.
 * @param {Address} address
 */
function pageAt({ page, id, query }) {
  switch (page) {
    case "":
      return data.prose.against ? estimatesPage(data.prose.against, query) : overviewPage(query);
    case "cluster":
      return clusterPage(id);
    case "change":
      return hasClusters ? changePage(query.get("language")) : null;
    case "documents":
      return listPage(query);
    case "document":
      return documentPage(id);
    case "beside":
      return besidePage(id, query.get("with"));
    case "look-up":
      return lookUpPage(query);
    case "methods":
      return methodsPage();
    default:
      return null;
  }
}

function missingPage() {
  return [
    html("h1", {}, "Not in this report"),
    paragraph(html("a", { href: "#/" }, "Go to the overview")),
  ];
}

/** @param {string} page */
function menuLinks(page) {
  const current =
    MENU.find(({ href }) => href === `#/${page}?show=${currentQuery().get("show")}`) ??
    MENU.find(({ href }) => href.split("/")[1] === page);
  return MENU.map((entry) =>
    html("a", { href: entry.href, "aria-current": entry === current && "page" }, entry.text),
  );
}

function showPage() {
  const address = currentAddress();
  required("main").replaceChildren(html("div", {}, pageAt(address) ?? missingPage()));
  required("nav").replaceChildren(...menuLinks(address.page));
  document.title = `${required("h1").textContent} · tei-temporal`;
}

/** Moving the focus tells a screen reader that there is a new page. */
function turnPage() {
  showPage();
  const heading = required("h1");
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  if (!returnToPlace()) scrollTo(0, 0);
}

/**
 * An editor's embedded browser takes over clicks on links, so the report follows its own.
 * @param {MouseEvent} event
 */
function followLink(event) {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  const link = event.target instanceof Element ? event.target.closest("a[href^='#/']") : null;
  const address = link?.getAttribute("href");
  if (!address) return;
  event.preventDefault();
  goTo(address, link ?? null);
}

document.addEventListener("click", followLink);
addEventListener("hashchange", turnPage);
watchPlace();
redrawOnResize();
showPage();
returnToPlace(); // after a reload
indexMeanwhile();
