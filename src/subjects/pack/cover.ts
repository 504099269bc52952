import type { Books } from "../../books/books";
import { ReportBuilder, textColumn } from "../../reports/builder";
import { unfinishedCarryNotes } from "../../reports/disclosures";
import { restatementsToShow } from "../../reports/restatements/find";
import type { ReportDefinition } from "../../reports/report";
import { addDays, longDay, monthEnd, monthStart, type Day } from "../../values/day";
import { finish } from "../../values/progress";
import { countOf } from "../../values/text";
import { periodState } from "../checklist/checklist";
import { OUTDATED } from "./commentary";
import { isIncluded, partsOf, type Part } from "./contents";
import { findPack, isStandard } from "./saved";
import { monthName, spanStart } from "./spans";

export const PACK_COVER = "pack-cover";
export const PACK_COVER_TAB = "Cover";

const MONTH_STATES = {
  closed: "The month is closed. Nothing more can be posted to it.",
  locked: "The month is locked. It can be unlocked only with a reason on record.",
  open: "The month is not locked. Entries can still be posted to it, so these figures may change.",
};

const PREPARED =
  "These are management accounts, from the company's own books. Nothing here has been audited, reviewed or compiled.";
const ROUNDED = "Amounts are rounded so that each page adds up, so a figure may differ by one between pages.";
const TO_VERIFY =
  "This pack holds no Journal. To verify it, ask for the workbook of the books, and drop both files on the Witness Books verifier. It makes every page again from the books as they stood at the checkpoint below.";

/** What a reader could otherwise misjudge. None tells of an entry. */
export function cautionsOn(books: Books, parts: readonly Part[], to: Day): string[] {
  const { carried } = books.rollover;
  const restated = finish(restatementsToShow(books, to)).length;
  const isOutdated = parts.some(({ report }) => report?.figures.get("status") === "outdated");
  const cautions = [
    ...unfinishedCarryNotes(books.rollover),
    !books.months.has(monthStart(to)) && `Nothing is posted in ${monthName(to)}.`,
    carried &&
      carried.through >= spanStart(books, "twelveMonths", addDays(monthStart(to), -1)) &&
      `The days through ${longDay(carried.through)} are in an earlier workbook, so trailing results start after that day, and none is compared with the days before it.`,
    restated > 0 &&
      `${countOf(restated, "change has", "changes have")} restated figures that had been locked or closed.`,
    isOutdated && OUTDATED,
  ];
  return cautions.filter((caution) => typeof caution === "string");
}

/** It takes any day for its month, since a report that is given no day runs to the last posting. */
export const packCover: ReportDefinition = {
  name: PACK_COVER,
  order: 68,
  title: "Cover of the monthly pack",
  tab: PACK_COVER_TAB,
  summary: "What a monthly pack holds, whether its month is locked, and how to verify it.",
  dates: "asOf",
  whyUnfiltered: "Each report in the pack has its own.",
  of: { label: "Pack", isRequired: false },
  build(books, { to: day, of }) {
    const [pack, to] = [findPack(books, of), monthEnd(day)];
    const parts = finish(partsOf(books, pack, to));
    const report = new ReportBuilder([textColumn("Contents"), textColumn("Period")]);
    const included = parts.filter(isIncluded);
    for (const {
      report: { title, subtitle },
    } of included)
      report.line([title, subtitle]);
    for (const { title } of parts.filter(({ isMissed }) => isMissed))
      report.line([title, "Not included, since the books can't give it"]);

    const section = (heading: string, paragraphs: readonly string[]): void => {
      if (paragraphs.length === 0) return;
      report.gap();
      report.heading(heading);
      for (const paragraph of paragraphs) report.paragraph(paragraph);
    };
    const isRounded = included.some(({ report: { isWhole } }) => isWhole);
    section("Basis", [PREPARED, MONTH_STATES[periodState(books, to)], ...(isRounded ? [ROUNDED] : [])]);
    section("To be aware of", cautionsOn(books, parts, to));
    section("To verify this pack", [TO_VERIFY]);
    report.figure("reports", included.length);
    report.figure("period", periodState(books, to));
    return report.finish(
      isStandard(pack) ? "Monthly Pack" : `Monthly Pack: ${pack.name}`,
      `For ${monthName(to)}`,
    );
  },
};
