import { basename } from "node:path";
import type { Command } from "commander";
import { moneyOf, type Books } from "../books/books";
import { dayGiven } from "../books/stamp";
import type { JournalFile } from "../interchange/ledger/journal";
import { WrongEncoding, type Source } from "../interchange/open-file";
import { aboutTotals } from "../tasks/import/accounted-for";
import { isForBankFiles } from "../tasks/import/bank-table";
import { describeVersion, isDoubt } from "../tasks/import/doubts";
import { openToImport } from "../tasks/import/open";
import { planImport, type ImportPlan } from "../tasks/import/plan";
import { type Finding, type Question, type Severity } from "../interchange/source";
import { append } from "../journal/append";
import { finish } from "../values/progress";
import { countOf } from "../values/text";
import { readWorkbook } from "../xlsx/read";
import { clerkFor, loadBooks, saveBooks } from "./books-file";
import { EXIT, Failure, SEE_BANK_LINES } from "./failure";
import { checkOutput, readBytes } from "./files";
import { addAnswerOptions, type AnswerOptions, answersOf, flagsFor } from "./import-answers";
import { remediesOf } from "./import-layout";
import { addImportOptions, choicesOf, FLAGS, type ImportOptions } from "./import-options";
import { describeQuestion, placed } from "./layout-flags";
import { includedFiles } from "./ledger-files";
import { tell } from "./terminal";

const MOST_SHOWN: Record<Severity, number> = { problem: 200, warning: 50, notice: 20 };
const LEAD: Record<Severity, string> = { problem: "", warning: "Warning: ", notice: "" };

function open(path: string, { encoding, out }: ImportOptions, isPartWanted: boolean): Source {
  const include = (wanted: string, from: string): JournalFile[] => {
    const files = includedFiles(wanted, from);
    checkOutput(
      out,
      files.map(({ name }) => name),
    );
    return files;
  };
  try {
    const source = openToImport(basename(path), readBytes(path), { readWorkbook, encoding, isPartWanted });
    return "ledger" in source ? { ...source, ledger: { ...source.ledger, name: path }, include } : source;
  } catch (error) {
    if (!(error instanceof WrongEncoding)) throw error;
    const advice =
      "Or name its encoding: --encoding windows-1252 for QuickBooks Desktop, utf-16le for Unicode Text.";
    throw new Failure(EXIT.unusable, [error.message, advice]);
  }
}

function describeFindings(findings: readonly Finding[], severity: Severity): string[] {
  const all = findings.filter((finding) => finding.severity === severity);
  const shown = all
    .slice(0, MOST_SHOWN[severity])
    .flatMap((finding) => [
      LEAD[severity] + placed(finding.place, finding.message),
      ...(isDoubt(finding) ? (finding.versions ?? []).map((version) => `  ${describeVersion(version)}`) : []),
    ]);
  const more = all.length - MOST_SHOWN[severity];
  return more > 0 ? [...shown, `And ${countOf(more, `more ${severity}`)}.`] : shown;
}

function describeAsked(question: Question): string[] {
  const { choice, answers } = question;
  const typed = `  ${FLAGS[choice]} ${choice === "year" ? "YYYY" : "YYYY-MM-DD"}`;
  return [...describeQuestion(question, FLAGS[choice]), ...(answers.length > 0 ? [] : [typed])];
}

function refusalOf({ findings, questions, accounts, renames }: ImportPlan, isBankFile: boolean): Failure {
  const untyped = accounts.find(({ type, isLeftOut }) => type === undefined && !isLeftOut);
  return new Failure(EXIT.refused, [
    ...describeFindings(findings, "warning"),
    ...describeFindings(findings, "problem"),
    ...(untyped ? [`Give types with --type "${untyped.source}=expense", or a chart with --accounts.`] : []),
    ...renames.map(({ source, code }) => `For an account that was renamed: --match "${source}=${code}"`),
    ...remediesOf(findings),
    ...flagsFor(findings, "problem"),
    ...(isBankFile ? [SEE_BANK_LINES] : []),
    ...questions.flatMap(describeAsked),
    "Nothing was imported.",
  ]);
}

function describeImport(
  { adds, reverses, updates, keyFigures = [], totals }: ImportPlan,
  books: Books,
  isNew: boolean,
): string[] {
  const { name, currency, fiscalYearStart } = books.company;
  const started = `Started the books of ${name}, in ${currency}, with a year from ${fiscalYearStart}. To change these, use --name, --currency and --fiscal-year-start.`;
  const added = `Import ${books.imports.size} added ${countOf(adds.entries, "entry", "entries")}, with debits and credits of ${moneyOf(books, adds.debits)}.`;
  const reversed = `It reversed ${countOf(reverses, "entry", "entries")} that the source has changed or deleted.`;
  return [
    ...keyFigures.map(([label, amount]) => `${label}: ${moneyOf(books, amount)}`),
    ...(keyFigures.length + totals.length > 0 ? [aboutTotals(totals)] : []),
    adds.entries > 0 ? added : "No entries were added.",
    ...(reverses > 0 ? [reversed] : []),
    ...(updates > 0
      ? [`It gave tags or a party to ${countOf(updates, "entry", "entries")} already in the books.`]
      : []),
    ...(isNew ? [started] : []),
  ];
}

function runImport(path: string, options: ImportOptions & AnswerOptions): void {
  checkOutput(options.out, [path, options.books, options.accounts]);
  const source = open(path, options, options.sheet !== undefined);
  const chart = options.accounts === undefined ? undefined : open(options.accounts, options, true);
  const start = loadBooks(options.books);
  const choices = { ...choicesOf(options, source, start.tip.books), ...answersOf(options) };
  const clerk = clerkFor(options.by);
  const today = dayGiven(clerk.stamp);
  const plan = finish(planImport({ source, chart, books: start.tip.books, choices, today }));
  if (!plan.commands) throw refusalOf(plan, isForBankFiles(source, plan));

  const appended = finish(append(start.tip, plan.commands, clerk));
  if (!appended.ok)
    throw new Failure(
      EXIT.refused,
      appended.refusals.map(({ message }) => message),
    );
  saveBooks(options.out, start, appended);
  tell([
    ...describeImport(plan, appended.tip.books, options.books === undefined),
    ...describeFindings(plan.findings, "notice"),
    ...describeFindings(plan.findings, "warning"),
    ...remediesOf(plan.findings),
    ...flagsFor(plan.findings, "warning"),
  ]);
}

export function registerImport(program: Command): void {
  const command = program
    .command("import")
    .description("Turn a journal, a cashbook or another program's export into books")
    .argument("<file>", "a table (.xlsx, .csv), a QuickBooks .iif, or a Ledger journal");
  addAnswerOptions(addImportOptions(command)).action(runImport);
}
