import { fiscalYearEnd } from "../../src/books/company/model";
import { holdersOf } from "../../src/subjects/members/rules/model";
import { yearToDateOf } from "../../src/subjects/members/rules/year-to-date";
import { midYearStart } from "../../src/books/periods/opening";
import { countOf } from "../../src/values/text";
import type { AttentionProvider } from "../home/attention-item";

export const memberAmountsMissing: AttentionProvider = ({ books }) => {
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
};
