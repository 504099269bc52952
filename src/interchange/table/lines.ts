import type { Money } from "../../values/money";
import type { Reading } from "./reading";
import { type Sides, sidesOf } from "./sides";
import type { Row } from "./table";
import type { RunningTotals } from "./totals";

export const NO_ACCOUNT = "This row has an amount but no account. Name one, or clear the row.";
export const NON_POSTING = /^(estimate|quote|purchord|purchase order|sales ?ord(er)?)$/i;
export const NOT_A_POSTING = "An estimate or an order posts nothing, so it is left out.";

function signedRole(row: Row): "amount" | "balance" {
  return row.has("amount") ? "amount" : "balance";
}

/** What a row of totals prints. */
export function statedSides(row: Row, { amounts }: Reading): Sides {
  if (!row.has("debit") || !row.has("credit")) return sidesOf(amounts.stated(row, signedRole(row)));
  return { debits: amounts.stated(row, "debit"), credits: amounts.stated(row, "credit") };
}

/** What a row posts, debits positive: one amount, or two when it fills both sides. Undefined if unreadable. */
export function postedBy(row: Row, { amounts }: Reading, totals: RunningTotals): Money[] | undefined {
  if (!row.has("debit") || !row.has("credit")) {
    const amount = amounts.signed(row, signedRole(row));
    if (amount === undefined) return undefined;
    totals.add(sidesOf(amount));
    return [amount];
  }
  const [debits, credits] = [amounts.of(row, "debit"), amounts.of(row, "credit")];
  if (debits === undefined || credits === undefined) return undefined;
  totals.add({ debits, credits });
  return debits !== 0n && credits !== 0n ? [debits, -credits] : [debits - credits];
}
