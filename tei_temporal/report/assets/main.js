// Addresses within the page: #/view/name?query

const VIEWS = new Map([["", overviewView], ["cluster", clusterView], ["change", changeView],
  ["documents", listView], ["document", documentView], ["methods", methodsView]]);
const MENU = [["#/", "Overview"], ["#/cluster/1", "Clusters"], ["#/change", "Change over time"], ["#/documents", "Documents"],
  ["#/documents?show=undated", "Undated"], ["#/documents?show=doubtful", "Doubtful dates"], ["#/methods", "Methods"]];

function showView(moveFocus) {
  const [, view = "", name = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash);
  const unescaped = new URLSearchParams(`name=${name.replaceAll("+", "%2B")}`).get("name"); // never throws
  const content = VIEWS.get(view)?.(new URLSearchParams(query), unescaped) ??
    [html("h1", {}, "Not in this report"), paragraph(html("a", { href: "#/" }, "Go to the overview"))];
  const main = document.querySelector("main");
  main.replaceChildren(html("div", {}, content));
  const here = MENU.find(([href]) => href === location.hash) ?? MENU.find(([href]) => href.split("/")[1] === view);
  document.querySelector("nav").replaceChildren(...MENU.map((entry) =>
    html("a", { href: entry[0], "aria-current": entry === here && "page" }, entry[1])));
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · tei-temporal`;
  if (moveFocus) {
    heading.tabIndex = -1;
    heading.focus();
    scrollTo(0, 0);
  }
}

// An editor's embedded browser takes over clicks on links, so the page follows its own.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#/']");
  if (link && !event.ctrlKey && !event.metaKey && !event.shiftKey) {
    event.preventDefault();
    location.hash = link.getAttribute("href");
  }
});
addEventListener("hashchange", () => showView(true));
showView(false);
