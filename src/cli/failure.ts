import { Refused } from "../books/refusal";

export const EXIT = { refused: 1, unusable: 2, newer: 3 } as const;

export const SEE_BANK_LINES = "To read a bank's file, use wb bank.";

/** Ends a command with an exit code, and lines for standard error. */
export class Failure extends Error {
  readonly lines: readonly string[];

  constructor(
    readonly exitCode: (typeof EXIT)[keyof typeof EXIT],
    lines: string | readonly string[],
  ) {
    super([lines].flat().join("\n"));
    this.lines = [lines].flat();
  }
}

/** What can't be read as a checkpoint, a seal, a proof or a key is wrong usage, not a verdict on the books. */
export function asUsage<Result>(read: () => Result, source?: string): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    throw new Failure(EXIT.unusable, source ? `${source}: ${error.message}` : error.message);
  }
}
