import * as v from "valibot";
import { longDay, type Day } from "../../../values/day";
import type { Fields } from "../../../values/json";
import { toDecimal, type Money } from "../../../values/money";
import { moneyOf, type Books } from "../../../books/books";
import { labelOf, type Account } from "../../../books/chart/model";
import { AmountReader } from "../../../books/entries/amounts";
import { findEntry, unknownEntry } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import type { PostedLine } from "../../../books/ledger/ledger";
import { balanceOf } from "../../../books/ledger/queries";
import { refusal, type Refusal } from "../../../books/refusal";
import { ifHeld } from "../../../books/rollover/cut-over";
import { isCarrying } from "../../../books/rollover/model";
import { defineRule, type AccountGuard } from "../../../books/rule";
import { idOf, linesOn, mayHaveStatement, statementAccount } from "../../bank/rules/lookup";
import type { LineNumber } from "../../bank/rules/model";
import { lineNumber } from "../../bank/rules/commands";
import { asOnStatement, clearedBalance, latestReconciliation, reconciledOf } from "./items";
import * as say from "./wording";

/** All of an entry's lines on the account, or one of them. */
type Tick = number | string | LineNumber;

interface Ticked {
  readonly items: PostedLine[];
  readonly refusals: Refusal[];
}

function linesOfTick(books: Books, account: Account, tick: Tick, at: string): PostedLine[] | Refusal {
  const [reference, line] = typeof tick === "object" ? [tick.entry, tick.line] : [tick, undefined];
  const entry = findEntry(books, reference);
  if (!entry) return unknownEntry(reference, at);
  const lines = linesOn(entry, account.code).filter(({ index }) => line === undefined || index === line - 1);
  if (lines.length > 0) return lines;
  const what = line === undefined ? "Entry" : `Line ${line} of entry`;
  return refusal(
    "not-on-account",
    `${what} ${entry.number} doesn't touch ${labelOf(account)}. Leave it out.`,
    at,
  );
}

function readTicks(books: Books, account: Account, ticks: readonly Tick[]): Ticked {
  const { clearedOn } = reconciledOf(books, account.code);
  const items = new Map<string, PostedLine>();
  const refusals: Refusal[] = [];
  for (const [index, tick] of ticks.entries()) {
    const lines = linesOfTick(books, account, tick, `cleared.${index}`);
    if (!Array.isArray(lines)) refusals.push(lines);
    for (const item of Array.isArray(lines) ? lines : []) {
      const earlier = clearedOn.get(idOf(item));
      items.set(idOf(item), item);
      if (!earlier) continue;
      const message = `Line ${item.index + 1} of entry ${item.entry.number} cleared on the statement of ${longDay(earlier)}. Leave it out.`;
      refusals.push(refusal("already-cleared", message, `cleared.${index}`));
    }
  }
  return { items: [...items.values()], refusals };
}

function checkDate(books: Books, account: Account, date: Day): Refusal[] {
  const latest = latestReconciliation(books, account.code);
  if (!latest || date > latest.date) return [];
  const message = `${labelOf(account)} is reconciled through ${longDay(latest.date)}. Enter a later statement, or undo that reconciliation.`;
  return [refusal("already-reconciled", message, "date")];
}

function outOfBalance(books: Books, statement: Money, cleared: Money): Refusal {
  const [gap, way] = statement > cleared ? [statement - cleared, "above"] : [cleared - statement, "below"];
  const message = `The statement's balance is ${moneyOf(books, gap)} ${way} the cleared balance of ${moneyOf(books, cleared)}. Tick every line that is on the statement, and post any that the books lack.`;
  return refusal("not-reconciled", message, "cleared");
}

/** A statement from before a cut-over can be reconciled, since what was outstanding is carried. The balance isn't. */
function attestBalance(books: Books, account: Account, to: Day): Fields {
  const { answer } = ifHeld(() => balanceOf(books, account, { to }));
  return answer === undefined ? {} : { books: toDecimal(answer, books.company.digits) };
}

/** It posts nothing, so a locked or closed period can be reconciled too. */
export const reconcile = defineRule(
  "reconcile",
  {
    account: field.name,
    date: field.day,
    balance: field.decimal,
    cleared: v.array(v.union([field.entryReference, v.strictObject(lineNumber)])),
  },
  (books, { account: code, date, ...command }) => {
    const account = statementAccount(books, code);
    if (Array.isArray(account)) return account;
    const amounts = new AmountReader(books);
    const balance = amounts.signed(command.balance, "balance");
    const { items, refusals: unticked } = readTicks(books, account, command.cleared);
    const refusals = [...checkDate(books, account, date), ...amounts.refusals, ...unticked];
    if (refusals.length > 0) return refusals;
    const cleared = clearedBalance(books, account, items);
    if (cleared !== balance) return [outOfBalance(books, balance, cleared)];

    const { history, clearedOn } = reconciledOf(books, code);
    const made = { date, netDebit: asOnStatement(account, balance), lastEntry: books.entries.size };
    return {
      sentence: say.reconciled(books, { account, date, balance }),
      attest: () => attestBalance(books, account, date),
      apply: (now, { stamp }) => ({
        ...now,
        reconciled: now.reconciled.set(code, {
          history: history.push({ ...made, stamp, isCarried: isCarrying(books.rollover) }),
          clearedOn: clearedOn.merge(items.map((item) => [idOf(item), date] as const)),
        }),
      }),
    };
  },
);

/** Only the latest, because each statement starts from the balance of the one before. */
export const undoReconciliation = defineRule(
  "undoReconciliation",
  { account: field.name, reason: field.optionalMemo },
  (books, { account: code }) => {
    const account = statementAccount(books, code);
    if (Array.isArray(account)) return account;
    const { history, clearedOn } = reconciledOf(books, code);
    const latest = history.last();
    if (!latest) {
      const message = `${labelOf(account)} has no reconciliation to undo. Choose another account.`;
      return [refusal("not-reconciled", message, "account")];
    }
    const left = { history: history.pop(), clearedOn: clearedOn.filter((day) => day !== latest.date) };
    return {
      sentence: say.undone(books, { account, date: latest.date }),
      apply: (now) => ({
        ...now,
        reconciled: left.history.isEmpty() ? now.reconciled.delete(code) : now.reconciled.set(code, left),
      }),
    };
  },
);

export const reconciledAccountsKeepStatements: AccountGuard = (books, account) => {
  if (mayHaveStatement(account) || !books.reconciled.has(account.code)) return [];
  const message = `${labelOf(account)} is reconciled to statements, so it stays an asset or a liability. Undo its reconciliations first.`;
  return [refusal("account-type", message, "type")];
};
