import { flatten, outline } from "../books/chart/model";
import { netDebitOf } from "../books/ledger/queries";
import { columns } from "../kernel/balance";
import { accountFigures } from "./account-rows";
import { moneyColumn, ReportBuilder, textColumn, unlessZero } from "./builder";
import { asOf } from "./periods";
import type { ReportDefinition } from "./report";

const COLUMNS = [textColumn("Account"), textColumn("Name"), moneyColumn("Debit"), moneyColumn("Credit")];
const [DEBIT, CREDIT] = [2, 3];

export const trialBalance: ReportDefinition = {
  name: "trial-balance",
  order: 100,
  title: "Trial balance",
  summary: "Each account's balance, in the debit or the credit column.",
  dates: "asOf",
  build(books, { to }) {
    const report = new ReportBuilder(COLUMNS);
    const chart = outline(books.chart);
    const lines = flatten(chart).flatMap(({ code, name }) => {
      const { debit, credit } = columns(code, netDebitOf(books, code, { to }));
      if (debit === credit) return [];
      const trace = { accounts: [code], to, includesClosing: true };
      return [report.line([code, name, unlessZero(debit, trace), unlessZero(credit, trace)])];
    });
    const total = report.total("Total", lines);

    accountFigures(report, chart, ({ code }) => netDebitOf(books, code, { to }));
    report.figure("debits", report.amountAt(total, DEBIT));
    report.figure("credits", report.amountAt(total, CREDIT));
    return report.finish("Trial Balance", asOf(to));
  },
};
