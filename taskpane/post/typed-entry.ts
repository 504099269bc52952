import * as v from "valibot";
import {
  AmountReader,
  givenLines,
  makeCommand,
  readLines,
  toDecimal,
  type Books,
  type CommandNamed,
  type Day,
  type Entry,
  type Line,
  type Money,
  type PartyShare,
} from "../../src/api";
import { dealingOf } from "../../src/subjects/parties/api";

export interface TypedForeign {
  readonly side: "debit" | "credit";
  readonly amount: string;
  readonly currency: string;
  readonly rate: string;
}

export interface TypedLine {
  readonly account: string;
  readonly debit: string;
  readonly credit: string;
  /** Undefined while its field is hidden. */
  readonly memo?: string;
  readonly project?: string;
  readonly foreign?: TypedForeign;
}

/** An entry as it stands in the form. */
export interface TypedEntry {
  readonly date: string;
  readonly memo: string;
  readonly ref: string;
  readonly adjusting: boolean;
  readonly opening: boolean;
  readonly party: string;
  /** The shares of an entry that is being copied or corrected. Choosing a party replaces them. */
  readonly parties?: readonly PartyShare[];
  readonly method: string;
  readonly lines: readonly TypedLine[];
}

export const BLANK_LINE: TypedLine = { account: "", debit: "", credit: "" };

export function blankEntry(date: Day): TypedEntry {
  return {
    date,
    memo: "",
    ref: "",
    adjusting: false,
    opening: false,
    party: "",
    method: "",
    lines: [BLANK_LINE, BLANK_LINE],
  };
}

export function typedEntryOf(books: Books, entry: Entry): TypedEntry {
  const typed = (amount: Money): string => (amount === 0n ? "" : toDecimal(amount, books.company.digits));
  const lines = entry.lines.map(({ debit, credit, foreign, ...line }): TypedLine => {
    if (!foreign) return { ...line, debit: typed(debit), credit: typed(credit) };
    return { ...line, debit: "", credit: "", foreign: { ...foreign, side: debit > 0n ? "debit" : "credit" } };
  });
  const { date, memo, ref = "", adjusting = false, opening = false } = entry;
  const { party = "", parties, method = "" } = dealingOf(books, entry);
  return { date, memo, ref, adjusting, opening, party, parties, method, lines };
}

export function hasAmount({ debit, credit, foreign }: TypedLine): boolean {
  return foreign ? foreign.amount !== "" : debit !== "" || credit !== "";
}

export function isUsed(line: TypedLine): boolean {
  return line.account !== "" || Boolean(line.memo) || hasAmount(line);
}

/** A zero beside an amount is how a paper journal leaves a column empty. */
const filled = (amount: string): string | undefined => (amount === "" || amount === "0" ? undefined : amount);

function givenLine({
  account,
  debit,
  credit,
  memo,
  project,
  foreign,
}: TypedLine): CommandNamed<"post">["lines"][number] {
  if (!foreign) return { account, memo, project, debit: filled(debit), credit: filled(credit) };
  const { side, ...converted } = foreign;
  return { account, memo, project, side, foreign: converted };
}

export function postCommand(entry: TypedEntry): CommandNamed<"post"> {
  const { date, memo, ref, adjusting, opening, party, parties, method, lines } = entry;
  const dealing = { party: party || undefined, parties, method: method || undefined };
  return makeCommand({
    do: "post",
    date,
    memo,
    ref,
    adjusting,
    opening,
    ...dealing,
    lines: lines.filter(isUsed).map(givenLine),
  });
}

/** The line as the rules would book it. Undefined while its amount can't be read. */
export function bookedLine(books: Books, line: TypedLine): Line | undefined {
  const given = v.safeParse(givenLines, [givenLine(line)]);
  if (!given.success) return undefined;
  const amounts = new AmountReader(books);
  const [booked] = readLines(books, given.output, amounts);
  return amounts.refusals.length === 0 ? booked : undefined;
}

/** A refusal counts only the lines that were sent, where the form counts the empty ones too. */
export function fieldInForm(lines: readonly TypedLine[], field: string | undefined): string | undefined {
  const places = lines.flatMap((line, index) => (isUsed(line) ? [index] : []));
  return field?.replace(/^lines\.(\d+)/, (_, sent) => `lines.${places[Number(sent)]}`);
}
