// The page with a paragraph of methods and its references.

import { data } from "./data.js";
import { aside, bulletList, html, paragraph } from "./elements.js";

export function methodsPage() {
  return [
    html("h1", {}, "Methods"),
    aside("A paragraph to adapt for an article."),
    paragraph(data.prose.methods),
    html("h2", {}, "References"),
    bulletList(data.prose.references),
  ];
}
