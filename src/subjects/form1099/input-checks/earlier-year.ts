import { totalOf } from "../../../kernel/form1099";
import { moneyOf } from "../../../books/books";
import { caution, type CautionCheck } from "../../../books/caution";
import { earlyReversalIn } from "../../../books/input-checks/dated-before";
import { dayOf, partsOf } from "../../../values/day";
import { dealingOf, partiesIn } from "../../parties/rules/lookup";
import { worksheetOf } from "../worksheet";

/** A 1099 goes by the calendar year, whatever the fiscal year is. */
export const reversalInEarlierTaxYear: CautionCheck = (deed) => {
  const { before, after } = deed;
  const [reversal, payment] = earlyReversalIn(deed) ?? [];
  if (!reversal || !payment) return [];
  const [{ year }, { year: paidIn }] = [partsOf(reversal.date), partsOf(payment.date)];
  if (year === paidIn || partiesIn(before, dealingOf(before, payment)).length === 0) return [];
  const yearEnd = dayOf(year, 12, 31);
  const earlier = new Map(worksheetOf(before, yearEnd).lines.map((line) => [line.party.id, totalOf(line)]));
  return worksheetOf(after, yearEnd).lines.flatMap((line) => {
    const [was, now] = [earlier.get(line.party.id) ?? 0n, totalOf(line)];
    if (was === now) return [];
    const message = `The 1099 total of ${line.party.name} for ${year} would go from ${moneyOf(after, was)} to ${moneyOf(after, now)}, though entry ${payment.number} counts in ${paidIn}. Date the reversal in ${paidIn}.`;
    return caution("1099-total", message, "date");
  });
};
