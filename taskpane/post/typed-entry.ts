import * as v from "valibot";
import {
  AmountReader,
  commonTags,
  givenLines,
  makeCommand,
  partsOfLine,
  readLines,
  tagsKey,
  toDecimal,
  withCurrentTags,
  type Books,
  type CommandNamed,
  type Day,
  type Dimensions,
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
  /** Undefined while it has those of the whole entry. */
  readonly dimensions?: Dimensions;
  readonly foreign?: TypedForeign;
  /** Kept from a foreign line that is being copied or corrected. */
  readonly split?: Line["split"];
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
  /** For every line that has none of its own. */
  readonly dimensions: Dimensions;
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
    dimensions: {},
    lines: [BLANK_LINE, BLANK_LINE],
  };
}

export function typedEntryOf(books: Books, entry: Entry): TypedEntry {
  const typed = (amount: Money): string => (amount === 0n ? "" : toDecimal(amount, books.company.digits));
  // A line that was split becomes a line for each part, but a foreign amount can't be cut without a rounding.
  const tagged = withCurrentTags(books, entry.lines).flatMap((line) =>
    line.foreign ? [line] : partsOfLine(line),
  );
  const dimensions = commonTags(tagged);
  const lines = tagged.map(({ debit, credit, foreign, ...rest }): TypedLine => {
    const line = tagsKey(rest) === tagsKey({ dimensions }) ? { ...rest, dimensions: undefined } : rest;
    if (!foreign) return { ...line, debit: typed(debit), credit: typed(credit) };
    return { ...line, debit: "", credit: "", foreign: { ...foreign, side: debit > 0n ? "debit" : "credit" } };
  });
  const { date, memo, ref = "", adjusting = false, opening = false } = entry;
  const { party = "", parties, method = "" } = dealingOf(books, entry);
  return { date, memo, ref, adjusting, opening, party, parties, method, dimensions: dimensions ?? {}, lines };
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
  dimensions,
  foreign,
  split,
}: TypedLine): CommandNamed<"post">["lines"][number] {
  if (!foreign)
    return { account, memo, project, dimensions, split, debit: filled(debit), credit: filled(credit) };
  const { side, ...converted } = foreign;
  return { account, memo, project, dimensions, split, side, foreign: converted };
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
    lines: lines
      .filter(isUsed)
      .map((line) => givenLine({ ...line, dimensions: line.dimensions ?? entry.dimensions })),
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
