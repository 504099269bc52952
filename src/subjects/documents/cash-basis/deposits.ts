import type { Books } from "../../../books/books";
import { entryNumbered } from "../../../books/entries/lookup";
import type { ReportPeriod } from "../../../reports/report";
import { KINDS } from "../rules/model";
import { isWithin } from "./accrued";
import { isDepositAccount, isDepositLine } from "./credit-lines";
import { settlementDays, type SettlementDay } from "./settlement-days";

function drawnOn(books: Books, { document, settlement }: SettlementDay): string[] {
  const credit = books.documents.byId.get(settlement.other ?? "");
  if (credit)
    return credit.lines
      .filter((line) => isDepositLine(books, credit, line, document))
      .map(({ account }) => account);
  // A payment's entry has the account that it drew on first, on the side opposite the control account.
  const side = document.kind === "invoice" ? "debit" : "credit";
  const code = entryNumbered(books, settlement.entry)?.lines.find((line) => line[side] > 0n)?.account;
  return code !== undefined && isDepositAccount(books, document, code) ? [code] : [];
}

/**
 * The deposit accounts that settled a document in the period. Nothing in the books says when their money moved
 * for that document, so it counts on the day that it was used.
 */
export function depositAccountsUsed(books: Books, period: ReportPeriod): string[] {
  const made = settlementDays(books, period.to).filter(
    ({ day, document, isUndone }) => isWithin(day, period) && !isUndone && !KINDS[document.kind].isCredit,
  );
  return [...new Set(made.flatMap((settled) => drawnOn(books, settled)))];
}
