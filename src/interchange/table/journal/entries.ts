import type { SourceEntry } from "../../source";
import type { Collector } from "../collector";
import type { Draft, DraftLine } from "./drafts";
import { entriesIn, secondDebitIn } from "./entry-ends";
import type { Role } from "../headings";
import { NOT_A_POSTING } from "../lines";
import { nameOf, tagsOf } from "../tags";
import type { Row } from "../table";

const FEW_ENTRIES = 5;

type Words = Pick<SourceEntry, "memo" | "ref" | "name" | "type">;

function describe(rows: readonly Row[], explanation: string, heading: string): Words {
  const first = (role: Role): string | undefined => rows.find((row) => row.text(role) !== "")?.text(role);
  const memo = [first("memo"), explanation].filter(Boolean).join(" ") || (first("lineMemo") ?? heading);
  return { memo, ref: first("ref"), name: first("name"), type: first("transactionType") };
}

/** Whether the source names a transaction on its first row alone, as it dates it, and so never a line by itself. */
function namesOnlyFirstRows(drafts: readonly Draft[]): boolean {
  const startsEntry = (row: Row): boolean => row.text("date") !== "";
  const rows = drafts.flatMap(({ lines }) => lines.map(({ row }) => row));
  return rows.every((row) => startsEntry(row) || nameOf(row) === undefined);
}

/** Each line's own name, or else the whole entry's: from a row without an amount, or the only dated one. */
function namesOf(
  rows: readonly Row[],
  lines: readonly DraftLine[],
  onlyFirst: boolean,
): (string | undefined)[] {
  const [first] = rows;
  const isHeading = lines.every(({ row }) => row !== first);
  const isOnlyDated = rows.every((row) => row === first || row.text("date") === "");
  const shared = first && (isHeading || (onlyFirst && isOnlyDated)) ? nameOf(first) : undefined;
  return lines.map(({ row }) => nameOf(row) ?? shared);
}

function isBlank({ row }: DraftLine): boolean {
  return row.text("debit") + row.text("credit") + row.text("amount") === "";
}

/** Two entries whose errors cancel look like one, except that its debits don't all come first. */
function warnOfHiddenEnds(entries: readonly (readonly DraftLine[])[], found: Collector): void {
  const doubtful = entries.flatMap((lines) => secondDebitIn(lines) ?? []);
  if (doubtful.length * 2 > entries.length && entries.length > 1) return;
  for (const { row } of doubtful) {
    const message =
      "This debit follows a credit, and is read as part of the same entry. If it starts another, neither of them balances: check both.";
    found.report("warning", message, row.place());
  }
}

/** One message in place of hundreds, for a table that has only one side of each transaction. */
export function isOneSided(drafts: readonly Draft[], found: Collector): boolean {
  const filled = drafts.filter(({ isBroken, sides }) => !isBroken && sides.debits + sides.credits > 0n);
  const [first, ...others] = filled.filter(({ isBalanced }) => !isBalanced);
  const oneSided = filled.filter(({ hasBothSides }) => !hasBothSides);
  const isMost =
    others.length >= FEW_ENTRIES && others.length * 5 >= filled.length * 4 && oneSided.length > 0;
  const isAll = filled.length > 1 && oneSided.length === filled.length;
  if (!first || !(isMost || isAll)) return false;
  const message = `${others.length + 1} of the ${filled.length} entries that these rows make don't balance, so this is no whole journal. Export both sides of every transaction. If each row is money in or out of one account, read the table as a cashbook.`;
  found.report("problem", message, first.first.place(), "columns");
  return true;
}

/** Hands a table's entries to the collector. With `sign` −1, the source writes debits as negatives. */
export function finishDrafts(drafts: readonly Draft[], found: Collector, sign: bigint): void {
  const unmarked: (readonly DraftLine[])[] = [];
  const onlyFirst = namesOnlyFirstRows(drafts);
  for (const draft of drafts) {
    const { date, first, id } = draft;
    if (date === undefined || draft.isBroken) continue;
    if (!draft.isPosting) {
      found.report("notice", NOT_A_POSTING, first.place());
      continue;
    }
    if (draft.lines.every(isBlank)) {
      found.report("warning", "This entry has no amounts, so it is left out.", first.place());
      continue;
    }
    entriesIn(draft).forEach((lines, at) => {
      const isFirst = at === 0 && (lines.some(({ row }) => row === first) || draft.lines[0]?.row !== first);
      const rows = [...(isFirst ? [first] : []), ...lines.map(({ row }) => row)];
      const explanations = [...(isFirst ? [draft] : []), ...lines].flatMap((each) => each.explanations);
      const words = describe(rows, explanations.join(" "), isFirst ? draft.heading : "");
      const names = namesOf(rows, lines, onlyFirst);
      const sourceLines = lines.map(({ account, amount, row }, index) => ({
        account,
        amount: found.decimal(sign * amount),
        memo: [row.text("lineMemo"), row.text("memo")].find((memo) => memo !== "" && memo !== words.memo),
        name: names[index],
        tags: tagsOf(row),
        place: row.place(),
      }));
      found.entries.push({ date, ...words, id, lines: sourceLines, place: (rows[0] ?? first).place() });
      if (draft.hasUndatedLine && !draft.isWhole && !words.type) unmarked.push(lines);
    });
  }
  warnOfHiddenEnds(unmarked, found);
}
