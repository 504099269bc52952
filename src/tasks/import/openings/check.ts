import { stands } from "../../../books/entries/lookup";
import { netDebitOf } from "../../../books/ledger/queries";
import { type Day, longDay } from "../../../values/day";
import { formatMoney, type Money } from "../../../values/money";
import { countOf } from "../../../values/text";
import { movementsOf } from "../../../interchange/movements";
import type { Held } from "../again/traits";
import { isNew, type PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { containedEntries, covers } from "./contained";
import { heldOpenings, isTrialBalance } from "./held";
import {
  accountsIn,
  type BalanceOf,
  broughtForward,
  hasEarlierOn,
  isAssetOrLiability,
  mayOpen,
  opens,
} from "./signs";

/** A new entry of the file that brings balances forward. */
interface Opening {
  readonly entry: PlannedEntry;
  /** If not, it may be an ordinary entry, such as an owner's contribution. */
  readonly isSure: boolean;
}

/** Sets the balances that a file brings forward against those that the books have. */
class OpeningCheck {
  readonly openings: readonly Opening[];
  /** The numbers of the books' entries that the file repeats or replaces. */
  private readonly inFile: ReadonlySet<number | undefined>;

  constructor(
    private readonly entries: readonly PlannedEntry[],
    private readonly inBooks: readonly Held[],
    private readonly setting: Setting,
  ) {
    this.inFile = new Set(entries.map((entry) => entry.repeats ?? entry.replaces ?? entry.differsFrom));
    this.openings = entries.flatMap((entry) => this.asOpening(entry) ?? []);
  }

  isWanted(opening: Opening): boolean {
    return opening.entry.isTrialBalance ? this.wantsTrialBalance(opening.entry) : this.wantsBalances(opening);
  }

  private asOpening(entry: PlannedEntry): Opening | undefined {
    const { entries, setting } = this;
    if (!isNew(entry) || entry.replaces !== undefined) return undefined;
    if (entry.opening) return { entry, isSure: true };
    // If the file has earlier entries on those accounts, the source itself counts it on top of them.
    if (!mayOpen(entry, setting) || hasEarlierOn(broughtForward(entry, setting), entry.date, entries)) {
      return undefined;
    }
    const verdict = opens(entry, this.balancesBefore(entry), setting);
    return verdict && { entry, isSure: verdict === "surely" };
  }

  /** The books' balances by the entry's day, without what the file itself has on that day. */
  private balancesBefore({ date, isTrialBalance: isAtDayEnd }: PlannedEntry): BalanceOf {
    const { books, digits } = this.setting;
    const repeats = this.entries.filter((each) => each.date === date && each.repeats !== undefined);
    const afterIt = movementsOf(isAtDayEnd ? [] : repeats, digits);
    return (code) => netDebitOf(books, code, { to: date }) - (afterIt.get(code) ?? 0n);
  }

  /** The entries of the books that stand on or before the day, and that the file doesn't have on that day. */
  private heldBy(day: Day): Held[] {
    const { books, held } = this.setting;
    const isEarlier = ({ date, entry }: Held): boolean =>
      date < day || (date === day && !this.inFile.has(entry.number));
    return held.filter((each) => isEarlier(each) && stands(books, each.entry));
  }

  /** A cashbook, or an entry against an account kept for opening balances, speaks only of the accounts that it names. */
  private isPartial(entry: PlannedEntry): boolean {
    const { typeOf, labelOf } = this.setting;
    if (entry.opening) return !entry.isTrialBalance;
    const equity = accountsIn(entry).filter((code) => typeOf(code) === "equity");
    return equity.every((code) => /opening/i.test(labelOf(code)));
  }

  /** The first account whose balance differs from the books', as the start of a sentence. */
  private differenceIn(entry: PlannedEntry): string | undefined {
    const { setting } = this;
    const { books, digits, labelOf } = setting;
    // A journal may bring its balances forward in an entry for each.
    const together = this.openings.map((each) => each.entry).filter(({ date }) => date === entry.date);
    const stated = movementsOf(together, digits);
    const unnamed = [...books.chart.keys()].filter(
      (code) => !stated.has(code) && isAssetOrLiability(code, setting),
    );
    const compared = [...broughtForward(entry, setting), ...(this.isPartial(entry) ? [] : unnamed)];
    const balanceOf = this.balancesBefore(entry);
    const differing = compared.find((code) => balanceOf(code) !== (stated.get(code) ?? 0n));
    if (differing === undefined) return undefined;
    const shown = (amount: Money): string => formatMoney(amount, digits);
    const brought = stated.get(differing);
    const says =
      brought === undefined
        ? `These balances brought forward leave out ${labelOf(differing)}`
        : `This brings ${labelOf(differing)} forward at ${shown(brought)}`;
    return `${says}, but the books already have ${shown(balanceOf(differing))} in it by ${longDay(entry.date)}`;
  }

  private noteAgreement(entry: PlannedEntry): void {
    const { labelOf, remarks } = this.setting;
    const named = broughtForward(entry, this.setting).map(labelOf).join(", ");
    const message = this.isPartial(entry)
      ? `What is brought forward for ${named} agrees with the books, so it isn't posted again.`
      : "The assets and liabilities brought forward agree with the books, so they aren't posted again. Equity is compared only in total.";
    remarks.note("notice", message, entry.place);
  }

  private isAddedAnyway(message: string, { place }: PlannedEntry): boolean {
    return this.setting.remarks.ask({ kind: "overlap", message, place }) !== "skip";
  }

  /** What the books hold that a trial balance would count again. */
  private clashWith(entry: PlannedEntry): string | undefined {
    const { books, held } = this.setting;
    const other = held.find((each) => isTrialBalance(each) && stands(books, each.entry));
    if (other) return `a trial balance of ${longDay(other.date)}, as entry ${other.entry.number}`;
    const { length } = this.heldBy(entry.date);
    if (length > 0) return `${countOf(length, "entry", "entries")} by ${longDay(entry.date)}`;
    const later = this.inBooks.find((each) => covers(each, entry, this.setting));
    return later && `balances brought forward at ${longDay(later.date)}, as entry ${later.entry.number}`;
  }

  private wantsTrialBalance(entry: PlannedEntry): boolean {
    const clash = this.clashWith(entry);
    if (clash === undefined) return true;
    // The next period's general ledger starts with the balances that the books end on.
    if (this.entries.length > 1 && this.differenceIn(entry) === undefined) {
      this.noteAgreement(entry);
      return false;
    }
    const message = `The books already hold ${clash}. A trial balance has every account's whole balance, so adding this one would count those amounts twice. Import the period's journal instead, or undo the earlier import.`;
    return this.isAddedAnyway(message, entry);
  }

  /** For accounts that the books already keep, balances brought forward are only something to check against. */
  private wantsBalances({ entry, isSure }: Opening): boolean {
    const accounts = broughtForward(entry, this.setting);
    const isKept = ({ lines }: Held): boolean => lines.some(({ account }) => accounts.includes(account));
    if (!this.heldBy(entry.date).some(isKept)) return true;
    if (!isSure) {
      const message = `This entry sets up ${accounts.map(this.setting.labelOf).join(", ")} against equity, as an opening entry does, and the books already have a balance there by ${longDay(entry.date)}. Leave it out if it only brings balances forward, or they would count twice.`;
      return this.isAddedAnyway(message, entry);
    }
    const difference = this.differenceIn(entry);
    if (difference === undefined) {
      this.noteAgreement(entry);
      return false;
    }
    const message = `${difference}. Look for a missing period or entry. Adding it would put one balance on top of the other.`;
    return this.isAddedAnyway(message, entry);
  }
}

/** The entries, less any balances that the books hold already. It asks before anything would count twice. */
export function checkOpenings(entries: readonly PlannedEntry[], setting: Setting): PlannedEntry[] {
  if (setting.held.length === 0) return [...entries];
  const inBooks = heldOpenings(entries, setting);
  const check = new OpeningCheck(entries, inBooks, setting);
  const unwanted = new Set(check.openings.filter((each) => !check.isWanted(each)).map(({ entry }) => entry));
  const wanted = entries.filter((entry) => !unwanted.has(entry));
  const contained = containedEntries(wanted, inBooks, setting);
  return wanted.filter((entry) => !contained.has(entry));
}
