import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { leanName, leanType } from "../translator/subset";
import { Inputs } from "./inputs.js";
import { PROOFS } from "./lean.js";
import { ask, firstDifference, lineOf, wordsOf } from "./wire.js";

const INPUTS_EACH = { usual: 2_000, thorough: 10_000 };

/** A tie rounded down. */
const PLANTED = {
  file: "rounding.ts",
  right: "product + denominator)",
  wrong: "product + denominator - 1n)",
};

function wireInstance({ name, fields }) {
  const read = fields.map(() => "← Wire.read").join(", ");
  const write = fields.map((field) => `Wire.write it.${leanName(field.name)}`).join(" ++ ");
  return `instance : Wire ${name} := ⟨do return ⟨${read}⟩, fun it => ${write}⟩`;
}

/** A Lean program that runs whichever kernel function a request names. */
function programFor(modules) {
  const structures = new Set(modules.flatMap(({ known }) => [...known.structures.values()]));
  const calls = modules.flatMap(({ declared }) =>
    [...declared.values()].map(({ name, parameters }) => {
      const given = parameters.map(({ type }) => ` (← Wire.read (α := ${leanType(type)}))`).join("");
      return `("${name}", do return Wire.write (${name}${given}))`;
    }),
  );
  return [
    "import Programs.Wire",
    ...modules.map(({ name }) => `import ${name}`),
    ...[...structures].map(wireInstance),
    ...calls.map((call, index) => `def call${index} : String × Words (List String) := ${call}`),
    `def calls := [${calls.map((_, index) => `call${index}`).join(", ")}]`,
    "def main : IO Unit := serve () fun _ => do return ((), ← (calls.lookup (← word)).getD (pure []))",
    "",
  ].join("\n");
}

/** Wraps each condition of an `if` or a `?:` in `taken(place, condition)`. */
function watchingBranches(file, places) {
  return (context) => (root) => {
    function visit(node) {
      const inner = ts.visitEachChild(node, visit, context);
      const { parent } = node;
      const isCondition =
        parent && node === (ts.isIfStatement(parent) ? parent.expression : parent.condition);
      if (!isCondition) return inner;
      const number = places.push(`${file}: ${node.getText()}`) - 1;
      const given = [ts.factory.createNumericLiteral(number), inner];
      return ts.factory.createCallExpression(ts.factory.createIdentifier("taken"), undefined, given);
    }
    return visit(root);
  };
}

/** Runs the kernel's TypeScript, unexported functions too, and notes which way each branch goes. */
class RunningKernel {
  places = [];
  /** Twice a place's index if its condition was false, and one more if true. */
  outcomes = new Set();
  #loaded = new Map();

  constructor(sources) {
    this.sources = sources;
  }

  functionsOf(file) {
    if (this.#loaded.has(file)) return this.#loaded.get(file);
    const { outputText } = ts.transpileModule(
      this.sources.get(file).replaceAll(/^function /gm, "export $&"),
      {
        compilerOptions: { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 },
        transformers: { before: [watchingBranches(file, this.places)] },
      },
    );
    const exports = {};
    const require = (path) => this.functionsOf(`${path.slice(2)}.ts`);
    const taken = (place, holds) => {
      this.outcomes.add(2 * place + Number(holds));
      return holds;
    };
    new Function("exports", "require", "taken", outputText)(exports, require, taken);
    this.#loaded.set(file, exports);
    return exports;
  }

  answer({ file, name, signature }, input) {
    const result = this.functionsOf(file)[name](...signature.parameters.map((each) => input[each.name]));
    return lineOf(wordsOf(result, signature.result));
  }
}

/** A function's inputs and answers. An input that takes a branch a new way is a start for later ones. */
function trialOf(subject, kernel, count) {
  const { file, signature } = subject;
  const type = { fields: signature.parameters };
  const imported = [...kernel.sources.get(file).matchAll(/from "\.\/(.+)"/g)];
  const text = [file, ...imported.map(([, name]) => `${name}.ts`)].map((name) => kernel.sources.get(name));
  const dice = new Inputs(1, text.join(""));
  const trial = { subject, inputs: [], requests: [], answers: [], outcomes: new Set() };
  const promising = [];
  kernel.outcomes = trial.outcomes;
  while (trial.inputs.length < count) {
    const [input, seen] = [dice.next(type, promising), trial.outcomes.size];
    trial.answers.push(kernel.answer(subject, input));
    trial.requests.push(lineOf([signature.name, ...wordsOf(input, type)]));
    trial.inputs.push(input);
    if (trial.outcomes.size > seen) promising.push(input);
  }
  return trial;
}

function checkPlanted(sources, { subject, inputs, requests }, leans) {
  const { file, right, wrong } = PLANTED;
  const kernel = new RunningKernel(new Map([...sources, [file, sources.get(file).replace(right, wrong)]]));
  const answers = inputs.map((input) => kernel.answer(subject, input));
  if (!firstDifference(requests, answers, leans)) throw new Error("The comparison missed a planted defect.");
}

/** Runs every generated definition against the TypeScript that it came from. */
export async function differential({ sources, modules, depth }) {
  const count = INPUTS_EACH[depth];
  writeFileSync(join(PROOFS, "Programs", "Differential.lean"), programFor(modules));
  const kernel = new RunningKernel(sources);
  const trials = modules.flatMap(({ file, declared }) =>
    [...declared].map(([name, signature]) => trialOf({ file, name, signature }, kernel, count)),
  );
  const requests = trials.flatMap((trial) => trial.requests);
  const answers = trials.flatMap((trial) => trial.answers);
  const leans = await ask("differential", requests);
  const difference = firstDifference(requests, answers, leans);
  if (difference) throw new Error(`The translation differs from its source.\n${difference}`);

  const at = trials.findIndex(({ subject }) => subject.file === PLANTED.file);
  checkPlanted(sources, trials[at], leans.slice(at * count));
  const outcomes = new Set(trials.flatMap((trial) => [...trial.outcomes]));
  const oneWay = kernel.places.filter((_, place) => !outcomes.has(2 * place) || !outcomes.has(2 * place + 1));
  for (const place of oneWay) console.log(`No input took this condition both ways, in ${place}`);
  const conditions = `${kernel.places.length - oneWay.length} of ${kernel.places.length} conditions went both ways`;
  return `${trials.length} functions agree on ${count} inputs each, ${conditions}, and a planted defect was caught`;
}
