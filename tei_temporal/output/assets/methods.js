// The page with a paragraph of methods, the settings and the references.

import { data } from "./data.js";
import { aside, bulletList, html, paragraph } from "./elements.js";

export function methodsPage() {
  const { methods, references } = data.prose;
  return [
    html("h1", {}, "Methods"),
    aside("A paragraph to adapt for an article."),
    paragraph(methods),
    recipeSection(),
    references.length > 0 && [html("h2", {}, "References"), bulletList(references)],
    data.font.credit && aside(data.font.credit),
  ];
}

function recipeSection() {
  const { file, settings, command, caution } = data.recipe;
  return [
    html("h2", {}, "To repeat this run"),
    paragraph(
      `Every setting that is not the default is below. Save them as ${file}, beside any file ` +
        "that they name, and run the command with the same version of the program.",
      settings.length > 1 && " The files were read in several ways, and each has its settings.",
    ),
    settings.map((text) => html("pre", { class: "settings" }, text)),
    html("pre", {}, command),
    caution && paragraph(caution),
  ];
}
