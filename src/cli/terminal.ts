import { writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { briefly, type Caution } from "../books/caution";
import { countOf, printable, UNPRINTABLE } from "../values/text";
import { attempt, codeOf, couldNot } from "./system-errors";

const PRINTING = "write all of the output";
const MOST_CAUTIONS_OF_A_KIND = 20;

function asLines(lines: string | readonly string[]): string {
  return [lines]
    .flat()
    .map((line) => `${printable(line)}\n`)
    .join("");
}

/** Call it once, before anything is printed. */
export function watchOutput(): void {
  process.stdout.on("error", (error: Error) => {
    // A reader such as `head` may stop listening. That is no error.
    if (codeOf(error) === "EPIPE") return;
    const { lines, exitCode } = couldNot(PRINTING, error);
    tell(lines);
    process.exitCode = exitCode;
  });
  // There is nowhere left to report it, and the exit code still tells how the command went.
  process.stderr.on("error", () => {});
}

/** Node's stream delivers everything to a pipe or a terminal. To a file it writes once, and drops what didn't fit. */
export function printExactly(text: string): void {
  const { fd } = process.stdout;
  if (process.stdout instanceof Socket) process.stdout.write(text);
  else attempt(PRINTING, () => writeFileSync(fd, text));
}

/** What was asked for, on standard output. */
export function print(lines: string | readonly string[]): void {
  printExactly(asLines(lines));
}

/** Notices and errors, on standard error, so that they never mix with what a program reads. */
export function tell(lines: string | readonly string[]): void {
  process.stderr.write(asLines(lines));
}

/** They change neither the exit code nor standard output. */
export function tellCautions(cautions: readonly Caution[]): void {
  tell(briefly(cautions, MOST_CAUTIONS_OF_A_KIND).map(({ message }) => `Caution: ${message}`));
}

/** One line of JSON. What a terminal shouldn't see is escaped, so the value loses nothing. */
export function printJson(value: unknown): void {
  const escaped = (character: string): string =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  print(JSON.stringify(value).replace(UNPRINTABLE, escaped));
}

/** The start of a long list, with a line that counts the rest and may say where to find them. */
export function firstOf(lines: readonly string[], most: number, noun: string, advice = ""): string[] {
  const rest = `And ${countOf(lines.length - most, `more ${noun}`)}. ${advice}`.trimEnd();
  return lines.length > most ? [...lines.slice(0, most), rest] : [...lines];
}
