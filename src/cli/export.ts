import { Option, type Command } from "commander";
import { aboutCarriedPart } from "../books/rollover/cut-over";
import {
  entriesToExport,
  EXPORT_FORMATS,
  exportText,
  type ExportFormat,
  type ExportScope,
} from "../interchange/export/export";
import { leftOutOfIif } from "../interchange/export/iif";
import { finish } from "../values/progress";
import { loadBooks } from "./books-file";
import { EXIT, Failure } from "./failure";
import { dayArgument } from "./report";
import { printExactly, tell } from "./terminal";

function runExport(
  path: string,
  { format, ...scope }: ExportScope & { readonly format: ExportFormat },
): void {
  const { from, to } = scope;
  if (from && to && from > to) throw new Failure(EXIT.unusable, "--from is later than --to. Swap them.");
  const { books } = loadBooks(path).tip;
  // Not through `print`, which would take out the tabs and line endings. The writers leave no other control character.
  printExactly(finish(exportText(books, format, entriesToExport(books, scope))));
  if (format === "iif") tell(leftOutOfIif(books) ?? []);
  if (!from) tell(aboutCarriedPart(books) ?? []);
}

export function registerExport(program: Command): void {
  program
    .command("export")
    .description("Print the books as a Ledger journal, a QuickBooks Desktop IIF file or CSV")
    .argument("<books>", "the workbook (.xlsx)")
    .addOption(new Option("--format <name>", "what to print").choices(EXPORT_FORMATS).makeOptionMandatory())
    .option("--from <day>", "the first day (default: that of the first entry)", dayArgument)
    .option("--to <day>", "the last day (default: that of the last entry)", dayArgument)
    .option("--without-closing", "leave out closing entries, for a program that closes its own years")
    .action(runExport);
}
