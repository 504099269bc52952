import { joinData, type WholeRow } from "../../journal/decode";
import type { Row } from "../../journal/row";
import type { NewDraftRow } from "../../sheets/drafts-sheet";
import { isDay } from "../../values/day";
import { isFields, type Fields } from "../../values/json";

/** Such as a close or an invoice. Posted by hand, it would count twice once that record is made again. */
export function isMadeByRecord({ row, data }: WholeRow): boolean {
  return row.kind === "closing" || data.origin !== undefined;
}

function kindOf({ adjusting, opening, reverses }: Fields): string {
  if (reverses !== undefined) return `Reversed entry ${String(reverses)}`;
  return [adjusting && "Adjusting", opening && "Opening"].filter(Boolean).join(", ");
}

/** Drafts takes one party, so it stops at several names until the user has chosen. */
function partyOf({ party, parties }: Fields): string {
  const names = Array.isArray(parties) ? parties.filter(isFields).map((share) => share.party) : [party];
  return names.filter((name) => typeof name === "string").join(" and ");
}

/** The entry keeps its key, or gets one from its hash, so that it reaches Drafts once however often it is found. */
function headOf(first: WholeRow): NewDraftRow {
  const { date, memo, ref, hash } = first.row;
  const { key, method } = first.data;
  return {
    date: isDay(date) ? { day: date } : date,
    memo,
    ref,
    kind: kindOf(first.data),
    party: partyOf(first.data),
    ...(typeof method === "string" && { method }),
    key: typeof key === "string" ? key : `found-${hash.slice(1, 17)}`,
  };
}

/** Journal rows as entries for Drafts, without those that another record made. */
export function draftRowsOf(rows: readonly Row[]): NewDraftRow[][] {
  const entries = new Map<string, [WholeRow, ...WholeRow[]]>();
  for (const line of joinData(rows).filter(({ row }) => row.entry !== "")) {
    const identity = `${line.row.entry} ${line.row.recorded}`;
    const lines = entries.get(identity);
    if (lines) lines.push(line);
    else entries.set(identity, [line]);
  }
  return [...entries.values()]
    .filter(([first]) => !isMadeByRecord(first))
    .map((lines) =>
      lines.map(({ row: { account, debit, credit, lineMemo, project } }, index) => ({
        ...(index === 0 ? headOf(lines[0]) : {}),
        account,
        debit,
        credit,
        lineMemo,
        project,
      })),
    );
}
