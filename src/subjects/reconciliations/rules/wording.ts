import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Account } from "../../../books/chart/model";
import { wording } from "../../../books/wording";

interface Statement {
  readonly account: Account;
  readonly date: Day;
}

export const reconciled = wording(
  ({ account, date, balance }: Statement & { balance: Money }, spell) =>
    `Reconciled ${spell.account(account)} to the statement of ${spell.day(date)}, at ${spell.money(balance)}`,
);

export const undone = wording(
  ({ account, date }: Statement, spell) =>
    `Undid the reconciliation of ${spell.account(account)} to the statement of ${spell.day(date)}`,
);
