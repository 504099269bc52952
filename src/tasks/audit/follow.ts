import type { Carried, Rollover } from "../../books/rollover/model";
import { extendsNote } from "../../journal/books-note";
import { carriedRowCount } from "../../journal/carried";
import type { Checkpoint } from "../../journal/checkpoint";
import type { Fault } from "../../journal/problem";
import { longDay } from "../../values/day";
import type { Work } from "../../values/progress";
import { countOf } from "../../values/text";
import { notRolledFrom, verifyChain, type Chain, type NamedFile } from "./chain";
import type { NoteWitness } from "./signatures/evidence";
import {
  addedSince,
  compareWith,
  type Comparison,
  type Extension,
  type PackageMade,
  type Parting,
  type Replayed,
  type Witness,
} from "./witness";

/** A witness that is a workbook says where among the roll-forwards it stands. */
export interface Held extends Witness {
  readonly rollover?: Rollover;
  /** A retired workbook is also the way to what came before it. */
  readonly retired?: NamedFile;
}

/** A witness of a retired workbook has a comparison with that one, and a sequel for each workbook after it. */
export type Followed = Comparison & { readonly file?: string; readonly isSequel?: true };

/** One workbook of the chain. */
export interface Stage {
  readonly file: NamedFile;
  readonly audit: Replayed;
  readonly packages: readonly PackageMade[];
}

interface Outcome {
  readonly comparisons: readonly Followed[];
  /** In the latest workbook. */
  readonly parting?: Fault;
  /** In an earlier one. */
  readonly fault?: string;
  readonly missing?: Carried;
}

export interface Following {
  readonly chain: Chain;
  readonly comparisons: readonly Followed[];
  /** Where the latest workbook's Journal doesn't extend a witness. */
  readonly partings: readonly Fault[];
}

/** Of a witness that could be compared with no workbook. */
const UNCOMPARED: Outcome = { comparisons: [{ kind: "parts", seq: 1, isExact: false, extra: [] }] };

const IN_NO_WORKBOOK =
  "The checkpoint given matches neither this workbook nor those that it was rolled forward from. These are other books, an older copy, or their history was rewritten.";

function stageOf(file: NamedFile): Stage {
  const { tip, cover } = file;
  const rows = file.rows.map((row) => ({ row, at: row.seq + 1 }));
  return { file, audit: { tip, rows, snapshots: new Map() }, packages: cover ? [cover] : [] };
}

function has({ file }: Stage, { rows, hash }: Checkpoint): boolean {
  return file.rows[rows - 1]?.hash === hash;
}

/** The year end that a workbook starts from. The first one sorts before any. */
function startOf(rollover?: Rollover): string {
  return rollover?.carried?.through ?? "";
}

function faultOf({ kind, seq, isExact }: Parting, { rows }: Replayed, witness: Witness): Fault {
  const row = rows[seq - 1]?.at ?? rows.length + 2;
  if (kind === "shorter") {
    const message = `The Journal ends after ${countOf(rows.length, "row")}, but had ${countOf(witness.checkpoint.rows, "row")} when it was witnessed. This is an older copy, or rows were cut off. Ask for the latest workbook.`;
    return { row, message };
  }
  const message = isExact
    ? "From this row on, the Journal differs from the earlier workbook's. These are other books, or their history was rewritten. Compare the two from here."
    : "This row doesn't match the checkpoint given, so these are other books, or they were rewritten at or before this row. To find where, compare them with the workbook that the checkpoint came from.";
  return { row, message };
}

/** The rows that a roll-forward wrote only repeat the earlier workbook's, so they aren't counted as added. */
function* sequelOf({ file, audit }: Stage, first: Extension): Work<Followed> {
  const added = yield* addedSince(audit, carriedRowCount(file.rows), first);
  // What was delivered is the earlier workbook's figure, which this one's start may already differ from.
  const netIncome = added.netIncome &&
    first.netIncome && { ...added.netIncome, delivered: first.netIncome.delivered };
  return { ...added, netIncome, file: file.name, isSequel: true };
}

