import type { Row } from "./row";

/** How many of a Journal's first rows a finished roll-forward wrote. They only repeat the earlier workbook's. */
export function carriedRowCount(rows: readonly Pick<Row, "kind">[]): number {
  return rows.findIndex(({ kind }) => kind === "finishCarry") + 1;
}
