import { readFileSync, statSync } from "node:fs";
import { dirname, extname } from "node:path";
import { MOST_FILE_BYTES, tooLargeToRead } from "../values/file";
import { isLowMemory } from "../values/memory";
import { EXIT, Failure } from "./failure";
import { attempt } from "./system-errors";

/**
 * Endings by which a program would open a workbook as something else. Others mislead none: .dat says nothing
 * of a format, and a workbook is a zip file.
 */
const FORMAT_ENDING =
  /^\.(xl[st][xmb]?|ods|numbers|[ct]sv|txt|md|jsonl?|xml|html?|pdf|docx?|iif|h?ledger|journal|beancount|ofx|qfx|qif|qb[obw])$/;

export function readBytes(path: string): Uint8Array {
  return attempt(`read ${path}`, () => {
    if (statSync(path).size <= MOST_FILE_BYTES) return readFileSync(path);
    throw new Failure(EXIT.unusable, tooLargeToRead(path).message);
  });
}

/** UTF-8, without its byte-order mark. */
export function readText(path: string): string {
  const bytes = readBytes(path);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    if (isLowMemory(error)) throw error;
    throw new Failure(EXIT.unusable, `${path} isn't UTF-8 text. Save it as UTF-8, and try again.`);
  }
}

/** The same for every name and link that leads to one file. */
function identityOf(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev}:${stats.ino}`;
}

export function checkNotInput(out: string, inputs: readonly (string | undefined)[]): void {
  const target = attempt(`write ${out}`, () => statSync(dirname(out)) && identityOf(out));
  const isTarget = (input?: string): boolean =>
    input !== undefined && attempt(`read ${input}`, () => identityOf(input)) === target;
  if (target !== undefined && inputs.some(isTarget)) {
    throw new Failure(
      EXIT.unusable,
      `${out} is also an input, and wb never changes its inputs. Give --out another name.`,
    );
  }
}

/**
 * Call it before any work, so that a command never writes over what it reads, or under a name that promises
 * another format. `endings` are those of what it can write.
 */
export function checkOutput(
  out: string,
  inputs: readonly (string | undefined)[],
  endings: readonly string[] = [".xlsx"],
): void {
  checkNotInput(out, inputs);
  const ending = extname(out).toLowerCase();
  if (FORMAT_ENDING.test(ending) && !endings.includes(ending)) {
    throw new Failure(
      EXIT.unusable,
      `${out} would hold a workbook, not a ${ending} file. End the name in ${endings.join(" or ")}. For CSV, IIF or Ledger text, use wb export.`,
    );
  }
}
