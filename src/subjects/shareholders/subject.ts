import type { Books } from "../../books/books";
import { sectionOf } from "../../books/chart/sections";
import { predates } from "../../reports/layouts";
import { EQUITY_STATEMENT } from "../../reports/shared-changes";
import { withPriorYear, type SectionProvider } from "../package-section";
import type { Subject } from "../subject";
import { hasShareholders, shareholdersEquity } from "./statement";

/** Books with members have the statement of members' equity in its place. */
const hasNoMembers = (books: Books): boolean => books.rulebook.owners.list(books).length === 0;

const equitySections: SectionProvider = {
  heading: "Statements",
  order: 35,
  sections(books, period) {
    if (!hasNoMembers(books) || predates(books, EQUITY_STATEMENT)) return [];
    const tab = hasShareholders(books) ? "Shareholders equity" : "Changes in equity";
    return withPriorYear(books, period, tab, shareholdersEquity.name);
  },
};

export const shareholders = {
  reports: [shareholdersEquity],
  packageSections: [equitySections],
  contraAccounts: ({ chart }) =>
    chart.filter((account) => sectionOf(chart, account) === "distributions").keys(),
} satisfies Subject;
