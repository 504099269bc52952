import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { flatten, isTemporary, outline, type Account, type AccountType } from "../../../books/chart/model";
import type { Entry } from "../../../books/entries/model";
import { balanceOf } from "../../../books/ledger/queries";
import { coveredFigures, onNormalSide } from "./figures";
import { awaitsKey, workOn, type Covered, type Signer, type SignOff } from "./model";

/** A figure that isn't what was signed, on the account's normal side. */
export interface Moved {
  readonly account: Account;
  readonly measure: "balance" | "year to date" | "period" | "all years" | `as ${AccountType}`;
  readonly signed: Money;
  readonly now: Money;
}

const NOTHING: Covered = { ever: 0n, year: 0n, period: 0n };
const MEASURES = [
  ["year", "year to date"],
  ["period", "period"],
  ["ever", "all years"],
] as const;

/** Of an account's figures that moved, the one that a reader of the statements would look for. */
function movedIn(books: Books, account: Account, to: Day, signed: Covered, now: Covered): Moved[] {
  if (!isTemporary(account.type) && signed.ever !== now.ever) {
    const balance = balanceOf(books, account, { to });
    const change = onNormalSide(account, now.ever - signed.ever);
    return [{ account, measure: "balance", signed: balance - change, now: balance }];
  }
  return MEASURES.filter(([span]) => signed[span] !== now[span])
    .slice(0, 1)
    .map(([span, measure]) => ({
      account,
      measure,
      signed: onNormalSide(account, signed[span]),
      now: onNormalSide(account, now[span]),
    }));
}

/** An account of another type has left the part of the statements where it was signed. */
function retyped(account: Account, then: Account, { ever, year }: Covered): Moved {
  const signed = onNormalSide(then, isTemporary(then.type) ? year : ever);
  return { account, measure: `as ${then.type}`, signed, now: 0n };
}

/** Empty while the sign-off stands. */
export function movedSince(books: Books, through: Day, { chart, figures }: SignOff): Moved[] {
  const current = coveredFigures(books, through);
  return flatten(outline(books.chart)).flatMap((account) => {
    const [then, signed] = [chart.get(account.code, account), figures.get(account.code)];
    if (signed && then.type !== account.type) return [retyped(account, then, signed)];
    return movedIn(books, account, through, signed ?? NOTHING, current.get(account.code, NOTHING));
  });
}

/** The entries that were posted into the period, or an earlier one, after the sign-off. */
export function lateEntries(books: Books, through: Day, { lastEntry }: SignOff): Entry[] {
  return books.entries
    .slice(lastEntry)
    .toArray()
    .filter((entry) => entry.date <= through && !entry.closing);
}

export function latestSignOff(books: Books, through: Day, role: Signer): SignOff | undefined {
  return workOn(books.checklists, through).signOffs.findLast(
    (signOff) => signOff.role === role && !awaitsKey(signOff),
  );
}

export function standingSignOff(books: Books, through: Day, role: Signer): SignOff | undefined {
  const latest = latestSignOff(books, through, role);
  return latest && movedSince(books, through, latest).length === 0 ? latest : undefined;
}
