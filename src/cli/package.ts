import { fileURLToPath } from "node:url";
import { InvalidArgumentError, type Command } from "commander";
import { checkpointText, checkpointWithDay } from "../journal/checkpoint";
import { labelOfKey } from "../subjects/signatures/rules/keys";
import { makePackage, VERIFIER_FILE, zipPackage } from "../tasks/package/package";
import { PACKAGE_OPTIONS } from "../tasks/package/sections";
import type { Day } from "../values/day";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { loadBooks } from "./books-file";
import { checkOutput, readBytes } from "./files";
import { KEY_HELP, loadKey } from "./keys";
import { dayArgument } from "./report";
import { optionsGivenTo, addOptionFlags } from "./report-options";
import { tell } from "./terminal";
import { writeWhole } from "./write-whole";

function outArgument(path: string): string {
  if (/\.(zip|xlsx)$/i.test(path)) return path;
  throw new InvalidArgumentError("End the name in .zip, or in .xlsx for the workbook alone.");
}

function readVerifier(): Uint8Array {
  return readBytes(fileURLToPath(new URL(VERIFIER_FILE, import.meta.url)));
}

interface Options {
  readonly to: Day;
  readonly out: string;
  readonly key?: string;
}

async function writePackage(path: string, { to, out, key }: Options, command: Command): Promise<void> {
  checkOutput(out, [path, key], [".zip", ".xlsx"]);
  const signingKey = key === undefined ? undefined : await loadKey(key);
  const { tip, rows } = loadBooks(path);
  const made = finish(makePackage(tip, rows, to, signingKey, optionsGivenTo(command)));
  writeWhole(out, /\.zip$/i.test(out) ? finish(zipPackage(made, readVerifier())) : made.workbook);
  tell([
    `Wrote ${out}: ${countOf(made.sheets, "sheet")}, checkpoint ${checkpointText(tip.checkpoint)}`,
    `To compare later books with it, give --checkpoint "${checkpointWithDay(tip.checkpoint, to)}"`,
    ...(signingKey ? [`It is signed with the key ${labelOfKey(signingKey.verifier)}.`] : []),
    ...made.notices,
  ]);
}

export function registerPackage(program: Command): void {
  const command = program
    .command("package")
    .description("Write the package for the CPA: a workbook that proves itself, and files for other programs")
    .argument("<books>", "the workbook (.xlsx)")
    .requiredOption("--to <day>", "the last day; the reports cover its fiscal year up to it", dayArgument)
    .requiredOption(
      "--out <file>",
      "where to write it: a .zip, or an .xlsx for the workbook alone",
      outArgument,
    )
    .option("--key <file>", `sign the package with this key. ${KEY_HELP}`)
    .action(writePackage);
  addOptionFlags(command, PACKAGE_OPTIONS);
}
