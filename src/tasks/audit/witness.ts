import { moneyOf, type Books } from "../../books/books";
import { fiscalYearStart } from "../../books/company/model";
import { kindOf, type Entry } from "../../books/entries/model";
import { ifHeld } from "../../books/rollover/cut-over";
import type { Restatement } from "../../books/trail/model";
import type { Verified } from "../../journal/audit";
import type { Checkpoint } from "../../journal/checkpoint";
import { entriesToRedact } from "../../journal/redaction";
import { replay } from "../../journal/replay";
import { CONTINUED, type Row } from "../../journal/row";
import { profitAndLoss } from "../../reports/profit-and-loss";
import { changesBetween, restatementsAmong } from "../../reports/restatements/find";
import { compareDays, laterOf, type Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { deliveredBy, isDatedBack, type Delivered } from "./delivered";

/** What someone kept from earlier: a checkpoint, and perhaps the whole Journal that it pins. */
export interface Witness {
  readonly checkpoint: Checkpoint;
  readonly rows?: readonly Row[];
  /** The last day of the package that it came with, if that is known. */
  readonly packageTo?: Day;
}

/** Of the fiscal year, as far as the last day that was delivered. The amounts are as a reader sees them. */
export interface NetIncome {
  readonly from: Day;
  readonly to: Day;
  readonly delivered: string;
  readonly now: string;
}

/** These books hold all that was witnessed, unchanged. */
export interface Extension extends Partial<Delivered> {
  readonly kind: "extends";
  /** Entries added since, but dated into the period that was delivered. */
  readonly backdated: readonly Entry[];
  /** The closing entries added since, of days in that period. */
  readonly closing: readonly Entry[];
  readonly later: readonly Entry[];
  readonly netIncome?: NetIncome;
  /** The changes since that altered its figures without an entry in it, whether or not it was locked. */
  readonly restated: readonly Restatement[];
  /** The sentences of the other records added since. */
  readonly records: readonly string[];
}

export interface Parting {
  /** "shorter" books agree with the witness as far as they go. */
  readonly kind: "parts" | "shorter";
  /** Where they part or, with a checkpoint alone, the row at or before which they do. */
  readonly seq: number;
  readonly isExact: boolean;
  /** The rows of the other copy's entries that these books lack. */
  readonly extra: readonly Row[];
}

export type Comparison = Extension | Parting;

/** A package in the workbook that is being verified. */
export interface PackageMade {
  readonly checkpoint: Checkpoint;
  readonly to: Day;
}

export type Replayed = Pick<Verified, "tip" | "rows" | "snapshots">;

/** The books after that many rows, which the audit has at hand if it was asked to keep them. */
function* booksAt({ rows, snapshots }: Replayed, count: number): Work<Books> {
  const kept = snapshots.get(count);
  if (kept) return kept;
  const redacted = entriesToRedact(rows.map(({ row }) => row));
  const replayed = yield* replay(rows.slice(0, count), { redacted });
  if ("fault" in replayed) throw new Error(replayed.fault.message);
  return replayed.books;
}

function* deliveredWith(
  audit: Replayed,
  { checkpoint, packageTo }: Witness,
  packages: readonly PackageMade[],
): Work<Delivered | undefined> {
  if (packageTo) return { through: packageTo, basis: "package", sureThrough: packageTo };
  const then = yield* booksAt(audit, checkpoint.rows);
  const days = audit.rows.slice(0, checkpoint.rows).map(({ row }) => row.recorded.slice(0, 10));
  const covers = packages.filter((made) => made.checkpoint.hash === checkpoint.hash).map(({ to }) => to);
  return deliveredBy({ then, recorded: days.reduce(laterOf), covers });
}

/** Undefined when the days are in an earlier workbook. */
function netIncomeOf(then: Books, books: Books, to: Day): NetIncome | undefined {
  const from = fiscalYearStart(books.company, to);
  const [delivered, now] = [then, books].map(
    (version) => ifHeld(() => profitAndLoss.build(version, { from, to }).figures.get("netIncome")).answer,
  );
  if (typeof delivered !== "bigint" || typeof now !== "bigint") return undefined;
  return { from, to, delivered: moneyOf(books, delivered), now: moneyOf(books, now) };
}

/** What the books have gained since their first so many rows, measured from the period that was delivered. */
export function* addedSince(
  audit: Replayed,
  rows: number,
  delivered: Partial<Delivered> | undefined,
): Work<Extension> {
  const { books } = audit.tip;
  const then = yield* booksAt(audit, rows);
  const through = delivered?.through;

  const isBackdated = (entry: Entry): boolean => isDatedBack(entry.date, kindOf(entry), through);
  const isLater = ({ date }: Entry): boolean => date > (through ?? "");
  const entries = books.entries
    .skip(then.entries.size)
    .toArray()
    .sort((a, b) => compareDays(a.date, b.date));
  // A change that posted into the period is listed by its entries.
  const withoutEntry = changesBetween(then, books).filter(
    ({ before, after }) => !after.entries.skip(before.entries.size).some(isBackdated),
  );
  const added = audit.rows.slice(rows).map(({ row }) => row);
  return {
    kind: "extends",
    through,
    basis: delivered?.basis,
    sureThrough: delivered?.sureThrough,
    backdated: entries.filter(isBackdated),
    closing: entries.filter((entry) => !isBackdated(entry) && !isLater(entry)),
    later: entries.filter(isLater),
    netIncome: through ? netIncomeOf(then, books, through) : undefined,
    restated: yield* restatementsAmong(books, withoutEntry, () => through),
    records: added.filter(({ entry, kind }) => entry === "" && kind !== CONTINUED).map(({ memo }) => memo),
  };
}

/** Each entry's rows, with what the entry says as text, whatever its number. */
function entriesIn(rows: readonly Row[]): { content: string; lines: Row[] }[] {
  const byNumber = new Map<number, Row[]>();
  for (const row of rows) {
    if (row.entry !== "") byNumber.set(row.entry, [...(byNumber.get(row.entry) ?? []), row]);
  }
  const contentOf = ({ date, account, debit, credit, memo }: Row): unknown => [
    date,
    account,
    debit,
    credit,
    memo,
  ];
  return [...byNumber.values()].map((lines) => ({ content: JSON.stringify(lines.map(contentOf)), lines }));
}

function lackedBy(ours: readonly Row[], theirs: readonly Row[]): Row[] {
  const held = new Map<string, number>();
  for (const { content } of entriesIn(ours)) held.set(content, (held.get(content) ?? 0) + 1);
  return entriesIn(theirs).flatMap(({ content, lines }) => {
    const count = held.get(content) ?? 0;
    held.set(content, count - 1);
    return count > 0 ? [] : lines;
  });
}

/** A bare checkpoint takes its period from a package of the same checkpoint, so that the two tell one story. */
export function withKnownPeriods<Kind extends Witness>(witnesses: readonly Kind[]): Kind[] {
  return witnesses.map((witness) => {
    const { hash } = witness.checkpoint;
    const dated = witnesses.find(({ checkpoint, packageTo }) => packageTo && checkpoint.hash === hash);
    return { ...witness, packageTo: witness.packageTo ?? dated?.packageTo };
  });
}

/** A rewrite of the whole Journal passes every check within the workbook. Only a witness can show it. */
export function* compareWith(
  audit: Replayed,
  witness: Witness,
  packages: readonly PackageMade[] = [],
): Work<Comparison> {
  const rows = audit.rows.map(({ row }) => row);
  const { checkpoint, rows: theirs = [] } = witness;
  if (rows[checkpoint.rows - 1]?.hash === checkpoint.hash) {
    return yield* addedSince(audit, checkpoint.rows, yield* deliveredWith(audit, witness, packages));
  }
  const firstUnlike = theirs.findIndex(({ hash }, index) => rows[index]?.hash !== hash);
  const shared = firstUnlike < 0 ? Math.min(rows.length, checkpoint.rows - 1) : firstUnlike;
  // An entry is compared whole, even when the copies part on its second line.
  const start = rows.findLastIndex(({ end }, index) => index < shared && end !== "") + 1;
  return {
    kind: shared === rows.length ? "shorter" : "parts",
    seq: shared + 1,
    isExact: firstUnlike >= 0,
    extra: lackedBy(rows.slice(start), theirs.slice(start)),
  };
}
