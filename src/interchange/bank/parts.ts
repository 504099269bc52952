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

const likeness = ({ date, amount, description }: PartLine): string => [date, amount, description].join("|");
const identity = (line: PartLine): string =>
  line.id ? [line.date, line.amount, line.id].join("|") : likeness(line);

/** A statement that opens on the balance where the last one closed repeats none of it, however alike their lines. */
function follows(part: Part, last: Part): boolean {
  const moved = sum(last.lines.map(({ amount }) => amount));
  return part.opening !== undefined && part.opening.amount === last.closing?.netDebit && moved !== 0n;
}

/** The part's lines that aren't among the earlier ones. Identical lines are counted. */
function withoutOverlap(part: Part, earlier: readonly PartLine[], notes: Notes): PartLine[] {
  const unclaimed = List(earlier).countBy(identity).asMutable();
  const fresh = part.lines.filter((line) => {
    const count = unclaimed.get(identity(line), 0);
    unclaimed.set(identity(line), count - 1);
    return count <= 0;
  });
  const repeats = part.lines.length - fresh.length;
  if (repeats > 0) {
    const message = `This statement overlaps an earlier one in the file. What both hold, ${countOf(repeats, "line")}, is read once.`;
    notes.report("notice", message, part.lines[0]?.place);
  }
  const alike = new Set(earlier.filter((line) => unclaimed.get(identity(line), 0) > 0).map(likeness));
  for (const { description, place } of fresh.filter((line) => alike.has(likeness(line)))) {
    const message = `${quoted(description)} is also in an earlier statement of this file, under another reference. Both are read: check that they are two.`;
    notes.report("warning", message, place);
  }
  return fresh;
}

/** From the first opening balance to the last closing one, which shows a statement that is missing between. */
function compareAcross(parts: readonly Part[], lines: readonly BankLine[]): Comparison[] {
  const [opening, last] = [parts[0]?.opening, parts.at(-1)];
  if (parts.length < 2 || !opening || !last?.closing) return [];
  const stated = { amount: last.closing.netDebit, place: (last.opening ?? opening).place };
  const found = opening.amount + sum(lines.map(({ amount }) => amount));
  return [{ what: "last closing balance", stated, found }];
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
