import { section, when, type SectionProvider } from "../package-section";
import { paidOn } from "./balances";

export const waterfallSection: SectionProvider = {
  heading: "Support for the balances",
  order: 40,
  sections: (books, { to }) =>
    when(
      books.schedules.some((schedule) => paidOn(books, schedule) <= to),
      section(
        "Schedules",
        { name: "schedule-waterfall", to, of: "quarter" },
        "Prepaid expenses and deferred revenue by quarter, tied to the ledger.",
      ),
    ),
};
