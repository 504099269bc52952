import type { ReactElement } from "react";
import { latestBudget, versionName, versionsOf } from "../../src/subjects/budgets/api";
import { ChoiceField, type FieldProps } from "../kit/fields";
import { useBooks } from "../kit/session";

/** Its value is what a report takes as `of`: a budget's name, the name of a version, or "" for the latest. */
export function BudgetField(field: FieldProps): ReactElement {
  const books = useBooks();
  const names = [...books.budgets.values()].reverse().flatMap((budget) => {
    const versions = versionsOf(budget).map((version) => versionName({ budget, version }));
    return [...(budget.isWithdrawn ? [] : [budget.name]), ...versions.reverse()];
  });
  const latest = `The latest: ${latestBudget(books)?.name ?? "none yet"}`;
  return (
    <ChoiceField<string> {...field} choices={[["", latest], ...names.map((name) => [name, name] as const)]} />
  );
}
