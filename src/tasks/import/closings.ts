import { hasStarted } from "../../books/books";
import { accountsOf, isTemporary } from "../../books/chart/model";
import { ROLES } from "../../books/chart/role-list";
import { sum } from "../../kernel/balance";
import { addDays, daysBetween, longDay, monthEnd, monthStart } from "../../values/day";
import { formatMoney, plainDecimal, toDecimal } from "../../values/money";
import { isIncomeSummary, isRetainedEarnings } from "./account-words";
import { SourceBalances } from "./emptying";
import { amountOf, movementsOf, type PlannedEntry } from "./entries";
import type { Setting } from "./setting";
import { figuresOf, incomingOf } from "./traits";

export interface Closed {
  readonly entries: readonly PlannedEntry[];
  /** The code of the account for retained earnings, if a closing entry was set aside. */
  readonly retained?: string;
}

const CLOSING_WORDS =
  /\bclos(e|es|ed|ing)\b|\bretain(ed)? earnings\b|\byear[- ]?end\b|abschlu|cl[oô]ture|\bcierre\b|penutup/i;
const CLOSING_BALANCES = /\bclosing balances?\b|\bopening\W+closing\b|\bclopen\b/i;
/** A file that is closed on its last day is opened again on the next, or on the next working day. */
const MOST_DAYS_SHUT = 7;

/** Finds a source's closing entries by what they do. */
class ClosingFinder {
  private knownBalances?: SourceBalances;
  private heldFigures?: ReadonlySet<string>;

  constructor(
    private readonly entries: readonly PlannedEntry[],
    private readonly setting: Setting,
  ) {}

  private get balances(): SourceBalances {
    return (this.knownBalances ??= new SourceBalances(this.entries, this.setting));
  }

  /** An earlier import may have posted it as it is. */
  isHeldAsItIs(entry: PlannedEntry): boolean {
    this.heldFigures ??= new Set(
      this.setting.held.filter((each) => !this.setting.books.reversals.has(each.entry.number)).map(figuresOf),
    );
    return this.heldFigures.has(figuresOf(incomingOf(entry)));
  }

  isProfitOrLoss(code: string): boolean {
    const type = this.setting.typeOf(code);
    return type !== undefined && isTemporary(type);
  }

  private isEquity(code: string): boolean {
    return this.setting.typeOf(code) === "equity" || isIncomeSummary(this.setting.labelOf(code));
  }

  private sides({ lines }: PlannedEntry): { equity: string[]; others: string[] } {
    const codes = [...new Set(lines.map(({ account }) => account))];
    return {
      equity: codes.filter((code) => this.isEquity(code)),
      others: codes.filter((code) => !this.isEquity(code)),
    };
  }

  /** Whether it takes revenue and expenses to equity. Undefined for an ordinary entry. */
  closesEarnings(entry: PlannedEntry): "surely" | "perhaps" | undefined {
    const { labelOf, typeOf } = this.setting;
    const { lines, date, memo, mark } = entry;
    const isBetween = lines.every(
      ({ account }) => this.isProfitOrLoss(account) || typeOf(account) === "equity",
    );
    if (entry.opening || !isBetween || !lines.some(({ account }) => this.isProfitOrLoss(account)))
      return undefined;
    const { equity, others: swept } = this.sides(entry);
    if (/^closing$/i.test(mark[1]) || equity.map(labelOf).some(isIncomeSummary)) return "surely";

    const saysSo = CLOSING_WORDS.test(`${mark[1]} ${memo}`);
    // With no equity line it closes a year that broke even, or is a reclassification.
    if (equity.length === 0)
      return saysSo && this.sweepsAll(entry, swept) && this.balances.empties(entry, swept)
        ? "perhaps"
        : undefined;
    const isRetained = equity.map(labelOf).some(isRetainedEarnings);
    const isPeriodEnd = date === monthEnd(date) || date === monthStart(date);
    const isBackward = ({ account, amount }: PlannedEntry["lines"][number]): boolean =>
      amount.startsWith("-") === (typeOf(account) === "expense");
    const runsBackward = lines.some((line) => swept.includes(line.account) && isBackward(line));
    if (!runsBackward && !saysSo && !isRetained) return undefined;
    if (this.balances.empties(entry, swept)) {
      const isWhole = (isPeriodEnd || isRetained) && this.sweepsAll(entry, swept);
      return saysSo || isWhole || (isPeriodEnd && swept.length > 2) ? "surely" : "perhaps";
    }
    return runsBackward && (saysSo || (isPeriodEnd && (isRetained || swept.length > 2)))
      ? "perhaps"
      : undefined;
  }

