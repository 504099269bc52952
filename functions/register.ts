import { associate } from "../src/excel/associate";
import { FORMULAS, isFunctionName } from "../src/formulas/evaluate";
import * as core from "./functions";
import { connect, type FunctionSource } from "./live";

type Signature = (...given: never[]) => unknown;

const ofSubjects = import.meta.glob<Record<string, Signature>>("./subjects/*.ts", { eager: true });

/**
 * Excel keeps a copy of the signatures for up to a day after an update, and meanwhile calls a function without
 * the arguments that it has since gained. The invocation, which comes last, must still land in its own place.
 */
function withAllArguments(name: string, implementation: Signature): Signature {
  if (!isFunctionName(name)) return implementation;
  return (...given) => {
    const lacking = Math.max(FORMULAS[name].mostArguments + 1 - given.length, 0);
    const padded = [...given.slice(0, -1), ...Array<null>(lacking).fill(null), ...given.slice(-1)];
    return Reflect.apply(implementation, undefined, padded);
  };
}

/** Excel shows #BUSY! until this is called. */
export function registerFunctions(source: FunctionSource): void {
  connect(source);
  const files: Record<string, Signature>[] = [core, ...Object.values(ofSubjects)];
  for (const [name, implementation] of files.flatMap((file) => Object.entries(file))) {
    const id = name.toUpperCase();
    associate("functions", id, withAllArguments(id, implementation));
  }
}
