import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { requireCashAccounts } from "../../reports/checks";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import { partiesOf } from "./lists";
import { PARTY_FIGURES } from "./locked";
import { NO_TOTAL, partyTotals } from "./totals";

const FIGURES = ["paid", "received", "paidInKind", "receivedInKind"] as const;
const COLUMNS = [
  textColumn("Party"),
  textColumn("Roles"),
  ...["Paid", "Received", "Paid in kind", "Received in kind"].map(moneyColumn),
];

export const partiesReport: ReportDefinition = {
  name: "parties",
  order: 230,
  title: "Paid and received by party",
  tab: "Parties",
  summary: "The money and property that changed hands with each party.",
  dates: "period",
  takesFilter: true,
  lockedFigures: PARTY_FIGURES,
  build(books, period) {
    requireCashAccounts(books);
    const { totals, unresolved } = partyTotals(books, period);
    const report = new ReportBuilder(COLUMNS);
    const rows: number[] = [];
    for (const { id, name, roles } of partiesOf(books)) {
      const total = totals.get(id) ?? NO_TOTAL;
      for (const figure of FIGURES) report.figure(`${name}.${figure}`, total[figure]);
      if (FIGURES.every((figure) => total[figure] === 0n)) continue;
      rows.push(
        report.line([name, roles.join(", "), ...FIGURES.map((figure) => ({ amount: total[figure] }))]),
      );
    }
    report.total("Total", rows);
    report.gap();
    for (const { number } of unresolved) {
      report.note(
        `Entry ${number} is left out: its parties' shares no longer add up. Set its parties again.`,
      );
    }
    report.note("What is only owed counts when it is settled. Entries that name no party are left out.");
    if (books.filter)
      report.note("Money counts by the tags of what it was for, and not by those of the bank's line.");
    const title = `Paid and Received by Party${unresolved.length > 0 ? " (Incomplete)" : ""}`;
    return report.finish(title, forPeriod(period, books));
  },
};
