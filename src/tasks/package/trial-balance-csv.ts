import type { Books } from "../../books/books";
import { asInertText, csvLine } from "../../interchange/export/csv-text";
import { columns } from "../../kernel/balance";
import { runReport } from "../../reports/catalog";
import { amountOf, type ReportCell } from "../../reports/report";
import type { Day } from "../../values/day";
import { toDecimal } from "../../values/money";

const HEADERS = ["Account", "Name", "Type", "Tax line", "Debit", "Credit", "Balance", "Prior year"];

/**
 * The working trial balance's adjusted column, which is before the year's close. It has a header and the
 * accounts, with no title or total for an import to trip on.
 */
export function trialBalanceCsv(books: Books, to: Day): string {
  const report = runReport(books, { name: "working-trial-balance", to });
  const headers = report.columns.map(({ header }) => header);
  const rows = report.rows
    .filter(({ role }) => role === "line")
    .map(({ cells }) => {
      const cell = (header: string): ReportCell | undefined => cells[headers.indexOf(header)];
      const [code = "", name = "", taxLine = ""] = ["Account", "Name", "Tax line"]
        .map(cell)
        .filter((text) => typeof text === "string");
      const balance = amountOf(cell("Adjusted"));
      const { debit, credit } = columns(code, balance);
      // The one row with no account holds earlier years' earnings.
      const type = books.chart.get(code)?.type ?? "equity";
      const amounts = [debit, credit, balance, amountOf(cell("Prior year"))];
      return [
        ...[code, name, type, taxLine].map(asInertText),
        ...amounts.map((amount) => toDecimal(amount, books.company.digits)),
      ];
    });
  return [HEADERS, ...rows].map((cells) => `${csvLine(cells)}\r\n`).join("");
}
