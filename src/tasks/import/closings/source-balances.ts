import { fiscalYearStart } from "../../../books/company/model";
import { netDebitOf } from "../../../books/ledger/queries";
import { Series } from "../../../books/ledger/series";
import { carriedPartOf } from "../../../books/rollover/cut-over";
import { addDays, addMonths, type Day, earlierOf, LAST_DAY, monthStart } from "../../../values/day";
import type { Money } from "../../../values/money";
import { amountOf, movementsOf } from "../../../interchange/movements";
import type { PlannedEntry } from "../entries";
import type { Setting } from "../setting";

/** Tells whether an entry brings accounts to zero, going by the source's own running balances. */
export class SourceBalances {
  private readonly series = new Map<string, Series>();
  private readonly firstDay: Day;

  constructor(
    entries: readonly PlannedEntry[],
    private readonly setting: Setting,
  ) {
    this.firstDay = entries.reduce((first, { date }) => earlierOf(first, date), LAST_DAY);
    for (const { date, lines } of entries) {
      for (const line of lines) {
        const series = this.series.get(line.account) ?? new Series();
        series.add(date, { debits: amountOf(line, setting.digits), credits: 0n, closing: 0n });
        this.series.set(line.account, series);
      }
    }
  }

  /** The accounts that the file leaves with a balance at the day's end, however far back one counts. */
  openOn(day: Day): string[] {
    return [...this.series.keys()].filter((code) =>
      this.startsFor(day).every((from) => this.inFile(code, from, day) !== 0n),
    );
  }

  /** Whether it empties each of the accounts, at the end of its day or at the start. */
  empties(entry: PlannedEntry, accounts: readonly string[]): boolean {
    const movements = movementsOf([entry], this.setting.digits);
    return accounts.every((code) => {
      const moved = movements.get(code) ?? 0n;
      return moved !== 0n && this.balancesBefore(code, entry.date, moved).includes(-moved);
    });
  }

  /** Earlier periods may or may not have been closed, and their closing entries aren't in the books. */
  private startsFor(day: Day): (Day | undefined)[] {
    const { company } = this.setting;
    const periods = [day, addDays(day, -1)].flatMap((end) => [
      fiscalYearStart(company, end),
      ...[0, -2, -11].map((months) => addMonths(monthStart(end), months)),
    ]);
    return [undefined, ...new Set(periods)];
  }

  /** The period's activity may be in the file, in the books from an earlier import, or partly in each. */
  private balancesBefore(code: string, day: Day, moved: Money): Money[] {
    // Days before a cut-over may be asked about. A wrong answer for those only fails to match.
    const books = carriedPartOf(this.setting.books);
    const dayBefore = addDays(day, -1);
    return this.startsFor(day).flatMap((from) => {
      const inFile = [this.inFile(code, from, day) - moved, this.inFile(code, from, dayBefore)];
      const [earlier = 0n, ...inBooks] = [addDays(this.firstDay, -1), dayBefore, day].map((to) =>
        netDebitOf(books, code, { from, to }),
      );
      return [...inFile, ...inFile.map((amount) => amount + earlier), ...inBooks];
    });
  }

  private inFile(code: string, from: Day | undefined, to: Day): Money {
    return this.series.get(code)?.between(from, to).debits ?? 0n;
  }
}
