import { labelOf } from "../../books/chart/model";
import { daysBetween, shortDay } from "../../values/day";
import { countOf } from "../../values/text";
import type { HomeItemProvider } from "../home-item";
import { reconciliationStatuses } from "./status";

/** A month, and time for the statement to arrive. */
const DAYS_BETWEEN_STATEMENTS = 40;

export const postedIntoReconciled: HomeItemProvider = {
  order: 40,
  item({ books }) {
    const [first, ...others] = reconciliationStatuses(books).filter(({ late }) => late.length > 0);
    if (!first?.through) return undefined;
    const entries = new Set([first, ...others].flatMap(({ late }) => late.map(({ entry }) => entry.number)));
    const isAlone = others.length === 0;
    return {
      title: `${countOf(entries.size, "entry is", "entries are")} dated into a reconciled span`,
      detail: isAlone
        ? `${labelOf(first.account)} had been reconciled through ${shortDay(first.through)}.`
        : `${countOf(others.length + 1, "account")} changed after they were reconciled.`,
      screen: "reconcile",
      target: isAlone ? { account: first.account.code } : undefined,
    };
  },
};

/** Only for accounts that the user does reconcile. */
export const reconciliationsDue: HomeItemProvider = {
  order: 100,
  item({ books, today }) {
    const due = reconciliationStatuses(books).filter(
      ({ account, through }) =>
        account.active && through && daysBetween(through, today) > DAYS_BETWEEN_STATEMENTS,
    );
    if (due.length === 0) return undefined;
    return {
      title: `${countOf(due.length, "account has", "accounts have")} a statement to reconcile`,
      detail: due.map(({ account }) => labelOf(account)).join(", "),
      screen: "reconcile",
      isAdvice: true,
    };
  },
};