  private sweepsAll({ date }: PlannedEntry, swept: readonly string[]): boolean {
    return this.balances.openOn(date).every((code) => !this.isProfitOrLoss(code) || swept.includes(code));
  }

  /**
   * The entries that only shut and reopen the balance sheet, as hledger's `close` writes them: the one that
   * empties assets and liabilities into equity, and the one that puts them back, if the file has it.
   */
  shutAndReopened(entry: PlannedEntry): PlannedEntry[] {
    const { labelOf, typeOf, digits } = this.setting;
    if (!entry.lines.some(({ account }) => typeOf(account) === "equity")) return [];
    const { equity, others } = this.sides(entry);
    const kept = others.filter((code) => !this.isProfitOrLoss(code));
    const saysSo = CLOSING_BALANCES.test([entry.memo, ...equity.map(labelOf)].join("\n"));
    const mayShut = saysSo || CLOSING_WORDS.test(entry.memo) || kept.length > 1;
    if (kept.length === 0 || !mayShut || !this.balances.empties(entry, kept)) return [];
    const at = this.entries.indexOf(entry);
    const later = this.entries.filter(
      ({ date, lines }, index) =>
        (date > entry.date || (date === entry.date && index > at)) &&
        lines.some(({ account }) => kept.includes(account)),
    );
    if (later.length === 0) return saysSo ? [entry] : [];
    const reopening = later.find((each) => {
      if (daysBetween(entry.date, each.date) > MOST_DAYS_SHUT) return false;
      const [both, sides] = [movementsOf([entry, each], digits), this.sides(each)];
      return sides.equity.length > 0 && [...kept, ...sides.others].every((code) => both.get(code) === 0n);
    });
    if (reopening) return [entry, reopening];
    if (saysSo) {
      const message = `This entry empties the balance sheet on ${longDay(entry.date)}, and no opening entry puts the same balances back, so it is posted as it is. Check the opening entry that follows it.`;
      this.setting.remarks.note("warning", message, entry.place);
    }
    return [];
  }
}

/** The books' own account for retained earnings, else the source's, else the one that a close would add. */
function retainedEarningsIn(closings: readonly PlannedEntry[], setting: Setting): string {
  const { books, accounts, typeOf, labelOf } = setting;
  const used = closings.flatMap(({ lines }) => lines.map(({ account }) => account));
  const postable = accountsOf(books.chart).filter(({ active, header }) => active && !header);
  const named = [...used, ...[...postable, ...accounts].map(({ code }) => code)].find(
    (code) => typeOf(code) === "equity" && isRetainedEarnings(labelOf(code)),
  );
  const { code, name } = ROLES.retainedEarnings;
  return books.roles.get("retainedEarnings") ?? named ?? (typeOf(code) === undefined ? code : name);
}

/** What is left of a closing entry once retained earnings stand in for its revenue and expenses. */
function withinEquity(
  entry: PlannedEntry,
  retained: string,
  finder: ClosingFinder,
  digits: number,
): PlannedEntry[] {
  const lines = entry.lines.filter(({ account }) => account !== retained && !finder.isProfitOrLoss(account));
  const rest = sum(entry.lines.filter((line) => !lines.includes(line)).map((line) => amountOf(line, digits)));
  if (rest !== 0n)
    lines.push({ account: retained, amount: plainDecimal(toDecimal(rest, digits)), place: entry.place });
  return lines.length > 0 ? [{ ...entry, lines }] : [];
}

