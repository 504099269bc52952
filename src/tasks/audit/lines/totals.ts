import type { Books } from "../../../books/books";
import { sum } from "../../../kernel/balance";
import { LINES_ROWS } from "../../../sheets/lines-heading";
import type { LinesLayout } from "../../../sheets/lines-sheet";
import { groupsByKey } from "../../../values/lists";
import type { Money } from "../../../values/money";
import type { Stated } from "../compare-figures";

/** Nobody totals by these, and they have nearly as many values as there are lines. */
const UNGROUPED = ["Ref", "Memo"];

/**
 * What PivotTables on the lines would show: the debits and credits under each value of each column. A sheet is
 * out of date once one of those changes, as it does by a retag, which changes no account's total.
 */
export function totalsOfLines({ company }: Books, { rows }: LinesLayout): Stated {
  const headers = rows[LINES_ROWS.headers]?.map(String) ?? [];
  const lines = rows.slice(LINES_ROWS.headers + 1);
  const figures = new Map<string, Money | number>();
  for (const side of ["Debit", "Credit"]) {
    const amountAt = headers.indexOf(side);
    const onSide = lines.filter((cells) => cells[amountAt] !== 0);
    const amounts = onSide.map((cells) => BigInt(Math.round(Number(cells[amountAt]) * 10 ** company.digits)));
    for (const [column, header] of headers.entries()) {
      if (UNGROUPED.includes(header) || typeof onSide[0]?.[column] !== "string") continue;
      for (const [value, places] of groupsByKey(onSide.keys(), (place) => onSide[place]?.[column])) {
        const name = `the ${side.toLowerCase()}s of ${header} “${String(value)}”`;
        if (value !== "") figures.set(name, sum(places.map((place) => amounts[place] ?? 0n)));
      }
    }
  }
  return { columns: [], rows: [], figures: figures.set("the number of lines", lines.length) };
}
