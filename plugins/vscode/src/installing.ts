// When the program is missing: installing the copy that the extension carries, or finding another.

import { readdir, rm } from "node:fs/promises";
import * as path from "node:path";
import * as vscode from "vscode";
import { NAME, environment, execute, isOurs, program, watched } from "./program";

const [INSTALL, LOCATE] = ["Install It", "Locate the Program"];
const PYTHONS = process.platform === "win32" ? ["py", "python"] : ["python3", "python3.14", "python3.13", "python3.12", "python3.11"];

let unanswered = 0;

/** Asks until there is a program, or the user gives up. True in the first case. */
export async function provideProgram(): Promise<boolean> {
  let problem = `The program "${program()}" was not found.`;
  for (;;) {
    unanswered++;
    const choice = await vscode.window.showErrorMessage(`${problem} Install it, or say where it is.`, INSTALL, LOCATE);
    unanswered--;
    if (!choice) return false;
    try {
      if (await (choice === INSTALL ? install() : locate())) return true;
    } catch (error) {
      if (!(error instanceof vscode.CancellationError)) problem = (error as Error).message;
    }
  }
}

/** Says that a program which was missing now runs. VS Code cannot take back one notice alone. */
export async function announceProgram(): Promise<void> {
  if (unanswered) await vscode.commands.executeCommand("notifications.clearAll");
  void vscode.window.showInformationMessage(`${NAME} is ready. Its commands are under “TEI Temporal” in the Command Palette (F1).`);
}

/** Adds the LSTM's libraries to the extension's own Python, once the user agrees. */
export async function installLstm(): Promise<void> {
  const detail = "PyTorch is downloaded from the Python Package Index, which can take several gigabytes. Dating does not need it.";
  if (!(await vscode.window.showInformationMessage("Install the LSTM?", { modal: true, detail }, "Install"))) throw new vscode.CancellationError();
  await watched("Installing the LSTM", async (watcher) => execute(environment.script("python"), await pip("[lstm]"), watcher));
}

async function pip(extra = ""): Promise<string[]> {
  const wheel = (await readdir(__dirname)).find((name) => name.endsWith(".whl")) ?? "";
  return ["-m", "pip", "install", "--quiet", "--no-compile", "--only-binary", ":all:", path.join(__dirname, wheel) + extra];
}

const setProgram = (file: string | undefined) => vscode.workspace.getConfiguration("teiTemporal").update("program", file, true);

async function locate(): Promise<boolean> {
  const [picked] = (await vscode.window.showOpenDialog({ title: `The ${NAME} program` })) ?? [];
  if (!picked) return false;
  if (!(await isOurs(picked.fsPath))) {
    const wanted = path.relative(environment.folder, environment.script(NAME));
    throw new Error(`${path.basename(picked.fsPath)} is not the program, which is ${wanted} in a Python's folder.`);
  }
  await setProgram(picked.fsPath);
  return true;
}

async function python(): Promise<string> {
  for (const name of PYTHONS) {
    const said = await execute(name, ["-c", "import sys; print(sys.version_info >= (3, 11))"]).catch(() => undefined);
    if (said?.stdout.trim() === "True") return name;
  }
  throw new Error("Installing needs Python 3.11 or later. Get it from python.org, and restart VS Code.");
}

async function install(): Promise<boolean> {
  const base = await python();
  const detail =
    `It goes into ${environment.folder}, and changes no other Python. The libraries that it needs are ` +
    "downloaded from the Python Package Index, and take about 500 MB.";
  if (!(await vscode.window.showInformationMessage(`Install ${NAME}?`, { modal: true, detail }, "Install"))) return false;
  const remove = (folder: string) => rm(folder, { recursive: true, force: true });
  try {
    await watched(`Installing ${NAME}`, async (watcher) => {
      await remove(path.dirname(environment.folder)); // with those of earlier releases
      await execute(base, ["-m", "venv", environment.folder], watcher);
      await execute(environment.script("python"), await pip(), watcher);
    });
  } catch (error) {
    await remove(environment.folder);
    throw error instanceof vscode.CancellationError ? error : new Error("Installing failed. The output “TEI Temporal” says why.");
  }
  if (program() !== environment.script(NAME)) await setProgram(undefined);
  return true;
}
