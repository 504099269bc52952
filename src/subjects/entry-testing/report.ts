import { Refused } from "../../books/refusal";
import { sum } from "../../kernel/balance";
import { totalDebits } from "../../kernel/entry";
import { longDay } from "../../values/day";
import type { Money } from "../../values/money";
import { countOf, sameIgnoringCase, shorten } from "../../values/text";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { WHOLE_ENTRIES } from "../../reports/filtered";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import { benfordOf, percentOf, type Benford } from "./benford";
import { populationOf, type Population } from "./population";
import { ENTRY_TESTS, findingsOf, type EntryTest, type Finding } from "./tests";

const COLUMNS = [
  textColumn("Item"),
  dateColumn("Date"),
  countColumn("Number"),
  moneyColumn("Amount"),
  textColumn("Detail"),
];
const MOST_LISTED = 20;
/** In blocks, which are wider than digits. More would wrap in a text column. */
const LONGEST_BAR = 22;
const INDENTED = { depth: 1 };

interface Result {
  readonly test: EntryTest;
  readonly findings: readonly Finding[];
}

function chosenTests(of: string | undefined): readonly EntryTest[] {
  const tests = ENTRY_TESTS.filter(({ key }) => of === undefined || sameIgnoringCase(key, of));
  if (tests.length > 0) return tests;
  const keys = ENTRY_TESTS.map(({ key }) => key).join(", ");
  throw new Refused("bad-field", `There is no test “${shorten(of ?? "", 40)}”. Choose one of: ${keys}.`);
}

function addSummary(report: ReportBuilder, { entries }: Population, results: readonly Result[]): void {
  const line = (label: string, amounts: readonly Money[], detail: string): void => {
    report.line([label, "", amounts.length, { amount: sum(amounts) }, detail], INDENTED);
  };
  report.columnHeadings(["Summary", "", "Entries", "Debits"]);
  const totals = entries.map(({ lines }) => totalDebits(lines));
  line("Entries tested", totals, "All of the period's, but for closing entries");
  report.figure("entries", entries.length);
  for (const { test, findings } of results) {
    line(
      test.title,
      findings.map(({ amount }) => amount),
      test.rule,
    );
    report.figure(test.key, findings.length);
  }
}

/** Bars of text need no chart object, so they show in a spill and a terminal, and the audit compares them. */
function addBenford(report: ReportBuilder, { size, digits, largest, deviation, conclusion }: Benford): void {
  if (size === 0) return;
  const bar = (block: string, share: number): string =>
    `${block.repeat(Math.round((share / largest) * LONGEST_BAR))} ${percentOf(share)}`.trim();
  report.gap();
  report.columnHeadings(["First digits against Benford's law", "", "Entries", "", "█ found   ░ expected"]);
  for (const { digit, count, found, expected } of digits) {
    report.line([`Totals that start with ${digit}`, "", count, "", bar("█", found)], INDENTED);
    report.line(["Expected", "", Math.round(expected * size), "", bar("░", expected)], { depth: 2 });
    report.figure(`digit.${digit}`, count);
  }
  report.note(conclusion);
  report.figure("deviation", deviation);
}

function addFindings(report: ReportBuilder, { test, findings }: Result, most: number): void {
  if (findings.length === 0) return;
  report.gap();
  report.columnHeadings([test.title, "Date", "Entry", "Debits"]);
  for (const { entry, amount, why } of findings.slice(0, most)) {
    const { memo, date, number } = entry;
    const cells = [shorten(memo, 48) || "No memo", { day: date }, number, { amount }, why];
    report.line(cells, { ...INDENTED, entry: number });
  }
  if (findings.length <= most) return;
  report.note(
    `These are the largest ${most} of ${countOf(findings.length, "entry", "entries")}. The report of the test “${test.key}” lists them all.`,
  );
}

export const entryTestingReport: ReportDefinition = {
  name: "entry-testing",
  order: 270,
  title: "Journal-entry testing",
  tab: "Entry testing",
  summary: "Entries that an auditor would look at first (AU-C 240), and first digits against Benford's law.",
  dates: "period",
  takesFilter: true,
  of: { label: "One test, in full", isRequired: false },
  build(books, period) {
    const population = populationOf(books, period);
    const results = chosenTests(period.of).map((test) => ({ test, findings: findingsOf(test, population) }));
    const report = new ReportBuilder(COLUMNS);
    addSummary(report, population, results);
    if (!period.of) addBenford(report, benfordOf(population));
    for (const result of results) addFindings(report, result, period.of ? Infinity : MOST_LISTED);
    report.gap();
    if (books.filter) report.note(WHOLE_ENTRIES);
    report.note("A flag is a reason to look at an entry, and no finding of error or fraud.");
    report.note(
      `Nothing dated after ${longDay(period.to)} is tested, so a reversal of this period's last entries isn't here.`,
    );
    return report.finish("Journal-Entry Testing (AU-C 240)", forPeriod(period, books));
  },
};
