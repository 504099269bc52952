import type { Books } from "../../books/books";
import { accountsOf, labelOf, type Account } from "../../books/chart/model";
import { postingsOf } from "../../books/ledger/queries";
import { addDays, LAST_DAY, laterOf, type Day } from "../../values/day";
import { toDecimal } from "../../values/money";
import { idOf, linesOn } from "../bank/rules/lookup";
import { bookedLines, numberOf } from "../bank/booked-lines";
import { LEFT, type Carrier, type Carry, type Item } from "../carry";
import { bankAccounts } from "./accounts";
import { reconcile } from "./rules/commands";
import { asOnStatement, beginningBalance, reconciledOf } from "./rules/items";
import type { Reconciliation } from "./rules/model";

/** Banks may refuse a check that is more than six months old. */
const DAYS_TO_CLEAR = 180;

/** The statement that the new workbook starts from. What it and earlier ones cleared needn't be carried. */
function baseStatement(books: Books, code: string, through: Day): Reconciliation | undefined {
  const { history } = reconciledOf(books, code);
  return history.findLast(({ date }) => date <= through) ?? history.first();
}

/** What the bank has yet to show, or showed only after the year end. */
function outstandingIn(books: Books, account: Account, through: Day): Item[] {
  const { clearedOn } = reconciledOf(books, account.code);
  const base = baseStatement(books, account.code, through);
  const booked = bookedLines(books, account);
  const seen = new Set(booked.flatMap(({ postings }) => postings.map(idOf)));
  const lines = postingsOf(books, [account.code], { to: through }).filter((line) =>
    base
      ? (clearedOn.get(idOf(line)) ?? LAST_DAY) > base.date
      : !seen.has(idOf(line)) && line.entry.date > addDays(through, -DAYS_TO_CLEAR),
  );
  const later = booked.filter(({ date }) => date > through);
  return [...lines, ...later, ...later.flatMap(({ postings }) => postings)].map(({ entry }) => entry.number);
}

/** The first statement also clears all that earlier ones did, and so the balance brought forward. */
function carryStatements(carrier: Carrier, account: Account): void {
  const { old, through, numbers, opening } = carrier;
  const { code } = account;
  const base = baseStatement(old, code, through);
  if (!base) return;
  const { history, clearedOn } = reconciledOf(old, code);
  const ticks = postingsOf(old, [code]).flatMap((posted) => {
    const [entry, day] = [numbers.get(posted.entry.number), clearedOn.get(idOf(posted))];
    return entry && day ? [{ line: { ...numberOf(posted), entry }, day: laterOf(day, base.date) }] : [];
  });
  for (const { date, netDebit } of history.filter(({ date }) => date >= base.date)) {
    const cleared = [
      ...(date === base.date ? linesOn(opening, code).map(numberOf) : []),
      ...ticks.filter(({ day }) => day === date).map(({ line }) => line),
    ];
    const balance = toDecimal(asOnStatement(account, netDebit), old.company.digits);
    const past = carrier
      .pastOf(reconcile.name)
      .findLast(({ command }) => command.account === code && command.date === date);
    if (past) carrier.give(reconcile.command({ account: code, date, balance, cleared }), past);
  }
}

export const carry: Carry = {
  commands: { reconcile: LEFT, undoReconciliation: LEFT },
  inPlay: (books, through) => bankAccounts(books).flatMap((each) => outstandingIn(books, each, through)),
  finish(carrier) {
    for (const account of accountsOf(carrier.old.chart)) carryStatements(carrier, account);
  },
  runningTotals: (books) =>
    accountsOf(books.chart).map((each) => [
      `The reconciled balance of ${labelOf(each)}`,
      beginningBalance(books, each),
    ]),
};
