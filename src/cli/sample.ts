import type { Command } from "commander";
import { appendSample } from "../tasks/sample";
import { finish } from "../values/progress";
import { clerkFor, loadBooks, saveBooks } from "./books-file";
import { EXIT, Failure } from "./failure";
import { checkOutput } from "./files";

function sample({ out, by }: { out: string; by?: string }): void {
  checkOutput(out, []);
  const start = loadBooks(undefined);
  const appended = finish(appendSample(start.tip, clerkFor(by)));
  if (!appended.ok)
    throw new Failure(
      EXIT.refused,
      appended.refusals.map(({ message }) => message),
    );
  saveBooks(out, start, appended);
}

export function registerSample(program: Command): void {
  program
    .command("sample")
    .description("Write the books of a fictional company, to try things on")
    .requiredOption("--out <file>", "where to write the books (.xlsx)")
    .option("--by <name>", "who is posting, for the Journal's By column")
    .action(sample);
}
