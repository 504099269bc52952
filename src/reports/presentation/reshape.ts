import type { ChartBand, Report, ReportCell, ReportColumn, ReportRow, Total } from "../report";

/** Gives the new index for an old one. */
export type Renumbering = (index: number) => number;

/** A report with other rows, and the row that now stands for each that it had. */
export interface Reshaped {
  readonly report: Report;
  readonly rowOf: Renumbering;
}

function renumbered(total: Total | undefined, indexOf: Renumbering): Total | undefined {
  return total && { add: total.add.map(indexOf), subtract: total.subtract?.map(indexOf) };
}

function movedBand(band: ChartBand, rowOf: Renumbering): ChartBand {
  const charts = band.charts.map((chart) => ({ ...chart, rows: chart.rows.map(rowOf) }));
  return { ...band, row: rowOf(band.row), charts };
}

/**
 * Puts none, one or several rows in the place of each. Their totals still name rows by the old indexes. For a row
 * that is left out, `standIn` gives the old index of the one that totals should add instead.
 */
export function replaceRows(
  report: Report,
  replace: (row: ReportRow, index: number) => readonly ReportRow[],
  standIn: Renumbering = (index) => index,
): Reshaped {
  const rows: ReportRow[] = [];
  const starts = report.rows.map((row, index) => {
    const start = rows.length;
    for (const each of replace(row, index)) rows.push(each);
    return start;
  });
  const rowOf: Renumbering = (index) => starts[standIn(index)] ?? rows.length;
  return {
    rowOf,
    report: {
      ...report,
      rows: rows.map((row) => (row.total ? { ...row, total: renumbered(row.total, rowOf) } : row)),
      ...(report.charts && { charts: report.charts.map((band) => movedBand(band, rowOf)) }),
    },
  };
}

/** A column of the report as it was, by its index, or a new one with its cell for each row. */
export type ColumnSource = number | (ReportColumn & { readonly cellOf: (row: ReportRow) => ReportCell });

/** The report with just these columns. No total may lose a column that it adds. */
export function withColumns(report: Report, sources: readonly ColumnSource[]): Report {
  const columnOf: Renumbering = (index) => sources.indexOf(index);
  const columns = sources.flatMap((source): ReportColumn[] => {
    if (typeof source !== "number") return [{ header: source.header, holds: source.holds }];
    const column = report.columns[source];
    if (!column) return [];
    const percent = column.percent && {
      of: columnOf(column.percent.of),
      over: columnOf(column.percent.over),
    };
    return [{ ...column, total: renumbered(column.total, columnOf), percent }];
  });
  const rows = report.rows.map((row) => ({
    ...row,
    cells: sources.map((source) =>
      typeof source === "number" ? (row.cells[source] ?? "") : source.cellOf(row),
    ),
  }));
  return { ...report, columns, rows };
}
