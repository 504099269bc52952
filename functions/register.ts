import { associate } from "../src/excel/associate";
import * as core from "./functions";
import { connect, type FunctionSource } from "./live";

type Signature = (...given: never[]) => unknown;

const ofSubjects = import.meta.glob<Record<string, Signature>>("./subjects/*.ts", { eager: true });

/** Excel shows #BUSY! until this is called. */
export function registerFunctions(source: FunctionSource): void {
  connect(source);
  const files: Record<string, Signature>[] = [core, ...Object.values(ofSubjects)];
  for (const [name, implementation] of files.flatMap((file) => Object.entries(file))) {
    associate("functions", name.toUpperCase(), implementation);
  }
}
