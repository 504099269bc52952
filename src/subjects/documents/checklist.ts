import { SUBLEDGERS, type ItemProvider } from "../checklist-item";
import { tieItem, type Register } from "../register-items";
import { agingOf } from "./aging";
import { documentsOf } from "./rules/lookup";
import type { ControlRole } from "./rules/model";

const OPEN_DOCUMENTS: Record<ControlRole, Register> = {
  receivables: {
    key: "receivables",
    name: "open invoices",
    remedy: { label: "Open invoices", screen: "invoices" },
  },
  payables: { key: "payables", name: "open bills", remedy: { label: "Open bills", screen: "bills" } },
};

/** What is unapplied is in both the aging and the ledger, so the test is whether documents make up all of the ledger's. */
export const agingsTie: ItemProvider = {
  heading: SUBLEDGERS,
  order: 10,
  items: ({ books, through }) =>
    (["receivables", "payables"] as const).flatMap((role) => {
      if (documentsOf(books, role).length === 0) return [];
      const { account: code = "", total, unapplied, controlBalance } = agingOf(books, role, through);
      const account = books.chart.get(code);
      return account
        ? tieItem(books, OPEN_DOCUMENTS[role], {
            account,
            register: total - unapplied,
            ledger: controlBalance,
          })
        : [];
    }),
};
