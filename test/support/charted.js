import { moneyColumn, ReportBuilder, textColumn } from "../../src/reports/builder";
import { titledSheet } from "../../src/sheets/report-sheet";

export const COMPANY = { name: "Example Co", currency: "USD", digits: 2 };

/** A sheet with two charts side by side, above the three months that they draw. */
export function chartedSheet(name = "Bo's <summary>") {
  const report = new ReportBuilder([
    textColumn("Month"),
    moneyColumn("Sales"),
    { header: "Margin", holds: "count" },
    moneyColumn("Cash"),
  ]);
  const rows = [12, 13, 14];
  const sales = [
    { name: "Sales & fees", column: 1, shape: "bars" },
    { name: "Margin", column: 2, shape: "line" },
  ];
  report.charts(
    [
      { title: "Sales <and> margin", rows, series: sales },
      { title: "Cash", rows, series: [{ name: "Cash", column: 3, shape: "line" }] },
    ],
    12,
  );
  report.line(["Jan 2026", { amount: 100_050n }, 0.25, { amount: 500_000n }]);
  report.line(["Feb 2026", { amount: 0n }, "", { amount: -20_000n }]);
  report.line(["Mar 2026", { amount: 300_000n }, 1 / 3, { amount: 700_000n }]);
  return {
    name,
    ...titledSheet(report.finish("Summary", "March 2026"), { company: COMPANY }, () => ["", ""]),
  };
}
