import { sum } from "../../../kernel/balance";
import type { Value } from "../../../values/cell";
import { groupsOf, runsBy } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { isClosingLabel, isMovementLabel, isOpeningLabel } from "../labels";
import { type Grouping, type Rows, textOf } from "../layout";
import { sideAfterAmount, sideOfWord } from "../sides";
import { most, roughAmount } from "./contents";
import type { Sample } from "./sample";

type Cells = readonly Value[];

/** A row that posts, with its date or the one above it. */
interface Line {
  readonly cells: Cells;
  readonly date: string;
  readonly amount: Money;
}

function netOf(sample: Sample, cells: Cells): Money {
  const [debit, credit, amount, side] = (["debit", "credit", "amount", "side"] as const).map(
    (role) => cells[sample.column(role)],
  );
  if (sample.has("debit", "credit")) return roughAmount(debit) - roughAmount(credit);
  const isCredit = (sideAfterAmount(textOf(amount)) ?? sideOfWord(textOf(side))) === "credit";
  const net = roughAmount(amount);
  return isCredit && net > 0n ? -net : net;
}

function isTotalOrBalance(text: string): boolean {
  return /^totals?\b/i.test(text) || isOpeningLabel(text) || isClosingLabel(text);
}

/** A ledger's totals have no date and no account, and are no lines. */
function linesIn(sample: Sample, rows: Rows): Line[] {
  const dates = sample.column("date");
  const accounts = (["account", "code"] as const).map((role) => sample.column(role));
  const lines: Line[] = [];
  for (const cells of rows) {
    const date = textOf(cells[dates]);
    const isNamed = date !== "" || accounts.some((column) => textOf(cells[column]) !== "");
    const labels = cells.map(textOf);
    const isResult = labels.some(isMovementLabel) || (!/\d/.test(date) && labels.some(isTotalOrBalance));
    const amount = isNamed && !isResult ? netOf(sample, cells) : 0n;
    if (amount !== 0n) lines.push({ cells, date: date || (lines.at(-1)?.date ?? ""), amount });
  }
  return lines;
}

const totalOf = (lines: readonly Line[]): Money => sum(lines.map(({ amount }) => amount));

/** The sum of each unbroken run of one date's rows, among the table's first rows. */
function runSums(sample: Sample): Money[] {
  const sums = runsBy(linesIn(sample, sample.rows), ({ date }) => date).map(totalOf);
  const isCutShort = sample.rows.length < sample.body.length;
  return isCutShort && sums.length > 1 ? sums.slice(0, -1) : sums;
}

/** Whether the rows mostly come to a balance before the date changes, as a journal's do. */
export function followsOn(sample: Sample): boolean {
  return most(runSums(sample), (total) => total === 0n);
}

/** Whether each day's rows balance, wherever they stand, as a whole general ledger's do. */
export function daysBalance(sample: Sample): boolean {
  const sums = groupsOf(linesIn(sample, sample.body), ({ date }) => date).map(totalOf);
  return sums.length > 0 && sums.every((total) => total === 0n);
}

/** Whether the entry column says which rows belong together. */
export function hasEntryNumbers(sample: Sample): boolean {
  const entry = sample.column("entry");
  const ids = sample.values(entry);
  // Excel keeps 15 digits, so Wave's 19-digit numbers are all alike once it has opened them.
  const isRounded = (id: Value): boolean =>
    typeof id === "number" ? id >= 1e15 : /^\d[.,]\d+E\+\d+$/.test(textOf(id));
  if (ids.length === 0 || ids.some(isRounded)) return false;
  // One number for many days names a journal or a batch.
  const days = new Set(sample.texts(sample.column("date")));
  if (new Set(ids).size === 1 && days.size > 2) return false;
  if (sample.hasAny("debitAccount", "debitCode")) return true;
  const idsIn = (rows: Rows): string[] => linesIn(sample, rows).map(({ cells }) => textOf(cells[entry]));
  const areDistinct = (texts: string[]): boolean =>
    texts.length > 1 && !texts.includes("") && new Set(texts).size === texts.length;
  // A number that no two lines share counts the lines.
  return !(areDistinct(idsIn(sample.rows)) && areDistinct(idsIn(sample.body)));
}

export function guessGrouping(sample: Sample): Grouping {
  if (hasEntryNumbers(sample)) return "entry";
  // Xero's manual journal template marks its required columns with a star.
  if (/^\*\s*narration$/i.test(sample.heading("memo"))) return "memo";
  if (!sample.hasAny("account", "code", "debitAccount", "debitCode")) return "date";
  if (sample.hasAny("debitAccount", "debitCode")) return "balance";
  const sums = runSums(sample);
  const isScattered = sums.length > 1 && sums.some((total) => total !== 0n) && daysBalance(sample);
  return isScattered ? "date" : "balance";
}
