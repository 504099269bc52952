import { sum } from "../../../kernel/balance";
import { groupsOf } from "../../../values/lists";
import type { Draft, DraftLine } from "./drafts";

type Lines = readonly DraftLine[];

function hasBothSides(lines: Lines): boolean {
  return lines.some(({ amount }) => amount > 0n) && lines.some(({ amount }) => amount < 0n);
}

function isBalanced(lines: Lines): boolean {
  return sum(lines.map(({ amount }) => amount)) === 0n;
}

function splitBefore(lines: Lines, startsEntry: (line: DraftLine, entry: Lines) => boolean): Lines[] {
  const entries: DraftLine[][] = [];
  for (const line of lines) {
    const entry = entries.at(-1);
    // The two lines of one row stay together, and a zero line stays with those above it.
    const mayStart = line.amount !== 0n && line.row !== entry?.at(-1)?.row;
    if (!entry || (mayStart && startsEntry(line, entry))) entries.push([line]);
    else entry.push(line);
  }
  return entries;
}

function splitWhereBalanced(lines: Lines): Lines[] {
  let [balance, hasPosted] = [0n, false];
  const starts = new Set<DraftLine>();
  for (const line of lines) {
    if (hasPosted && balance === 0n) starts.add(line);
    balance += line.amount;
    hasPosted ||= line.amount !== 0n;
  }
  return splitBefore(lines, (line) => starts.has(line));
}

/**
 * An unbalanced entry runs on into the next, whose difference may cancel its own. Gaps, memos or numbers show
 * where the entries really end, if each part that they mark off has a debit and a credit.
 */
function splitWhereMarked(lines: Lines): Lines[] {
  const changes = (role: "memo" | "ref") => (line: DraftLine, entry: Lines) =>
    line.row.text(role) !== "" && line.row.text(role) !== entry[0]?.row.text(role);
  const splits = [({ isAfterBreak }: DraftLine) => isAfterBreak, changes("memo"), changes("ref")].map(
    (marks) => splitBefore(lines, marks),
  );
  return splits.find((entries) => entries.length > 1 && entries.every(hasBothSides)) ?? [lines];
}

/** Lines that stand among one another are still apart if each number's lines balance. */
function splitByNumber(lines: Lines): Lines[] {
  const groups = groupsOf(lines, ({ row }) => row.text("ref"));
  return groups.every((group) => hasBothSides(group) && isBalanced(group)) ? groups : [lines];
}

/** Lines of one type and number are an entry if they balance. The rest of the day makes one more. */
function splitByDocument(lines: Lines): Lines[] {
  let rest = lines;
  const entries: Lines[] = [];
  for (const roles of [
    ["transactionType", "ref", "name"],
    ["transactionType", "ref"],
  ] as const) {
    const groups = groupsOf(rest, ({ row }) => roles.map((role) => row.text(role)).join("\n"));
    entries.push(...groups.filter(isBalanced));
    rest = groups.filter((group) => !isBalanced(group)).flat();
  }
  return rest.length > 0 ? [...entries, rest] : entries;
}

/** The entries that a draft holds. */
export function entriesIn({ lines, isWhole, first, hasUndatedLine }: Draft): Lines[] {
  if (isWhole) return [lines];
  if (first.table.layout.grouping === "date") return splitByDocument(lines);
  // QuickBooks dates and types each transaction's first line, and an invoice may balance halfway down.
  if (hasUndatedLine && first.text("transactionType") !== "") return [lines];
  return splitWhereBalanced(lines).flatMap(splitByNumber).flatMap(splitWhereMarked);
}

/** Where an entry goes back to debits after a credit, which in most hand-kept journals starts another. */
export function secondDebitIn(lines: Lines): DraftLine | undefined {
  const credit = lines.findIndex(({ amount }) => amount < 0n);
  const debit = lines.findIndex(({ amount }, at) => at > credit && amount > 0n);
  return credit > 0 && debit > 0 && hasBothSides(lines.slice(debit)) ? lines[debit] : undefined;
}
