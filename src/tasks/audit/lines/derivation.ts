import type { Books } from "../../../books/books";
import type { Headed } from "../../../journal/locate";
import { LINES_ROWS, linesHeadingOf } from "../../../sheets/lines-heading";
import { EARLIER_LINES_LAYOUTS, linesSheet, type LinesLayout } from "../../../sheets/lines-sheet";
import { canonicalJson } from "../../../values/json";
import type { Money } from "../../../values/money";
import { finish } from "../../../values/progress";
import type { Stated } from "../compare-figures";
import type { Derivation } from "../derived";

/** Nobody totals by these, and they have nearly as many values as there are lines. */
const UNGROUPED = ["Ref", "Memo"];

/**
 * What PivotTables on the lines would show: the debits and credits under each value of each column. A sheet is
 * out of date once one of those changes, as it does by a retag, which changes no account's total.
 */
function totalsOf({ company }: Books, { rows, lines }: LinesLayout): Stated {
  const headers = rows[LINES_ROWS.headers]?.map(String) ?? [];
  const grouped = [...headers.entries()].filter(([, header]) => !UNGROUPED.includes(header));
  const totals = new Map<string, Money>();
  for (const cells of rows.slice(LINES_ROWS.headers + 1)) {
    const signed = Number(cells[headers.indexOf("Signed amount")]);
    const amount = BigInt(Math.round(Math.abs(signed) * 10 ** company.digits));
    for (const [column, header] of grouped) {
      const value = cells[column];
      if (typeof value !== "string" || value === "") continue;
      const name = `the ${signed < 0 ? "credits" : "debits"} of ${header} “${value}”`;
      totals.set(name, (totals.get(name) ?? 0n) + amount);
    }
  }
  return {
    columns: [],
    rows: [],
    figures: new Map<string, Money | number>([...totals, ["the number of lines", lines]]),
  };
}

export function asLinesTable(sheet: Headed): Derivation | undefined {
  const { row = 0, stamp } = linesHeadingOf(sheet) ?? {};
  if (!stamp) return undefined;
  const stampRow = row + LINES_ROWS.stamp;
  return {
    kind: "lines",
    identity: canonicalJson(["lines", stamp.request]),
    checkpoint: stamp.checkpoint,
    layout: stamp.layout,
    frame: 1,
    stampRows: { layout: stampRow, checkpoint: stampRow },
    earlierLayouts: EARLIER_LINES_LAYOUTS,
    rebuild(tip) {
      const layout = finish(linesSheet(tip, stamp.request));
      return { sheet: layout, stated: totalsOf(tip.books, layout) };
    },
  };
}
