import { isBalanceLabel, isClosingLabel, isOpeningLabel } from "../labels";
import type { Row } from "../table";
import { isBareTotal, totalLabel } from "../totals";

const LOOSELY_OPENING = /^(opening|beginning|starting) balance/i;
const RESULT = /^(net|profit|loss|surplus|deficit|difference|balance)\b/i;
const RESULT_AS_CATEGORY = /^((net )?(profit|loss|surplus|deficit)|net( income)?|difference)$/i;

/** Whether the row states a balance. One that could be either is an opening balance if nothing is above it. */
export function balanceKindOf(row: Row, isFirst: boolean): "opening" | "closing" | undefined {
  const [labels, category] = [row.labels(), row.text("category")];
  const isLooselyOpening = (isFirst || category === "") && labels.some((text) => LOOSELY_OPENING.test(text));
  if (isLooselyOpening || labels.some(isOpeningLabel)) return "opening";
  if (labels.some(isClosingLabel)) return "closing";
  // With a category or a payee, "Balance" is what a customer still owed.
  const isBare = category === "" && labels.filter((text) => /\p{L}{4}/u.test(text)).length <= 1;
  if (!isBalanceLabel(category) && !(isBare && labels.some(isBalanceLabel))) return undefined;
  return isFirst && !labels.some((text) => /^final/i.test(text)) ? "opening" : "closing";
}

/** A row with a category is a payment, whatever words such as "Total" or "Net" its payee's name has. */
export function isCalledTotal(row: Row): boolean {
  const category = row.text("category");
  const label = totalLabel(row);
  return label !== undefined && (category === "" || label === category);
}

export function isPlainlyTotal(row: Row): boolean {
  return isCalledTotal(row) && isBareTotal(totalLabel(row) ?? "");
}

export function isCalledResult(row: Row): boolean {
  const category = row.text("category");
  return category === "" ? row.labels().some((text) => RESULT.test(text)) : RESULT_AS_CATEGORY.test(category);
}
