import { roughAmount } from "./guess/contents";
import { AMOUNT_ROLES } from "./headings";
import { textOf } from "./layout";
import type { Reading } from "./reading";
import { type Row, type Table, valuesIn } from "./table";

const DRAFT = /^(draft|unposted|not posted|no?|false)$/i;
const NEVER_POSTED = /^(void(ed)?|deleted|rejected|declined|failed)$/i;
const VOID = /^void(ed)?$/i;
const CANCELLED = /^cancell?ed$/i;

/** "Void" in a memo may mark a check that never counted, or the entry that reverses one that did. */
function isVoid(row: Row, mark: string, { choices, found }: Reading): boolean {
  if (choices.voids) return choices.voids === "skip";
  found.ask({
    choice: "voids",
    message: `This row says “${mark}”, and still has an amount. Do such rows count?`,
    answers: [
      { value: "skip", label: "No: leave them out" },
      { value: "post", label: "Yes: they reverse earlier rows, or the money did move" },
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
    const mark = isStated || CANCELLED.test(status) ? status : row.texts().find((text) => VOID.test(text));
    if (mark === undefined) return false;
    // A void with its amounts zeroed is kept, so that a later import sees what became of the transaction.
    const hasAmount = AMOUNT_ROLES.some((role) => role !== "balance" && roughAmount(row.value(role)) !== 0n);
    if (!hasAmount || !(isStated || isVoid(row, mark, reading))) return false;
    found.report("warning", `This row is left out, since it is marked “${mark}”.`, row.place());
    return true;
  };
}
