import { InvalidArgumentError, Option, type Command } from "commander";
import { findReport, REPORTS, runReport, unknownReport } from "../reports/catalog";
import { lines } from "../reports/lines/lines";
import { linesSheet } from "../sheets/lines-sheet";
import { reportSheet } from "../sheets/report-sheet";
import { isDay, type Day } from "../values/day";
import { finish } from "../values/progress";
import { writeWorkbook } from "../xlsx/write";
import { loadBooks } from "./books-file";
import { EXIT, Failure } from "./failure";
import { checkOutput } from "./files";
import { reportCsv, reportJson, reportText } from "./report-formats";
import { optionsGivenTo, addOptionFlags } from "./report-options";
import { print, printJson, tell } from "./terminal";
import { writeWhole } from "./write-whole";

interface Options {
  readonly from?: Day;
  readonly to?: Day;
  readonly of?: string;
  readonly where?: string;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly out?: string;
}

export function dayArgument(text: string): Day {
  if (isDay(text)) return text;
  throw new InvalidArgumentError("Give a real day as YYYY-MM-DD, such as 2026-01-31.");
}

function workbookArgument(path: string): string {
  if (/\.xlsx$/i.test(path)) return path;
  throw new InvalidArgumentError(
    "Name an .xlsx file. For CSV or JSON, use --csv or --json, and redirect the output.",
  );
}

function report(
  path: string,
  name: string,
  { from, to, of, where, json, csv, out }: Options,
  command: Command,
): void {
  if (!findReport(name)) throw new Failure(EXIT.unusable, unknownReport(name));
  if (out) checkOutput(out, [path]);
  const { tip } = loadBooks(path);
  const made = runReport(tip.books, { name, from, to, of, where, show: optionsGivenTo(command) });
  if (out) {
    const sheet =
      made.request.name === lines.name ? finish(linesSheet(tip, made.request)) : reportSheet(made, tip);
    writeWhole(out, writeWorkbook([sheet]));
    tell(`Wrote ${out}: ${made.title}. ${made.subtitle}.`);
  } else if (json) {
    printJson(reportJson(made, tip));
  } else {
    print(csv ? reportCsv(made, tip.books.company.digits) : reportText(made, tip.books.company));
  }
  if (json || csv) tell(made.rows.filter(({ isAdvice }) => isAdvice).map(({ cells }) => String(cells[0])));
}

function reportList(): string {
  const width = Math.max(...REPORTS.map(({ name }) => name.length));
  return ["\nReports:", ...REPORTS.map(({ name, summary }) => `  ${name.padEnd(width)}  ${summary}`)].join(
    "\n",
  );
}

export function registerReport(program: Command): void {
  const command = program
    .command("report")
    .description("Print a report, or write it as a statement")
    .argument("<books>", "the workbook (.xlsx)")
    .argument("<name>", "the report, from the list below")
    .option("--from <day>", "the first day (default: the start of the fiscal year)", dayArgument)
    .option("--to <day>", "the last day (default: that of the last posting)", dayArgument)
    .option("--of <what>", "the entry or the accounts, for a report that takes them")
    .option("--where <filter>", 'only the lines that pass, such as "Location=North"')
    .addOption(new Option("--json", "print JSON, with the named figures").conflicts(["csv", "out"]))
    .addOption(new Option("--csv", "print CSV").conflicts("out"))
    .option("--out <file>", "write a formatted statement (.xlsx)", workbookArgument)
    .addHelpText("after", reportList)
    .action(report);
  addOptionFlags(command);
}
