import { figureAt, type Figure } from "../reports/figure";
import { isAmount, type DatedReport, type ReportCell, type ReportRequest } from "../reports/report";
import { isDateCell, valueOf, type Cell, type OutputCell } from "../values/cell";
import { toSerial, type DateSystem } from "../values/day";

export function isSameRow(
  drawn: readonly OutputCell[],
  shown: readonly Cell[],
  dateSystem: DateSystem,
): boolean {
  return drawn.every(
    (cell, column) =>
      (isDateCell(cell) ? toSerial(cell.day, dateSystem) : valueOf(cell)) === valueOf(shown[column]),
  );
}

/** The figure that a row's label stands for: that of the whole period, or else the first. */
function mainColumn(cells: readonly ReportCell[], { from, to }: ReportRequest): number {
  const whole = cells.findIndex(
    (cell) => isAmount(cell) && cell.trace?.from === from && cell.trace?.to === to,
  );
  return whole >= 0 ? whole : cells.findIndex(isAmount);
}

/** The figure in a cell or, in a column that holds no money, the one that its row stands for. */
export function selectedFigure(report: DatedReport, row: number, column: number): Figure | undefined {
  const isMoney = report.columns[column]?.holds === "money";
  return figureAt(report, row, isMoney ? column : mainColumn(report.rows[row]?.cells ?? [], report.request));
}
