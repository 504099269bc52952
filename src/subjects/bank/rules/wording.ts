import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import type { Account } from "../../../books/chart/model";
import { wording } from "../../../books/wording";

export const remembered = wording(
  (account: Account, spell) => `Remembered how to read the bank's files for ${spell.account(account)}`,
);

export const matched = wording(
  ({ lines, account }: { lines: number; account: Account }, spell) =>
    `Matched ${spell.count(lines, "bank line")} to entries in ${spell.account(account)}`,
);

export const unmatched = wording(
  ({ entry, date }: { entry: number; date: Day }, spell) =>
    `Undid the match of entry ${entry} to the bank's line of ${spell.day(date)}`,
);

export const groupUnmatched = wording(
  (dates: readonly Day[], spell) =>
    `Undid the match of ${spell.count(dates.length, "bank line")}, of ${[...new Set(dates)].map(spell.day).join(" and ")}`,
);

export const skipped = wording(
  ({ lines, account }: { lines: number; account: Account }, spell) =>
    `Skipped ${spell.count(lines, "bank line")} of ${spell.account(account)}`,
);

export const restored = wording(
  ({ date, amount }: { date: Day; amount: Money }, spell) =>
    `Brought back the bank's line of ${spell.day(date)}, for ${spell.money(amount)}`,
);

export const feesChosen = wording(
  ({ account, fees }: { account: Account; fees: Account }, spell) =>
    `Chose ${spell.account(fees)} for the fees in the files of ${spell.account(account)}`,
);
