// The page with a paragraph of methods and its references.

import { data } from "./data.js";
import { aside, bulletList, html, paragraph } from "./elements.js";

export function methodsPage() {
  const { methods, references } = data.prose;
  return [
    html("h1", {}, "Methods"),
    aside("A paragraph to adapt for an article."),
    paragraph(methods),
    references.length > 0 && [html("h2", {}, "References"), bulletList(references)],
  ];
}
