import type { Money } from "../../values/money";
import type { Books } from "../../books/books";
import { accountsOf, hasPlainFlow, type Account } from "../../books/chart/model";
import { roleAccount } from "../../books/chart/roles";
import type { Entry } from "../../books/entries/model";
import { accountLedger, type PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { investingAccounts } from "../assets/queries";
import { isProperty } from "../members/moves";
import { netCreditWhere } from "../parties/rules/money";

/** Whether the line is the debit of a sale, or of a customer's payment. */
function isSaleInto(books: Books, { entry, line }: PostedLine): boolean {
  const receivables = roleAccount(books, "receivables");
  const isSale = (account: Account): boolean => account.type === "revenue" || account.code === receivables;
  return !entry.opening && line.debit > 0n && netCreditWhere(books, entry, isSale) > 0n;
}

/** Whether the account was debited for a sale by that day, as receivables and undeposited funds are. */
function holdsSales(books: Books, code: string, { date }: Entry): boolean {
  return (accountLedger(books, code)?.lines ?? []).some(
    (posted) => posted.entry.date <= date && isSaleInto(books, posted),
  );
}

/** For each asset that holds sales, the entry that first shows it, and without which it would pass for a prepaid. */
export function firstSalesHeld(books: Books): Entry[] {
  return accountsOf(books.chart)
    .filter(({ code }) => isProperty(books, code))
    .flatMap(
      ({ code }) => postingsOf(books, [code]).find((posted) => isSaleInto(books, posted))?.entry ?? [],
    );
}

/** The chart marks no prepaid or deposit, and a name can change, so one is any asset that is nothing else. */
function isPrepaidOrDeposit(books: Books, { code, flow }: Account, entry: Entry): boolean {
  if (!isProperty(books, code) || flow === "investing" || investingAccounts(books).has(code)) return false;
  return !holdsSales(books, code, entry);
}

/** What the entry gives back: its credits less debits to expenses, payables, prepaids and deposits. */
export function refundedBy(books: Books, entry: Entry): Money {
  return netCreditWhere(books, entry, (account) => {
    if (account.type === "expense") return true;
    if (account.type === "asset") return isPrepaidOrDeposit(books, account, entry);
    return (
      account.type === "liability" && hasPlainFlow(account) && account.code === roleAccount(books, "payables")
    );
  });
}
