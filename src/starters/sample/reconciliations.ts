import { makeCommand } from "../../subjects/make-command";
import { preview } from "../../subjects/preview";
import { numberOf } from "../../subjects/bank/booked-lines";
import type { Books } from "../../books/books";
import { NO_BOOKS } from "../../subjects/registry";
import type { PostedLine } from "../../books/ledger/ledger";
import { postingsOf } from "../../books/ledger/queries";
import { totalOf } from "../../subjects/reconciliations/rules/items";
import { reconciliationStatuses } from "../../subjects/reconciliations/status";
import type { Account } from "../../books/chart/model";
import type { Command } from "../../subjects/registry";
import { addDays, monthEnd, type Day } from "../../values/day";
import { toDecimal } from "../../values/money";
import { CHECKING, givenOn, MONTHS, on, type Dated } from "./year";

const DAYS_TO_CLEAR = 3;
const DAYS_FOR_A_STATEMENT = 5;
const BANK_FEES = "6030";

/** On checking, all but the bank's own fees take a few days to clear, so some statements leave lines outstanding. */
function dayCleared({ entry, line }: PostedLine): Day {
  const isFee = entry.lines.some(({ account }) => account === BANK_FEES);
  return line.account === CHECKING && !isFee ? addDays(entry.date, DAYS_TO_CLEAR) : entry.date;
}

function statementsOf(books: Books, account: Account): Dated[] {
  const items = postingsOf(books, [account.code]);
  return MONTHS.slice(0, -1).flatMap((month) => {
    const date = monthEnd(on(month, 1));
    const seen = items.filter((item) => dayCleared(item) <= date);
    const cleared = seen.filter((item) => monthEnd(dayCleared(item)) === date).map(numberOf);
    const balance = toDecimal(totalOf(account, seen), books.company.digits);
    return seen.length === 0
      ? []
      : givenOn(addDays(date, DAYS_FOR_A_STATEMENT), [
          makeCommand({ do: "reconcile", account: account.code, date, balance, cleared }),
        ]);
  });
}

/** Every bank and card account, through November. */
export function reconciliations(year: readonly Command[]): Dated[] {
  const { books } = preview(NO_BOOKS, year);
  return reconciliationStatuses(books).flatMap(({ account }) => statementsOf(books, account));
}
