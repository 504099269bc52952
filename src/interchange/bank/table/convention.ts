import { magnitude } from "../../../kernel/amounts";
import type { BankLayout } from "../../../subjects/bank/rules/model";
import { digitsOf } from "../../../values/currency";
import { formatMoney, type Money } from "../../../values/money";
import { shorten } from "../../../values/text";
import { most } from "../../table/guess/contents";
import { outflowsQuestion, quoted, type Notes } from "../notes";
import type { BankQuestion } from "../statement";
import { compareBalances, type Comparison } from "../ties";
import type { AccountRows } from "./accounts";
import type { RowContext } from "./context";
import type { RowLine } from "./rows";
import { followBalance, scoreOf, type Run } from "./running-balance";
import { flowOfWord } from "./flows";

/** How a table's amounts are to be taken. */
export type Convention = Pick<BankLayout, "outflows" | "fees">;

const OUTFLOWS = ["negative", "positive"] as const;
const FEES = ["included", "separate"] as const;

/** What a line moved, with money in positive. */
export function netOf({ amount, isDirected, fee, holdsFee }: RowLine, { outflows, fees }: Convention): Money {
  const directed = outflows === "positive" && !isDirected ? -amount : amount;
  return fees === "separate" && !holdsFee ? directed - fee : directed;
}

/** Ties an account's lines to its balances. A `sign` of -1 is for balances that rise as money goes out. */
export function tieToBalances({ lines, stated }: AccountRows, convention: Convention, sign: bigint): Run {
  const move = (line: RowLine): Money => sign * netOf(line, convention);
  const run = followBalance(lines, move, stated.opening?.amount);
  const fromRun: Comparison[] =
    !stated.opening && stated.closing && run.balance !== undefined
      ? [{ what: "closing balance", stated: stated.closing, found: run.balance }]
      : [];
  return {
    ...run,
    comparisons: [...run.comparisons, ...compareBalances(run.lines.map(move), stated), ...fromRun],
  };
}

/**
 * Where the amounts have no signs, a Debit or Credit column gives each its own. Beside amounts that do have them,
 * it only repeats them. A few negatives among positive debits and credits are reversals.
 */
export function withSides(
  lines: readonly RowLine[],
  hasSideColumn: boolean,
  notes: Notes,
): readonly RowLine[] {
  const open = lines.filter(({ isDirected }) => !isDirected);
  const sideOf = (line: RowLine): bigint | undefined =>
    hasSideColumn ? flowOfWord(line.side) : line.likelySide;
  const positives = (side: bigint): number =>
    open.filter((line) => line.amount > 0n && sideOf(line) === side).length;
  const negatives = open.filter(({ amount }) => amount < 0n).length;
  const mayBeUnsigned = hasSideColumn || negatives === 0;
  const goesBothWays = mayBeUnsigned && positives(1n) > 0 && positives(-1n) > negatives * 2;
  if (!goesBothWays && !(hasSideColumn && negatives === 0)) return lines;
  return lines.flatMap((line) => {
    const side = sideOf(line) ?? line.likelySide;
    if (line.isDirected || line.amount === 0n) return line;
    if (side) return { ...line, amount: side * line.amount, isDirected: true };
    const message = hasSideColumn
      ? `“${shorten(line.side, 30)}” says neither Debit nor Credit. Write one of them.`
      : `The amounts have no signs, and the type of ${quoted(line.description)} doesn't say which way it went. Write Debit or Credit as its type.`;
    notes.report("problem", message, line.place);
    return [];
  });
}

/** What every line agrees on whose type says which way it went. Among amounts marked CR, the rest are debits. */
function outflowsByType(lines: readonly RowLine[]): Convention["outflows"] {
  const open = lines.filter(({ isDirected, amount }) => !isDirected && amount !== 0n);
  const marked = lines.filter(({ isDirected }) => isDirected);
  const isUnsigned = open.every(({ amount }) => amount > 0n);
  if (isUnsigned && marked.length > 0 && marked.every(({ amount }) => amount > 0n)) return "positive";
  const agreements = open.flatMap(({ side, likelySide, amount }) => {
    const way = flowOfWord(side) ?? likelySide;
    return way ? way * amount > 0n : [];
  });
  // Without signs, a line of a known type says nothing of the others.
  if (new Set(agreements).size !== 1 || (isUnsigned && agreements.length < open.length)) return undefined;
  return agreements[0] ? "negative" : "positive";
}

/** What all the conventions agree on that the balances bear out best. A card's balance may have either sign. */
function provedByBalances(accounts: readonly AccountRows[], chosen: Convention, isCard: boolean): Convention {
  const scored = (chosen.outflows ? [chosen.outflows] : OUTFLOWS).flatMap((outflows) =>
    (chosen.fees ? [chosen.fees] : FEES).flatMap((fees) =>
      (isCard ? [1n, -1n] : [1n]).map((sign) => {
        const runs = accounts.map((rows) => tieToBalances(rows, { outflows, fees }, sign));
        return { outflows, fees, score: scoreOf(runs.flatMap(({ comparisons }) => comparisons)) };
      }),
    ),
  );
  const top = Math.max(1, ...scored.map(({ score }) => score));
  const [best, ...others] = scored.filter(({ score }) => score === top);
  return {
    outflows: others.every(({ outflows }) => outflows === best?.outflows) ? best?.outflows : undefined,
    fees: others.every(({ fees }) => fees === best?.fees) ? best?.fees : undefined,
  };
}

function feesQuestion(line: RowLine, outflows: Convention["outflows"], digits: number): BankQuestion {
  const answers = FEES.map((fees) => {
    const net = netOf(line, { outflows, fees });
    return { value: fees, label: `${formatMoney(magnitude(net), digits)} ${net < 0n ? "out" : "in"}` };
  });
  const message = `${quoted(line.description)} has a fee of ${formatMoney(line.fee, digits)}, which its amount may or may not allow for. How much moved?`;
  return { choice: "fees", message, answers, place: line.place };
}

/** What the user chose comes first, then what the file proves, then the bank's habits. What is left is asked. */
export function settleConvention(
  accounts: readonly AccountRows[],
  { chosen = {}, habits }: { readonly chosen?: Convention; readonly habits: Convention },
  { columns, digits, isCard, notes }: RowContext,
): Convention {
  const lines = accounts.flatMap((rows) => rows.lines);
  const open = lines.filter(({ isDirected, amount }) => !isDirected && amount !== 0n);
  const proved = provedByBalances(accounts, chosen, isCard);
  const byType = outflowsByType(lines.filter(({ doubt }) => doubt?.isLikelyReal ?? true));
  // With a column for money in, only its negatives are open, and their number shows nothing.
  const byMajority = columns.amount && most(open, ({ amount }) => amount < 0n) ? "negative" : undefined;
  const outflows = chosen.outflows ?? proved.outflows ?? habits.outflows ?? byType ?? byMajority;
  const fees = chosen.fees ?? proved.fees ?? habits.fees;

  const [signed] = open;
  const charged = lines.find(({ fee, holdsFee }) => fee !== 0n && !holdsFee);
  if (notes.isWhole && signed && !outflows) {
    notes.ask(outflowsQuestion(signed, { digits: digitsOf(signed.currency, digits), isCard }));
  }
  if (notes.isWhole && charged && !fees) {
    notes.ask(feesQuestion(charged, outflows, digitsOf(charged.currency, digits)));
  }
  return { outflows, fees };
}
