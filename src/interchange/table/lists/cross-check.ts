import { sum } from "../../../kernel/balance";
import { groupsOf } from "../../../values/lists";
import { formatMoney, type Money, toMoney } from "../../../values/money";
import { shorten } from "../../../values/text";
import { Amounts } from "../amounts";
import { Collector } from "../collector";
import { isTotalRow } from "./trial-balance";
import { bodyOf, headerPlaceOf, type Table } from "../table";

/** An account without its code, since one sheet may give that and another not. */
function keyOf(account: string): string {
  return account.replace(/^\S+ · /, "").toLowerCase();
}

function withSide(amount: Money, digits: number): string {
  if (amount === 0n) return "nothing";
  return amount < 0n
    ? `a credit of ${formatMoney(-amount, digits)}`
    : `a debit of ${formatMoney(amount, digits)}`;
}

function askAbout(trialBalance: Table, found: Collector): void {
  found.ask({
    choice: "trialBalance",
    message:
      "The entries give few of this trial balance's figures. Do they come on top of it, as adjustments do?",
    answers: [
      { value: "post", label: "Yes: post the trial balance too" },
      { value: "skip", label: "No: post only the entries" },
    ],
    place: headerPlaceOf(trialBalance),
  });
}

/**
 * Compares the entries with a trial balance that stands beside them in the workbook. It may be of another day, or
 * from before the adjustments, so a difference is only a warning. If they explain little of it, that is a question.
 */
export function crossCheck(trialBalance: Table, isSettled: boolean, found: Collector): void {
  const { digits } = found;
  const amounts = new Amounts([trialBalance], new Collector(digits), undefined);
  const lines = found.entries.flatMap((entry) => entry.lines);
  const reached = new Map(
    groupsOf(lines, ({ account }) => keyOf(account)).map((own) => [
      keyOf(own[0].account),
      sum(own.map(({ amount }) => toMoney(amount, digits) ?? 0n)),
    ]),
  );
  const balances = [...bodyOf(trialBalance)].flatMap((row) => {
    const stated = amounts.stated(row, "debit") - amounts.stated(row, "credit");
    const posted = reached.get(keyOf(row.account())) ?? reached.get(keyOf(row.text("code")));
    return stated === 0n || row.account() === "" || isTotalRow(row) ? [] : { row, stated, posted };
  });
  const figures = new Set(reached.values());
  const explained = balances.filter(({ stated }) => figures.has(stated));
  if (explained.length * 3 < balances.length && !isSettled) return askAbout(trialBalance, found);
  if (balances.filter((each) => each.posted !== undefined).length * 2 <= balances.length) return;

  const [first, ...others] = balances.filter(({ stated, posted }) => stated !== posted);
  if (!first) {
    const lacking = [...reached.values()].filter((amount) => amount !== 0n).length - balances.length;
    const message = "The entries give every balance of this trial balance";
    const place = headerPlaceOf(trialBalance);
    if (lacking <= 0) return found.report("notice", `${message}.`, place);
    return found.report(
      "warning",
      `${message}, and ${lacking} more that it lacks. Check which is right.`,
      place,
    );
  }
  const [says, is] = [first.stated, first.posted ?? 0n].map((amount) => withSide(amount, digits));
  const more =
    others.length > 0 ? ` In all, ${others.length + 1} of its ${balances.length} balances differ.` : "";
  const message = `This trial balance differs from the entries: ${shorten(first.row.account(), 60)} has ${says} here, and ${is} by them.${more} Look for missing entries or opening balances.`;
  found.report("warning", message, first.row.place());
}
