import { moneyOf } from "../../../books/books";
import { caution, cautionOn } from "../../../books/caution";
import { labelOf } from "../../../books/chart/model";
import { netDebitOf } from "../../../books/ledger/queries";
import { longDay } from "../../../values/day";
import { remitPayroll } from "../rules/remit";

/** The rule holds a remittance to what is owed in all, whatever its date. */
export const remittedBeforeOwed = cautionOn(remitPayroll, ({ after, entries }, { date }) => {
  const paid = entries.flatMap(({ lines }) => lines).filter(({ debit }) => debit > 0n);
  const overpaid = paid.flatMap(({ account: code }) => {
    const [account, excess] = [after.chart.get(code), netDebitOf(after, code, { to: date })];
    return account && excess > 0n ? `${labelOf(account)} by ${moneyOf(after, excess)}` : [];
  });
  if (overpaid.length === 0) return [];
  const message = `This payment is dated ${longDay(date)}, before the payroll that it settles. Until that payroll's date it would overpay ${overpaid.join(", and ")}. Check the date.`;
  return [caution("before-its-entry", message, "date")];
});
