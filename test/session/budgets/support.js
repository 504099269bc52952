import { planBudget } from "../../../src/session/budgets/plan";
import { fileSources, readSource } from "../../../src/session/budgets/sources";

export const sourceOf = (rows) => ({ sheet: { name: "Pasted", rows }, dateSystem: 1900 });

export const fileOf = (text, name = "budget.csv") => fileSources(name, new TextEncoder().encode(text))[0];

export function planOf(books, source, choices = {}) {
  const reading = readSource(books, source, choices);
  if (reading.kind !== "grid") throw new Error(reading.message ?? reading.question.text);
  return planBudget(books, reading.grid, { name: "Plan", ...choices }, source.ownName !== undefined);
}

/** Each line as "6000 2027-01 50.00", followed by any tags. */
export const linesOf = ({ lines }) =>
  lines
    .map(({ account, month, amount, dimensions = {} }) =>
      [account, month, amount, ...Object.values(dimensions)].join(" "),
    )
    .sort();
