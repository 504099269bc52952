import { magnitude } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import { moneyOf, type Books } from "../../../books/books";
import { caution, type Caution, type CautionCheck, type Deed } from "../../../books/caution";
import { labelOf } from "../../../books/chart/model";
import { entryNumbered } from "../../../books/entries/lookup";
import type { Entry } from "../../../books/entries/model";
import { entryCorrectedIn } from "../../../books/input-checks/dated-before";
import type { PostedLine } from "../../../books/ledger/ledger";
import { earlierOf, longDay, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";
import { countOf } from "../../../values/text";
import { idOf, inflowOf, lineNumbered, linesOn } from "../../bank/rules/lookup";
import { isMove, MOVE_ORIGIN } from "../../reclassification/rules/moves";
import type { Reconciled } from "../rules/model";

const RECONCILED = "reconciled-lines";

/** One reconciled account, and a command that may disturb it. */
interface Watched extends Deed, Reconciled {
  readonly code: string;
  readonly label: string;
}

const inflowOn = (code: string, entries: readonly Entry[]): Money =>
  sum(entries.flatMap((entry) => linesOn(entry, code)).map(inflowOf));

/** The statement that had the line. A correction with the same amount takes the place of the entry that it corrects. */
function statementOf(watched: Watched, line: PostedLine): Day | undefined {
  const corrected = entryNumbered(watched.before, line.entry.corrects ?? 0);
  const replaced = linesOn(corrected, watched.code).find((other) => inflowOf(other) === inflowOf(line));
  return watched.clearedOn.get(idOf(line)) ?? (replaced && statementOf(watched, replaced));
}

/** The lines that the entry takes out of the account, by reversing them or by moving them to another. */
function linesTakenBy(books: Books, entry: Entry, code: string): PostedLine[] {
  if (entry.reverses !== undefined) return linesOn(entryNumbered(books, entry.reverses), code);
  if (!isMove(entry)) return [];
  const [number = 0, line = 0] = (entry.origin ?? "").slice(MOVE_ORIGIN.length).split(".").map(Number);
  const moved = lineNumbered(books, code, { entry: number, line });
  return moved ? [moved] : [];
}

function inWords(books: Books, lines: readonly PostedLine[]): string {
  const total = moneyOf(books, sum(lines.map((line) => magnitude(inflowOf(line)))));
  const [only, second] = lines;
  return only && !second
    ? `entry ${only.entry.number}'s line of ${total}`
    : `${countOf(lines.length, "line")} totaling ${total}`;
}

function takenOut(watched: Watched): Caution[] {
  const { before, entries, code, label, note } = watched;
  const taken = entries.flatMap((entry) => linesTakenBy(before, entry, code));
  const cleared = taken.filter((line) => statementOf(watched, line));
  if (cleared.length === 0) return [];
  const fresh = entries.filter((entry) => entry.reverses === undefined && !isMove(entry));
  const isPutBack = inflowOn(code, fresh) !== 0n && inflowOn(code, entries) === 0n;
  if (isPutBack) return [];
  const first = longDay(cleared.flatMap((line) => statementOf(watched, line) ?? []).reduce(earlierOf));
  const statements = cleared.length === 1 ? `the statement of ${first}` : `statements from ${first} on`;
  const advice = note
    ? "Leave such lines where they are, or undo the reconciliation under Reconcile first."
    : "If the bank really took it back, go ahead. Otherwise correct the entry instead, or undo the reconciliation first.";
  const message = `This takes ${inWords(before, cleared)} out of ${label}, which cleared on ${statements}. The account would no longer agree with the bank. ${advice}`;
  return [{ ...caution(RECONCILED, message), unlessCorrected: note === undefined }];
}

function movedIn({ before, entries, code, label, history }: Watched): Caution[] {
  const through = history.last()?.date ?? "";
  const moves = entries.filter(
    (entry) => isMove(entry) && entry.reverses === undefined && entry.date <= through,
  );
  const arriving = moves.flatMap((move) => linesOn(move, code)).filter(({ index }) => index === 0);
  const change = sum(arriving.map(inflowOf));
  if (change === 0n) return [];
  const message = `This moves ${countOf(arriving.length, "line")} into ${label}, dated on or before ${longDay(through)}, through which it is reconciled. Its balance on that day would change by ${moneyOf(before, change)}. Check that the account doesn't have the same transactions already.`;
  return [caution(RECONCILED, message)];
}

function correctedAway(watched: Watched): Caution[] {
  const { before, entries, code, label } = watched;
  const wrong = entryCorrectedIn(watched);
  const [statement] = linesOn(wrong, code).flatMap((line) => statementOf(watched, line) ?? []);
  if (!wrong || !statement) return [];
  const [was, now] = [inflowOn(code, [wrong]), inflowOn(code, entries)];
  if (was === now) return [];
  const message = `Entry ${wrong.number} cleared on the statement of ${longDay(statement)}, and this correction changes its amount in ${label} from ${moneyOf(before, was)} to ${moneyOf(before, now)}. The account would no longer agree with the bank. Keep that amount, or undo the reconciliation under Reconcile first.`;
  return [caution(RECONCILED, message, "lines")];
}

const mayDisturb = (entry: Entry): boolean =>
  entry.reverses !== undefined || entry.corrects !== undefined || isMove(entry);

/** Whichever command it is: a reversal, a correction, a merge, a reclassification or the undoing of an import. */
export const reconciledLinesDisturbed: CautionCheck = (deed) => {
  if (!deed.entries.some(mayDisturb)) return [];
  return [...deed.before.reconciled].flatMap(([code, reconciled]) => {
    const account = deed.before.chart.get(code);
    if (!account) return [];
    const watched = { ...deed, ...reconciled, code, label: labelOf(account) };
    return [...takenOut(watched), ...movedIn(watched), ...correctedAway(watched)];
  });
};
