import { Refused } from "../../books/refusal";
import type { Tip } from "../../journal/tip";
import { runReport } from "../../reports/catalog";
import type { ReportRequest } from "../../reports/report";
import type { SheetLayout } from "../../sheets/layout";
import { statementOf } from "../../sheets/report-sheet";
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

/** Throws Refused. */
function reportPart(tip: Tip, request: ReportRequest, { group, about }: Omit<Part, "sheet">): Part {
  const report = runReport(tip.books, request);
  if (group === "Statements" && isEmptyStatement(tip.books, report))
    throw new Refused("empty", "Every figure of it is zero.");
  const { layout } = statementOf(report, tip);
  const lacksPrior = layout.columns.length < report.columns.length;
  return { group, about: lacksPrior ? `${about} The prior period is empty.` : about, sheet: layout };
}

/** Every sheet of the package that the cover describes, but for the books' own. */
export function* contentsOf(tip: Tip, asked: PackageRequest): Work<Contents> {
  const { to, show } = asked;
  const parts: Part[] = [];
  const omissions: Omission[] = [];
  const attempt = (tab: string, make: () => Part): void => {
    try {
      const part = make();
      parts.push({ ...part, sheet: { ...part.sheet, name: tab } });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      omissions.push({ tab, reason: error.message });
    }
  };

  const sections = sectionsOf(tip.books, to).flatMap(([group, own]) =>
    own.map((each) => ({ group, ...each })),
  );
  const progress = { label: "Making the reports", total: sections.length + 1 };
  for (const [done, { group, tab, about, request, lack }] of sections.entries()) {
    yield { ...progress, done };
    if (lack) omissions.push({ tab, reason: lack });
    else attempt(tab, () => reportPart(tip, shownAs(request, show), { group, about }));
  }
  yield { ...progress, done: sections.length };
  const { tab, group, about } = TIE_OUT;
  attempt(tab, () => ({ group, about, sheet: tieOutOf(tip, asked).sheet }));
  return { parts, omissions };
}
