import { InvalidArgumentError, type Command } from "commander";
import { checkpointText } from "../journal/checkpoint";
import { makePackFile } from "../tasks/pack/file";
import { isMonth, type Month } from "../values/month";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { loadBooks } from "./books-file";
import { checkOutput } from "./files";
import { tell } from "./terminal";
import { writeWhole } from "./write-whole";

interface Options {
  readonly month: Month;
  readonly name?: string;
  readonly out: string;
}

function monthArgument(text: string): Month {
  if (isMonth(text.trim())) return text.trim();
  throw new InvalidArgumentError("Write the month as YYYY-MM, such as 2026-01.");
}

function writePack(path: string, { month, name, out }: Options): void {
  checkOutput(out, [path], [".xlsx"]);
  const { tip } = loadBooks(path);
  const { bytes, sheets, notices } = finish(makePackFile(tip, month, name));
  writeWhole(out, bytes);
  tell([
    `Wrote ${out}: ${countOf(sheets, "sheet")}, checkpoint ${checkpointText(tip.checkpoint)}`,
    ...notices,
  ]);
}

export function registerPack(program: Command): void {
  program
    .command("pack")
    .description(
      "Write a month's pack for the owner or the lender: statements, charts and ratios, and no Journal",
    )
    .argument("<books>", "the workbook (.xlsx)")
    .requiredOption("--month <month>", "the month, as YYYY-MM", monthArgument)
    .option("--name <name>", "which saved pack; the first by default, or else the standard one")
    .requiredOption("--out <file>", "where to write it (.xlsx)")
    .action(writePack);
}
