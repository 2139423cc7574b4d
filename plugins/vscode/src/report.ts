// The tabs of the report and of the reading page. There is one report, and it follows the results.

import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import { resultsFolder } from "./edition";
import { isTei, save } from "./files";
import { runWatched } from "./program";

let panel: vscode.WebviewPanel | undefined;

const page = async (edition: string) => readFile(path.join(resultsFolder(edition), "report.html"), "utf8");

/** It may load no other file. */
function newPanel(title: string): vscode.WebviewPanel {
  const options = { enableScripts: true, retainContextWhenHidden: true, localResourceRoots: [] };
  return vscode.window.createWebviewPanel("tei-temporal", title, vscode.ViewColumn.Active, options);
}

/** Shows what is read of the open file and what is left out; or of the edition, if none of its files is open. */
export async function reading(edition: string): Promise<void> {
  const open = vscode.window.activeTextEditor?.document;
  const target = open && isTei(open) && !path.relative(edition, open.uri.fsPath).startsWith("..") ? open.uri.fsPath : edition;
  await save(target);
  const scratch = await mkdtemp(path.join(tmpdir(), "tei-temporal-"));
  try {
    const out = path.join(scratch, "reading.html");
    await runWatched("Reading", ["inspect", target, "--out", out]);
    newPanel(`What Is Read of ${path.basename(target)}`).webview.html = await readFile(out, "utf8");
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Shows report.html. */
export async function report(edition: string): Promise<void> {
  const html = await page(edition);
  if (!panel) {
    panel = newPanel("TEI Temporal Report");
    panel.onDidDispose(() => (panel = undefined));
  }
  panel.webview.html = html;
  panel.reveal();
}

/** After a new run, wherever it was started. */
export async function refreshReport(edition: string): Promise<void> {
  const html = panel && (await page(edition).catch(() => "<p>This edition has no results.</p>"));
  if (panel && html) panel.webview.html = html;
}
