import { labelOf } from "../books/chart/model";
import { heldPeriod } from "../reports/lines/lines";
import { selectAccounts } from "../reports/select-accounts";
import { netDebitOf, postingsOf } from "../books/ledger/queries";
import { normalBalance, sum } from "../kernel/balance";
import type { Value } from "../values/cell";
import { addDays } from "../values/day";
import type { Money } from "../values/money";
import { periodOf } from "./arguments";
import { areDebitNormal } from "./balances";
import { booksOf } from "./context";
import { narrowingOf } from "./filter";
import type { Formula } from "./formula";
import { selectorsOf } from "./questions";
import { amountCell, dateCell } from "./results";

const HEADER = ["Date", "Entry", "Account", "Memo", "Debit", "Credit", "Balance"];

/** Closing entries and the balance brought forward are included, so the last balance is WB.BALANCE's. */
export const entries: Formula = {
  compute(context, [account, from, to, filter]) {
    const books = booksOf(context);
    const period = heldPeriod(books, periodOf(from, to, context.dateSystem));
    const narrowing = narrowingOf(books, filter);
    const selectors = selectorsOf(books, account).flat().filter(Boolean);
    const accounts = selectors.flatMap((selector) => selectAccounts(books.chart, selector));
    const isDebit = areDebitNormal(accounts);
    const labels = new Map(accounts.map((each) => [each.code, labelOf(each)]));
    const codes = [...labels.keys()];
    const sideCell = (amount: Money): Value => (amount === 0n ? "" : amountCell(books, amount));
    const balanceCell = (netDebit: Money): Value => amountCell(books, normalBalance(netDebit, isDebit));

    const postings = postingsOf(books, codes, { ...period, ...narrowing });
    const rows: Value[][] = [HEADER];
    let running = 0n;
    if (period.from !== undefined) {
      const before = { to: addDays(period.from, -1), ...narrowing };
      running = sum(codes.map((code) => netDebitOf(books, code, before)));
      const date = dateCell(period.from, context.dateSystem);
      rows.push([date, "", "", "Balance brought forward", "", "", balanceCell(running)]);
    }
    for (const { entry, line } of postings) {
      running += line.debit - line.credit;
      rows.push([
        dateCell(entry.date, context.dateSystem),
        entry.number,
        labels.get(line.account) ?? line.account,
        line.memo ?? entry.memo,
        sideCell(line.debit),
        sideCell(line.credit),
        balanceCell(running),
      ]);
    }
    return rows;
  },
};
