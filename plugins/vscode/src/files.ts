// Open files. VS Code pays no heed to an XML declaration, and would save a file in another encoding.

import * as path from "node:path";
import * as vscode from "vscode";

export const isTei = (document: vscode.TextDocument): boolean =>
  document.uri.scheme === "file" && /<(\w+:)?teiHeader\b/.test(document.getText());

/** The encoding that the file declares, by VS Code's name for it; none if a byte order mark beats it. */
function declared(document: vscode.TextDocument): string | undefined {
  const start = document.getText(new vscode.Range(0, 0, 3, 0));
  if (!start.startsWith("<?xml") || /^utf(8bom|16)/.test(document.encoding)) return undefined;
  const written = /^<\?xml[^>]*?encoding\s*=\s*["']([\w.-]+)/.exec(start)?.[1] ?? "utf-8";
  return written.toLowerCase().replace(/[\W_]/g, "").replace(/^latin1$/, "iso88591").replace(/^cp(125\d)$/, "windows$1").replace(/^usascii$/, "ascii");
}

/** That encoding, if the file was opened in another. */
function overlooked(document: vscode.TextDocument): string | undefined {
  const encoding = declared(document);
  return encoding === document.encoding || encoding === "ascii" ? undefined : encoding;
}

/** Character references for what the file's encoding lacks, which VS Code would save as "?". */
export async function references(document: vscode.TextDocument): Promise<vscode.TextEdit[]> {
  const [text, { encoding }, ascii] = [document.getText(), document, declared(document) === "ascii"];
  if (!isTei(document) || (encoding.startsWith("utf") && !ascii)) return [];
  // U+FFFD stands for bytes that were misread, and is no character of the edition.
  const special = [...text.matchAll(/[^\0-\x7f\ufffd]/gu)];
  const signs = [...new Set(special.map(([sign]) => sign))];
  const stored = await vscode.workspace.encode(signs.join("\n"), { encoding });
  const kept = ascii ? [] : (await vscode.workspace.decode(stored, { encoding })).split("\n");
  const lost = new Set(signs.filter((sign, n) => sign !== kept[n]));
  const literal = [...text.matchAll(/<!--.*?-->|<!\[CDATA\[.*?\]\]>/gs)].filter(([found]) => found.startsWith("<!["));
  return special
    .filter(([sign]) => lost.has(sign))
    .map(({ 0: sign, index }) => {
      const reference = `&#x${sign.codePointAt(0)?.toString(16).toUpperCase()};`;
      const inCdata = literal.some((section) => section.index < index && index < section.index + section[0].length);
      const place = new vscode.Range(document.positionAt(index), document.positionAt(index + sign.length));
      return vscode.TextEdit.replace(place, inCdata ? `]]>${reference}<![CDATA[` : reference);
    });
}

/** Some ways of saving ask no extension first. The tab then still has the characters, so it is saved again. */
export async function saveAgainIfLost(document: vscode.TextDocument): Promise<void> {
  const edit = new vscode.WorkspaceEdit();
  edit.set(document.uri, await references(document));
  if (edit.get(document.uri).length && (await vscode.workspace.applyEdit(edit))) await document.save();
}

/** Reopens a TEI file in the encoding that it declares, unless it has been edited. */
export async function heedDeclaration(document: vscode.TextDocument): Promise<void> {
  const encoding = !document.isDirty && isTei(document) && overlooked(document);
  if (encoding) await vscode.workspace.openTextDocument(document.uri, { encoding });
}

/** The program works on the saved files, so an unsaved edit would be missed or overtaken. */
export async function save(target: string): Promise<void> {
  const unsaved = vscode.workspace.textDocuments.filter(
    (d) => d.isDirty && !d.isUntitled && !path.relative(target, d.uri.fsPath).startsWith(".."),
  );
  if (!unsaved.length) return;
  const odd = unsaved.find(overlooked);
  if (odd) throw new Error(`${path.basename(odd.fileName)} is open in another encoding than it declares, so it was not saved.`);
  const agreed = await vscode.window.showWarningMessage(`Save ${unsaved.length} changed file(s) first?`, { modal: true }, "Save");
  if (!agreed || !(await Promise.all(unsaved.map((d) => d.save()))).every(Boolean)) throw new vscode.CancellationError();
}

export function openFile(): vscode.Uri {
  const uri = vscode.window.activeTextEditor?.document.uri;
  if (uri?.scheme !== "file") throw new Error("Open a TEI file first.");
  return uri;
}
