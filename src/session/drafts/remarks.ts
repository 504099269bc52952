import type { Refusal } from "../../books/refusal";
import { NEEDED_FIELDS } from "../../sheets/drafts-sheet";
import type { Draft } from "./check";
import { textOf, type DraftPlace, type DraftRows } from "./read";

/** Something to say of a draft, and the cell that it is about. */
export interface Remark extends DraftPlace {
  readonly message: string;
}

/** "Row 4", or "Rows 4–6". */
export function rowsInWords(rows: DraftRows): string {
  const first = rows[0].row + 1;
  return rows.length === 1 ? `Row ${first}` : `Rows ${first}–${first + rows.length - 1}`;
}

function inDraftsWords({ code, message }: Refusal): string {
  return code === "key-reused"
    ? "Its Key belongs to another entry. If this is a new one, clear the Key cell."
    : message;
}

/** A command's field, such as "date" or "lines.1.account", as the cell that it was read from. */
function placeOf(rows: DraftRows, { code, field: path = "" }: Refusal): DraftPlace {
  const [, line, name, column] = /^(?:lines\.(\d+)\.?)?(\w*)(?:\.(\d+))?/.exec(path) ?? [];
  const named = NEEDED_FIELDS.find((field) => field === (code === "key-reused" ? "key" : name));
  const isAboutAmounts = code === "unbalanced" || line !== undefined;
  const row = rows[Number(line)] ?? rows.find(({ values }) => named && textOf(values[named])) ?? rows[0];
  if (name === "dimensions")
    return { row: row.row, field: name, column: column ? Number(column) : undefined };
  const side = textOf(row.values.credit) === "" ? "debit" : "credit";
  return { row: row.row, field: named ?? (isAboutAmounts ? side : "date") };
}

/** Why a draft is refused, or what is doubtful about it. None for one that is simply ready. */
export function remarksOn(draft: Draft): Remark[] {
  const { rows } = draft;
  if (draft.verdict === "posted") {
    const what = draft.number
      ? `Already posted, as entry ${draft.number}.`
      : "It repeats an entry above, Key and all.";
    return [{ row: rows[0].row, field: "date", message: `${what} Its rows can be cleared.` }];
  }
  const reasons = draft.verdict === "ready" ? draft.cautions : draft.refusals;
  return reasons.map((reason) => ({ ...placeOf(rows, reason), message: inDraftsWords(reason) }));
}
