import { Refused } from "../../books/refusal";
import { booksOf, type Context } from "../../formulas/context";
import { evaluate, FORMULAS, type FunctionName } from "../../formulas/evaluate";
import { linesAsked, reportOf } from "../../formulas/reports";
import { figureAt, postingsBehind } from "../../reports/figure";
import { isPlainRow } from "../../reports/plain";
import { totalAcross, type Report } from "../../reports/report";
import type { Value } from "../../values/cell";
import { moneyIn, partOfFigure, partOfLines, subtracted, untraced, type Part, type Side } from "./parts";

/** What a `WB.` call gives: a rectangle, though most often of one cell. */
export interface CallResult {
  readonly values: readonly (readonly Value[])[];
  /** None for a cell that holds no amount. */
  readonly partsAt: (row: number, column: number) => Part[];
}

interface Asked {
  readonly context: Context;
  readonly name: FunctionName;
  readonly given: readonly unknown[];
  readonly values: CallResult["values"];
}

type PartsAt = CallResult["partsAt"];

const SIDES: Partial<Record<FunctionName, Side>> = { DEBITS: "debit", CREDITS: "credit" };

function figureParts({ context, name, given, values }: Asked): PartsAt {
  const books = booksOf(context);
  const figures = FORMULAS[name].trace?.(context, given) ?? [];
  const width = values[0]?.length ?? 1;
  // An empty cell among the accounts has no figure.
  const filled = values.flat().flatMap((value, index) => (value === "" ? [] : [index]));
  return (row, column) => {
    const value = values[row]?.[column];
    if (typeof value !== "number") return [];
    const amount = moneyIn(books, value);
    const figure = figures[filled.indexOf(row * width + column)];
    if (figure) return [partOfFigure(books, { ...figure, amount, side: SIDES[name] })];
    if (name === "FIGURE") return [untraced(`The figure “${String(given[1])}”`, amount)];
    return [
      untraced(`WB.${name}`, amount, "This function calculates from its arguments, and reads no lines."),
    ];
  };
}

/** A total with no lines of its own, such as a change between two periods, is followed to the figures that it totals. */
function partsInReport(context: Context, report: Report, row: number, column: number): Part[] {
  const figure = figureAt(report, row, column);
  if (!figure) return [];
  const part = partOfFigure(booksOf(context), figure);
  const down = report.columns[column]?.skipsTotals ? undefined : report.rows[row]?.total;
  const total = down ?? totalAcross(report.columns[column], report.rows[row]);
  if (part.lines || !total) return [part];
  const partsOf = (index: number): Part[] =>
    down ? partsInReport(context, report, index, column) : partsInReport(context, report, row, index);
  return [...total.add.flatMap(partsOf), ...(total.subtract ?? []).flatMap(partsOf).map(subtracted)];
}

function spilledParts(context: Context, report: Report): PartsAt {
  // The spill has the headers first, and no gaps.
  const shown = report.rows.flatMap((row, index) => (isPlainRow(row) ? [index] : []));
  return (row, column) => partsInReport(context, report, shown[row - 1] ?? -1, column);
}

/** Its rows are the last of the lines behind its last balance. */
function entriesParts({ context, given: [account, , to, filter], values }: Asked): PartsAt {
  const books = booksOf(context);
  const traces = (FORMULAS.BALANCE.trace?.(context, [account, to, filter]) ?? []).map(({ trace }) => trace);
  const accounts = [...new Set(traces.flatMap((trace) => trace.accounts))];
  const lines = traces[0] ? postingsBehind(books, { ...traces[0], accounts }) : [];
  return (row, column) => {
    const [header, value] = [values[0]?.[column], values[row]?.[column]];
    if (typeof value !== "number" || !["Debit", "Credit", "Balance"].includes(String(header))) return [];
    const soFar = lines.slice(0, lines.length - (values.length - 1 - row));
    const number = values[row]?.[1];
    const amount = moneyIn(books, value);
    if (header !== "Balance") return [partOfLines(`Entry ${number} (${header})`, amount, soFar.slice(-1))];
    return [partOfLines(number ? `Balance after entry ${number}` : "Balance brought forward", amount, soFar)];
  };
}

const PARTS_OF: Partial<Record<FunctionName, (asked: Asked) => PartsAt>> = {
  REPORT: ({ context, given }) => spilledParts(context, reportOf(context, given)),
  LINES: ({ context, given }) => spilledParts(context, linesAsked(context, given)),
  ENTRIES: entriesParts,
};

/** Undefined when the call gives an error. */
export function resultOf(
  context: Context,
  name: FunctionName,
  given: readonly unknown[],
): CallResult | undefined {
  const outcome = evaluate(context, name, given);
  if ("error" in outcome) return undefined;
  const values = Array.isArray(outcome.result) ? outcome.result : [[outcome.result]];
  try {
    return { values, partsAt: (PARTS_OF[name] ?? figureParts)({ context, name, given, values }) };
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
}
