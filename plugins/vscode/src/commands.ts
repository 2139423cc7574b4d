// The palette's commands.

import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { pickCollection } from "./collections";
import { RESULTS, SETTINGS, hasResults, resultsFolder } from "./edition";
import { openFile, save } from "./files";
import { pickBackend, pickLevel } from "./picking";
import { type Outcome, isWarning, output, run, runWatched } from "./program";
import { refreshReport, report } from "./report";

export const PREVIEW = "tei-temporal-preview";

async function confirm(question: string, detail: string, verb: string): Promise<void> {
  if (!(await vscode.window.showWarningMessage(question, { modal: true, detail }, verb))) throw new vscode.CancellationError();
}

/** Has the server list the doubtful dates of all files, and shows the newest report. */
export async function refresh(edition: string): Promise<void> {
  void vscode.commands.executeCommand("teiTemporal.check", vscode.Uri.file(edition).toString());
  await refreshReport(edition);
}

const busy = new Set<string>();

/** One job at a time may write an edition's results. */
async function alone(edition: string, job: () => Promise<Outcome>): Promise<Outcome> {
  if (busy.has(edition)) throw new Error(`“${path.basename(edition)}” is being analysed or dated already. Wait for that, or cancel it.`);
  busy.add(edition);
  return job().finally(() => busy.delete(edition));
}

async function announce(edition: string, headline: string, { messages }: Outcome): Promise<void> {
  await refresh(edition);
  // The report has the other notices, but not these.
  const kept = messages.filter(({ kind }) => kind === "file-kept");
  for (const { message } of kept) void vscode.window.showWarningMessage(message);
  const notes = messages.filter(isWarning).length > kept.length ? " The report has notes on the reading." : "";
  if (await vscode.window.showInformationMessage(headline + notes, "Open the Report")) await report(edition);
}

/** Finds out how the edition is encoded, and writes the settings that the evidence decides. */
export async function init(edition: string): Promise<void> {
  await save(edition);
  await confirm(`Write ${SETTINGS}?`, `It says how the files in ${edition} are read. Settings that it has are kept.`, "Write");
  const { stdout } = await runWatched("Trying settings", ["init", edition, "--yes"]);
  await vscode.window.showTextDocument(vscode.Uri.file(path.join(edition, SETTINGS)));
  output.appendLine(stdout);
  output.show(true);
}

/** Asks for a level and a backend, unless the settings file has them. */
export async function analyse(edition: string): Promise<void> {
  const done = await alone(edition, async () => {
    await save(edition);
    const stated = await vscode.commands.executeCommand<string[]>("teiTemporal.settings", vscode.Uri.file(edition).toString());
    const args = ["analyse", edition, "--out", path.join(edition, RESULTS)];
    if (!stated.includes("level")) args.push(`--level=${await pickLevel(edition, true)}`);
    if (!stated.includes("backend")) args.push(`--backend=${await pickBackend()}`);
    return runWatched("Analysing the edition", args);
  });
  output.appendLine(done.stdout);
  await announce(edition, done.stdout.split("\n")[0], done);
}

/** Dates the whole edition from another collection's model. */
export async function borrow(edition: string): Promise<void> {
  const [model] = (await vscode.window.showOpenDialog({ title: "A model file from “tei-temporal train”" })) ?? [];
  if (model) await dateEdition(edition, model.fsPath, path.basename(model.fsPath));
}

/** The same from a known collection. */
export async function collection(edition: string): Promise<void> {
  const { name, title } = await pickCollection();
  await dateEdition(edition, name, title);
}

async function dateEdition(edition: string, against: string, title: string): Promise<void> {
  const results = path.join(edition, RESULTS);
  const [draft, earlier] = [`${results}-new`, `${results}-before-${new Date().toISOString().slice(0, 19).replaceAll(":", "")}`];
  const done = await alone(edition, async () => {
    if (existsSync(results)) await confirm("Replace the earlier results?", `They will be kept in ${earlier}.`, "Replace");
    await save(edition);
    const outcome = await runWatched("Dating the edition", ["date", edition, "--against", against, "--out", draft]);
    if (existsSync(results)) await rename(results, earlier);
    await rename(draft, results);
    return outcome;
  });
  await announce(edition, `Dated the edition from ${title}.`, done);
}

/** Opens the text that the models see beside the open file. */
export async function preview(): Promise<void> {
  const file = openFile().fsPath;
  await save(file);
  const level = await pickLevel(file);
  const query = new URLSearchParams({ file, level, at: `${Date.now()}` }).toString();
  const address = vscode.Uri.from({ scheme: PREVIEW, path: `${path.basename(file)} (${level}).txt`, query });
  await vscode.window.showTextDocument(address, { viewColumn: vscode.ViewColumn.Beside });
}

/** The content of a preview, whose address holds the file and the level. */
export async function previewText(address: vscode.Uri): Promise<string> {
  const query = new URLSearchParams(address.query);
  const { stdout } = await run(["text", query.get("file") ?? "", `--level=${query.get("level")}`]);
  return stdout.replace(/(.{70,}?) /g, "$1\n"); // a document is one long line
}

/** Dates the open tab as it stands, be it a file or pasted text. With no results at hand, it asks for a collection. */
export async function date(edition?: string): Promise<void> {
  const document = vscode.window.activeTextEditor?.document;
  if (!document) throw new Error("Open a TEI file first, or paste a text into a new tab.");
  const places = [edition, document.uri.scheme === "file" ? path.dirname(document.uri.fsPath) : undefined];
  const against = places.some((place) => place && hasResults(place)) ? undefined : (await pickCollection()).name;
  const given = { text: document.getText(), against };
  await vscode.window.withProgress({ location: vscode.ProgressLocation.Notification, title: "Dating the text" }, () =>
    vscode.commands.executeCommand("teiTemporal.date", document.uri.toString(), given),
  );
}

/** Shows the facts, forms and parallels behind the open file's estimate. */
export async function explain(): Promise<void> {
  await vscode.commands.executeCommand("teiTemporal.explain", openFile().toString());
}

async function rewrite(edition: string, question: string, verb: string, args: string[]): Promise<void> {
  await confirm(question, `This changes the headers of the files in ${edition}, and nothing else in them.`, verb);
  await save(edition);
  const { stdout, messages } = await runWatched("Updating the headers", args);
  const [first, ...more] = messages.filter(isWarning);
  if (!first) return void vscode.window.showInformationMessage(stdout.trim());
  if (more.length) output.show(true);
  const rest = more.length ? ` The output lists ${more.length} more.` : "";
  void vscode.window.showWarningMessage(`${stdout.trim()} Skipped ${first.message}${rest}`);
}

/** Writes the last results into every header on disk, once the user agrees. */
export function annotate(edition: string): Promise<void> {
  return rewrite(edition, "Write the estimates into all headers?", "Annotate", ["annotate", resultsFolder(edition), "--edition", edition]);
}

/** Takes the annotations out of every header on disk, once the user agrees. */
export function strip(edition: string): Promise<void> {
  return rewrite(edition, "Remove the estimates from all headers?", "Strip", ["strip", edition]);
}
