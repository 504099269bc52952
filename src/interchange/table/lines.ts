import type { Money } from "../../values/money";
import type { Collector } from "./collector";
import { roughAmount } from "./guess/contents";
import { AMOUNT_ROLES } from "./headings";
import { textOf } from "./layout";
import type { Reading } from "./reading";
import { type Sides, sidesOf } from "./sides";
import { type Row, type Table, valuesIn } from "./table";
import type { RunningTotals } from "./totals";

export const NO_ACCOUNT = "This row has an amount but no account. Name one, or clear the row.";
export const NON_POSTING = /^(estimate|quote|purchord|purchase order|sales ?ord(er)?)$/i;
export const NOT_A_POSTING = "An estimate or an order posts nothing, so it is left out.";
const DRAFT = /^(draft|unposted|not posted|no?|false)$/i;
const VOID = /^(void(ed)?|deleted|cancell?ed|rejected|declined|failed)$/i;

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

/**
 * Tells the rows that the source itself has not posted, and reports each. A file whose rows are all drafts was made
 * to be posted, so that is only said.
 */
export function unpostedIn(table: Table, found: Collector): (row: Row) => boolean {
  const statuses = valuesIn([table], ["status"]).map(textOf).filter(Boolean);
  const isAllDrafts = statuses.length > 0 && statuses.every((status) => DRAFT.test(status));
  if (isAllDrafts)
    found.report("warning", `Every row of ${table.name} is marked as a draft, but is imported.`);
  return (row) => {
    // A register marks a void check in whichever column has room.
    const status = row.texts().find((text) => /^void(ed)?$/i.test(text)) ?? row.text("status");
    if (!VOID.test(status) && (isAllDrafts || !DRAFT.test(status))) return false;
    const hasAmount = AMOUNT_ROLES.some((role) => role !== "balance" && roughAmount(row.value(role)) !== 0n);
    // A void with its amounts zeroed is kept, so that a later import sees what became of the transaction.
    if (!hasAmount) return false;
    found.report("warning", `This row is left out, since it is marked “${status}”.`, row.place());
    return true;
  };
}
