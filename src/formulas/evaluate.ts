import { Refused } from "../books/refusal";
import { SUBJECTS_FORMULAS } from "../subjects/registry";
import { allocate } from "./allocate";
import { checkpoint, verify } from "./audit";
import { activity, balance, credits, debits, net } from "./balances";
import { check } from "./check";
import type { Context } from "./context";
import { entries } from "./entries";
import type { Formulas, Result } from "./formula";
import { figure, lines, report } from "./reports";

const CORE_FORMULAS = {
  BALANCE: { ...balance, mostArguments: 3 },
  ACTIVITY: { ...activity, mostArguments: 4 },
  NET: { ...net, mostArguments: 4 },
  DEBITS: { ...debits, mostArguments: 4 },
  CREDITS: { ...credits, mostArguments: 4 },
  ENTRIES: { ...entries, mostArguments: 4 },
  LINES: { ...lines, mostArguments: 3 },
  REPORT: { ...report, mostArguments: 5 },
  FIGURE: { ...figure, mostArguments: 6 },
  ALLOCATE: { ...allocate, mostArguments: 2 },
  CHECK: { ...check, mostArguments: 4 },
  VERIFY: { ...verify, mostArguments: 0 },
  CHECKPOINT: { ...checkpoint, mostArguments: 0 },
} satisfies Formulas;

export type FunctionName = keyof typeof CORE_FORMULAS | keyof typeof SUBJECTS_FORMULAS;

export const FORMULAS: Record<FunctionName, Formulas[string]> = { ...CORE_FORMULAS, ...SUBJECTS_FORMULAS };

export function isFunctionName(name: string): name is FunctionName {
  return Object.hasOwn(FORMULAS, name);
}

/** Of Excel's errors, only these two can carry a message. */
export interface Failure {
  readonly error: "#N/A" | "#VALUE!";
  readonly message: string;
}

export type Outcome = { readonly result: Result } | Failure;

/** Something that was asked for isn't there. */
const NOT_AVAILABLE = /^(unknown-.*|shared-name|no-books|before-cut-over)$/;

/** What `=WB.name(given…)` shows. */
export function evaluate(context: Context, name: FunctionName, given: readonly unknown[]): Outcome {
  try {
    return { result: FORMULAS[name].compute(context, given) };
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return { error: NOT_AVAILABLE.test(error.code) ? "#N/A" : "#VALUE!", message: error.message };
  }
}
