import type { Value } from "../../values/cell";
import { compareDays, type DateSystem } from "../../values/day";
import { monthOf, monthsFrom, type Month } from "../../values/month";
import { dayReader } from "../../values/typed-day";
import { textOf, type Rows } from "./layout";

/**
 * The budgets of a QuickBooks Desktop IIF file as accounts by month, each row in its own place. Each has twelve
 * amounts from its start date. Other sheets are given back as they are.
 */
export function withIifAsGrid(rows: Rows, dateSystem: DateSystem): Rows {
  const kindOf = (cells: readonly Value[]): string => textOf(cells[0]).toUpperCase();
  const header = rows.find((cells) => kindOf(cells) === "!BUD");
  if (!header) return rows;
  const headings = header.map((cell) => textOf(cell).toUpperCase());
  const field = (cells: readonly Value[], name: string): Value => cells[headings.indexOf(name)] ?? "";
  const budgets = rows.filter((cells) => kindOf(cells) === "BUD");
  const readStart = dayReader([], { dateSystem, order: "mdy" });

  function amountsOf(cells: readonly Value[]): Map<Month, Value> | undefined {
    const start = readStart(field(cells, "STARTDATE"));
    if (start.kind !== "day") return undefined;
    const amounts = headings.flatMap((name, column) => (name === "AMOUNT" ? [cells[column] ?? ""] : []));
    return new Map(
      monthsFrom(monthOf(start.day), amounts.length).map((month, at) => [month, amounts[at] ?? ""]),
    );
  }

  const months = [...new Set(budgets.flatMap((cells) => [...(amountsOf(cells)?.keys() ?? [])]))].sort(
    compareDays,
  );
  const body = rows.slice(1).map((cells): Value[] => {
    if (kindOf(cells) !== "BUD") return [];
    const amounts = amountsOf(cells);
    const byMonth = months.map((month) => (amounts ? (amounts.get(month) ?? "") : "no start date"));
    return [field(cells, "ACCNT"), field(cells, "CLASS"), field(cells, "CUSTOMER"), ...byMonth];
  });
  return [["Account", "Class", "Customer", ...months], ...body];
}
