import type { Books } from "../../books/books";
import { carriedPartOf } from "../../books/rollover/cut-over";
import { addDays, longDay, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import { POSTINGS } from "../checklist-item";
import { section, when, type Section, type SectionProvider } from "../package-section";
import { checklistOf } from "./checklist";
import { periodEnd, periodStart } from "./rules/period";

/** The end of the last checklist period that is over by the day. */
function lastPeriodEnd({ company }: Books, day: Day): Day {
  return periodEnd(company, day) === day ? day : addDays(periodStart(company, day), -1);
}

/** That of the last month ended by the day and, if nobody signed it, the last one that was signed. */
export const checklistSections: SectionProvider = {
  heading: "Controls",
  order: 10,
  sections(books, { to }) {
    const end = lastPeriodEnd(books, to);
    const worked = books.checklists.work.filter((_, through) => through <= end);
    const signed =
      worked
        .filter(({ signOffs }) => signOffs.size > 0)
        .keySeq()
        .max() ?? end;
    const checklist = (tab: string, through: Day, about: string): Section =>
      section(tab, { name: "close-checklist", to: through }, `${about}, through ${longDay(through)}.`);
    return [
      ...when(worked.size > 0, checklist("Checklist", end, "The close checklist and its sign-offs")),
      ...when(signed < end, checklist("Last signed checklist", signed, "The last checklist that was signed")),
    ];
  },
};

/** Books that keep no checklist are told only of what would change the statements. */
export function unfinishedClose(books: Books, to: Day): string[] {
  // Just after a cut-over, the last period is the earlier workbook's. What is still due from it was carried.
  const { name, through, open, sections } = checklistOf(carriedPartOf(books), lastPeriodEnd(books, to));
  const isUnposted = sections.some(
    ({ heading, items }) => heading === POSTINGS && items.some((item) => open.includes(item)),
  );
  const isKept = books.checklists.work.some((_, end) => end <= through);
  return [
    ...(isUnposted
      ? [
          `Depreciation, schedules or recurring entries that are due by ${longDay(through)} aren't posted, so the statements lack them.`,
        ]
      : []),
    ...(isKept && open.length > 0
      ? [`The close checklist for ${name} has ${countOf(open.length, "open item")}.`]
      : []),
  ];
}
