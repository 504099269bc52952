import { labelOf } from "../books/chart/model";
import { selectAccounts } from "../reports/select-accounts";
import { netDebitOf, postingsOf } from "../books/ledger/queries";
import { cutOverOf } from "../books/rollover/model";
import { normalBalance, sum } from "../kernel/balance";
import type { Value } from "../values/cell";
import { addDays, earlierOf } from "../values/day";
import type { Money } from "../values/money";
import { periodOf } from "./arguments";
import { areDebitNormal, selectorsOf } from "./balances";
import { booksOf } from "./context";
import type { Formula } from "./formula";
import { amountCell, dateCell } from "./results";

const HEADER = ["Date", "Entry", "Account", "Memo", "Debit", "Credit", "Balance"];

/** Closing entries and the balance brought forward are included, so the last balance is WB.BALANCE's. */
export const entries: Formula = {
  compute(context, [account, from, to]) {
    const books = booksOf(context);
    const asked = periodOf(from, to, context.dateSystem);
    const cutOver = cutOverOf(books.rollover);
    const period = { ...asked, from: asked.from ?? (cutOver && earlierOf(cutOver, asked.to ?? cutOver)) };
    const selectors = selectorsOf(books, account).flat().filter(Boolean);
    const accounts = selectors.flatMap((selector) => selectAccounts(books.chart, selector));
    const isDebit = areDebitNormal(accounts);
    const labels = new Map(accounts.map((each) => [each.code, labelOf(each)]));
    const codes = [...labels.keys()];
    const sideCell = (amount: Money): Value => (amount === 0n ? "" : amountCell(books, amount));
    const balanceCell = (netDebit: Money): Value => amountCell(books, normalBalance(netDebit, isDebit));

    const postings = postingsOf(books, codes, period);
    const rows: Value[][] = [HEADER];
    let running = 0n;
    if (period.from !== undefined) {
      const before = { to: addDays(period.from, -1) };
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
