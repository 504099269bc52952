import { joinData, type WholeRow } from "../../journal/decode";
import { CONTINUED, type Row } from "../../journal/row";
import { MAYBE_INCOMPLETE, type NewDraftRow } from "../../sheets/drafts-sheet";
import { isDay } from "../../values/day";
import { isFields, type Fields } from "../../values/json";
import { foundTags } from "./found-tags";

/** Such as a close or an invoice. Posted by hand, it would count twice once that record is made again. */
export function isMadeByRecord({ row, data }: WholeRow): boolean {
  return row.kind === "closing" || data.origin !== undefined;
}

/** An entry's rows. */
interface Found {
  readonly lines: [WholeRow, ...WholeRow[]];
  /** The entries that it reverses and corrects, when they were found with it and so aren't in the books either. */
  readonly reversed?: Found;
  readonly corrected?: Found;
  /** The later records that name it, such as a retag of one of its lines. */
  readonly named: WholeRow[];
}

/** The entry keeps its key, or gets one from its hash, so that it reaches Drafts once however often it is found. */
function keyOf({ lines: [{ row, data }] }: Found): string {
  return typeof data.key === "string" ? data.key : `found-${row.hash.slice(1, 17)}`;
}

/** An entry that must be posted again will get another number, so it is named by its key. */
function kindOf({ lines: [{ data }], reversed, corrected }: Found): string {
  const { adjusting, opening, reverses, corrects } = data;
  if (reversed) return `Reverses key ${keyOf(reversed)}`;
  if (reverses !== undefined) return `Reverses entry ${String(reverses)}`;
  const correction = corrects !== undefined && !corrected && `Corrects entry ${String(corrects)}`;
  return [adjusting && "Adjusting", opening && "Opening", correction].filter(Boolean).join(", ");
}

/** Drafts takes one party, so it stops at several names until the user has chosen. */
function partyOf({ party, parties }: Fields): string {
  const names = Array.isArray(parties) ? parties.filter(isFields).map((share) => share.party) : [party];
  return names.filter((name) => typeof name === "string").join(" and ");
}

function headOf(found: Found): NewDraftRow {
  const [{ row, data }] = found.lines;
  const { date, memo, ref } = row;
  const namesOldNumber = found.reversed && memo === `Reversal of entry ${String(data.reverses)}`;
  return {
    date: isDay(date) ? { day: date } : date,
    memo: namesOldNumber ? "" : memo,
    ref,
    kind: kindOf(found),
    party: partyOf(data),
    ...(typeof data.method === "string" && { method: data.method }),
    key: keyOf(found),
  };
}

function entriesIn(rows: readonly Row[]): Found[] {
  const entries = new Map<string, Found>();
  const latestNumbered = new Map<unknown, Found>();
  for (const line of joinData(rows)) {
    if (line.row.entry === "") {
      latestNumbered.get(line.data.entry)?.named.push(line);
      continue;
    }
    const identity = `${line.row.entry} ${line.row.recorded}`;
    const begun = entries.get(identity);
    if (begun) {
      begun.lines.push(line);
      continue;
    }
    const [reversed, corrected] = [line.data.reverses, line.data.corrects].map((n) => latestNumbered.get(n));
    const found: Found = { lines: [line], reversed, corrected, named: [] };
    entries.set(identity, found);
    latestNumbered.set(line.row.entry, found);
  }
  return [...entries.values()];
}

/** An entry and its reversal of the same day change no figure. The last go first, since a reversal may be reversed. */
function withoutCancelledPairs(entries: readonly Found[]): Found[] {
  const cancelled = new Set<Found>();
  for (const found of entries.toReversed()) {
    const { reversed, lines } = found;
    if (cancelled.has(found) || reversed?.lines[0].row.date !== lines[0].row.date) continue;
    cancelled.add(found).add(reversed);
  }
  return entries.filter((found) => !cancelled.has(found));
}

/** Half an entry may balance by itself. So the rows on either side must show where it began and ended. */
function isWhole({ lines }: Found, rowAt: (seq: number) => Row | undefined): boolean {
  const { seq: first, entry } = lines[0].row;
  const above = rowAt(first - 1);
  if (!above || (above.entry !== "" && above.entry >= Number(entry))) return false;
  for (let seq = first; ; seq++) {
    const row = rowAt(seq);
    if (!row) return false;
    if (row.entry !== entry && row.kind !== CONTINUED) return row.recorded === lines[0].row.recorded;
    if (row.end !== "") return true;
  }
}

/**
 * Journal rows as entries for Drafts, without those that another record made or that cancel each other. Give the
 * `posted` rows when these were picked from a damaged sheet, and an entry that may lack lines is marked so.
 */
export function draftRowsOf(rows: readonly Row[], posted?: readonly Row[]): NewDraftRow[][] {
  const bySeq = new Map(rows.map((row) => [row.seq, row]));
  const markOf = (found: Found): NewDraftRow => {
    const rowAt = (seq: number): Row | undefined =>
      bySeq.get(seq) ?? (seq < found.lines[0].row.seq ? posted?.[seq - 1] : undefined);
    if (!posted || isWhole(found, rowAt)) return {};
    return { kind: [kindOf(found), MAYBE_INCOMPLETE].filter(Boolean).join(", ") };
  };
  return withoutCancelledPairs(entriesIn(rows))
    .filter(({ lines: [first] }) => !isMadeByRecord(first))
    .map((found) =>
      found.lines.map((line, index) => {
        const { account, debit, credit, lineMemo, project } = line.row;
        const changes = found.named.filter(({ data }) => data.line === index + 1);
        return {
          ...(index === 0 ? { ...headOf(found), ...markOf(found) } : {}),
          account,
          debit,
          credit,
          lineMemo,
          project,
          ...foundTags(line, changes),
        };
      }),
    );
}
