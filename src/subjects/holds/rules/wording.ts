import type { Account } from "../../../books/chart/model";
import { wording } from "../../../books/wording";
import { totalDebits } from "../../../kernel/entry";
import { boundsOf, type Hold, type Limit } from "./model";

export const limitSet = wording(({ account, limit }: { account: Account; limit: Limit }, spell) => {
  const bounds = boundsOf(limit).map((bound) => `a ${bound} of ${spell.money(limit[bound] ?? 0n)}`);
  const each = limit.per === undefined ? "" : ` for each ${limit.per}`;
  return `Gave ${spell.account(account)} ${bounds.join(" and ")}${each}`;
});

export const limitRemoved = wording(
  (account: Account, spell) => `Removed the limit on ${spell.account(account)}`,
);

export const placed = wording(
  ({ id, date, lines }: Hold, spell) =>
    `Placed the hold ${id}, for ${spell.money(totalDebits(lines))}, on ${spell.day(date)}`,
);

export const released = wording(
  ({ id, date }: Pick<Hold, "id" | "date">, spell) => `Released the hold ${id} on ${spell.day(date)}`,
);
