import type { Tags } from "../../books/dimensions/model";
import type { Dealing } from "../../books/entries/dealing";
import { convert } from "../../books/entries/post";
import type { SourceMark } from "../../subjects/imports/rules/model";
import { makeCommand } from "../../subjects/make-command";
import type { Command, CommandNamed } from "../../subjects/registry";
import { formatMoney, plainDecimal, toMoney } from "../../values/money";
import { cleanText } from "../../values/text";
import { hasPrintedTin, maskTins } from "../../values/tin";
import type { Place, SourceEntry, SourceLine } from "../../interchange/source";
import type { Remarks } from "./doubts";
import { asName, markOf, withoutNineDigits } from "./marks";
import type { TagReader } from "./tags";

/** Its account is a code, and its tags are in the books' words. */
export interface PlannedLine extends Omit<SourceLine, "tags">, Tags {}

/** An entry as it will be posted. None of its lines is zero. */
export interface PlannedEntry extends Omit<SourceEntry, "name" | "id" | "type"> {
  /** The payee and the memo together, by which it is known again. */
  readonly memo: string;
  /** The memo that is posted: the source's own or, failing one, the name. */
  readonly ownMemo: string;
  readonly lines: readonly PlannedLine[];
  /** Whom it was with. It is worked out only for an entry that is posted. */
  readonly dealing?: Dealing;
  readonly mark: SourceMark;
  /** The number of the entry in the books that this one repeats, in which case it is not posted. */
  readonly repeats?: number;
  /** That of the entry which holds it in another form and stays, in which case it is not posted either. */
  readonly differsFrom?: number;
  /** That of the entry which is reversed to make way for it. */
  readonly replaces?: number;
  /** The reclassifications that it takes over from that entry, each of a line by its place from 0. */
  readonly moves?: readonly { readonly index: number; readonly to: string }[];
}

export function isNew({ repeats, differsFrom, lines }: PlannedEntry): boolean {
  return repeats === undefined && differsFrom === undefined && lines.length > 0;
}

/** A fraction of a cent is shown as the source has it. */
export function shownAmount(decimal: string, digits: number): string {
  const amount = toMoney(decimal, digits);
  return amount === undefined ? decimal : formatMoney(amount, digits);
}

export function withName(name: string, memo: string): string {
  const parts = memo.includes(name) ? [memo] : [name, memo];
  return cleanText(parts.filter(Boolean).join(" – ")).trim();
}

/** One notice for the entries that are all zero, and one for the zero lines of others, each at the first. */
export function noteZeros(entries: readonly SourceEntry[], remarks: Remarks): void {
  const isZero = ({ amount }: SourceLine): boolean => plainDecimal(amount) === "0";
  const note = (what: string, [first, ...more]: readonly { place: Place }[]): void => {
    const others = more.length > 0 ? ` The same goes for ${more.length.toLocaleString("en-US")} more.` : "";
    if (first) remarks.note("notice", `${what}, so it is skipped.${others}`, first.place);
  };
  const voids = entries.filter(({ lines }) => lines.every(isZero));
  const zeroLines = entries.flatMap(({ lines }) => (lines.every(isZero) ? [] : lines.filter(isZero)));
  note("This entry's amounts are all zero", voids);
  note("This line is zero", zeroLines);
}

/** One whose amounts are all zero has no lines. It may be a void of an entry that the books hold. */
export function planEntry(
  entry: SourceEntry,
  codeOf: (spelling: string) => string,
  tags: TagReader,
  remarks: Remarks,
): PlannedEntry {
  const all = entry.lines.map((line) => ({
    ...line,
    ...(line.tags && tags.read(line)),
    account: codeOf(line.account),
    amount: plainDecimal(line.amount),
    memo: line.memo && maskTins(cleanText(line.memo)),
  }));
  const lines = all.filter(({ amount }) => amount !== "0");
  const { date, opening, isTrialBalance, place } = entry;
  const [memo, ref] = [withName(entry.name ?? "", entry.memo), cleanText(entry.ref ?? "").trim()];
  if ([memo, ref, ...entry.lines.map((line) => cleanText(line.memo ?? ""))].some(hasPrintedTin)) {
    const message = "A number here is written like an SSN or an EIN, so only its last four digits are kept.";
    remarks.note("notice", message, place);
  }
  const mark = markOf(entry);
  return {
    date,
    memo: maskTins(memo),
    ownMemo:
      maskTins(cleanText(entry.memo).trim()) ||
      withoutNineDigits(asName(entry.lines.find(({ name }) => name)?.name ?? memo)),
    ref: maskTins(ref) || undefined,
    opening,
    isTrialBalance,
    mark,
    lines,
    place,
  };
}

function givenLine(
  { account, amount, memo, foreign, project, dimensions }: PlannedLine,
  digits: number,
): CommandNamed<"post">["lines"][number] {
  const side = amount.startsWith("-") ? "credit" : "debit";
  const size = amount.replace(/^-/, "");
  // The books work a foreign line out from its rate, so it is kept only where that gives the source's figure.
  const isConvertible = foreign !== undefined && convert(foreign, digits) === toMoney(size, digits);
  const rest = { account, memo, project, dimensions };
  if (isConvertible) return { ...rest, side, foreign };
  return side === "debit" ? { ...rest, debit: size } : { ...rest, credit: size };
}

export function postCommand(entry: PlannedEntry, digits: number): Command {
  const { date, ownMemo: memo, ref, opening, lines, replaces, dealing } = entry;
  return makeCommand({
    do: "post",
    date,
    memo,
    ref,
    opening,
    corrects: replaces,
    ...dealing,
    lines: lines.map((line) => givenLine(line, digits)),
  });
}
