import { indexInSteps } from "../src/books/ledger/ledger";
import type { Delivery } from "../src/tasks/audit/delivery";
import { holdsOnlyStatements } from "../src/tasks/audit/pack";
import { checkProof, type ProofVerdict } from "../src/tasks/audit/proof";
import { noteWitness } from "../src/tasks/audit/signatures/evidence";
import { checkpointWitness, verdictOn, workbookWitness, type Verdict } from "../src/tasks/audit/verdict";
import type { Witness } from "../src/tasks/audit/witness";
import { bytesOf } from "../src/values/file";
import { finishInSlices, type OnProgress } from "../src/values/progress";
import { openBooks } from "./files";

/** What the form holds. */
export interface Given {
  readonly file: File;
  /** A monthly pack, to check against the books in `file`. */
  readonly pack?: File;
  /** A checkpoint or a seal, or empty. */
  readonly typed: string;
  /** Packages and workbooks, of which some may have been retired by a roll-forward. */
  readonly earlier: readonly File[];
  readonly note?: File;
}

export interface CheckedBooks {
  readonly fileName: string;
  readonly delivery: Delivery;
  readonly verdict: Verdict;
}

/** A `File` never changes, so what was read of one serves for as long as it stays chosen. */
const deliveries = new WeakMap<File, Delivery>();
const earlierWitnesses = new WeakMap<File, Witness>();

async function kept<Value>(
  store: WeakMap<File, Value>,
  file: File,
  read: (file: File) => Promise<Value>,
): Promise<Value> {
  const value = store.get(file) ?? (await read(file));
  store.set(file, value);
  return value;
}

async function witnessesOf({ typed, earlier, note }: Given, onProgress: OnProgress): Promise<Witness[]> {
  const witnesses = typed === "" ? [] : [checkpointWitness(typed)];
  if (note) witnesses.push(noteWitness(new TextDecoder().decode(await bytesOf(note))));
  const witnessIn = async (file: File): Promise<Witness> =>
    finishInSlices(workbookWitness(await openBooks(file)), onProgress);
  for (const file of earlier) witnesses.push(await kept(earlierWitnesses, file, witnessIn));
  return witnesses;
}

export async function checkBalance({ file, typed }: Given): Promise<ProofVerdict> {
  return checkProof(new TextDecoder().decode(await bytesOf(file)), typed);
}

/** False for a file that can't be read, since checking it will say why. */
export function isPack(file: File): Promise<boolean> {
  return kept(deliveries, file, openBooks).then(holdsOnlyStatements, () => false);
}

export async function checkBooks(given: Given, onProgress: OnProgress): Promise<CheckedBooks> {
  const witnesses = await witnessesOf(given, onProgress);
  const delivery = await kept(deliveries, given.file, openBooks);
  const pack = given.pack && (await kept(deliveries, given.pack, openBooks));
  const verdict = await finishInSlices(verdictOn({ ...delivery, pack }, witnesses), onProgress);
  if (verdict.tip) await finishInSlices(indexInSteps(verdict.tip.books), onProgress);
  const fileName = given.pack ? `${given.pack.name}, against ${given.file.name}` : given.file.name;
  return { fileName, delivery, verdict };
}
