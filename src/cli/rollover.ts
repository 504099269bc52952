import type { Command } from "commander";
import { resolve } from "node:path";
import { makeCommand } from "../subjects/make-command";
import { preview } from "../subjects/preview";
import { retired, rollForward } from "../tasks/rollover/roll-forward";
import { ownSheets } from "../sheets/own-sheets";
import { longDay } from "../values/day";
import { finish } from "../values/progress";
import { clerkFor, loadBooks, writeBooks } from "./books-file";
import { EXIT, Failure } from "./failure";
import { checkOutput } from "./files";
import { tell, tellCautions } from "./terminal";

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
    writeBooks(
      options.retired,
      old.tip,
      ownSheets(old.tip, old.rows),
      old.rows.slice(loaded.rows.length),
      loaded.addIns,
    );
  writeBooks(options.out, tip, ownSheets(tip, rows), [], loaded.addIns);
  tell([
    `The books go on in ${options.out}. Keep ${options.retired ?? path} for the days through ${longDay(through)}.`,
    ...(old === loaded ? [] : [`${path} itself isn't retired, so post nothing more to it.`]),
    ...toRedo.map((sentence) => `To do again: ${sentence}`),
    ...loaded.leftBehind,
  ]);
  const wayBack = `To do so, go back to ${path}, and then roll forward again.`;
  const { cautions } = preview(loaded.tip.books, [makeCommand({ do: "retire" })]);
  tellCautions(cautions.map(({ code, message }) => ({ code, message: `${message} ${wayBack}` })));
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
