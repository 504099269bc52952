import { refusal, type Refusal } from "../../books/refusal";
import { MAYBE_INCOMPLETE } from "../../sheets/drafts-sheet";

/** What a draft's Kind cell says. */
export interface DraftKind {
  readonly adjusting: boolean;
  readonly opening: boolean;
  /** A posted entry's number, or the Key of a draft above. */
  readonly reverses?: number | string;
  readonly corrects?: number;
  /** The posted entry whose rows in the Journal it was pasted over. */
  readonly pastedOver?: number;
  readonly unread: readonly Refusal[];
}

const REVERSAL = /^reverse[sd] (?:entry (\d+)|key (.+))$/is;
const CORRECTS = /corrects entry (\d+)/i;
const PASTED_OVER = /pasted over entry (\d+)/i;

function numberIn(text: string, pattern: RegExp): number | undefined {
  const digits = pattern.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

function checkFlags(flags: string): Refusal[] {
  if (/^(adjusting|opening|[\s,])*$/.test(flags)) return [];
  const message = flags.includes("revers")
    ? "Under Kind, say which entry this reverses, as in “Reverses entry 12”, or clear Kind to post an ordinary entry."
    : "Under Kind, type Adjusting or Opening, or leave it empty.";
  return [refusal("bad-field", message, "kind")];
}

/** A Kind cell less the Journal's mark, which says where the row was found and not what it is. */
export function withoutPasteMark(typed: string): string {
  return typed.replace(PASTED_OVER, "").replace(/^[\s,]+|[\s,]+$/g, "");
}

/** From an entry's Kind cells, of which the first that says what it is counts. */
export function readKind(cells: readonly string[]): DraftKind {
  const text = cells.map(withoutPasteMark).find(Boolean) ?? "";
  const pastedOver = cells.map((cell) => numberIn(cell, PASTED_OVER)).find(Boolean);
  if (text.includes(MAYBE_INCOMPLETE)) {
    const message = `Some of this entry's lines may be missing, since it was found without the rows around it. If it is whole, delete “${MAYBE_INCOMPLETE}” under Kind. If not, clear these rows and enter it again.`;
    return { adjusting: false, opening: false, unread: [refusal("bad-field", message, "kind")] };
  }
  const reverses = numberIn(text, REVERSAL) ?? REVERSAL.exec(text)?.[2];
  if (reverses !== undefined) return { adjusting: false, opening: false, reverses, pastedOver, unread: [] };
  const flags = text.replace(CORRECTS, "").toLowerCase();
  return {
    adjusting: flags.includes("adjusting"),
    opening: flags.includes("opening"),
    corrects: numberIn(text, CORRECTS),
    pastedOver,
    unread: checkFlags(flags),
  };
}
