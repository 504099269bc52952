import { moneyColumn, ReportBuilder, textColumn } from "../../src/reports/builder";
import { figureAt, type Figure } from "../../src/reports/figure";
import { totalAcross, type Report, type Total } from "../../src/reports/report";

/** A cell of a report, by index. */
export interface Place {
  readonly report: Report;
  readonly row: number;
  readonly column: number;
}

export interface Parts {
  readonly report: Report;
  /** Where the figure of each of its rows came from. */
  readonly places: readonly Place[];
}

interface Working {
  readonly total: Total;
  readonly placeOf: (index: number) => Place;
}

/** How a figure is worked out from the others of its row, as a change is, or of its column. */
export function workingOf(place: Place): Working | undefined {
  const [column, row] = [place.report.columns[place.column], place.report.rows[place.row]];
  const across = totalAcross(column, row);
  if (across) return { total: across, placeOf: (index) => ({ ...place, column: index }) };
  const down = column?.skipsTotals ? undefined : row?.total;
  return down?.add.length ? { total: down, placeOf: (index) => ({ ...place, row: index }) } : undefined;
}

/** The figures that a total is worked out from, but only if they add up to it. */
export function partsOf(place: Place, { label, amount }: Figure): Parts | undefined {
  const working = workingOf(place);
  if (!working) return undefined;
  const report = new ReportBuilder([textColumn("Figure"), moneyColumn("Amount")]);
  const places: Place[] = [];
  const addParts = (indexes: readonly number[], prefix: string): number[] =>
    indexes.map(working.placeOf).flatMap((from) => {
      const part = figureAt(from.report, from.row, from.column);
      if (!part) return [];
      places.push(from);
      return report.line([prefix + part.label, { amount: part.amount }]);
    });

  const added = addParts(working.total.add, "");
  const total = report.total(label, added, { subtract: addParts(working.total.subtract ?? [], "Less: ") });
  if (report.amountAt(total, 1) !== amount) return undefined;
  return { report: report.finish(`Figures behind ${label}`, place.report.subtitle), places };
}
