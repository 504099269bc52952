import { expect } from "vitest";
import { lineKey } from "../../../src/subjects/bank/rules/line-key";
import { feedOf, inflowOf } from "../../../src/subjects/bank/rules/lookup";
import { BANK_COLUMNS } from "../../../src/subjects/bank/rules/model";
import { numberOf } from "../../../src/subjects/bank/booked-lines";
import { balanceOf, postingsOf } from "../../../src/books/ledger/queries";
import { clearedBalance, latestReconciliation } from "../../../src/subjects/reconciliations/rules/items";
import { openItems } from "../../../src/subjects/reconciliations/open-items";
import { runReport } from "../../../src/reports/catalog";
import { addDays } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";

const someAccount = (books, dice) =>
  books.chart.get(dice.chance(90) ? dice.pick(["1000", "2500"]) : dice.account(books));

const isAlone = ({ entry, line }) =>
  entry.lines.filter(({ account }) => account === line.account).length === 1;

function statement(books, dice) {
  const account = someAccount(books, dice);
  const items = openItems(books, account.code).filter(() => dice.chance(60));
  const balance = clearedBalance(books, account, items) + (dice.chance(10) ? 1n : 0n);
  const latest = latestReconciliation(books, account.code)?.date ?? "2026-01-15";
  return {
    account: account.code,
    date: dice.chance(25) ? dice.day(books) : addDays(latest, dice.between(-3, 40)),
    balance: toDecimal(balance, books.company.digits),
    cleared: items.map((item) => (isAlone(item) && dice.chance(50) ? item.entry.number : numberOf(item))),
  };
}

function matches(books, dice) {
  const { id, code } = someAccount(books, dice);
  const posted = dice.pick(postingsOf(books, [code]));
  if (!posted) return { account: code, matches: [] };
  const mark = {
    accountId: id,
    date: posted.entry.date,
    amount: inflowOf(posted),
    format: "ofx",
    payee: "ab",
  };
  return { account: code, matches: [{ bankLine: lineKey(mark, dice.between(1, 2)), ...numberOf(posted) }] };
}

const keyFor = (account, date, amount, dice) =>
  lineKey({ accountId: account.id, date, amount, format: "table", payee: "cd" }, dice.between(1, 3));

/** Two bank lines that come to a posted line and, now and then, to one more that waits under a key. */
function groups(books, dice) {
  const account = someAccount(books, dice);
  const posted = dice.pick(postingsOf(books, [account.code]));
  if (!posted) return { account: account.code, groups: [] };
  const keyed = dice.maybe(40, [
    { key: `key ${dice.below(80)}`, amount: toDecimal(7n, books.company.digits) },
  ]);
  const amounts = [inflowOf(posted) - 1n, keyed ? 8n : 1n];
  const bankLines = amounts.map((amount) => keyFor(account, posted.entry.date, amount, dice));
  return { account: account.code, groups: [{ bankLines, lines: [numberOf(posted)], keyed }] };
}

function linesToSkip(books, dice) {
  const account = someAccount(books, dice);
  return { account: account.code, bankLines: [keyFor(account, dice.day(books), 5n, dice)] };
}

function skippedLine(books, dice) {
  const skipping = books.feeds.filter(({ skipped }) => skipped.size > 0);
  const account = dice.pick(skipping.keySeq().sort()) ?? "1000";
  return { account, bankLine: dice.pick(feedOf(books, account).skipped) ?? "none" };
}

function recordedMatch(books, dice) {
  const account =
    dice.pick(
      books.feeds
        .filter(({ matches, groups }) => matches.size + groups.size > 0)
        .keySeq()
        .sort(),
    ) ?? "1000";
  const feed = feedOf(books, account);
  return { account, bankLine: dice.pick([...feed.matches.keys(), ...feed.groups.keys()]) ?? "none" };
}

const EVERY_COLUMN = Object.fromEntries(BANK_COLUMNS.map((column) => [column, column]));

export const commands = {
  rememberBankFile: [
    0.5,
    (books, dice) => ({
      account: someAccount(books, dice).code,
      layout: dice.maybe(70, {
        columns: { date: "Date", amount: dice.text() },
        outflows: "positive",
        ...dice.maybe(50, {
          headings: ["Date", "Sum"],
          dayOrder: "dmy",
          decimalMark: ",",
          fees: "separate",
          columns: EVERY_COLUMN,
        }),
      }),
      ...dice.maybe(50, { endsIn: "0042", fileAccount: "0042 USD" }),
    }),
  ],
  matchBankLines: [2, matches],
  matchBankGroups: [1.5, groups],
  skipBankLines: [0.6, linesToSkip],
  restoreBankLine: [0.4, skippedLine],
  setBankFeeAccount: [
    0.4,
    (books, dice) => ({ account: someAccount(books, dice).code, feeAccount: dice.account(books, "expense") }),
  ],
  unmatchBankLine: [1, recordedMatch],
  reconcile: [2, statement],
  undoReconciliation: [
    1,
    (books, dice) => ({
      account: dice.pick(books.reconciled.keySeq().sort()) ?? "1000",
      reason: dice.maybe(50, dice.text()),
    }),
  ],
};

/** Whatever is posted afterwards, every reconciliation still leads from the bank's balance to the ledger's. */
export function check(books) {
  for (const [code, { history }] of books.reconciled) {
    for (const { date } of history) {
      const { figures } = runReport(books, { name: "reconciliation", of: code, to: date });
      expect(figures.get("booksNow")).toBe(balanceOf(books, books.chart.get(code), { to: date }));
      const cleared = figures.get("clearedAdditions") - figures.get("clearedDeductions");
      expect(figures.get("beginning") + cleared).toBe(figures.get("bank"));
    }
  }
}

export const askedOf = {
  reconciliation: (books, from) => [
    ...books.reconciled.filter(({ history }) => history.count(({ date }) => date >= from) > 0).keys(),
  ],
};
