import type { Command } from "commander";
import { resolve } from "node:path";
import { checkLink, follows } from "../tasks/rollover/chain";
import type { Journal } from "../tasks/rollover/history";
import { retired, rollForward, unfinishedWork } from "../tasks/rollover/roll-forward";
import { ownSheets } from "../sheets/own-sheets";
import { longDay } from "../values/day";
import { finish } from "../values/progress";
import { clerkFor, loadBooks, writeBooks } from "./books-file";
import { EXIT, Failure } from "./failure";
import { checkOutput } from "./files";
import { tell } from "./terminal";

const LEFT_BEHIND =
  "The version that rolled it forward didn't carry these payments by owners. Record them under 1099s, if you haven't yet:";

interface Options {
  readonly out: string;
  readonly retired?: string;
  readonly by?: string;
}

function rollOver(path: string, options: Options): void {
  checkOutput(options.out, [path]);
  if (options.retired !== undefined) checkOutput(options.retired, [path]);
  if (options.retired !== undefined && resolve(options.retired) === resolve(options.out)) {
    throw new Failure(EXIT.unusable, "--out and --retired name the same file. Give each its own name.");
  }
  const loaded = loadBooks(path);
  if (options.retired === undefined && !loaded.tip.books.rollover.retiredAfter) {
    const message = `The old books get a record that retires them, and wb never changes its inputs. Name a file for them with --retired.`;
    throw new Failure(EXIT.unusable, message);
  }
  const clerk = clerkFor(options.by);
  const old = finish(retired(loaded, clerk));
  const { tip, rows, through, toRedo } = finish(rollForward(old, clerk));
  if (options.retired !== undefined)
    writeBooks(options.retired, old.tip, ownSheets(old.tip, old.rows), old.rows.slice(loaded.rows.length));
  writeBooks(options.out, tip, ownSheets(tip, rows), []);
  tell([
    `The books go on in ${options.out}. Keep ${options.retired ?? path} for the days through ${longDay(through)}.`,
    ...(old === loaded ? [] : [`${path} itself isn't retired, so post nothing more to it.`]),
    ...(old === loaded ? [] : unfinishedWork(loaded.tip.books, through)).map(
      (sentence) => `${sentence} To do so, go back to ${path}, and then roll forward again.`,
    ),
    ...toRedo.map((sentence) => `To do again: ${sentence}`),
    ...loaded.leftBehind,
  ]);
}

export interface Chain {
  readonly ok: boolean;
  /** One for each link, or else what is wrong. */
  readonly lines: readonly string[];
}

/** Whether the earlier files, in any order, lead to this one. It fails for one whose Journal doesn't verify. */
export function verifyChain(path: string, previous: readonly string[]): Chain {
  const load = (name: string): Journal & { name: string } => ({ ...loadBooks(name), name });
  const left = new Set(previous.map(load));
  const lines: string[] = [];
  let later = load(path);
  while (left.size > 0) {
    const earlier = [...left].find((each) => follows(later, each));
    const { carried } = later.tip.books.rollover;
    if (!earlier || !carried) {
      const names = [...left].map(({ name }) => name).join(" or ");
      const advice = carried ? ` Look for the retired workbook with the checkpoint ${carried.from}.` : "";
      return { ok: false, lines: [`${later.name} wasn't rolled forward from ${names}.${advice}`] };
    }
    const { problems, sinceCorrected } = finish(checkLink(later, earlier));
    if (problems.length > 0) {
      return { ok: false, lines: [`${later.name} doesn't agree with ${earlier.name}.`, ...problems] };
    }
    lines.push(
      `${later.name} follows ${earlier.name}, and carries its figures from ${longDay(carried.through)}.`,
    );
    if (sinceCorrected.length > 0) lines.push(LEFT_BEHIND, ...sinceCorrected);
    left.delete(earlier);
    later = earlier;
  }
  if (later.tip.books.rollover.carried)
    lines.push(`${later.name} follows a workbook that wasn't given, and so wasn't checked.`);
  return { ok: true, lines };
}

export function registerRollover(program: Command): void {
  program
    .command("rollover")
    .description("Go on in a new, smaller workbook from the latest closed year end, and retire the old one")
    .argument("<books>", "the workbook (.xlsx)")
    .requiredOption("--out <file>", "where to write the new workbook (.xlsx)")
    .option("--retired <file>", "where to write the old books, with the record that retires them (.xlsx)")
    .option("--by <name>", "who is posting, for the Journal's By column")
    .action(rollOver);
}
