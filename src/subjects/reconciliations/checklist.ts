import { labelOf } from "../../books/chart/model";
import { balanceOf, turnoverOf } from "../../books/ledger/queries";
import { reconciledOf } from "./rules/items";
import { reconciliationStatuses, type ReconciliationStatus } from "./status";
import { longDay } from "../../values/day";
import { countOf } from "../../values/text";
import { doneIf, type Closing, type Item, type ItemProvider } from "../checklist-item";

function itemOf({ books, from, through }: Closing, status: ReconciliationStatus): Item[] {
  const { account } = status;
  const amount = balanceOf(books, account, { to: through });
  const { debits, credits } = turnoverOf(books, account.code, { from, to: through });
  // A card's statement follows its own cycle, so any that ends in the period will do.
  const due = account.card ? from : through;
  const dates = reconciledOf(books, account.code).history.map(({ date }) => date);
  // The statement that first reached the period, so that later ones leave its checklist as it was.
  const statement = dates.find((date) => date >= due) ?? dates.last();
  const isReached = statement !== undefined && statement >= due;
  const late = status.late.filter(({ entry }) => entry.date <= through).length;
  if (amount === 0n && debits + credits === 0n && late === 0) return [];
  const reach = statement
    ? `Reconciled ${isReached ? "" : "only "}through ${longDay(statement)}`
    : "Never reconciled";
  return [
    {
      key: `reconciled.${account.code}`,
      title: labelOf(account),
      status: doneIf(isReached && late === 0),
      detail: `${reach}${late > 0 ? `, and ${countOf(late, "line")} posted behind that since` : ""}.`,
      amount,
      remedy: { label: "Reconcile…", screen: "reconcile", target: { account: account.code } },
    },
  ];
}

/** An account that is empty and idle has no statement to wait for. */
export const accountsReconciled: ItemProvider = {
  heading: { title: "Reconciliations", order: 20 },
  items: (closing) => reconciliationStatuses(closing.books).flatMap((status) => itemOf(closing, status)),
};
