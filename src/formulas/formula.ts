import type { Trace } from "../reports/report";
import type { Value } from "../values/cell";
import type { Context } from "./context";

/** One value, or a spill: a rectangle of at least one cell. */
export type Result = Value | Value[][];

/** A figure that a function gave, and the postings behind it. */
export interface TracedFigure {
  readonly label: string;
  readonly value: Value;
  readonly trace: Trace;
}

/** A `WB.` function. It takes its arguments as Excel gives them, and throws Refused when it won't answer. */
export interface Formula {
  readonly compute: (context: Context, given: readonly unknown[]) => Result;
  /** Of the books it needs at most the currency, so no posting changes its result. */
  readonly ignoresPostings?: boolean;
  /** Its figures, in the order of their cells, when postings add up to them. */
  readonly trace?: (context: Context, given: readonly unknown[]) => TracedFigure[];
}

/** Functions by the name that follows `WB.`. People's workbooks hold these names, so none is ever changed or removed. */
export type Formulas = Readonly<Record<string, Formula & { readonly mostArguments: number }>>;
