import { fiscalYearEnd } from "../../books/company/model";
import { midYearStart } from "../../books/periods/opening";
import { countOf } from "../../values/text";
import type { HomeItemProvider } from "../home-item";
import { holdersOf } from "./rules/model";
import { yearToDateOf } from "./queries";

export const memberAmountsMissing: HomeItemProvider = {
  order: 150,
  item({ books }) {
    const { members, company } = books;
    const missing = holdersOf(members).filter((holder) => !yearToDateOf(members, holder));
    const start = missing.length > 0 ? midYearStart(books) : undefined;
    // Balances taken over at a year's end leave the next year whole.
    if (!start || start === fiscalYearEnd(company, start)) return undefined;
    return {
      title: `Year-to-date amounts are missing for ${countOf(missing.length, "member")}`,
      detail: "The books start in mid-year, so the K-1 worksheet is incomplete.",
      screen: "members",
      isAdvice: true,
    };
  },
};
