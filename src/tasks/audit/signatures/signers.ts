import { carriedRowCount } from "../../../journal/carried";
import type { Row } from "../../../journal/row";
import { partsOfKey, type VerifierKey } from "../../../subjects/signatures/rules/keys";
import { laterOf, type Day } from "../../../values/day";
import { groupsByKey } from "../../../values/lists";
import { isDatedBack } from "../delivered";
import type { SignedFile } from "./evidence";
import { signingsIn, type Signing } from "./signings";
import { standingOf, type Standing } from "./standing";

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
export interface Signer extends Standing {
  readonly key: VerifierKey;
  readonly name: string;
  readonly signings: readonly FiledSigning[];
  readonly after: Unvouched;
}

/** The rows that a roll-forward wrote only repeat the earlier workbook's. */
function ownRowsOf({ rows }: SignedFile): readonly Row[] {
  return rows.slice(carriedRowCount(rows));
}

/** A closing entry only moves a result that was there already. */
function oneRowOfEachEntry(rows: readonly Row[]): Row[] {
  const lines = rows.filter(({ entry, kind }) => entry !== "" && kind !== "closing");
  return [...new Map(lines.map((row) => [row.entry, row])).values()];
}

/** `later` has the rows of each file apart, since each numbers its entries afresh. */
function unvouched(later: readonly (readonly Row[])[], signings: readonly Signing[]): Unvouched {
  const through = signings.reduce((day, each) => laterOf(day, each.through ?? ""), "") || undefined;
  const rows = later.reduce((count, { length }) => count + length, 0);
  const entries = later.flatMap(oneRowOfEachEntry);
  const dates = entries.map(({ date }) => date).sort();
  const datedBack = entries.filter(({ date, kind }) => isDatedBack(date, kind, through)).length;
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
    return { key, name: partsOfKey(key).name, ...standingOf(key, files, accepted), signings, after };
  });
}
