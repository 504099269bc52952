import { Refused } from "../../books/refusal";
import type { Tip } from "../../journal/tip";
import { runReport } from "../../reports/catalog";
import type { ReportRequest } from "../../reports/report";
import type { SheetLayout } from "../../sheets/layout";
import { reportSheet } from "../../sheets/report-sheet";
import type { Work } from "../../values/progress";
import { isEmptyStatement, sectionsOf, shownAs } from "./sections";
import type { PackageRequest } from "./stamp";
import { TIE_OUT, tieOutOf } from "./tie-out";

export interface Part {
  /** The cover's heading for it. */
  readonly group: string;
  readonly about: string;
  readonly sheet: SheetLayout;
}

export interface Omission {
  readonly tab: string;
  readonly reason: string;
}

export interface Contents {
  readonly parts: readonly Part[];
  /** What the books have a use for, and can't give. */
  readonly omissions: readonly Omission[];
}

/** Every sheet of the package that the cover describes, but for the books' own. */
export function* contentsOf(tip: Tip, asked: PackageRequest): Work<Contents> {
  const { to, show } = asked;
  const parts: Part[] = [];
  const omissions: Omission[] = [];
  const attempt = (group: string, tab: string, about: string, draw: () => SheetLayout): void => {
    try {
      parts.push({ group, about, sheet: { ...draw(), name: tab } });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      omissions.push({ tab, reason: error.message });
    }
  };

  const sheetOf = (group: string, request: ReportRequest): SheetLayout => {
    const report = runReport(tip.books, request);
    if (group === "Statements" && isEmptyStatement(tip.books, report))
      throw new Refused("empty", "Every figure of it is zero.");
    return reportSheet(report, tip);
  };

  const sections = sectionsOf(tip.books, to).flatMap(([group, own]) =>
    own.map((each) => ({ group, ...each })),
  );
  const progress = { label: "Making the reports", total: sections.length + 1 };
  for (const [done, { group, tab, about, request, lack }] of sections.entries()) {
    yield { ...progress, done };
    if (lack) omissions.push({ tab, reason: lack });
    else attempt(group, tab, about, () => sheetOf(group, shownAs(request, show)));
  }
  yield { ...progress, done: sections.length };
  attempt(TIE_OUT.group, TIE_OUT.tab, TIE_OUT.about, () => tieOutOf(tip, asked).sheet);
  return { parts, omissions };
}
