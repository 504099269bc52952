import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { decideAll, type BatchRefusal } from "../books/batch";
import { decide, decideAsRecorded, decideWithoutCautions } from "../books/decide";
import type { Accepted, Rejected } from "../books/decision";
import type { Entry } from "../books/entries/model";
import { entriesOf } from "../books/record";
import type { Refusal } from "../books/refusal";
import type { Stamp } from "../books/stamp";
import { actOf, checkSigning, signCommand } from "../subjects/signatures/acts";
import type { SigningKey } from "../subjects/signatures/rules/keys";
import { SHEET_ROWS } from "../values/cell";
import type { Work } from "../values/progress";
import { cleanText, countOf, shorten } from "../values/text";
import { Chain, SALT_PREFIX } from "./chain";
import { checkpointText, type Checkpoint } from "./checkpoint";
import { encode } from "./encode";
import { readBack } from "./read-back";
import { END_OF_COMMAND, END_OF_POSTING, type Row } from "./row";
import { portableSha256, type Sha256 } from "./sha256";
import type { Tip } from "./tip";

export const MOST_ROWS = 1_000_000;
/** A sheet's rows, less the header. Those past MOST_ROWS are kept for closing and repair. */
const ALL_ROWS = SHEET_ROWS - 1;
const CLOSING_COMMANDS = [
  "upgrade",
  "lock",
  "unlock",
  "close",
  "sign",
  "recordRepair",
  "recordContinuation",
  "redact",
  "retire",
];

/** All that a posting takes from outside the books. */
export interface Clerk {
  readonly stamp: Stamp;
  readonly sha256: Sha256;
  /** Sixteen random bytes in hex, so that a redacted memo can't be guessed from its digest. */
  readonly newSalt: () => string;
  /** Signs a posting that ends in a sign-off, a lock, a close or the replacement of a key. */
  readonly key?: SigningKey;
}

/** A clerk who stamps the present moment. */
export function clerkNow(by: string, sha256: Sha256 = portableSha256): Clerk {
  const at = new Date().toISOString().replace(/\.\d+/, "");
  const stamp = { at, by: shorten(cleanText(by).trim(), 200) };
  return { stamp, sha256, newSalt: () => bytesToHex(randomBytes(16)) };
}

export interface Appended {
  readonly ok: true;
  readonly tip: Tip;
  /** To be written after the old tip. Empty when nothing was due. */
  readonly rows: readonly Row[];
  readonly entries: readonly Entry[];
  /** On the last command, for a caller that appends one at a time and then wants its cautions. */
  readonly decision?: Accepted;
}

export interface NotAppended {
  readonly ok: false;
  readonly refusals: readonly BatchRefusal[];
}

function* chainRows(
  after: Checkpoint,
  commands: readonly Accepted[],
  clerk: Clerk,
  lastEnding = END_OF_POSTING,
): Work<Row[]> {
  const chain = new Chain(clerk.sha256);
  const rows: Row[] = [];
  let { hash } = after;
  for (const [index, command] of commands.entries()) {
    const records = encode(command, clerk.stamp);
    const lastRow = records.at(-1)?.at(-1);
    const ending = index === commands.length - 1 ? lastEnding : END_OF_COMMAND;
    for (const record of records) {
      const salt = SALT_PREFIX + clerk.newSalt();
      for (const content of record) {
        const seq = after.rows + rows.length + 1;
        const row = { seq, end: content === lastRow ? ending : "", salt, hash: "", ...content };
        hash = row.hash = chain.hashOf(hash, row);
        rows.push(row);
      }
    }
    yield { label: "Sealing the entries", done: index + 1, total: commands.length };
  }
  return rows;
}

/** The commands of a posting that recorded something, and their rows. */
interface Chained {
  readonly ok: true;
  readonly recorded: readonly Accepted[];
  readonly rows: readonly Row[];
}

const endOf = ({ seq, hash }: Row): Checkpoint => ({ rows: seq, hash });

/** A signature is over the hashes, so it is decided after them. It is posted with its record or neither is. */
function* chainAndSign(tip: Tip, recorded: readonly Accepted[], clerk: Clerk): Work<Chained | Rejected> {
  const { key, stamp } = clerk;
  const last = recorded.at(-1);
  const act = key && last && actOf(last);
  const rows = yield* chainRows(tip.checkpoint, recorded, clerk, act ? END_OF_COMMAND : END_OF_POSTING);
  const lastRow = rows.at(-1);
  if (!act || !lastRow) return { ok: true, recorded, rows };
  const place = { after: checkpointText(endOf(lastRow)), ...stamp };
  const signed = decide(last.books, signCommand(act, place, key), stamp);
  if (!signed.ok) return signed;
  const signature = yield* chainRows(endOf(lastRow), [signed], clerk);
  return { ok: true, recorded: [...recorded, signed], rows: rows.concat(signature) };
}

function roomFor(commands: readonly Accepted[]): number {
  const isClosing = ({ records: [first] }: Accepted): boolean =>
    first !== undefined && "note" in first && CLOSING_COMMANDS.includes(first.note.kind);
  return commands.every(isClosing) ? ALL_ROWS : MOST_ROWS;
}

function* appendWith(
  judge: typeof decide,
  tip: Tip,
  commands: readonly unknown[],
  clerk: Clerk,
): Work<Appended | NotAppended> {
  const refuse = (...reasons: readonly Refusal[]): NotAppended => ({
    ok: false,
    refusals: reasons.map((reason) => ({ ...reason, command: commands.length - 1 })),
  });
  const { accepted, refusals } = yield* decideAll(tip.books, commands, clerk.stamp, judge);
  if (refusals.length > 0) return { ok: false, refusals };
  const decided = accepted.filter(({ records }) => records.length > 0);
  const unsigned = judge === decideAsRecorded ? [] : checkSigning(decided, clerk.key);
  if (unsigned.length > 0) return refuse(...unsigned);
  const chained = yield* chainAndSign(tip, decided, clerk);
  if (!chained.ok) return refuse(...chained.refusals);
  const { recorded, rows } = chained;
  const last = rows.at(-1);
  if (!last) return { ok: true, tip, rows, entries: [] };
  if (last.seq > roomFor(recorded)) {
    const message = `This would take the Journal past ${countOf(MOST_ROWS, "row")}, the most that a workbook holds. Close the year, and roll forward into a new workbook.`;
    return refuse({ code: "journal-full", message });
  }

  const read = yield* readBack(tip.books, rows, recorded);
  if (!read.ok) {
    const message = `Nothing was posted, because the Journal wouldn't hold ${read.what} exactly as it was given. This is a fault in Witness Books and not in your entry: please report it.`;
    return refuse({ code: "not-recordable", message });
  }
  const checkpoint = endOf(last);
  const { books } = read;
  const { records = [], key } = decided.at(-1) ?? {};
  const decision = { ok: true, books, records, key } as const;
  return { ok: true, tip: { books, checkpoint }, rows, entries: entriesOf(read.records), decision };
}

/** Turns commands into the rows that follow the tip: all of them, or none if any is refused. It writes nothing. */
export function append(tip: Tip, commands: readonly unknown[], clerk: Clerk): Work<Appended | NotAppended> {
  return appendWith(decideWithoutCautions, tip, commands, clerk);
}

/** The same for commands that were recorded before, which are judged as replay would judge them. */
export function appendAsRecorded(
  tip: Tip,
  commands: readonly unknown[],
  clerk: Clerk,
): Work<Appended | NotAppended> {
  return appendWith(decideAsRecorded, tip, commands, clerk);
}
