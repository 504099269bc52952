import { moneyOf, type Books } from "../../books/books";
import type { Day } from "../../values/day";
import { hasPostings, section, when, type SectionProvider } from "../package-section";
import { agedAccountOf, agingOf } from "./aging";
import { documentsOf } from "./rules/lookup";
import { CONTROL_ROLES, type ControlRole } from "./rules/model";

function hasDocuments(books: Books, role: ControlRole, to: Day): boolean {
  return documentsOf(books, role).some(({ date }) => date <= to);
}

export const agingSections: SectionProvider = {
  heading: "Support for the balances",
  order: 20,
  sections(books, { to }) {
    const isAged = (role: ControlRole): boolean =>
      hasDocuments(books, role, to) || hasPostings(books, agedAccountOf(books, role), to);
    return [
      ...when(isAged("receivables"), section("Receivables aging", { name: "ar-aging", to })),
      ...when(isAged("payables"), section("Payables aging", { name: "ap-aging", to })),
    ];
  },
};

export function agingRemarks(books: Books, to: Day): string[] {
  return CONTROL_ROLES.flatMap((role) => {
    const { total, controlBalance } = agingOf(books, role, to);
    if (total === controlBalance) return [];
    return `The ${role} aging comes to ${moneyOf(books, total)}, but the ledger has ${moneyOf(books, controlBalance)}. The aging's notes say why.`;
  });
}

export const cashBasisSection: SectionProvider = {
  heading: "For the tax return",
  order: 20,
  sections: (books, { to }) =>
    when(
      hasDocuments(books, "receivables", to) || hasDocuments(books, "payables", to),
      section("Cash basis", { name: "profit-and-loss-cash", to }),
    ),
};
