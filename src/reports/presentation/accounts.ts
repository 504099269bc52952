import { labelOf, type Chart } from "../../books/chart/model";
import type { Report, ReportRow } from "../report";
import { replaceRows } from "./reshape";

/** Each parent account as one line, with all that is under it. */
export function collapsed(report: Report): Report {
  const replacements = new Map<number, ReportRow[]>();
  const headings = new Map<string, number>();
  report.rows.forEach((row, index) => {
    const { role, account, cells } = row;
    if (account !== undefined && role === "heading") headings.set(account, index);
    const start = account !== undefined && role === "subtotal" ? headings.get(account) : undefined;
    if (start === undefined) return;
    for (let under = start; under < index; under++) replacements.set(under, []);
    const label = report.rows[start]?.cells[0] ?? "";
    replacements.set(index, [{ ...row, role: "line", total: undefined, cells: cells.with(0, label) }]);
  });
  return replaceRows(report, (row, index) => replacements.get(index) ?? [row]).report;
}

export function withoutCodes(report: Report, chart: Chart): Report {
  const rows = report.rows.map((row) => {
    const [account, [label]] = [chart.get(row.account ?? ""), row.cells];
    if (!account || typeof label !== "string") return row;
    return {
      ...row,
      cells: row.cells.with(
        0,
        label.replace(labelOf(account), () => account.name),
      ),
    };
  });
  return { ...report, rows };
}
