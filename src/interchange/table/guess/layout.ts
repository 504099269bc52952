import { HEADER_SEARCH_ROWS, type Layout, type Rows, textOf } from "../layout";
import { correctCashbookRoles } from "./dated-roles";
import { withDateColumn } from "./entry-rows";
import { guessGrouping } from "./grouping";
import { guessHeaderRow, headerAt } from "./header";
import { correctRoles } from "./roles";
import { Sample } from "./sample";
import { guessShape } from "./shape";

export interface Guess {
  readonly layout: Layout;
  readonly headings: readonly string[];
  /** The rows that the layout describes, to which columns may have been added. */
  readonly rows: Rows;
}

const TITLE_ROWS = 4;
const IIF: Layout = { shape: "iif", headerRow: -1, roles: [], grouping: "entry" };

function isIif(rows: Rows): boolean {
  return rows.slice(0, HEADER_SEARCH_ROWS).some((row) => /^!(TRNS|ACCNT|HDR)$/i.test(textOf(row[0])));
}

/** How to read a sheet, keeping whatever the user has chosen. */
export function guessLayout(name: string, given: Rows, chosen: Partial<Layout> = {}): Guess {
  if (isIif(given)) return { layout: IIF, headings: [], rows: given };
  const headerRow = chosen.headerRow ?? guessHeaderRow(given);
  const rows = withDateColumn(given, headerRow, headerAt(given, headerRow)) ?? given;
  const { headings, roles: named } = headerAt(rows, headerRow);
  const sample = new Sample({ headings, roles: chosen.roles ?? named }, rows.slice(headerRow + 1));
  const mayCorrect = !chosen.roles && headerRow >= 0;
  if (mayCorrect) correctRoles(sample);

  const titles = [name, ...rows.slice(0, headerRow < 0 ? TITLE_ROWS : headerRow).flat()].join(" ");
  const shape = chosen.shape ?? guessShape(sample, titles);
  if (shape === "cashbook" && mayCorrect) correctCashbookRoles(sample);
  const grouping = chosen.grouping ?? (shape === "journal" ? guessGrouping(sample) : "balance");
  return { layout: { shape, headerRow, roles: sample.roles, grouping }, headings, rows };
}
