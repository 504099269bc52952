import { carriedRowCount } from "../../../journal/carried";
import type { Row } from "../../../journal/row";
import { partsOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { areNamesakes } from "../../../subjects/signatures/rules/names";
import { laterOf, type Day } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import type { SignedFile } from "./evidence";
import { signingsIn, type Signing } from "./signings";

/** A workbook in a chain of roll-forwards. Only an earlier one has a name. */
export interface ChainFile extends SignedFile {
  readonly name?: string;
}

export interface FiledSigning extends Signing {
  readonly file?: string;
}

/** What was recorded after a key's last signature, and so is no part of what it vouches for. */
export interface Unvouched {
  readonly rows: number;
  readonly entries: number;
  /** The earliest and the latest of those entries' dates. */
  readonly first?: Day;
  readonly last?: Day;
  /** The latest day through which the key signed a period, and how many of the entries are dated by then. */
  readonly through?: Day;
  readonly datedBack: number;
}

/** A key that has signed, as one reader should see it. */
export interface Signer {
  readonly key: VerifierKey;
  readonly name: string;
  /** A "namesake" isn't accepted, and has the name of a key that is. */
  readonly standing: "accepted" | "unknown" | "namesake";
  readonly signings: readonly FiledSigning[];
  readonly after: Unvouched;
}

function standingOf(key: VerifierKey, accepted: readonly VerifierKey[]): Signer["standing"] {
  if (accepted.includes(key)) return "accepted";
  return accepted.some((known) => areNamesakes(key, known)) ? "namesake" : "unknown";
}

/** The rows that a roll-forward wrote only repeat the earlier workbook's. */
function ownRowsOf({ rows }: SignedFile): readonly Row[] {
  return rows.slice(carriedRowCount(rows));
}

function oneRowOfEachEntry(rows: readonly Row[]): Row[] {
  const lines = rows.filter(({ entry }) => entry !== "");
  return [...new Map(lines.map((row) => [row.entry, row])).values()];
}

/** `later` has the rows of each file apart, since each numbers its entries afresh. */
function unvouched(later: readonly (readonly Row[])[], signings: readonly Signing[]): Unvouched {
  const through = signings.reduce((day, each) => laterOf(day, each.through ?? ""), "") || undefined;
  const rows = later.reduce((count, { length }) => count + length, 0);
  const entries = later.flatMap(oneRowOfEachEntry);
  const dates = entries.map(({ date }) => date).sort();
  // A closing entry is always dated in its period, and changes no statement.
  const datedBack = entries.filter(({ date, kind }) => date <= (through ?? "") && kind !== "closing").length;
  return { rows, entries: dates.length, first: dates[0], last: dates.at(-1), through, datedBack };
}

/** Who signed what, in a workbook and those that it was rolled forward from. The oldest file comes first. */
export function signersOf(files: readonly ChainFile[], accepted: readonly VerifierKey[]): Signer[] {
  const found = files.flatMap((file, index) =>
    signingsIn(file, accepted).map((signing) => ({ index, signing: { ...signing, file: file.name } })),
  );
  return [...groupsByKey(found, ({ signing }) => signing.key)].map(([key, own]) => {
    const signings = own.map(({ signing }) => signing);
    const [lastFile, vouched] = [own.at(-1)?.index ?? 0, signings.at(-1)?.rows];
    const later = files
      .slice(lastFile)
      .map((file, index) => (index === 0 ? file.rows.slice(vouched) : ownRowsOf(file)));
    const after = unvouched(later, signings);
    return { key, name: partsOfKey(key).name, standing: standingOf(key, accepted), signings, after };
  });
}
