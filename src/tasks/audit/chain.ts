import type { SignedFile } from "./signatures/evidence";
import { checkLink, follows } from "../rollover/chain";
import { longDay } from "../../values/day";
import type { Work } from "../../values/progress";

const LEFT_BEHIND =
  "The version that rolled it forward didn't carry these payments by owners. Record them under 1099s, if you haven't yet:";

export interface NamedFile extends SignedFile {
  readonly name: string;
}

export interface Chain {
  readonly ok: boolean;
  /** One for each link, or else what is wrong. */
  readonly lines: readonly string[];
  /** The earlier files, the oldest first. None when the chain is broken. */
  readonly files: readonly NamedFile[];
}

export const brokenChain = (...lines: string[]): Chain => ({ ok: false, lines, files: [] });

/** Whether the earlier files, in any order, lead to the latest. */
export function* verifyChain(latest: NamedFile, previous: readonly NamedFile[]): Work<Chain> {
  const left = new Set(previous);
  const files: NamedFile[] = [];
  const lines: string[] = [];
  let later = latest;
  while (left.size > 0) {
    const earlier = [...left].find((each) => follows(later, each));
    const { carried } = later.tip.books.rollover;
    if (!earlier || !carried) {
      const names = [...left].map(({ name }) => name).join(" or ");
      const advice = carried ? ` Look for the retired workbook with the checkpoint ${carried.from}.` : "";
      return brokenChain(`${later.name} wasn't rolled forward from ${names}.${advice}`);
    }
    const { problems, sinceCorrected } = yield* checkLink(later, earlier);
    if (problems.length > 0) {
      return brokenChain(`${later.name} doesn't agree with ${earlier.name}.`, ...problems);
    }
    lines.push(
      `${later.name} follows ${earlier.name}, and carries its figures from ${longDay(carried.through)}.`,
    );
    if (sinceCorrected.length > 0) lines.push(LEFT_BEHIND, ...sinceCorrected);
    left.delete(earlier);
    files.unshift(earlier);
    later = earlier;
  }
  if (later.tip.books.rollover.carried)
    lines.push(`${later.name} follows a workbook that wasn't given, and so wasn't checked.`);
  return { ok: true, lines, files };
}
