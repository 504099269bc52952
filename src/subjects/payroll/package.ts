import { entriesIn } from "../../books/ledger/queries";
import { section, when, type SectionProvider } from "../package-section";

export const payrollSection: SectionProvider = {
  heading: "Support for the balances",
  order: 50,
  sections: (books, { from, to }) =>
    when(
      entriesIn(books, { from, to }).some(({ number }) => books.payroll.has(number)),
      section("Payroll", { name: "payroll", to }),
    ),
};
