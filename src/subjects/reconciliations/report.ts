import type { Books } from "../../books/books";
import { isDebitNormal, labelOf, type Account } from "../../books/chart/model";
import { findAccount } from "../../reports/select-accounts";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { Refused } from "../../books/refusal";
import { requireHeldFrom } from "../../books/rollover/cut-over";
import { isBeforeCutOver } from "../../books/rollover/model";
import { longDay, type Day } from "../../values/day";
import { shorten } from "../../values/text";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { predates } from "../../reports/layouts";
import type { LayoutChange, ReportDefinition } from "../../reports/report";
import { YEAR_END_RECONCILIATION } from "../../reports/shared-changes";
import { idOf, inflowOf } from "../bank/rules/lookup";
import { beforeMoves } from "../reclassification/queries";
import { asOnStatement, reconciledOf, totalOf } from "./rules/items";
import { movementsIn } from "./movements";
import { cancellingItems, postedSince } from "./open-items";
import type { Reconciliation } from "./rules/model";

const COLUMNS = [
  textColumn("Item"),
  dateColumn("Date"),
  countColumn("Entry"),
  textColumn("Ref"),
  moneyColumn("Amount"),
];
const AMOUNT = COLUMNS.length - 1;

const CANCELLED_PAIRS: LayoutChange = {
  reason:
    "Earlier versions counted an entry and its reversal, or a line and its move to another account, among the cleared deposits and payments, though the bank saw neither.",
  correctsFormat: 1,
};
const MOVED_LINES: LayoutChange = {
  reason:
    "Earlier versions showed a line that was moved into the account without its own memo and reference.",
};

const BANK_WORDS = {
  statement: "Balance per bank",
  additions: "Deposits in transit",
  deductions: "Outstanding checks and payments",
  clearedAdditions: "Cleared deposits",
  clearedDeductions: "Cleared checks and payments",
};
const CARD_WORDS: typeof BANK_WORDS = {
  statement: "Owed per statement",
  additions: "Outstanding charges",
  deductions: "Outstanding payments and credits",
  clearedAdditions: "Cleared charges",
  clearedDeductions: "Cleared payments and credits",
};

/** Writes one reconciliation as it was finished, whatever has been posted since. */
class ReconciliationWriter {
  readonly report = new ReportBuilder(COLUMNS);
  private readonly words: typeof BANK_WORDS;
  private readonly items: readonly PostedLine[];

  constructor(
    private readonly books: Books,
    private readonly account: Account,
    private readonly made: Reconciliation,
  ) {
    this.words = isDebitNormal(account.type) ? BANK_WORDS : CARD_WORDS;
    this.items = postingsOf(books, [account.code]).filter(({ entry }) => entry.number <= made.lastEntry);
  }

  bankToBooks(): void {
    const { report, words, made } = this;
    const isCleared = (item: PostedLine): boolean => {
      const day = this.clearedOn(item);
      return day !== undefined && day <= made.date;
    };
    const outstanding = this.items.filter((item) => item.entry.date <= made.date && !isCleared(item));
    const early = this.items.filter((item) => item.entry.date > made.date && isCleared(item));
    const bank = this.balance("bank", words.statement, made);
    const added = this.section("outstandingAdditions", words.additions, this.additions(outstanding));
    const deducted = this.section(
      "outstandingDeductions",
      words.deductions,
      this.deductions(outstanding),
      -1n,
    );
    const ahead = this.section("clearedEarly", "On the statement, but dated later in the books", early);
    report.gap();
    const books = report.total("Balance per books", [bank, ...added], { subtract: [...deducted, ...ahead] });
    report.figure("books", report.amountAt(books, AMOUNT));

    const since = postedSince(this.books, this.account.code, made);
    const late = this.section(
      "postedSince",
      "Posted after reconciling, and dated in the reconciled span",
      since,
    );
    const now =
      late.length > 0 ? report.total("Balance per books, as it stands now", [books, ...late]) : books;
    report.figure("booksNow", report.amountAt(now, AMOUNT));
  }

