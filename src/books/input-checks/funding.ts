import { sum } from "../../kernel/balance";
import type { Money } from "../../values/money";
import { moneyOf, type Books } from "../books";
import { caution, type Caution, type CautionCheck, type Deed } from "../caution";
import { labelOf } from "../chart/model";
import { correctionsOf, entryNumbered, stands } from "../entries/lookup";
import type { Entry } from "../entries/model";
import { allowancesOf } from "../entries/origins";
import { accountLedger } from "../ledger/ledger";
import { entryCorrectedIn } from "./dated-before";

const UNFUNDED = "funding-reversed";

/** Something in a register, such as an asset, that draws on what an entry put in an account. */
export interface Funded {
  readonly name: string;
  /** The number of that entry, if it names one. */
  readonly source?: number;
  readonly amount: Money;
  readonly account: string;
  readonly side: "debit" | "credit";
  /** The origin of its monthly entries. */
  readonly runOrigin: string;
  /** How to take it out of its register, as in "cancel the schedule". */
  readonly remedy: string;
}

function putIn({ account, side }: Funded, { lines }: Entry): Money {
  return sum(lines.filter((line) => line.account === account).map((line) => line[side]));
}

/** The entry that is named as the source, and then each correction of it in turn. */
function versionsOf(books: Books, source: number | undefined): Entry[] {
  const entry = entryNumbered(books, source ?? 0);
  if (!entry) return [];
  if (stands(books, entry)) return [entry];
  return [entry, ...correctionsOf(books, entry).flatMap(({ number }) => versionsOf(books, number))];
}

/** The entry that put the amount in its account, or whatever corrected that one and still does. */
export function standingSource(books: Books, item: Funded): Entry | undefined {
  return versionsOf(books, item.source).findLast((entry) => stands(books, entry) && putIn(item, entry) > 0n);
}

/** A voided invoice is issued again, and an entry may be typed again, with nothing to tie the new one to the old. */
function isFundedAfresh(books: Books, item: Funded, all: readonly Funded[]): boolean {
  const taken = new Set(all.map(({ source }) => source));
  return (accountLedger(books, item.account)?.lines ?? []).some(
    ({ entry, line }) =>
      entry.number > (item.source ?? 0) &&
      line[item.side] === item.amount &&
      entry.reverses === undefined &&
      !taken.has(entry.number) &&
      stands(books, entry),
  );
}

function isUnfunded(books: Books, item: Funded, all: readonly Funded[]): boolean {
  return item.source !== undefined && !standingSource(books, item) && !isFundedAfresh(books, item, all);
}

function whatItDid(books: Books, item: Funded, entry: number | undefined): string {
  const account = books.chart.get(item.account);
  return `Entry ${entry} put the ${moneyOf(books, item.amount)} of ${item.name} in ${account ? labelOf(account) : item.account}`;
}

const EFFECT = "The account would no longer agree with the register, and could go below zero.";

function reversedAway({ before, after, note }: Deed, item: Funded, all: readonly Funded[]): Caution[] {
  const source = standingSource(before, item);
  if (!source || !isUnfunded(after, item, all)) return [];
  const message = `${whatItDid(after, item, source.number)}, and this takes it out again. ${EFFECT} Correct the entry instead, or ${item.remedy} as well.`;
  return [{ ...caution(UNFUNDED, message), unlessCorrected: note === undefined }];
}

function correctedAway(deed: Deed, item: Funded): Caution[] {
  const { before, entries } = deed;
  const wrong = entryCorrectedIn(deed);
  if (!wrong || !versionsOf(before, item.source).includes(wrong)) return [];
  const kept = sum(entries.map((entry) => putIn(item, entry)));
  if (kept >= putIn(item, wrong) || kept >= item.amount) return [];
  const message = `${whatItDid(before, item, wrong.number)}, and this correction leaves ${moneyOf(before, kept)} there. ${EFFECT} Keep that line as it was, or ${item.remedy} as well.`;
  return [caution(UNFUNDED, message, "lines")];
}

function runUnfunded({ after }: Deed, item: Funded, all: readonly Funded[]): Caution[] {
  if (!isUnfunded(after, item, all)) return [];
  const message = `${whatItDid(after, item, item.source)}, but it was reversed, so this would write off an amount that isn't in the books. Post that entry again, or ${item.remedy}.`;
  return [caution(UNFUNDED, message)];
}

/** A check on whatever takes away the funding of a register's items, and on each run that goes on without it. */
export function fundingKept(itemsOf: (books: Books) => readonly Funded[]): CautionCheck {
  return (deed) => {
    const { after, note, entries } = deed;
    const undoes = entries.some(({ reverses, corrects }) => (reverses ?? corrects) !== undefined);
    if (undoes) {
      const all = itemsOf(after);
      return all.flatMap((item) => [...reversedAway(deed, item, all), ...correctedAway(deed, item)]);
    }
    if (!note) return [];
    const runs = new Set(
      entries.filter((entry) => allowancesOf(after, entry).isScheduled).map(({ origin }) => origin),
    );
    const all = runs.size > 0 ? itemsOf(after) : [];
    return all.filter(({ runOrigin }) => runs.has(runOrigin)).flatMap((item) => runUnfunded(deed, item, all));
  };
}
