import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { countOf, shorten } from "../../../values/text";
import { budgetNamed, versionNumbered, withVersion, type Budget } from "./model";
import * as say from "./wording";

export function unknownBudget(name: string): Refusal {
  const message = `There is no budget “${shorten(name, 60)}”. Check its name under Budgets.`;
  return refusal("unknown-budget", message, "name");
}

export function unknownVersion({ name, current }: Budget, number: number): Refusal {
  const message = `The budget ${name} has ${countOf(current.number, "version")}, so there is no version ${number}. Choose one under Budgets.`;
  return refusal("unknown-budget", message, "version");
}

export const restoreBudget = defineRule(
  "restoreBudget",
  { name: field.name, version: field.oneOrMore, note: field.optionalMemo },
  (books, { version: restores, note, ...command }) => {
    const budget = budgetNamed(books, command.name);
    if (!budget) return [unknownBudget(command.name)];
    const restored = versionNumbered(budget, restores);
    if (!restored) return [unknownVersion(budget, restores)];
    const { name, current, isWithdrawn } = budget;
    if (restored === current && !isWithdrawn) return NOTHING_DUE;
    return {
      sentence: say.restored(books, { name, version: current.number + 1, restores, note }),
      apply: (now, { stamp }) => withVersion(now, name, { stamp, note, restores, cells: restored.cells }),
    };
  },
  { since: 2 },
);

export const renameBudget = defineRule(
  "renameBudget",
  { name: field.name, to: field.name },
  (books, { name, to }) => {
    const budget = budgetNamed(books, name);
    if (!budget) return [unknownBudget(name)];
    if (to === budget.name) return NOTHING_DUE;
    const holder = budgetNamed(books, to);
    if (holder && holder !== budget) {
      return [refusal("duplicate", `There is already a budget ${holder.name}. Choose another name.`, "to")];
    }
    const renamed = { ...budget, name: to, formerNames: [...budget.formerNames, budget.name] };
    return {
      sentence: say.renamed(books, { name: budget.name, to }),
      // It keeps its place, since a new name doesn't make it the latest.
      apply: (now) => ({
        ...now,
        budgets: now.budgets.mapEntries(([key, each]) =>
          each === budget ? [to.toLowerCase(), renamed] : [key, each],
        ),
      }),
    };
  },
  { since: 2 },
);

export const withdrawBudget = defineRule(
  "withdrawBudget",
  { name: field.name },
  (books, { name }) => {
    const budget = budgetNamed(books, name);
    if (!budget) return [unknownBudget(name)];
    if (budget.isWithdrawn) return NOTHING_DUE;
    const withdrawn = { ...budget, isWithdrawn: true };
    return {
      sentence: say.withdrawn(books, budget.name),
      apply: (now) => ({ ...now, budgets: now.budgets.set(name.toLowerCase(), withdrawn) }),
    };
  },
  { since: 2 },
);
