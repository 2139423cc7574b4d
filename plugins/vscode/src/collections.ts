// Choosing a known collection, and fetching it once the user agrees.

import * as vscode from "vscode";
import { pick } from "./picking";
import { run, runWatched } from "./program";

const [DOWNLOAD, COPY] = ["Download", "Use a Copy That I Have"];

interface Collection {
  name: string;
  title: string;
  language: string;
  kind: string;
  credit: string;
  licence: string;
  url: string;
  megabytes: number;
  years: [number, number];
  texts: number;
  error: number;
  model: string | null;
}

const year = (number: number) => (number < 0 ? `${-number} BCE` : `${number}`);

/** One whose model is on this computer by the time that it is returned. */
export async function pickCollection(): Promise<Collection> {
  const known: Collection[] = JSON.parse((await run(["collections", "--json"])).stdout);
  const items = known.map((collection) => {
    const { title, texts, kind, years, language, error, model, megabytes } = collection;
    const detail = `${texts.toLocaleString("en")} ${kind} of ${years.map(year).join("–")}, in ${language}. Mean error: ${error} years.`;
    return { label: title, description: model ? "on this computer" : `a download of ${megabytes} MB`, detail, collection };
  });
  const { collection } = await pick(items, "The collection to date by. It should have your language and period.");
  if (!collection.model) await runWatched(`Learning from ${collection.title}`, ["collections", collection.name, ...(await consent(collection))]);
  return collection;
}

/** The options that say where its files are to come from. */
async function consent({ title, credit, licence, megabytes, url }: Collection): Promise<string[]> {
  const detail = `${credit}. Licence: ${licence}.\nIt is about ${megabytes} MB, from ${url}\nNothing of yours is sent. Learning from it takes some minutes, once.`;
  const choice = await vscode.window.showInformationMessage(`Fetch ${title}?`, { modal: true, detail }, DOWNLOAD, COPY);
  if (choice === DOWNLOAD) return ["--yes"];
  const dialog = { title: `Your copy of ${title}`, canSelectFolders: true, canSelectFiles: false };
  const [copy] = (choice && (await vscode.window.showOpenDialog(dialog))) || [];
  if (!copy) throw new vscode.CancellationError();
  return ["--from", copy.fsPath];
}
