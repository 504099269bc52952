import { Map } from "immutable";
import * as v from "valibot";
import type { Books } from "../../../books/books";
import { unknownAccount } from "../../../books/chart/checks";
import { isDebitNormal, labelOf } from "../../../books/chart/model";
import { checkDimensions } from "../../../books/dimensions/checks";
import { dimensionsField } from "../../../books/dimensions/field";
import { currentTags } from "../../../books/dimensions/lookup";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { normalBalance } from "../../../kernel/balance";
import { isMonth, monthInWords } from "../../../values/month";
import { countOf, shorten } from "../../../values/text";
import { mergedInto } from "./merged";
import {
  budgetNamed,
  currentCells,
  keyOf,
  latestBudget,
  withVersion,
  type BudgetCell,
  type BudgetCells,
  type CellPlace,
} from "./model";
import * as say from "./wording";

/** Twelve months of 2,500 rows. */
export const MOST_BUDGET_LINES = 30_000;

const lineSchema = v.strictObject({
  account: field.name,
  month: v.string(),
  amount: field.decimal,
  dimensions: dimensionsField,
});

type BudgetLine = v.InferOutput<typeof lineSchema>;

function checkCount(lines: readonly BudgetLine[]): Refusal[] {
  if (lines.length === 0) {
    return [refusal("too-few-lines", "A budget needs at least one amount. Fill one in.", "lines")];
  }
  if (lines.length <= MOST_BUDGET_LINES) return [];
  const message = `One recording can set at most ${countOf(MOST_BUDGET_LINES, "amount")}. Record the budget in parts, under the same name.`;
  return [refusal("too-many-lines", message, "lines")];
}

/** A budget is no posting, so it may be for a header, an inactive account or a month that is locked. */
function checkPlace(books: Books, { account, month, dimensions }: CellPlace, at: string): Refusal[] {
  const refusals = checkDimensions(books, dimensions, `${at}.dimensions`);
  if (!books.chart.has(account)) refusals.push(unknownAccount(account, `${at}.account`));
  if (!isMonth(month)) {
    const message = `“${shorten(month, 30)}” isn't a month. Write it like 2026-01.`;
    refusals.push(refusal("bad-date", message, `${at}.month`));
  }
  return refusals;
}

interface CellsRead {
  /** With those that are set to zero. */
  readonly cells: BudgetCells;
  readonly refusals: Refusal[];
}

function readCells(books: Books, lines: readonly BudgetLine[]): CellsRead {
  const amounts = new AmountReader(books);
  const cells = Map<string, BudgetCell>().asMutable();
  for (const [index, { amount, dimensions, ...given }] of lines.entries()) {
    const place = { ...given, dimensions: currentTags(books, dimensions) };
    const at = `lines.${index}`;
    const money = amounts.signed(amount, `${at}.amount`);
    const account = books.chart.get(place.account);
    const faults = checkPlace(books, place, at);
    for (const fault of faults) amounts.refuse(fault);
    if (!account || faults.length > 0) continue;
    const key = keyOf(place);
    if (cells.has(key)) {
      const message = `Line ${index + 1} sets ${labelOf(account)} for ${monthInWords(place.month)} a second time. Add the two amounts together, or leave one out.`;
      amounts.refuse(refusal("duplicate", message, at));
    }
    cells.set(key, { ...place, netDebit: normalBalance(money, isDebitNormal(account.type)) });
  }
  return { cells: cells.asImmutable(), refusals: amounts.refusals };
}

/** Versions share the cells that they have in common. */
function withCells(before: BudgetCells, given: BudgetCells): BudgetCells {
  return given.reduce(
    (cells, cell, key) => (cell.netDebit === 0n ? cells.delete(key) : cells.set(key, cell)),
    before,
  );
}

export const setBudget = defineRule(
  "setBudget",
  { name: field.name, lines: v.array(lineSchema), note: field.optionalMemo },
  (books, { lines, note, ...command }) => {
    const miscounted = checkCount(lines);
    if (miscounted.length > 0) return miscounted;
    const { cells: given, refusals } = readCells(books, lines);
    if (refusals.length > 0) return refusals;

    const budget = budgetNamed(books, command.name);
    // What was withdrawn comes back only by being restored.
    const before =
      budget?.isWithdrawn === false ? currentCells(books, budget.current) : Map<string, BudgetCell>();
    const isSame = given.every(({ netDebit }, key) => netDebit === (before.get(key)?.netDebit ?? 0n));
    if (budget && budget === latestBudget(books) && isSame && !note) return NOTHING_DUE;

    const name = budget?.name ?? command.name;
    const version = (budget?.current.number ?? 0) + 1;
    return {
      sentence: say.set(books, { name, version, cells: given.size, note }),
      apply: (now, { stamp }) => withVersion(now, name, { stamp, note, cells: withCells(before, given) }),
    };
  },
  {
    since: 2,
    // A merged account's part of a cell is replaced too. The record says so, since a roll-forward notes merges last.
    respell(books, command) {
      const budget = budgetNamed(books, command.name);
      const replaced = budget ? mergedInto(books, budget, command.lines) : [];
      return { ...command, lines: [...command.lines, ...replaced.map((cell) => ({ ...cell, amount: "0" }))] };
    },
  },
);
