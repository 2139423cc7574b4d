// Running the Python program. Never through a shell, so a path is only ever a path.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import * as vscode from "vscode";

/** The program is not installed, or not where the settings say. */
export class MissingProgram extends Error {}

/** The path from the settings, or else the name to look for on the PATH. */
export const program = (): string =>
  vscode.workspace.getConfiguration("teiTemporal").get<string>("program") || "tei-temporal";

// Windows looks for a program in the working folder first, so that is never the edition's.
export const workingFolder = homedir();

export const output = vscode.window.createOutputChannel("TEI Temporal", { log: true });

/** A line of standard error under `--messages json`. Go by `type` and `kind`; `message` is for people. */
export interface Message {
  type: "progress" | "notice" | "skipped" | "failed" | "summary" | "error";
  kind?: string;
  message: string;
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

/** Logs all but the progress, and returns the messages. A library's stray line is only logged. */
function logged(stderr: string): Message[] {
  const messages: Message[] = [];
  for (const line of stderr.split(/\r?\n/).filter(Boolean)) {
    const told = parsed(line);
    if (told) messages.push(told);
    if (told?.type !== "progress") output.appendLine(told ? `${told.type}: ${told.message}` : line);
  }
  return messages;
}

/** Runs one command to its end. A failure rejects with the program's own explanation. */
export function run(...args: string[]): Promise<{ stdout: string; messages: Message[] }> {
  const options = { cwd: workingFolder, maxBuffer: 2 ** 29 };
  return new Promise((resolve, reject) =>
    execFile(program(), ["--messages", "json", ...args], options, (error, stdout, stderr) => {
      const messages = logged(stderr);
      if (!error) return resolve({ stdout, messages });
      if (error.code === "ENOENT" || error.code === "EACCES") return reject(new MissingProgram());
      const failure = messages.find(({ type }) => type === "error");
      if (!failure || messages.some(isWarning)) output.show(true);
      reject(new Error(failure?.message ?? `The program stopped (${error.signal ?? error.code}). See its output.`));
    }),
  );
}

/** Says how to install the program, and offers to look for it. */
export async function explainMissing(): Promise<void> {
  const choice = await vscode.window.showErrorMessage(
    `The program "${program()}" was not found. Install it with Python 3.11 or later: in the folder ` +
      "of the tei-temporal project, run “python -m pip install .”. If it is installed, say where.",
    "Locate the Program",
  );
  const picked = choice && (await vscode.window.showOpenDialog({ title: "The tei-temporal program" }));
  if (picked) {
    await vscode.workspace.getConfiguration("teiTemporal").update("program", picked[0].fsPath, true);
  }
}
