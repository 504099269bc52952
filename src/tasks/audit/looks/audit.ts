import type { Work } from "../../../values/progress";
import { countOf } from "../../../values/text";
import { findingAt } from "../findings";
import { auditCells } from "./cells";
import { auditCharts } from "./charts";
import { auditCovers } from "./covers";
import type { Exhibit } from "./exhibit";
import { auditOthersWork, type OthersWork } from "./others-work";

const AMBIGUOUS =
  "This sheet is saved in a way that programs may show differently, so what you see can't be checked. Open the workbook in Excel, save it, and verify that copy.";

/** Checks that a reader of the sheet sees what we put on it, and nothing else that could pass for our work. */
export function* auditLook(exhibit: Exhibit): Work<OthersWork> {
  const { sheet } = exhibit;
  if (!sheet.look) return auditOthersWork(exhibit);
  const look = sheet.look();
  if (!look) return { problems: [findingAt(sheet.name, { row: 0, column: 0 }, AMBIGUOUS)], additions: [] };
  const seen = { ...exhibit, look };
  const cells = yield* auditCells(seen);
  const others = auditOthersWork(seen);
  const filter = { sheet: sheet.name, what: `a filter that hides ${countOf(cells.filteredRows, "row")}` };
  return {
    problems: [...cells.problems, ...auditCharts(seen), ...auditCovers(seen), ...others.problems],
    additions: [...(cells.filteredRows > 0 ? [filter] : []), ...others.additions],
  };
}
