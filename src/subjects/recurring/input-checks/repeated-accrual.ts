import { cautionOn } from "../../../books/caution";
import { exactTwinsOf, repeatOf } from "../../../books/input-checks/repeated-entry";
import { accrualsOf, accrue } from "../rules/accruals";

/** An accrual is reversed as it is posted, so it never stands as other entries do, and yet counts in its month. */
export const repeatedAccrual = cautionOn(accrue, ({ before, after, entries: [accrual] }) => {
  if (!accrual) return [];
  const twins = exactTwinsOf(before, after, accrual).map(({ number }) => number);
  const twin = twins.length > 0 && accrualsOf(before).find(({ number }) => twins.includes(number));
  return twin ? [repeatOf(after, accrual, twin)] : [];
});
