// Starts the language server and registers the commands. It claims no language or schema, so it
// lives beside any XML extension.

import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";
import * as commands from "./commands";
import { RESULTS } from "./edition";
import { MissingProgram, explainMissing, output, program, run, workingFolder } from "./program";

let starting: Promise<LanguageClient> | undefined;

function server(watcher: vscode.FileSystemWatcher): Promise<LanguageClient> {
  starting ??= (async () => {
    await run("--version");
    const client = new LanguageClient(
      "teiTemporal",
      "TEI Temporal",
      { command: program(), args: ["lsp"], options: { cwd: workingFolder } },
      {
        documentSelector: [{ scheme: "file", pattern: "**/*.{xml,XML,tei}" }],
        synchronize: { fileEvents: watcher },
        outputChannel: output,
      },
    );
    await client.start();
    return client;
  })();
  starting.catch(() => (starting = undefined));
  return starting;
}

async function showingErrors(job: () => Promise<unknown>): Promise<void> {
  try {
    await job();
  } catch (error) {
    if (error instanceof MissingProgram) void explainMissing();
    else void vscode.window.showErrorMessage((error as Error).message);
  }
}

/** Registers the commands. The server waits for one of them, or for a TEI file. */
export function activate(context: vscode.ExtensionContext): void {
  const watcher = vscode.workspace.createFileSystemWatcher(`**/{${RESULTS}/results.json,tei-temporal.toml}`);
  const start = () => showingErrors(() => server(watcher));
  // Other people's XML is none of our business, so nothing starts until TEI is opened.
  const startForTei = (document: vscode.TextDocument) => {
    if (document.uri.scheme === "file" && /<(\w+:)?teiHeader\b/.test(document.getText())) {
      opening.dispose();
      void start();
      return true;
    }
    return false;
  };
  const opening = vscode.workspace.onDidOpenTextDocument(startForTei);
  vscode.workspace.textDocuments.some(startForTei);

  const { analyse, preview, date, report, annotate, strip } = commands;
  context.subscriptions.push(
    watcher,
    opening,
    output,
    vscode.workspace.registerTextDocumentContentProvider(commands.PREVIEW, { provideTextDocumentContent: commands.previewText }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("teiTemporal.program")) void deactivate().then(start);
    }),
    ...Object.entries({ analyse, preview, date, report, annotate, strip }).map(([name, job]) =>
      vscode.commands.registerCommand(`tei-temporal.${name}`, () => showingErrors(() => server(watcher).then(() => job()))),
    ),
  );
}

/** Stops the server; the next command starts a new one. */
export async function deactivate(): Promise<void> {
  const running = starting;
  starting = undefined;
  await running?.then((client) => client.stop(), () => undefined);
}
