import type { Day } from "../../../values/day";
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
