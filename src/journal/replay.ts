import { hasStarted, type Books } from "../books/books";
import { NO_BOOKS } from "../subjects/registry";
import { decideAsRecorded } from "../books/decide";
import type { Accepted } from "../books/decision";
import { isFormat } from "../books/formats";
import type { Stamp } from "../books/stamp";
import { isDay } from "../values/day";
import { gather } from "../values/lists";
import type { Work } from "../values/progress";
import { cleanText } from "../values/text";
import { REDACTED_PREFIX, SALT_PREFIX } from "./chain";
import { decode } from "./decode";
import { encode } from "./encode";
import { formatNamedBy } from "./format";
import type { Fault } from "./problem";
import { nameOf, type PlacedRow } from "./read";
import { entriesToRedact } from "./redaction";
import {
  columnOf,
  COLUMNS,
  firstDifference,
  END_OF_COMMAND,
  END_OF_POSTING,
  type Row,
  type RowContent,
} from "./row";
import { isSignedElsewhere } from "./signing";

export type Replayed = { readonly books: Books } | { readonly fault: Fault };

interface ReplayOptions {
  /** The books that the rows follow on from. */
  readonly start?: Books;
  /** The numbers of the redacted entries, when the records that name them aren't among the rows. */
  readonly redacted?: ReadonlySet<unknown>;
  /** Told the books after each command, with the Seq of its last row and its records. */
  readonly onCommand?: (seq: number, books: Books, records: Accepted["records"]) => void;
}

const INSTANT = /^(.{10})T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$/;
const SALT = new RegExp(`^${SALT_PREFIX}[0-9a-f]{32}$`);
const NO_MEMOS = { memo: "", lineMemo: "" };

function forged({ row, at }: PlacedRow, reason: string): { readonly fault: Fault } {
  const message = `This row (${nameOf(row)}) has a valid hash, but Witness Books would never have written it, so the Journal was rewritten by other means. Go back to an earlier copy of the workbook. ${reason}`;
  return { fault: { row: at, message } };
}

/** The header of the part of a stamp that no clerk could have given. */
function impossibleColumn({ at, by }: Stamp): string | undefined {
  if (!isDay(INSTANT.exec(at)?.[1] ?? "")) return "Recorded";
  return by === cleanText(by) ? undefined : "By";
}

/** The header of the first column in which the row isn't what the rules give. */
function differingColumn(row: Row, expected: RowContent, isRedacted: boolean): string | undefined {
  if (row.end !== "" && row.end !== END_OF_COMMAND && row.end !== END_OF_POSTING) return "End";
  if (!SALT.test(row.salt) && !(isRedacted && row.salt.startsWith(REDACTED_PREFIX))) return "Salt";
  const field = firstDifference(row, isRedacted ? { ...expected, ...NO_MEMOS } : expected);
  return field && COLUMNS[columnOf(field)]?.header;
}

/** The first record is judged by the format that it names. From there on, the books know theirs. */
function inFormatOf(books: Books, row: Row): Books {
  const format = hasStarted(books) ? undefined : formatNamedBy(row);
  return isFormat(format) ? { ...books, format } : books;
}

function replayCommand(
  books: Books,
  first: PlacedRow,
  placed: readonly PlacedRow[],
  redacted: ReadonlySet<unknown>,
): Accepted | { readonly fault: Fault } {
  const stamp = { at: first.row.recorded, by: first.row.by };
  const impossible = impossibleColumn(stamp);
  if (impossible) return forged(first, `Its ${impossible} isn't what the rules give.`);
  const decision = decideAsRecorded(
    inFormatOf(books, first.row),
    decode(placed.map(({ row }) => row)),
    stamp,
  );
  if (!decision.ok) return forged(first, `The rules refuse it: ${decision.refusals[0]?.message}`);

  const expected = gather(encode(decision, stamp), (record) => record);
  for (const [index, found] of placed.entries()) {
    const content = expected[index];
    if (!content) return forged(found, "The rules give no such row.");
    const column = differingColumn(found.row, content, redacted.has(found.row.entry));
    if (column) return forged(found, `Its ${column} isn't what the rules give.`);
  }
  if (expected.length > placed.length)
    return forged(placed.at(-1) ?? first, "The rules give more rows after it.");
  if (isSignedElsewhere(books, decision.books, first.row))
    return forged(first, "Its signature was made over other rows than those before it.");
  return decision;
}

/**
 * Puts each command back through the rule core, which must give exactly its rows. So a forged row fails even
 * when its hash is right. The rows are a sound chain that ends where a posting does.
 * A redacted entry replays without its memos, whether or not they have left the sheet yet.
 */
export function* replay(rows: readonly PlacedRow[], options: ReplayOptions = {}): Work<Replayed> {
  const { start = NO_BOOKS, redacted = entriesToRedact(rows.map(({ row }) => row)), onCommand } = options;
  let books = start;
  let command: PlacedRow[] = [];
  for (const [index, placed] of rows.entries()) {
    command.push(
      redacted.has(placed.row.entry) ? { ...placed, row: { ...placed.row, ...NO_MEMOS } } : placed,
    );
    if (placed.row.end === "") continue;
    const replayed = replayCommand(books, command[0] ?? placed, command, redacted);
    if ("fault" in replayed) return replayed;
    books = replayed.books;
    command = [];
    onCommand?.(placed.row.seq, books, replayed.records);
    yield { label: "Replaying the entries", done: index + 1, total: rows.length };
  }
  return { books };
}
