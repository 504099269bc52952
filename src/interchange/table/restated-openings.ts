import { groupsOf } from "../../values/lists";
import { type Money, toMoney } from "../../values/money";
import type { SourceEntry } from "../source";
import type { Reading } from "./reading";

const OPENING = /\bopening\b|\bbrought (forward|down)\b|\bb\/[fd]\b|\bbeginning balances?\b/i;

/**
 * A sheet for each year may start with the balances that the sheets before it end on, and a journal with those of the
 * trial balance beside it. Such an entry is left out, and one that only says so stops the import.
 */
export function dropRestatedOpenings({ found, typesOf }: Reading): void {
  const sheets = groupsOf(found.entries, ({ place }) => place.sheet);
  if (sheets.length < 2) return;
  const amountOf = (amount: string): Money => toMoney(amount, found.digits) ?? 0n;
  for (const [first] of sheets) {
    const isEarlier = ({ place, date }: SourceEntry): boolean =>
      place.sheet !== first.place.sheet && date <= first.date;
    const earlier = found.entries.filter(isEarlier);
    const saysSo = OPENING.test(first.memo) && !first.opening;
    const followsBalances = earlier.some(({ isTrialBalance }) => isTrialBalance) && !first.isTrialBalance;
    if (earlier.length === 0 || !(saysSo || followsBalances)) continue;

    const balances = new Map<string, Money>();
    for (const { account, amount } of earlier.flatMap(({ lines }) => lines)) {
      balances.set(account, (balances.get(account) ?? 0n) + amountOf(amount));
    }
    // The year's profit may have gone to equity in between.
    const types = typesOf(first.lines);
    const compared = first.lines.filter(({ account }) => !saysSo || types.get(account)?.type !== "equity");
    if (
      compared.length > 0 &&
      compared.every(({ account, amount }) => balances.get(account) === amountOf(amount))
    ) {
      found.entries.splice(found.entries.indexOf(first), 1);
      const message = `This entry repeats the balances that ${earlier.at(-1)?.place.sheet} ends on, so it is left out.`;
      found.report("warning", message, first.place);
    } else if (saysSo) {
      const message = `These opening balances differ from those that ${earlier.at(-1)?.place.sheet} ends on, and would be added to them. Import only one of the sheets, or mend the difference.`;
      found.report("problem", message, first.place, "sheets");
    }
  }
}
