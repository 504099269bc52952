import type { Books } from "../../books/books";
import { budgetNamed } from "../../subjects/budgets/rules/model";
import { countOf } from "../../values/text";
import { planBudget } from "./plan";
import { readSource, type BudgetSource } from "./sources";

export interface SheetStatus {
  readonly isRecorded: boolean;
  readonly words: string;
}

/** How a Budget sheet stands against the budget that it names. */
export function sheetStatus(books: Books, source: BudgetSource): SheetStatus {
  const differs = (words: string): SheetStatus => ({ isRecorded: false, words });
  const name = source.ownName ?? "";
  const budget = budgetNamed(books, name);
  if (!budget || budget.isWithdrawn) return differs("Not recorded yet");
  const reading = readSource(books, source);
  if (reading.kind !== "grid") return differs("Its headings or amounts need a look");
  const { rows, changes } = planBudget(books, reading.grid, { name }, true);
  const unplaced = rows.filter(({ role }) => role === "unplaced").length;
  const version = `${budget.name}, version ${budget.current.number}`;
  if (unplaced > 0) return differs(`${countOf(unplaced, "row")} to look at`);
  if (changes.length > 0) return differs(`Differs from ${version} in ${countOf(changes.length, "amount")}`);
  return { isRecorded: true, words: `The same as ${version}` };
}
