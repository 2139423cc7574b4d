// The questions before an analysis: which level, and which language model.

import * as path from "node:path";
import * as vscode from "vscode";
import { installLstm } from "./installing";
import { NAME, environment, program, run, runWatched } from "./program";

const SHOWN = 3000; // characters of each level

interface Inspection {
  level: string;
  documents: { path: string; levels: string[] }[];
  levels: Record<string, { documents: number; long_enough: number; differs: Record<string, number> }>;
}

interface Backend {
  name: string;
  summary: string;
  unavailable: string | null;
}

export async function pick<Item extends vscode.QuickPickItem>(items: Item[], placeHolder: string): Promise<Item> {
  const picked = await vscode.window.showQuickPick(items, { placeHolder, ignoreFocusOut: true });
  if (!picked) throw new vscode.CancellationError();
  return picked;
}

/** Offers the levels that the target has, beside one text at each: the open file's, if that is of the target. */
export async function pickLevel(target: string, pooling = false): Promise<string> {
  const open = vscode.window.activeTextEditor?.document.uri.fsPath;
  const inspection: Inspection = JSON.parse((await runWatched("Reading the levels", ["inspect", target, "--json"])).stdout);
  const items = Object.entries(inspection.levels)
    .filter(([, level]) => level.documents > 0)
    .sort(([a], [b]) => Number(b === inspection.level) - Number(a === inspection.level))
    .map(([label, level]) => ({
      label,
      description: `${level.documents} documents, ${level.long_enough} long enough`,
      detail: Object.entries(level.differs)
        .map(([other, share]) => (share ? `${(100 * share).toFixed(1)} % of words differ from ${other}` : `identical to ${other}`))
        .join("; "),
    }));
  if (!items.length) throw new Error(`No readable TEI was found. “tei-temporal inspect” on ${target} says why.`);
  const levels = items.map(({ label }) => label);
  const fullest = inspection.documents.sort((a, b) => b.levels.length - a.levels.length);
  const files = open === target ? [open] : fullest.map((document) => path.join(target, document.path));
  const sample = files.find((file) => file === open) ?? files[0];
  const panel = sample ? await sideBySide(sample, levels) : undefined;
  if (pooling && items.length > 1) items.push({ label: "all", description: "a model for each level, pooled", detail: "" });
  try {
    return (await pick(items, `The transcription level of “${path.basename(target)}”`)).label;
  } finally {
    panel?.dispose();
  }
}

/** A column for each level. The list of levels covers the top of the window, so they begin below it. */
async function sideBySide(file: string, levels: string[]): Promise<vscode.WebviewPanel> {
  const read = (level: string) => run(["text", file, `--level=${level}`]).then(({ stdout }) => stdout.slice(0, SHOWN), () => "(none)");
  const escaped = (text: string) => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const cells = (await Promise.all(levels.map(read))).map((text) => `<td dir="auto">${escaped(text)}</td>`);
  const place = { viewColumn: vscode.ViewColumn.Active, preserveFocus: true };
  const panel = vscode.window.createWebviewPanel("tei-temporal-levels", `Levels of ${path.basename(file)}`, place, { localResourceRoots: [] });
  panel.webview.html = `<!DOCTYPE html><meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
    <style>table { margin-top: 14rem; width: 100%; table-layout: fixed; font-size: 1rem }
    td, th { padding: 0.3em 0.8em; text-align: start; vertical-align: top; line-height: 1.5 }</style>
    <table><tr>${levels.map((level) => `<th>${level}</th>`).join("")}</tr><tr>${cells.join("")}</tr></table>`;
  return panel;
}

/** For one that is not installed, it installs that if it can, and else throws with the remedy. */
export async function pickBackend(): Promise<string> {
  const canInstall = (name: string) => name === "lstm" && program() === environment.script(NAME);
  const backends: Backend[] = JSON.parse((await run(["backends", "--json"])).stdout);
  const items = backends
    .sort((a, b) => Number(b.name === "trigram") - Number(a.name === "trigram"))
    .map((backend) => ({
      label: backend.name,
      description: backend.summary,
      detail: backend.unavailable ? `Not installed. ${canInstall(backend.name) ? "Choose it to install it." : backend.unavailable}` : undefined,
    }));
  const picked = await pick(items, "Language model");
  if (picked.detail && !canInstall(picked.label)) throw new Error(picked.detail);
  if (picked.detail) await installLstm();
  return picked.label;
}
