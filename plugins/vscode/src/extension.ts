// Starts the language server and registers the commands. It claims no language or schema, so it
// lives beside any XML extension.

import * as path from "node:path";
import * as vscode from "vscode";
import { type ExecuteCommandSignature, LanguageClient, type Middleware } from "vscode-languageclient/node";
import * as commands from "./commands";
import { Edition, MARKS } from "./edition";
import { heedDeclaration, isTei, references, saveAgainIfLost } from "./files";
import { announceProgram, provideProgram } from "./installing";
import { MissingProgram, environment, isOurs, output, program, workingFolder } from "./program";
import { reading, refreshReport, report } from "./report";

const REFUSE = "tei-temporal.refuse";

let starting: Promise<LanguageClient> | undefined;

/** VS Code hides a disabled quick fix. So it stays in the list, and gives its reason when it is chosen. */
const provideCodeActions: Middleware["provideCodeActions"] = async (document, range, context, token, next) =>
  (await next(document, range, context, token))?.map((action) => {
    if (!(action instanceof vscode.CodeAction && action.disabled)) return action;
    const { reason } = action.disabled;
    const shown = new vscode.CodeAction(`Not possible: ${action.title}. ${reason.split(". ")[0].replace(/\.$/, "")}.`, action.kind);
    return Object.assign(shown, { command: { title: "", command: REFUSE, arguments: [reason] } });
  });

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

  let [startedWith, wasMissing] = ["", false];
  async function newServer(): Promise<LanguageClient> {
    startedWith = program();
    await deactivate();
    if (!(await isOurs(program()))) throw new MissingProgram();
    const client = new LanguageClient(
      "teiTemporal",
      "TEI Temporal",
      { command: program(), args: ["lsp"], options: { cwd: workingFolder } },
      {
        documentSelector: [{ scheme: "file", pattern: "**/*.{xml,XML,tei}" }],
        synchronize: { fileEvents: watcher },
        outputChannel: output,
        middleware: { executeCommand, provideCodeActions },
      },
    );
    await client.start();
    void withEdition(commands.refresh)();
    if (wasMissing) await announceProgram();
    wasMissing = false;
    return client;
  }

  /** Does a job once the server runs. If the program is missing, that is mended first. */
  async function served(job: () => Promise<unknown> = async () => undefined): Promise<void> {
    try {
      if (!starting || startedWith !== program()) starting = newServer();
      const mine = starting;
      await mine.catch((error) => {
        if (starting === mine) starting = undefined;
        throw error;
      });
      await job();
    } catch (error) {
      if (error instanceof MissingProgram) {
        wasMissing = true;
        return (await provideProgram()) ? served(job) : undefined;
      }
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

  const { init, analyse, borrow, collection, annotate, strip, preview, explain } = commands;
  const jobs: Record<string, () => Promise<void>> = {
    preview,
    explain,
    date: () => edition.known().then(commands.date),
    edition: () => edition.choose().then(commands.refresh),
  };
  for (const [name, job] of Object.entries({ init, analyse, borrow, collection, reading, report, annotate, strip })) {
    jobs[name] = () => edition.folder().then(job);
  }
  context.subscriptions.push(
    watcher,
    watcher.onDidCreate(withEdition(refreshReport)),
    watcher.onDidChange(withEdition(refreshReport)),
    edition.item,
    output,
    vscode.workspace.onDidOpenTextDocument(opened),
    vscode.workspace.onWillSaveTextDocument((save) => save.waitUntil(references(save.document))),
    vscode.workspace.onDidSaveTextDocument(saveAgainIfLost),
    vscode.commands.registerCommand(REFUSE, (reason: string) => void vscode.window.showWarningMessage(reason)),
    vscode.workspace.registerTextDocumentContentProvider(commands.PREVIEW, { provideTextDocumentContent: commands.previewText }),
    vscode.workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration("teiTemporal.program") && startedWith) void served();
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
