import type { Books } from "../../books/books";
import { stands } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { convert } from "../../books/entries/post";
import { makeCommand } from "../../subjects/make-command";
import type { Command, CommandNamed } from "../../subjects/registry";
import { plainDecimal, toDecimal, toMoney } from "../../values/money";
import type { Work } from "../../values/progress";
import { cleanText } from "../../values/text";
import { hasPrintedTin, maskTins } from "../../values/tin";
import type { Finding, SourceEntry, SourceLine } from "../../interchange/source";

/** An entry as it will be posted: its lines name codes, none is zero, and its memo includes the payee. */
export interface PlannedEntry extends Omit<SourceEntry, "name"> {
  /** The number of the entry in the books that this one repeats, in which case it is not posted. */
  readonly repeats?: number;
}

type Likeness = Pick<SourceEntry, "date" | "memo" | "ref"> & { lines: readonly Omit<SourceLine, "place">[] };

/** The date and the amounts by account, in any order. */
function figuresOf({ date, lines }: Likeness): string {
  return [date, ...lines.map(({ account, amount }) => `${account}\t${amount}`).sort()].join("\n");
}

export function fingerprintOf(entry: Likeness): string {
  return [figuresOf(entry), entry.memo.trim(), entry.ref ?? ""].join("\n\n");
}

/** The entries that an import must not add again. One that was imported and then reversed stays out. */
function heldEntries(books: Books): Entry[] {
  const imported = new Set<number>();
  for (const { first, last, isUndone } of books.imports) {
    for (let number = first; number <= last && !isUndone; number++) imported.add(number);
  }
  const isHeld = (entry: Entry): boolean => imported.has(entry.number) || stands(books, entry);
  return books.entries.toArray().filter((entry) => entry.reverses === undefined && isHeld(entry));
}

/** Entries of the books, each of which can be matched once: two in a file and one in the books leave one new. */
class Pool {
  private readonly numbers = new Map<string, number[]>();

  add(key: string, number: number): void {
    const numbers = this.numbers.get(key) ?? [];
    numbers.push(number);
    this.numbers.set(key, numbers);
  }

  take(key: string): number | undefined {
    return this.numbers.get(key)?.pop();
  }
}

/** Marks the entries that the books already hold, and warns of those that differ from one only in words. */
export function* markRepeats(
  books: Books,
  entries: readonly PlannedEntry[],
  findings: Finding[],
): Work<PlannedEntry[]> {
  const held = new Map<number, Likeness>();
  const [same, alike] = [new Pool(), new Pool()];
  const dates = new Set(entries.map(({ date }) => date));
  for (const { number, date, memo, ref, lines } of heldEntries(books).reverse()) {
    if (!dates.has(date)) continue;
    const signed = lines.map(({ account, debit, credit }) => ({
      account,
      amount: plainDecimal(toDecimal(debit - credit, books.company.digits)),
    }));
    const likeness = { date, memo, ref, lines: signed };
    held.set(number, likeness);
    same.add(fingerprintOf(likeness), number);
    yield { label: "Looking for entries already posted", done: held.size, total: books.entries.size };
  }
  if (held.size === 0) return [...entries];

  const marked = entries.map((entry) => ({ ...entry, repeats: same.take(fingerprintOf(entry)) }));
  for (const { repeats } of marked) held.delete(repeats ?? 0);
  for (const [number, likeness] of held) alike.add(figuresOf(likeness), number);
  for (const entry of marked) {
    const twin = entry.repeats === undefined ? alike.take(figuresOf(entry)) : undefined;
    if (twin === undefined) continue;
    const message = `This has the date and amounts of entry ${twin}, but another memo or reference, so it is added. Leave it out if they are the same.`;
    findings.push({ severity: "warning", message, place: entry.place });
  }
  return marked;
}

function memoOf({ name = "", memo }: SourceEntry): string {
  const parts = memo.includes(name) ? [memo] : [name, memo];
  return cleanText(parts.filter(Boolean).join(" – ")).trim();
}

/** Undefined when all of the entry's lines are zero. */
export function planEntry(
  entry: SourceEntry,
  codeOf: (spelling: string) => string,
  findings: Finding[],
): PlannedEntry | undefined {
  const all = entry.lines.map((line) => ({
    ...line,
    account: codeOf(line.account),
    amount: plainDecimal(line.amount),
    memo: line.memo && maskTins(cleanText(line.memo)),
  }));
  const lines = all.filter(({ amount }) => amount !== "0");
  const { date, opening, place } = entry;
  if (lines.length === 0) {
    findings.push({
      severity: "notice",
      message: "This entry's amounts are all zero, so it is skipped.",
      place,
    });
    return undefined;
  }
  for (const line of all) {
    if (line.amount !== "0") continue;
    findings.push({ severity: "notice", message: "This line is zero, so it is skipped.", place: line.place });
  }
  const [memo, ref] = [memoOf(entry), cleanText(entry.ref ?? "").trim()];
  if ([memo, ref, ...entry.lines.map((line) => cleanText(line.memo ?? ""))].some(hasPrintedTin)) {
    const message = "A number here is written like an SSN or an EIN, so only its last four digits are kept.";
    findings.push({ severity: "notice", message, place });
  }
  return {
    date,
    memo: maskTins(memo),
    ref: maskTins(ref) || undefined,
    opening,
    lines,
    place,
  };
}

function givenLine(
  { account, amount, memo, foreign }: SourceLine,
  digits: number,
): CommandNamed<"post">["lines"][number] {
  const side = amount.startsWith("-") ? "credit" : "debit";
  const size = amount.replace(/^-/, "");
  // The books work a foreign line out from its rate, so it is kept only where that gives the source's figure.
  const isConvertible = foreign !== undefined && convert(foreign, digits) === toMoney(size, digits);
  if (isConvertible) return { account, side, foreign, memo };
  return side === "debit" ? { account, debit: size, memo } : { account, credit: size, memo };
}

export function postCommand({ date, memo, ref, opening, lines }: PlannedEntry, digits: number): Command {
  return makeCommand({
    do: "post",
    date,
    memo,
    ref,
    opening,
    lines: lines.map((line) => givenLine(line, digits)),
  });
}
