// Starts the language server and registers the commands. It claims no language or schema, so it
// lives beside any XML extension.

import * as path from "node:path";
import * as vscode from "vscode";
import { type ExecuteCommandSignature, LanguageClient } from "vscode-languageclient/node";
import * as commands from "./commands";
import { Edition, MARKS } from "./edition";
import { heedDeclaration, isTei } from "./files";
import { provideProgram } from "./installing";
import { MissingProgram, environment, isOurs, output, program, workingFolder } from "./program";
import { refreshReport, report } from "./report";

let starting: Promise<LanguageClient> | undefined;

/** Registers the commands. The server waits for one of them, or for a TEI file. */
export function activate(context: vscode.ExtensionContext): void {
  environment.folder = path.join(context.globalStorageUri.fsPath, "python", context.extension.packageJSON.version);
  const watcher = vscode.workspace.createFileSystemWatcher(MARKS);
  const edition = new Edition(context.workspaceState);
  const withEdition = (job: (folder: string) => Promise<void>) => () => edition.known().then((known) => (known ? job(known) : undefined));

  /** An accepted date names the editor who decided. */
  async function executeCommand(command: string, args: unknown[], next: ExecuteCommandSignature) {
    if (command !== "teiTemporal.accept") return next(command, args);
    const value = context.globalState.get<string>("resp");
    const resp = await vscode.window.showInputBox({ prompt: "Who accepts this date? A name, an xml:id or a URI.", value, ignoreFocusOut: true });
    if (!resp) return;
    await context.globalState.update("resp", resp);
    return next(command, [...args, resp]);
  }

  async function newServer(): Promise<LanguageClient> {
    if (!(await isOurs(program()))) throw new MissingProgram();
    const client = new LanguageClient(
      "teiTemporal",
      "TEI Temporal",
      { command: program(), args: ["lsp"], options: { cwd: workingFolder } },
      {
        documentSelector: [{ scheme: "file", pattern: "**/*.{xml,XML,tei}" }],
        synchronize: { fileEvents: watcher },
        outputChannel: output,
        middleware: { executeCommand },
      },
    );
    await client.start();
    void withEdition(commands.refresh)();
    return client;
  }

  /** Does a job once the server runs. If the program is missing, that is mended first. */
  async function served(job: () => Promise<unknown> = async () => undefined): Promise<void> {
    try {
      starting ??= newServer();
      await starting.catch((error) => {
        starting = undefined;
        throw error;
      });
      await job();
    } catch (error) {
      if (error instanceof MissingProgram) return (await provideProgram()) ? served(job) : undefined;
      if (!(error instanceof vscode.CancellationError)) void vscode.window.showErrorMessage((error as Error).message);
    }
  }

  // Other people's XML is none of our business, so nothing starts until TEI is opened.
  let begun = false;
  function opened(document: vscode.TextDocument): void {
    void heedDeclaration(document);
    if (begun || !isTei(document)) return;
    begun = true;
    void edition.known().then(() => served());
  }

  const { init, analyse, borrow, annotate, strip, preview, date } = commands;
  const jobs: Record<string, () => Promise<void>> = { preview, date, edition: () => edition.choose().then(commands.refresh) };
  for (const [name, job] of Object.entries({ init, analyse, borrow, report, annotate, strip })) jobs[name] = () => edition.folder().then(job);
  context.subscriptions.push(
    watcher,
    watcher.onDidCreate(withEdition(refreshReport)),
    watcher.onDidChange(withEdition(refreshReport)),
    edition.item,
    output,
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.registerTextDocumentContentProvider(commands.PREVIEW, { provideTextDocumentContent: commands.previewText }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("teiTemporal.program") && starting) void deactivate().then(() => served());
      if (change.affectsConfiguration("teiTemporal.edition")) void served(withEdition(commands.refresh));
    }),
    ...Object.entries(jobs).map(([name, job]) => vscode.commands.registerCommand(`tei-temporal.${name}`, () => served(job))),
  );
  vscode.workspace.textDocuments.forEach(opened);
}

/** Stops the server; the next command starts a new one. */
export async function deactivate(): Promise<void> {
  const running = starting;
  starting = undefined;
  await running?.then((client) => client.stop(), () => undefined);
}