function isClosing(
  entry: PlannedEntry,
  finder: ClosingFinder,
  { remarks, digits, isLeftOut }: Setting,
): boolean {
  const verdict = isLeftOut(entry) ? undefined : finder.closesEarnings(entry);
  if (!verdict) return false;
  const { date, place, lines } = entry;
  if (finder.isHeldAsItIs(entry)) {
    const message =
      "This is a closing entry, and the books hold it as an ordinary one, which empties its period's profit and loss. To mend that, undo the earlier import and import again.";
    if (verdict === "surely") remarks.note("warning", message, place);
    return false;
  }
  const swept = sum(
    lines.filter(({ account }) => finder.isProfitOrLoss(account)).map((line) => amountOf(line, digits)),
  );
  const moved = `${formatMoney(swept < 0n ? -swept : swept, digits)} of ${swept < 0n ? "expenses or loss" : "revenue or profit"}`;
  if (verdict === "perhaps") {
    const message = `This entry takes ${moved} to equity on ${longDay(date)}, as a closing entry does. Posted as it is, it changes that period's profit. Is it a closing entry?`;
    return remarks.ask({ kind: "closing", message, place }) === "yes";
  }
  const message = `This closing entry of ${longDay(date)} takes ${moved} to equity. That stays in profit and loss here, and total equity is the same. It reaches retained earnings when you close the year.`;
  return remarks.ask({ kind: "closing", message, place }, "yes") === "yes";
}

/** Closing entries that all fall on one day of the year show where the source's fiscal year ends. */
function checkYearEnd(closings: readonly PlannedEntry[], { books, company, remarks }: Setting): void {
  const starts = closings.map(({ date }) => (date === monthEnd(date) ? addDays(date, 1) : date).slice(5));
  const [start, ...others] = new Set(starts);
  if (hasStarted(books) || others.length > 0 || !start?.endsWith("-01") || start === company.fiscalYearStart)
    return;
  const message = `The source closes its books as if its year started on ${start}, but the new books' year starts on ${company.fiscalYearStart}. If so, change the start of the fiscal year.`;
  remarks.note("warning", message, closings[0]?.place);
}

/**
 * Keeps the source's closing entries from emptying the statements. The books show unclosed earnings in equity by
 * themselves, and their own close then leaves every account as the source has it.
 */
export function settleClosings(entries: readonly PlannedEntry[], setting: Setting): Closed {
  const { remarks, digits } = setting;
  const finder = new ClosingFinder(entries, setting);
  const shut = new Set<PlannedEntry>();
  for (const entry of entries) {
    const pair = shut.has(entry) ? [] : finder.shutAndReopened(entry);
    if (pair.length === 0 || pair.some((each) => finder.isHeldAsItIs(each))) continue;
    const what =
      pair.length > 1
        ? "It is left out with the opening entry that puts the balances back"
        : "It is left out";
    const message = `This closing entry empties the balance sheet on ${longDay(entry.date)}. ${what}, so that the balances run on.`;
    if (remarks.ask({ kind: "closing", message, place: entry.place }, "yes") === "yes")
      pair.forEach((each) => shut.add(each));
  }
  const running = entries.filter((entry) => !shut.has(entry));
  const closings = new Set(running.filter((entry) => isClosing(entry, finder, setting)));
  if (closings.size === 0) return { entries: running };
  const retained = retainedEarningsIn([...closings], setting);
  checkYearEnd([...closings], setting);
  if (setting.typeOf(retained) === undefined) {
    remarks.note(
      "notice",
      `Account ${retained}, for retained earnings, is added. It stands against what the source closed until you close the year here.`,
    );
  }
  return {
    entries: running.flatMap((entry) =>
      closings.has(entry) ? withinEquity(entry, retained, finder, digits) : entry,
    ),
    retained,
  };
}
