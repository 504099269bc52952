import type { Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { wording } from "../../../books/wording";

export const ran = wording(
  ({ date, gross, net }: { date: Day; gross: Money; net: Money }, spell) =>
    `Recorded the payroll of ${spell.day(date)}: gross ${spell.money(gross)}, net ${spell.money(net)}`,
);

export const runMemo = wording((periodEnd: Day | undefined, spell) =>
  periodEnd ? `Payroll for the period ended ${spell.day(periodEnd)}` : "Payroll",
);

export const remitted = wording(
  ({ amount, date }: { amount: Money; date: Day }, spell) =>
    `Paid ${spell.money(amount)} of payroll liabilities on ${spell.day(date)}`,
);

export const remittanceMemo = wording(() => "Payroll taxes and deductions paid");
