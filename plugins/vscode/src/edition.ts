// Which folder is the edition. It depends on the workspace, and never on the tab in front.

import { existsSync } from "node:fs";
import * as path from "node:path";
import * as vscode from "vscode";

export const RESULTS = "tei-temporal-results";
export const SETTINGS = "tei-temporal.toml";
export const MARKS = `**/{${RESULTS}/results.json,${SETTINGS}}`;

/** The one edition of this window, which the status bar shows. */
export class Edition {
  readonly item = vscode.window.createStatusBarItem("edition", vscode.StatusBarAlignment.Left);

  constructor(private readonly memory: vscode.Memento) {
    this.item.name = "TEI Temporal";
    this.item.command = "tei-temporal.edition";
  }

  /** From the settings; else the one that was chosen; else the only one, or the one around all. */
  async known(): Promise<string | undefined> {
    const chosen = this.memory.get<string>("edition");
    const current = named() ?? (chosen && existsSync(chosen) ? chosen : outermost(await candidates()));
    this.item.text = `$(calendar) Edition: ${current ? path.basename(current) : "none chosen"}`;
    this.item.tooltip = current ?? "Choose the folder that TEI Temporal works on";
    this.item.show();
    return current;
  }

  /** Asks if the workspace has several. */
  async folder(): Promise<string> {
    return (await this.known()) ?? this.choose();
  }

  /** The choice is kept with the workspace. */
  async choose(): Promise<string> {
    if (named()) throw new Error("The setting teiTemporal.edition names the edition. Change it there.");
    const items = [...new Set([...(await candidates()), ...(await foldersOfXml())])].map((folder) => ({ label: path.basename(folder), description: folder }));
    if (!items.length) throw new Error("Open the edition's folder first (File > Open Folder).");
    const other = { label: "Another folder…", description: "" };
    const picked = await vscode.window.showQuickPick([...items, other], { placeHolder: "The edition", ignoreFocusOut: true });
    const dialog = { canSelectFolders: true, canSelectFiles: false };
    const folder = picked === other ? (await vscode.window.showOpenDialog(dialog))?.[0].fsPath : picked?.description;
    if (!folder) throw new vscode.CancellationError();
    await this.memory.update("edition", folder);
    await this.known();
    return folder;
  }
}

function named(): string | undefined {
  for (const { uri } of vscode.workspace.workspaceFolders ?? []) {
    const configured = vscode.workspace.getConfiguration("teiTemporal", uri).get<string>("edition");
    if (configured) return path.resolve(uri.fsPath, configured);
  }
  return undefined;
}

function outermost(folders: string[]): string | undefined {
  return folders.find((outer) => folders.every((inner) => (inner + path.sep).startsWith(outer + path.sep)));
}

/** The folders with settings or results, or else those of the workspace. */
async function candidates(): Promise<string[]> {
  const marks = await vscode.workspace.findFiles(MARKS, "**/{node_modules,.*}/**", 200);
  const marked = marks.map(({ fsPath }) => path.resolve(fsPath, fsPath.endsWith(SETTINGS) ? ".." : "../.."));
  const roots = (vscode.workspace.workspaceFolders ?? []).map(({ uri }) => uri.fsPath);
  return [...new Set(marked.length ? marked.sort() : roots)];
}

/** Those that hold XML files, and those above them in the workspace: the topmost first. */
async function foldersOfXml(): Promise<string[]> {
  const folders = new Set<string>();
  for (const file of await vscode.workspace.findFiles("**/*.{xml,XML,tei}", "**/{node_modules,.*}/**", 50_000)) {
    const root = vscode.workspace.getWorkspaceFolder(file)?.uri.fsPath ?? file.fsPath;
    for (let folder = file.fsPath; folder.length > root.length; ) folders.add((folder = path.dirname(folder)));
  }
  return [...folders].sort((a, b) => a.split(path.sep).length - b.split(path.sep).length || a.localeCompare(b));
}

/** Whether a folder, or one above it, has results to date a text by. */
export function hasResults(folder: string): boolean {
  return existsSync(path.join(folder, RESULTS, "results.json")) || (path.dirname(folder) !== folder && hasResults(path.dirname(folder)));
}

/** Throws if the edition has not been analysed yet. */
export function resultsFolder(edition: string): string {
  const results = path.join(edition, RESULTS);
  if (!existsSync(results)) throw new Error("There are no results yet. Run “Analyse the Edition” first.");
  return results;
}
