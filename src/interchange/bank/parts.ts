import { List } from "immutable";
import { sum } from "../../kernel/balance";
import { compareDays } from "../../values/day";
import { groupsOf } from "../../values/lists";
import { countOf } from "../../values/text";
import { quoted, type Notes } from "./notes";
import type { BankLine, BankStatement } from "./statement";
import { reportTies, type Comparison, type Figure } from "./ties";

export interface PartLine extends BankLine {
  /** The bank's own reference for it. */
  readonly id?: string;
}

/** One statement as a file has it. An account may have several. */
export interface Part extends Omit<BankStatement, "lines" | "ties"> {
  /** The same for all the parts of one account in one currency. */
  readonly key: string;
  readonly lines: readonly PartLine[];
  readonly opening?: Figure;
  readonly comparisons: readonly Comparison[];
}

const LONGEST_SERIAL = 4;

const likeness = ({ date, amount, description }: PartLine): string => [date, amount, description].join("|");
/** A bank may reword a line that it sends again. But a short id may only count the lines of its own statement. */
function identity(line: PartLine): string {
  const { date, amount, id = "" } = line;
  return (id.length > LONGEST_SERIAL ? [date, amount, id] : [likeness(line), id]).join("|");
}

/** A statement that opens on the balance where the last one closed repeats none of it, however alike their lines. */
function follows(part: Part, last: Part): boolean {
  const moved = sum(last.lines.map(({ amount }) => amount));
  return part.opening !== undefined && part.opening.amount === last.closing?.netDebit && moved !== 0n;
}

/** The part's lines that aren't among the earlier ones. Identical lines are counted. */
function withoutOverlap(part: Part, all: readonly PartLine[], notes: Notes): PartLine[] {
  const days = new Set(part.lines.map(({ date }) => date));
  const earlier = all.filter(({ date }) => days.has(date));
  const unclaimed = List(earlier).countBy(identity).asMutable();
  const fresh = part.lines.filter((line) => {
    const count = unclaimed.get(identity(line), 0);
    unclaimed.set(identity(line), count - 1);
    return count <= 0;
  });
  const repeats = part.lines.length - fresh.length;
  if (repeats > 0) {
    const message = `This statement overlaps an earlier one in the file. What both hold, ${countOf(repeats, "line")}, is read once.`;
    notes.report(part.lines.every(({ id }) => id) ? "notice" : "warning", message, part.lines[0]?.place);
  }
  const alike = new Set(earlier.filter((line) => unclaimed.get(identity(line), 0) > 0).map(likeness));
  for (const { description, place } of fresh.filter((line) => alike.has(likeness(line)))) {
    const message = `${quoted(description)} is also in an earlier statement of this file, under another reference. Both are read: check that they are two.`;
    notes.report("warning", message, place);
  }
  return fresh;
}

/** From the first closing balance to the last, which shows a statement that is missing between. */
function compareAcross(parts: readonly Part[], lines: readonly BankLine[]): Comparison[] {
  const [first, last] = [parts[0], parts.at(-1)];
  const [from, to, place] = [first?.closing, last?.closing, (last?.opening ?? last?.lines[0])?.place];
  if (!first || first === last || !from || !to || !place) return [];
  const later = lines.slice(first.lines.length);
  // OFX may give the balance on the day of the download, which is no statement's end.
  const areEnds =
    first.opening !== undefined || later.every(({ date }) => date > from.date && date <= to.date);
  const found = from.netDebit + sum(later.map(({ amount }) => amount));
  return areEnds ? [{ what: "last closing balance", stated: { amount: to.netDebit, place }, found }] : [];
}

function joined(first: Part, unordered: readonly Part[], notes: Notes): BankStatement {
  const parts = unordered.toSorted((a, b) => compareDays(a.closing?.date ?? "", b.closing?.date ?? ""));
  const lines: PartLine[] = [];
  parts.forEach((part, at) => {
    const last = parts[at - 1];
    lines.push(...(!last || follows(part, last) ? part.lines : withoutOverlap(part, lines, notes)));
  });
  const { key: _key, opening: _opening, comparisons: _comparisons, ...statement } = first;
  const comparisons = [...parts.flatMap((part) => part.comparisons), ...compareAcross(parts, lines)];
  return {
    ...statement,
    lines: lines.map(({ id: _id, ...line }) => line),
    closing: parts.at(-1)?.closing,
    ties: notes.isWhole ? reportTies(comparisons, statement.digits, notes) : undefined,
  };
}

/** A statement for each account, in the order of the file. */
export function joinParts(parts: readonly Part[], notes: Notes): BankStatement[] {
  return groupsOf(parts, ({ key }) => key).map((own) => joined(own[0], own, notes));
}
