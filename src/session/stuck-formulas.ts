import { isFormula } from "../values/cell";
import { blocksOf, readSheet, type CellChange } from "./blocks";
import { findOwnSheets } from "./own-sheets";
import type { Session } from "./session";

/** Without the add-in, Excel shows a function under the name that the file stores. */
const STORED_NAME = /_xldudf_WB_/gi;
const OUR_FUNCTION = /\bWB\.[A-Z]+\(/i;

/**
 * A streaming function that was saved as #NAME? stays so (office-js issue 6355), until its formula is entered
 * again. This writes on the user's own sheets, so it runs only when they ask. Gives how many it entered.
 */
export function reenterStuckFormulas(session: Session): Promise<number> {
  const { workbook } = session;
  return session.runBetweenPostings(async (onProgress) => {
    const { all, journal, recovery } = await findOwnSheets(workbook);
    let count = 0;
    for (const sheet of all.filter((each) => each !== journal && each !== recovery)) {
      const rows = await readSheet(workbook, sheet, sheet.columns, onProgress);
      const changes = rows.flatMap((cells, row) =>
        cells.flatMap((cell, column): CellChange[] => {
          if (!isFormula(cell) || cell.value !== "#NAME?") return [];
          const formula = cell.formula.replace(STORED_NAME, "WB.");
          return OUR_FUNCTION.test(formula) ? [{ row, column, cell: { formula, value: "" } }] : [];
        }),
      );
      if (changes.length > 0) await workbook.write(blocksOf(sheet.id, changes));
      count += changes.length;
    }
    return count;
  });
}