  statementToStatement(previous: Reconciliation | undefined): void {
    const { report, words } = this;
    const ticked = this.items.filter((item) => this.clearedOn(item) === this.made.date);
    const cancelling = predates(this.books, CANCELLED_PAIRS)
      ? new Set()
      : cancellingItems(this.books, ticked);
    const cleared = ticked.filter((item) => !cancelling.has(item));
    report.gap();
    const beginning = this.balance("beginning", "Previous statement's balance", previous);
    const added = this.section("clearedAdditions", words.clearedAdditions, this.additions(cleared));
    const deducted = this.section(
      "clearedDeductions",
      words.clearedDeductions,
      this.deductions(cleared),
      -1n,
    );
    report.gap();
    report.total("Cleared balance", [beginning, ...added], { subtract: deducted });
    if (cancelling.size === 0) return;
    const entries = [
      ...new Set(ticked.filter((item) => cancelling.has(item)).map(({ entry }) => entry.number)),
    ];
    report.gap();
    report.note(
      `Ticked too, and left out because they cancel each other: entries ${shorten(entries.join(", "), 200)}.`,
    );
  }

  private clearedOn(item: PostedLine): Day | undefined {
    return reconciledOf(this.books, this.account.code).clearedOn.get(idOf(item));
  }

  private additions(items: readonly PostedLine[]): PostedLine[] {
    return items.filter((item) => asOnStatement(this.account, inflowOf(item)) > 0n);
  }

  private deductions(items: readonly PostedLine[]): PostedLine[] {
    return items.filter((item) => asOnStatement(this.account, inflowOf(item)) < 0n);
  }

  private balance(key: string, label: string, statement: Reconciliation | undefined): number {
    const amount = asOnStatement(this.account, statement?.netDebit ?? 0n);
    this.report.figure(key, amount);
    return this.report.line([label, statement ? { day: statement.date } : "", "", "", { amount }]);
  }

  /** Gives the row of its subtotal, or no row when it has no items. */
  private section(key: string, title: string, items: readonly PostedLine[], sign = 1n): number[] {
    const { report } = this;
    report.figure(key, 0n);
    if (items.length === 0) return [];
    report.gap();
    report.heading(title);
    const rows = movementsIn(this.books, items).map((lines) => {
      const [item] = lines;
      const { number, date } = item.entry;
      const { memo, ref = "" } = (predates(this.books, MOVED_LINES) ? item : beforeMoves(this.books, item))
        .entry;
      const amount = sign * totalOf(this.account, lines);
      return report.line([memo, { day: date }, number, ref, { amount }], { depth: 1, entry: number });
    });
    const isDeducted = sign < 0n || key === "clearedEarly";
    const subtotal = report.subtotal(`${isDeducted ? "Less" : "Add"}: ${title.toLowerCase()}`, rows);
    report.figure(key, report.amountAt(subtotal, AMOUNT));
    return [subtotal];
  }
}

/** Of the statements before a cut-over, only one of the year end that was reconciled in this workbook has one. */
export function hasReport(books: Books, { date, isCarried }: Reconciliation): boolean {
  if (!isBeforeCutOver(books.rollover, date)) return true;
  return date === books.rollover.carried?.through && !isCarried && !predates(books, YEAR_END_RECONCILIATION);
}

export const reconciliation: ReportDefinition = {
  name: "reconciliation",
  order: 240,
  title: "Reconciliation",
  summary: "A bank or card statement agreed to the books, with what is outstanding.",
  dates: "asOf",
  whyUnfiltered: "A statement from the bank is of the whole account.",
  of: { label: "Account", isRequired: true },
  answersForYearEnd: true,
  earlierLayouts: [{ before: CANCELLED_PAIRS }, { before: MOVED_LINES }],
  build(books, { to, of = "" }) {
    const account = findAccount(books.chart, of);
    const { history } = reconciledOf(books, account.code);
    const made = history.find(({ date }) => date >= to) ?? history.last();
    if (!made) {
      throw new Refused(
        "not-reconciled",
        `${labelOf(account)} has never been reconciled. Reconcile it first.`,
      );
    }
    // The statement may be earlier than the day that was asked for.
    if (!hasReport(books, made)) requireHeldFrom(books, made.date);
    const writer = new ReconciliationWriter(books, account, made);
    writer.bankToBooks();
    writer.statementToStatement(history.findLast(({ date }) => date < made.date));
    const { report } = writer;
    const { at, by } = made.stamp;
    report.gap();
    report.note(`Reconciled on ${longDay(at.slice(0, 10))}${by && ` by ${by}`}`);
    report.figure("statementDate", made.date);
    return report.finish(`Reconciliation of ${labelOf(account)}`, `Statement of ${longDay(made.date)}`);
  },
};
