import { netIncome } from "../../../kernel/closing";
import { magnitude } from "../../../kernel/amounts";
import { moneyOf } from "../../../books/books";
import { caution, cautionOn, type CautionCheck } from "../../../books/caution";
import { roleAccount } from "../../../books/chart/roles";
import { close } from "../../../books/periods/close";
import { unclosedBalances } from "../../../books/periods/earnings";
import { addDays, longDay } from "../../../values/day";
import { percentsOf } from "../percent";
import { equityAccountsOf, holdersOf } from "../rules/model";
import { setMembers } from "../rules/set-members";
import { signOfPartnership } from "./partnership";

/** A close that names retained earnings in so many words was meant to go there. */
const closedPastTheMembers = cautionOn(close, ({ before }, { through, into }) => {
  if (into !== undefined) return [];
  const holders = holdersOf(before.members);
  const earnings = netIncome(unclosedBalances(before, through));
  if (
    earnings === 0n ||
    holders.flatMap(equityAccountsOf).includes(roleAccount(before, "retainedEarnings"))
  ) {
    return [];
  }
  const result = `${earnings > 0n ? "profit" : "loss"} of ${moneyOf(before, magnitude(earnings))}`;
  const effect = `The ${result} would go to retained earnings and into no partner's capital, and a close is final.`;
  if (holders.length > 0) {
    const message = `These books have members, but this close isn't into their capital. ${effect} Close into members, or name retained earnings if you mean it.`;
    return [caution("close-past-members", message, "into")];
  }
  const sign = signOfPartnership(before);
  if (!sign) return [];
  const message = `These look like a partnership's books, since ${sign}, but no members are set. ${effect} Set the members and their shares under Members first.`;
  return [caution("close-past-members", message, "into")];
});

const laterSharesReplaced = cautionOn(setMembers, ({ before }, { from }) => {
  const { closedThrough } = before.periods;
  const start = from ?? (closedThrough ? addDays(closedThrough, 1) : "");
  const days = before.members.agreements.flatMap((each) =>
    each.from && each.from > start ? [longDay(each.from)] : [],
  );
  if (days.length === 0) return [];
  const message = `This also replaces the shares set from ${days.join(" and ")}, so the income from then on would be split anew. To keep them, set them again afterwards.`;
  return [caution("replaces-shares", message, "from")];
});

/** Shares are weights, so 2 and 1 are thirds. These totals look instead like a failed try at 100%. */
const PERCENT_TOTALS = { least: 25, most: 200 };
/** Three thirds of 33.3 are meant to be the whole. */
const ROUNDING = 0.15;

const sharesNotWhole = cautionOn(setMembers, (_, { members }) => {
  const shares = members.map(({ share }) => Number(share));
  const areFractions = shares.every((share) => share < 1);
  const total = shares.reduce((all, share) => all + share, 0) * (areFractions ? 100 : 1);
  const arePercentages = members.length > 1 && total >= PERCENT_TOTALS.least && total < PERCENT_TOTALS.most;
  if (!arePercentages || Math.abs(total - 100) < ROUNDING) return [];
  const percents = percentsOf(members);
  const split = members.map(({ name }, index) => `${name} ${percents[index]}`).join(", ");
  const message = `As percentages, these shares come to ${Number(total.toFixed(2))}%, and not 100%. The whole profit would be split in their proportion: ${split}. Correct a share, or add the member who is missing.`;
  return [caution("shares-not-whole", message, "members")];
});

export const MEMBER_CAUTIONS: readonly CautionCheck[] = [
  closedPastTheMembers,
  laterSharesReplaced,
  sharesNotWhole,
];
