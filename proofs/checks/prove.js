import { translate } from "../translator/translate";
import { axioms } from "./axioms.js";
import { differential } from "./differential.js";
import { readKernel, writeKernel } from "./kernel.js";
import { findLean, lakeOutput, PROOFS } from "./lean.js";
import { oracle } from "./oracle.js";
import { planted } from "./planted.js";

async function build(targets) {
  await lakeOutput(["build", ...targets]);
  return "Lean accepts every proof";
}

/** Each takes the kernel's sources and modules and the depth, and throws or says what it found. */
const STEPS = new Map([
  ["proofs", () => build([])],
  ["axioms", axioms],
  ["differential", differential],
  ["oracle", oracle],
  ["planted", planted],
]);

/** Planting bugs takes longer than all the rest together, so `npm run audit` asks for it. */
const USUAL_STEPS = [...STEPS.keys()].filter((name) => name !== "planted");

/** Gives the two comparisons several times the inputs. */
const THOROUGH = "--thorough";

function stepCalled(name) {
  if (/^(Laws|Kernel)\./.test(name)) return () => build([name]);
  if (STEPS.has(name)) return STEPS.get(name);
  const choices = [...STEPS.keys()].join(", ");
  throw new Error(
    `There is no step called "${name}". Choose from: ${choices}, or a module such as Laws.Entries.`,
  );
}

export async function prove(words) {
  const asked = words.filter((word) => word !== THOROUGH);
  const depth = words.includes(THOROUGH) ? "thorough" : "usual";
  const steps = (asked.length > 0 ? asked : USUAL_STEPS).map((name) => [name, stepCalled(name)]);
  findLean();
  const sources = readKernel();
  const modules = translate(sources);
  writeKernel(modules, PROOFS);
  for (const [name, step] of steps) {
    const started = performance.now();
    const finding = await step({ sources, modules, depth });
    console.log(`${name}: ${finding} (${((performance.now() - started) / 1000).toFixed(0)} s)`);
  }
}
