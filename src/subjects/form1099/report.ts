import { moneyOf, type Books } from "../../books/books";
import { PAYEE_FIGURES } from "./locked";
import { payeeOf } from "./rules/lookup";
import { lacksEarlierAmount, STATUS_NAMES, worksheetOf, type PayeeLine, type Worksheet } from "./worksheet";
import { Refused } from "../../books/refusal";
import { dayOf, longDay, partsOf, type Day } from "../../values/day";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireCashAccounts } from "../../reports/checks";
import { forYearOrPart } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import { PAYMENTS_FROM_EQUITY } from "../../reports/shared-changes";

const FIGURES = ["paid", "card", "undetermined", "notReportable"] as const;
const COLUMNS = [
  ...["Payee", "Form", "Status", "W-9"].map(textColumn),
  ...["Paid", "Card or platform", "Undetermined", "Not reportable"].map(moneyColumn),
];

function w9InWords(books: Books, { party, lacksW9 }: PayeeLine): string {
  const { w9 } = payeeOf(books, party);
  if (!w9) return lacksW9 ? "Missing" : "";
  return `${w9.tinType === "SSN" ? "XXX-XX-" : "XX-XXX"}${w9.last4}`;
}

/** Why the amounts may be short of the truth. */
function gapsOf({ start, year, lines }: Worksheet, to: Day): string[] {
  if (!start) return [];
  const began = `The books began on ${longDay(start)}`;
  if (to < start || partsOf(start).year > year)
    return [`${began}, so they don't hold this period's payments.`];
  return lines
    .filter(({ lacksYearToDate }) => lacksYearToDate)
    .map(({ party }) => `${began}. Record what ${party.name} was paid earlier in ${year}, even if nothing.`);
}

function leftBehindGapsOf({ leftAt, year, lines }: Worksheet): string[] {
  const names = lines.filter(({ lacksLeftBehind }) => lacksLeftBehind).map(({ party }) => party.name);
  if (!leftAt || names.length === 0) return [];
  return [
    `An earlier version rolled these books forward on ${longDay(leftAt)}, without what owners had paid to payees.`,
    "The earlier workbook's 1099 worksheet now shows any such payment as paid from equity.",
    ...names.map((name) => `Record what owners paid ${name} earlier in ${year}, even if nothing.`),
  ];
}

function stepsFor(
  books: Books,
  { party: { name }, lacksW9, undecided, openPayments, forms }: PayeeLine,
): string[] {
  const steps = openPayments.map(({ entry, amount, equityAccount }) => {
    const source = equityAccount === undefined ? "" : `was paid from equity (${equityAccount}), and `;
    return `${name}: entry ${entry.number}, for ${moneyOf(books, amount)}, ${source}may have been by check or by card. Set its payment method.`;
  });
  if (lacksW9) steps.unshift(`${name}: no Form W-9 is recorded. Ask for one, and record it.`);
  if (undecided !== 0n) {
    steps.push(
      `${name}: ${moneyOf(books, undecided)} was paid under no decision. Decide which form applies.`,
    );
  }
  if (forms.length > 1) steps.push(`${name}: both forms apply this year. Test each form's part on its own.`);
  return steps;
}

function stepsOf(books: Books, { lines, unlisted, unresolved, lateReversals }: Worksheet): string[] {
  return [
    ...lines.flatMap((line) => stepsFor(books, line)),
    ...unlisted.map(
      ({ party, paid, undetermined }) =>
        `${party.name}: was paid ${moneyOf(books, paid + undetermined)} and has no form. Decide whether one applies.`,
    ),
    ...unresolved.map(
      ({ party, entry }) =>
        `${party.name}: all of entry ${entry.number} is counted, as its shares no longer add up. Set its parties again.`,
    ),
    ...lateReversals.map(
      ({ party, entry, original }) =>
        `${party.name}: entry ${entry.number} reverses a payment of ${partsOf(original.date).year} and counts here. Check that year's form.`,
    ),
  ];
}

function addNotes(report: ReportBuilder, heading: string, notes: readonly string[]): void {
  if (notes.length === 0) return;
  report.heading(heading);
  for (const note of notes) report.note(note);
  report.gap();
}

export function wasPaid(line: PayeeLine): boolean {
  return FIGURES.some((figure) => line[figure] !== 0n);
}

function addPayee(report: ReportBuilder, books: Books, line: PayeeLine, listsAll: boolean): number[] {
  const { name } = line.party;
  for (const figure of FIGURES) report.figure(`${name}.${figure}`, line[figure]);
  report.figure(`${name}.status`, line.status);
  if (!listsAll && !wasPaid(line) && !lacksEarlierAmount(line)) return [];
  const amounts = FIGURES.map((figure) => ({ amount: line[figure] }));
  const row = report.line([
    name,
    line.forms.join(", "),
    STATUS_NAMES[line.status],
    w9InWords(books, line),
    ...amounts,
  ]);
  return [row];
}

export const form1099Worksheet: ReportDefinition = {
  name: "1099",
  order: 220,
  title: "1099 worksheet",
  summary: "What each contractor and landlord was paid in the calendar year, and who gets a Form 1099.",
  dates: "asOf",
  whyUnfiltered: "Whether a payee needs a form depends on all that they were paid.",
  lockedFigures: PAYEE_FIGURES,
  of: { label: "All payees, or those paid", isRequired: false },
  earlierLayouts: [{ before: PAYMENTS_FROM_EQUITY }],
  build(books, { to, of = "all" }) {
    const listsAll = /\ball\b/i.test(of);
    if (!listsAll && !/\bpaid\b/i.test(of))
      throw new Refused("bad-field", "Ask for “all” payees, or for those “paid”.");
    requireCashAccounts(books);
    const worksheet = worksheetOf(books, to);
    const { year, threshold, lines } = worksheet;
    if (!threshold) {
      const message = `The Form 1099 threshold for ${year} isn't known to this version, and it is never guessed. Record the IRS's figure under 1099s.`;
      throw new Refused("rule-not-known", message);
    }
    const report = new ReportBuilder(COLUMNS);
    const gaps = [...gapsOf(worksheet, to), ...leftBehindGapsOf(worksheet)];
    addNotes(report, "This worksheet is incomplete", gaps);
    const rows = lines.flatMap((line) => addPayee(report, books, line, listsAll));
    report.total("Total", rows);
    report.gap();
    addNotes(report, "To resolve, under 1099s in the pane", stepsOf(books, worksheet));
    report.note(`The threshold for ${year} is ${moneyOf(books, threshold.amount)} (${threshold.source}).`);
    report.note("Only Paid counts toward it. A card's or a platform's processor reports on Form 1099-K.");
    report.note(
      "Payments that name no party are left out. Royalties and attorneys' proceeds have other thresholds.",
    );
    if (books.company.currency !== "USD")
      report.note("The IRS's threshold is in US dollars, and these books are not.");
    report.figure("threshold", threshold.amount);
    report.figure("status", gaps.length > 0 ? "incomplete" : "complete");
    const title = gaps.length > 0 ? "1099 Worksheet (Incomplete)" : "1099 Worksheet";
    return report.finish(title, forYearOrPart({ from: dayOf(year, 1, 1), to }));
  },
};
