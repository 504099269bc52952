import { ReportBuilder, textColumn } from "../../reports/builder";
import type { ReportDefinition } from "../../reports/report";
import { longDay } from "../../values/day";
import { monthOf } from "../../values/month";
import { isOutdated } from "./rules/commentary";
import { monthName } from "./spans";

export const OUTDATED = "The month's figures have changed since this commentary was written.";

export const commentary: ReportDefinition = {
  name: "commentary",
  order: 67,
  title: "Commentary",
  summary: "What the accountant wrote about the month that holds the day.",
  dates: "asOf",
  whyUnfiltered: "It is written about the whole month.",
  build(books, { to }) {
    const written = books.packs.commentaries.get(monthOf(to));
    // LibreOffice doesn't shrink a sheet of one column to fit the page.
    const report = new ReportBuilder([textColumn("The accountant's commentary"), textColumn("")]);
    const hasChanged = written !== undefined && isOutdated(books, monthOf(to), written);
    if (hasChanged) report.heading(OUTDATED);
    for (const paragraph of written?.paragraphs ?? []) {
      report.gap();
      report.paragraph(paragraph);
    }
    report.gap();
    const { at = "", by = "" } = written?.stamp ?? {};
    report.note(
      written
        ? `Written on ${longDay(at.slice(0, 10))}${by && ` by ${by}`}.`
        : "None has been written for this month.",
    );
    report.figure("paragraphs", written?.paragraphs.length ?? 0);
    report.figure("text", written?.paragraphs.join("\n") ?? "");
    const standing = hasChanged ? "outdated" : "current";
    report.figure("status", written ? standing : "none");
    return report.finish("Commentary", `For ${monthName(to)}`);
  },
};
