import type { Carried } from "../../books/rollover/model";
import { describeProblem } from "../../journal/problem";
import { longDay, type Day } from "../../values/day";
import type { Work } from "../../values/progress";
import { checkLink, follows, restatementsLeftBehind, type Link } from "../rollover/chain";
import type { SignedFile } from "./signatures/evidence";

/** A workbook with a sound Journal. Its problems are all that verifying it by itself found. */
export interface NamedFile extends SignedFile {
  readonly name: string;
}

/** A roll-forward that was checked against the workbook that it retired. */
export interface NamedLink extends Link {
  readonly later: string;
  readonly earlier: string;
  readonly through: Day;
  /** Those of the earlier workbook that the later doesn't disclose. */
  readonly restatements: readonly string[];
}

/** The way back from a workbook, through those that were retired for it, as far as they were given. */
export interface Chain {
  /** The retired workbooks, the oldest first. */
  readonly files: readonly NamedFile[];
  /** The latest first. */
  readonly links: readonly NamedLink[];
  /** What is wrong with an earlier workbook, or with a roll-forward from it. */
  readonly faults: readonly string[];
  /** The roll-forward at which a witness lost the way, for want of the workbook that it retired. */
  readonly missing?: Carried;
}

export const NO_CHAIN: Chain = { files: [], links: [], faults: [] };

export function notRolledFrom({ name, tip }: NamedFile, others: readonly NamedFile[]): string {
  const { carried } = tip.books.rollover;
  const advice = carried ? ` Look for the retired workbook with the checkpoint ${carried.from}.` : "";
  return `${name} wasn't rolled forward from ${others.map((other) => other.name).join(" or ")}.${advice}`;
}

/** Of several copies of the workbook, one that verifies, and then the one that has the most. */
function retiredFor(later: NamedFile, given: readonly NamedFile[]): NamedFile | undefined {
  return given
    .filter((each) => follows(later, each))
    .sort((a, b) => a.problems.length - b.problems.length || b.rows.length - a.rows.length)[0];
}

function* walk(later: NamedFile, given: readonly NamedFile[]): Work<Chain> {
  const earlier = retiredFor(later, given);
  const through = later.tip.books.rollover.carried?.through;
  if (!earlier || !through) return NO_CHAIN;
  const checked = yield* checkLink(later, earlier);
  if (checked.problems.length > 0) {
    const fault = `${later.name} doesn't agree with ${earlier.name} about the roll-forward at ${longDay(through)}.`;
    return { ...NO_CHAIN, faults: [fault, ...checked.problems] };
  }
  const rest = yield* walk(earlier, given);
  if (rest.faults.length > 0) return rest;
  const restatements = yield* restatementsLeftBehind(later, earlier);
  const link = { ...checked, later: later.name, earlier: earlier.name, through, restatements };
  return { files: [...rest.files, earlier], links: [link, ...rest.links], faults: [] };
}

/**
 * Follows the latest workbook back through the others, in any order. Those that are `required` must all be on the
 * way. A chain with a fault has no files, so nothing is taken on their word.
 */
export function* verifyChain(
  latest: NamedFile,
  offered: readonly NamedFile[],
  required: readonly NamedFile[],
): Work<Chain> {
  const chain = yield* walk(latest, [...required, ...offered]);
  const unsound = [...required, ...chain.files].find(({ problems }) => problems.length > 0);
  if (unsound) {
    const faults = unsound.problems.map((problem) => `${unsound.name}: ${describeProblem(problem)}`);
    return { ...NO_CHAIN, faults: [`${unsound.name} doesn't verify.`, ...faults] };
  }
  const laterOnes = [...chain.files, latest];
  const strays = required.filter((file) => !laterOnes.some((later) => follows(later, file)));
  if (chain.faults.length > 0 || strays.length === 0) return chain;
  return { ...NO_CHAIN, faults: [notRolledFrom(chain.files[0] ?? latest, strays)] };
}
