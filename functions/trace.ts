import { Refused } from "../src/books/refusal";
import type { Context } from "../src/formulas/context";
import { FORMULAS } from "../src/formulas/evaluate";
import type { TracedFigure } from "../src/formulas/formula";
import type { Value } from "../src/values/cell";
import { callsIn, type WrittenCall } from "./formula-text";
import { currentContext, liveCalls, type LiveCall } from "./live";

function couldBe({ name, literals }: WrittenCall, live: LiveCall): boolean {
  const fits = (given: unknown, index: number): boolean => {
    const literal = index < literals.length ? literals[index] : "";
    const cells = [given].flat(2);
    if (literal === undefined) return true;
    return cells.length === 1 && (literal === "" ? !cells[0] : cells[0] === literal);
  };
  return live.name === name && live.given.every(fits);
}

function figuresOf(context: Context, { name, given }: LiveCall): TracedFigure[] {
  try {
    return FORMULAS[name].trace?.(context, given) ?? [];
  } catch (error) {
    if (error instanceof Refused) return [];
    throw error;
  }
}

/**
 * What may lie behind a cell that holds WB.BALANCE, ACTIVITY, NET, DEBITS, CREDITS or FIGURE. Excel doesn't say
 * which cell a streaming call belongs to, so the formula is matched to the live calls by the arguments that
 * it writes out, and by the cell's value when it is nothing but the call. One result is certain. Several are
 * candidates for the user to choose from, as are the calls of a formula that combines them.
 */
export function traceFormula(formula: string, value: Value): TracedFigure[] {
  const context = currentContext();
  if (!context) return [];
  const isNegated = /^=[\s+@]*-/.test(formula);
  const shown = isNegated && typeof value === "number" ? -value : value;
  const figures = callsIn(formula).flatMap((written) =>
    liveCalls()
      .filter((live) => couldBe(written, live))
      .map((live) => figuresOf(context, live))
      // The cell that holds a spill's formula shows its first figure.
      .flatMap((all) => (written.isWhole ? all.slice(0, 1).filter((first) => first.value === shown) : all)),
  );
  return [...new Map(figures.map((figure) => [JSON.stringify(figure), figure])).values()];
}
