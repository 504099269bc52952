import { isTemporary } from "../../../books/chart/model";
import { fiscalYearStart } from "../../../books/company/model";
import { addDays, type Day, daysBetween, longDay, monthEnd, monthStart } from "../../../values/day";
import { movementsOf } from "../../../interchange/movements";
import { isIncomeSummary, isInventory, isRetainedEarnings } from "../accounts/words";
import { SourceBalances } from "./source-balances";
import type { PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { figuresOf, incomingOf } from "../again/traits";

const CLOSING_WORDS = /\bclos(e|es|ed|ing)\b|\bretain(ed)? earnings\b|abschlu|cl[oô]ture|\bcierre\b|penutup/i;
const CLOSING_BALANCES = /\bclosing balances?\b|\bopening\W+closing\b|\bclopen\b/i;
/** A file that is closed on its last day is opened again on the next, or on the next working day. */
const MOST_DAYS_SHUT = 7;

type Verdict = "surely" | "perhaps" | undefined;

/** Finds a source's closing entries by what they do. */
export class ClosingFinder {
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

  /** Some charts list Income Summary with revenue or expenses. */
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

  /** Under a periodic count, the closing entries also take out the opening inventory and bring in the closing one. */
  isInventory(code: string): boolean {
    return this.setting.typeOf(code) === "asset" && isInventory(this.setting.labelOf(code));
  }

  /** The entry's accounts that have no place in a closing entry, unless their type is wrong. */
  straysIn(entry: PlannedEntry): string[] {
    return this.sides(entry).others.filter((code) => !this.isProfitOrLoss(code) && !this.isInventory(code));
  }

  /** Whether it takes revenue and expenses to equity. Undefined for an ordinary entry. */
  closesEarnings(entry: PlannedEntry): Verdict {
    const { labelOf, typeOf } = this.setting;
    if (entry.opening || entry.lines.every(({ account }) => typeOf(account) === "equity")) return undefined;
    const { equity, others } = this.sides(entry);
    const swept = others.filter((code) => this.isProfitOrLoss(code));
    const hasStrays = this.straysIn(entry).length > 0;
    if (equity.map(labelOf).some(isIncomeSummary)) return hasStrays ? "perhaps" : "surely";
    if (swept.length === 0) return undefined;
    if (!hasStrays && /^closing$/i.test(entry.mark[1])) return "surely";

    const saysSo = CLOSING_WORDS.test(`${entry.mark[1]} ${entry.memo}`);
    const isWhole = (): boolean => this.balances.empties(entry, swept) && this.sweepsAll(entry, swept);
    // With no equity line it closes a year that broke even, or is a reclassification.
    if (equity.length === 0)
      return saysSo && swept.length === others.length && isWhole() ? "perhaps" : undefined;
    const verdict = this.judgeSweep(entry, swept, saysSo);
    if (!hasStrays) return verdict;
    return verdict === "surely" && !this.isCancelled(entry) ? "perhaps" : undefined;
  }

  /** Whether another entry of the file is its exact opposite, as an accrual's reversal is. */
  private isCancelled(entry: PlannedEntry): boolean {
    const cancels = (other: PlannedEntry): boolean =>
      [...movementsOf([entry, other], this.setting.digits).values()].every((sum) => sum === 0n);
    return this.entries.some((other) => other.lines.length === entry.lines.length && cancels(other));
  }

  private judgeSweep(entry: PlannedEntry, swept: readonly string[], saysSo: boolean): Verdict {
    const { labelOf, typeOf } = this.setting;
    const { lines, date } = entry;
    const isRetained = this.sides(entry).equity.map(labelOf).some(isRetainedEarnings);
    const isPeriodEnd = date === monthEnd(date) || date === monthStart(date);
    const backward = lines.filter(
      ({ account, amount }) =>
        swept.includes(account) && amount.startsWith("-") === (typeOf(account) === "expense"),
    );
    if (backward.length === 0 && !saysSo && !isRetained) return undefined;
    if (this.balances.empties(entry, swept)) {
      const isWhole = (isPeriodEnd || isRetained) && this.sweepsAll(entry, swept);
      return saysSo || isWhole || (isPeriodEnd && swept.length > 2) ? "surely" : "perhaps";
    }
    const types = new Set(backward.map(({ account }) => typeOf(account)));
    // An expense goes to equity whenever a part of it was private, but revenue seldom does.
    const isUnusual = isRetained || swept.length > 2 || types.has("revenue");
    const isTimely = isPeriodEnd || this.isNearYearEnd(date);
    const takesProfit = types.has("revenue") && types.has("expense");
    return backward.length > 0 && (saysSo || takesProfit || (isTimely && isUnusual)) ? "perhaps" : undefined;
  }

  /** A year may be closed on its last working day, or on the next year's first. */
  private isNearYearEnd(day: Day): boolean {
    const yearOf = (offset: number): Day => fiscalYearStart(this.setting.company, addDays(day, offset));
    return yearOf(-MOST_DAYS_SHUT) !== yearOf(MOST_DAYS_SHUT);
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
    // With revenue or expenses in it and no word of closing, it is an accrual that is soon reversed.
    const isBalanceSheet = kept.length > 1 && kept.length === others.length;
    const mayShut = saysSo || CLOSING_WORDS.test(entry.memo) || isBalanceSheet;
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
