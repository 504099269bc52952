import type { Books } from "../../books/books";
import { sharePassing } from "../../books/dimensions/passing";
import type { Entry } from "../../books/entries/model";
import { wholeEntriesIn } from "../../books/ledger/queries";
import { partsOfEach } from "../../reports/restatements/naming";
import { partyNameNow } from "../parties/locked";
import { dealingOf, partiesIn } from "../parties/rules/lookup";
import { sourceOf } from "../../books/entries/lookup";
import { PAYOUT_ORIGIN } from "./rules/model";
import { grossUp, type Payout } from "../../kernel/payout";
import type { Money } from "../../values/money";
import { compareNaturally } from "../../values/text";
import { dateColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";

const FIRST_FIGURE = 2;
const FIGURES = ["gross", "tax", "refunds", "fees", "held", "net"];
const COLUMNS = [
  textColumn("Platform"),
  dateColumn("Date"),
  ...["Gross sales", "Sales tax", "Refunds", "Fees", "Held back"].map(moneyColumn),
  { ...moneyColumn("Paid out"), total: { add: [2, 3], subtract: [4, 5, 6] } },
];

function platformOf(books: Books, entry: Entry): string {
  return partiesIn(books, dealingOf(books, entry))[0]?.name ?? "No platform named";
}

/** Under a filter each figure is what passes of its own line, and the payout is what those come to. */
function figuresOf(books: Books, entry: Entry, payout: Payout): Money[] {
  // In the order of the entry's lines. A figure of zero has none.
  const posted = [payout.net, payout.held, payout.fees, payout.refunds, grossUp(payout), payout.tax];
  const lines = entry.lines.values();
  const [, held = 0n, fees = 0n, refunds = 0n, gross = 0n, tax = 0n] = posted.map((amount) => {
    const line = amount === 0n ? undefined : lines.next().value;
    return line ? sharePassing(books, entry, [line], amount) : 0n;
  });
  return [gross, tax, refunds, fees, held, gross - grossUp({ tax, refunds, fees, held, net: 0n })];
}

function addPayout(report: ReportBuilder, books: Books, entry: Entry): number[] {
  const { original, isUndoing } = sourceOf(books, entry);
  const payout = books.payouts.get(original.number);
  if (!payout) return [];
  const figures = figuresOf(books, original, payout);
  if (figures.every((amount) => amount === 0n)) return [];
  const amounts = figures.map((amount) => ({ amount: isUndoing ? -amount : amount }));
  const label = [`Entry ${entry.number}`, entry.ref, isUndoing && "reversal"].filter(Boolean).join(", ");
  return [report.line([label, { day: entry.date }, ...amounts], { depth: 1, entry: entry.number })];
}

export const platformPayouts: ReportDefinition = {
  name: "payouts",
  order: 340,
  title: "Platform payouts",
  summary: "Each platform's gross sales, refunds, fees and payouts, to set beside its own annual statement.",
  dates: "period",
  takesFilter: true,
  lockedFigures: {
    parts: partsOfEach(partyNameNow, {
      gross: "gross sales",
      tax: "sales tax",
      refunds: "refunds",
      fees: "fees",
      held: "held back",
      net: "paid out",
    }),
  },
  build(books, { from, to }) {
    const report = new ReportBuilder(COLUMNS);
    const setFigures = (prefix: string, row: number): void =>
      FIGURES.forEach((name, index) =>
        report.figure(prefix + name, report.amountAt(row, FIRST_FIGURE + index)),
      );
    const entries = wholeEntriesIn(books, { from, to }).filter(({ origin }) => origin === PAYOUT_ORIGIN);
    const platforms = [...new Set(entries.map((entry) => platformOf(books, entry)))].sort(compareNaturally);
    const totals = platforms.map((name) => {
      report.heading(name);
      const own = entries.filter((entry) => platformOf(books, entry) === name);
      const total = report.subtotal(
        `Total ${name}`,
        own.flatMap((entry) => addPayout(report, books, entry)),
      );
      setFigures(`${name}.`, total);
      return total;
    });
    setFigures("", report.total("Total", totals));
    return report.finish("Platform Payouts", forPeriod({ from, to }, books));
  },
};
