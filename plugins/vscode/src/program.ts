// Running the Python program. Never through a shell, so a path is only ever a path.

import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { createInterface } from "node:readline";
import * as vscode from "vscode";

export const NAME = "tei-temporal";

/** The program is not installed, or not where the settings say. */
export class MissingProgram extends Error {}

// Windows looks for a program in the working folder first, so that is never the edition's.
export const workingFolder = homedir();

// Not a log channel: those cannot be shown until VS Code has had idle time after starting.
export const output = vscode.window.createOutputChannel("TEI Temporal");

/** The extension's own Python environment, which may not have been made. */
export const environment = {
  folder: "",
  script(name: string): string {
    return path.join(this.folder, process.platform === "win32" ? `Scripts/${name}.exe` : `bin/${name}`);
  },
};

/** The path from the settings, if there is such a file; else the extension's own copy; else the name to look for on the PATH. */
export function program(): string {
  const named = vscode.workspace.getConfiguration("teiTemporal").get<string>("program") || NAME;
  const bundled = environment.script(NAME);
  const gone = path.isAbsolute(named) && !existsSync(named);
  return (named === NAME || gone) && existsSync(bundled) ? bundled : named;
}

/** A line of standard error under `--messages json`. Go by `type` and `kind`; `message` is for people. */
export interface Message {
  type: "progress" | "notice" | "skipped" | "failed" | "summary" | "error";
  kind?: string;
  message: string;
}

export interface Outcome {
  stdout: string;
  messages: Message[];
}

/** Whether the user should hear of it, although the job went on. */
export const isWarning = ({ type }: Message): boolean => ["notice", "skipped", "failed"].includes(type);

function parsed(line: string): Message | undefined {
  try {
    const value = JSON.parse(line);
    return typeof value?.type === "string" && typeof value.message === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A progress bar with its Cancel button. */
export interface Watcher {
  progress: vscode.Progress<{ message: string }>;
  token: vscode.CancellationToken;
}

/** Runs any program to its end. A failure rejects with our program's explanation, if it gave one. */
export function execute(file: string, args: string[], watcher?: Watcher): Promise<Outcome> {
  return new Promise((resolve, reject) => {
    const child = spawn(file, args, { cwd: workingFolder, stdio: ["ignore", "pipe", "pipe"], windowsHide: true });
    const outcome: Outcome = { stdout: "", messages: [] };
    watcher?.token.onCancellationRequested(() => child.kill("SIGINT"));
    child.stdout.setEncoding("utf8").on("data", (data) => (outcome.stdout += data));
    createInterface(child.stderr).on("line", (line) => {
      const said = parsed(line); // a library's stray line is only logged
      if (said?.type === "progress") return watcher?.progress.report(said);
      if (said) outcome.messages.push(said);
      output.appendLine(said ? `${said.type}: ${said.message}` : line);
    });
    child.on("error", () => reject(new MissingProgram()));
    child.on("close", (status, signal) => {
      if (status === 0) return resolve(outcome);
      if (watcher?.token.isCancellationRequested) return reject(new vscode.CancellationError());
      if (outcome.stdout.trim()) output.appendLine(outcome.stdout); // where venv explains itself
      const failure = outcome.messages.find(({ type }) => type === "error");
      if (watcher && (!failure || outcome.messages.some(isWarning))) output.show(true);
      reject(new Error(failure?.message ?? `The program stopped (${signal ?? status}). See the output “TEI Temporal”.`));
    });
  });
}

/** Runs one of our commands. */
export const run = (args: string[], watcher?: Watcher): Promise<Outcome> =>
  execute(program(), ["--messages", "json", ...args], watcher);

/** Does a job under a notification, where its progress and Cancel are in plain sight. */
export function watched<Result>(title: string, job: (watcher: Watcher) => Promise<Result>): Thenable<Result> {
  const options = { location: vscode.ProgressLocation.Notification, title, cancellable: true };
  return vscode.window.withProgress(options, (progress, token) => job({ progress, token }));
}

/** The same for one of our commands. */
export const runWatched = (title: string, args: string[]): Thenable<Outcome> => watched(title, (watcher) => run(args, watcher));

/** Whether this file is our program, and runs. One of another name is not even started. */
export async function isOurs(file: string): Promise<boolean> {
  if (file !== program() && !path.basename(file).toLowerCase().startsWith(NAME)) return false;
  return execute(file, ["--version"]).then(
    ({ stdout }) => stdout.startsWith(NAME),
    () => false,
  );
}
