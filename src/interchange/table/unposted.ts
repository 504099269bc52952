import { roughAmount } from "./guess/contents";
import { AMOUNT_ROLES } from "./headings";
import { textOf } from "./layout";
import type { Reading } from "./reading";
import { type Row, type Table, valuesIn } from "./table";

const DRAFT = /^(draft|unposted|not posted)$/i;
const NEVER_POSTED = /^(deleted|rejected|declined|failed)$/i;
const VOID = /^void(ed)?$/i;
/** A cancelled booking may keep its deposit, and "No" under Posted may mean only not yet copied to the ledger. */
const DOUBTFUL = /^(cancell?ed|no?|false)$/i;

/** "Void" may mark a check that never counted, or one that did and the entry that reverses it. */
function isVoid(row: Row, mark: string, { choices, found }: Reading): boolean {
  if (choices.voids) return choices.voids === "skip";
  found.ask({
    choice: "voids",
    message: `This row is marked “${mark}”, and still has an amount. Do such rows count?`,
    answers: [
      { value: "skip", label: "No: leave them out" },
      { value: "post", label: "Yes: post them like any other" },
    ],
    place: row.place(),
  });
  return false;
}

/**
 * Tells the rows that the source itself has not posted, and reports each. A file whose rows are all drafts was made
 * to be posted, so that is only said.
 */
export function unpostedIn(table: Table, reading: Reading): (row: Row) => boolean {
  const { found } = reading;
  const statuses = valuesIn([table], ["status"]).map(textOf).filter(Boolean);
  const isAllDrafts = statuses.length > 0 && statuses.every((status) => DRAFT.test(status));
  if (isAllDrafts)
    found.report("warning", `Every row of ${table.name} is marked as a draft, but is imported.`);
  return (row) => {
    const status = row.text("status");
    const isStated = NEVER_POSTED.test(status) || (!isAllDrafts && DRAFT.test(status));
    const mark = isStated || DOUBTFUL.test(status) ? status : row.texts().find((text) => VOID.test(text));
    if (mark === undefined) return false;
    // A void with its amounts zeroed is kept, so that a later import sees what became of the transaction.
    const hasAmount = AMOUNT_ROLES.some((role) => role !== "balance" && roughAmount(row.value(role)) !== 0n);
    if (!hasAmount || !(isStated || isVoid(row, mark, reading))) return false;
    found.report("warning", `This row is left out, since it is marked “${mark}”.`, row.place());
    return true;
  };
}
