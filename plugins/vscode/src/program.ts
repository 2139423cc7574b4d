// Running the Python program. Never through a shell, so a path is only ever a path.

import { execFile } from "node:child_process";
import { homedir } from "node:os";
import * as vscode from "vscode";

export class MissingProgram extends Error {}

export const program = (): string =>
  vscode.workspace.getConfiguration("teiTemporal").get<string>("program") || "tei-temporal";

// Windows looks for a program in the working folder first, so that is never the edition's.
export const workingFolder = homedir();

export function run(...args: string[]): Promise<{ stdout: string; stderr: string }> {
  return new Promise((resolve, reject) =>
    execFile(program(), args, { cwd: workingFolder, maxBuffer: 2 ** 29 }, (error, stdout, stderr) => {
      if (!error) resolve({ stdout, stderr });
      else if (error.code === "ENOENT" || error.code === "EACCES") reject(new MissingProgram());
      else reject(new Error(stderr.trim().replace(/^Error: /m, "") || error.message));
    }),
  );
}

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
