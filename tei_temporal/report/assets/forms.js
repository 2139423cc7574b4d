// Showing a character, spelling or phrase, alone and in context.

function formLabel({ kind, form }) {
  const shown = html("bdi", { class: "source" }, letters(/^\p{M}/u.test(form) ? "◌" + form : form));
  return kind === "character" ? [shown, " ", html("small", { class: "soft" }, codePoint(form))] : shown;
}

function exampleLine({ id, before, form, after }) {
  return html("div", {},
    html("bdi", { class: "source" }, letters(before), html("mark", {}, letters(form)), letters(after)),
    " ", html("small", {}, documentLink(id)));
}