function* compareAt(own: Stage, later: readonly Stage[], witness: Witness): Work<Outcome> {
  const comparison = yield* compareWith(own.audit, witness, own.packages);
  const comparisons: Followed[] = [later.length > 0 ? { ...comparison, file: own.file.name } : comparison];
  if (comparison.kind === "extends") {
    for (const stage of later) comparisons.push(yield* sequelOf(stage, comparison));
    return { comparisons };
  }
  const parting = faultOf(comparison, own.audit, witness);
  if (later.length === 0) return { comparisons, parting };
  return { comparisons, fault: `${own.file.name}: Journal, row ${parting.row}: ${parting.message}` };
}

/** A workbook says which it should be a copy of. A checkpoint that none has may be of any, or of one before them. */
function placeOf(stages: readonly Stage[], { checkpoint, rollover }: Held): Stage | undefined {
  const holder = stages.find((stage) => has(stage, checkpoint));
  if (holder || (!rollover && stages.length > 1)) return holder;
  return stages.findLast(({ file }) => startOf(file.tip.books.rollover) <= startOf(rollover));
}

/** For a witness that belongs to none of the workbooks, of which this is the oldest. */
function beyond(oldest: NamedFile, { retired }: Held): Outcome {
  const { carried } = oldest.tip.books.rollover;
  if (!carried) return { ...UNCOMPARED, fault: IN_NO_WORKBOOK };
  const isRival = retired && (retired.tip.books.rollover.retiredAfter ?? "") >= carried.through;
  return { ...UNCOMPARED, ...(isRival ? { fault: notRolledFrom(oldest, [retired]) } : { missing: carried }) };
}

function* follow(earlier: readonly Stage[], latest: Stage, witness: Held): Work<Outcome> {
  const start = startOf(witness.rollover);
  if (start > startOf(latest.file.tip.books.rollover)) {
    const fault = `What you gave as the earlier file was rolled forward at ${longDay(start)}, so it is later than this one. Check that file instead, with this one as the earlier, or ask for the latest workbook.`;
    return { ...UNCOMPARED, fault };
  }
  const stages = [...earlier, latest];
  const own = placeOf(stages, witness);
  if (!own) return beyond((earlier[0] ?? latest).file, witness);
  return yield* compareAt(own, stages.slice(stages.indexOf(own) + 1), witness);
}

/** A retired workbook that leads to another witness would only list the same entries again. */
function toCompare(witnesses: readonly Held[], { files }: Chain): readonly Held[] {
  const isOnTheWay = ({ retired, packageTo }: Held): boolean =>
    !packageTo && files.some((file) => file === retired);
  const others = witnesses.filter((witness) => !isOnTheWay(witness));
  return others.length > 0 ? others : witnesses.filter(({ retired }) => retired === files[0]);
}

function withNotesOf(file: NamedFile, witnesses: readonly (Witness | NoteWitness)[]): NamedFile {
  const notes = witnesses.flatMap((witness) => ("note" in witness ? witness.note : []));
  return { ...file, givenNotes: notes.filter((note) => extendsNote(file, note)) };
}

/** Compares each witness with the workbook that it is of: the latest, or a retired one that was given too. */
export function* followWitnesses(
  latest: Stage,
  witnesses: readonly Held[],
  previous: readonly NamedFile[],
): Work<Following> {
  const offered = witnesses.flatMap(({ retired }) => retired ?? []);
  const chain = yield* verifyChain(latest.file, offered, previous);
  const earlier = chain.files.map(stageOf);
  const outcomes: Outcome[] = [];
  for (const witness of toCompare(witnesses, chain)) {
    const isCutOff = chain.faults.length > 0 && !has(latest, witness.checkpoint);
    outcomes.push(isCutOff ? UNCOMPARED : yield* follow(earlier, latest, witness));
  }
  return {
    chain: {
      ...chain,
      files: chain.files.map((file) => withNotesOf(file, witnesses)),
      faults: [...chain.faults, ...new Set(outcomes.flatMap(({ fault }) => fault ?? []))],
      missing: outcomes.find(({ missing }) => missing)?.missing,
    },
    comparisons: outcomes.flatMap(({ comparisons }) => comparisons),
    partings: outcomes.flatMap(({ parting }) => parting ?? []),
  };
}
