import { scale } from "../../kernel/rounding";
import { makeCommand } from "../../subjects/make-command";
import type { Command, CommandNamed } from "../../subjects/registry";
import { dayOf, MONTH_NAMES, type Day } from "../../values/day";
import { toDecimal, type Money } from "../../values/money";

type Post = CommandNamed<"post">;
export type GivenLine = Post["lines"][number];

/** A command, and the day on which the bookkeeper gave it. */
export interface Dated {
  readonly day: Day;
  readonly command: Command;
}

export function givenOn(day: Day, commands: readonly Command[]): Dated[] {
  return commands.map((command) => ({ day, command }));
}

export const CHECKING = "1010";
export const CARD = "2100";

export const MONTHS = MONTH_NAMES.map((_, index) => index + 1);

/** How busy each month is, in percent of an ordinary one. */
const SEASON = [45n, 55n, 90n, 135n, 160n, 150n, 120n, 110n, 125n, 105n, 70n, 50n];

export const on = (month: number, day: number): Day => dayOf(2025, month, day);
export const nameOf = (month: number): string => MONTH_NAMES[month - 1] ?? "";

export function inSeason(usual: Money, month: number): Money {
  return scale(usual, SEASON[month - 1] ?? 100n, 100n);
}

/** Up to 15% more or less, by a rule that looks irregular and is the same on every run. */
export function roughly(usual: Money, month: number): Money {
  const swing = (usual + BigInt(month * month) * 7_919n) % 301n;
  return scale(usual, 850n + swing, 1_000n);
}

export const debit = (account: string, cents: Money): GivenLine => ({ account, debit: toDecimal(cents, 2) });
export const credit = (account: string, cents: Money): GivenLine => ({
  account,
  credit: toDecimal(cents, 2),
});

export function post(day: Day, memo: string, lines: readonly GivenLine[], more?: Partial<Post>): Dated {
  return { day, command: makeCommand({ do: "post", date: day, memo, lines, ...more }) };
}

/** The lines of an entry that debits one account and credits another. */
export function pair(debited: string, credited: string, cents: Money): GivenLine[] {
  return [debit(debited, cents), credit(credited, cents)];
}
