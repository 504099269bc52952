import ts from "typescript";
import { definitionsOf } from "./statements";
import {
  leanName,
  leanType,
  nameOf,
  readType,
  refuse,
  type Known,
  type Signature,
  type Variable,
} from "./subset";

/** A kernel file in Lean. */
export interface Module {
  /** "cash-flow.ts". */
  readonly file: string;
  /** "Kernel.CashFlow", which is also the namespace of what it declares. */
  readonly name: string;
  readonly lean: string;
  readonly known: Known;
  /** The functions that it declares, exported or not, by their names in TypeScript. */
  readonly declared: ReadonlyMap<string, Signature>;
}

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2020,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  lib: ["lib.es2015.d.ts"],
  types: [],
};

/** TypeScript's own declarations, which take longer to parse than the kernel. */
const libraries = new Map<string, ts.SourceFile | undefined>();

/** The translation leans on the types (`readonly`, `const`, what is a bigint), so they must check. */
function typeChecked(sources: ReadonlyMap<string, string>): ts.Program {
  const host = ts.createCompilerHost(OPTIONS, true);
  host.getCurrentDirectory = () => "/";
  host.fileExists = (path) => sources.has(path.slice(1));
  host.readFile = (path) => sources.get(path.replace(/^\//, "")) ?? ts.sys.readFile(path);
  const parse = host.getSourceFile;
  host.getSourceFile = (path, ...rest) => {
    if (sources.has(path.replace(/^\//, ""))) return parse(path, ...rest);
    if (!libraries.has(path)) libraries.set(path, parse(path, ...rest));
    return libraries.get(path);
  };
  const program = ts.createProgram([...sources.keys()], OPTIONS, host);
  for (const [name, text] of sources) {
    if (/@ts-/.test(text)) throw new Error(`${name}: A type error can't be silenced in the kernel.`);
    const file = program.getSourceFile(name);
    const problems = [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)];
    if (problems.length > 0) throw new Error(ts.formatDiagnostics(problems, host));
  }
  return program;
}

function variableOf(node: ts.Node, known: Known): Variable {
  const isPlain = ts.isParameter(node) ? !node.initializer && !node.dotDotDotToken : true;
  if ((!ts.isParameter(node) && !ts.isPropertySignature(node)) || node.questionToken || !isPlain)
    refuse(node);
  return { name: nameOf(node.name), type: readType(node, known) };
}

function structure(node: ts.InterfaceDeclaration, namespace: string, known: Known): string {
  if (node.typeParameters || node.heritageClauses) refuse(node);
  const name = `${namespace}.${nameOf(node.name)}`;
  const fields = node.members.map((member) => variableOf(member, known));
  known.structures.set(node.name.text, { name, fields });
  const lines = fields.map((field) => `  ${leanName(field.name)} : ${leanType(field.type)}`);
  return [`structure ${name} where`, ...lines, "  deriving DecidableEq"].join("\n");
}

function signatureOf(node: ts.FunctionDeclaration, name: string, known: Known): Signature {
  const isPlain = node.modifiers?.every(({ kind }) => kind === ts.SyntaxKind.ExportKeyword) ?? true;
  if (!isPlain || node.typeParameters || node.asteriskToken) refuse(node);
  const parameters = node.parameters.map((parameter) => variableOf(parameter, known));
  return { name, parameters, result: readType(node, known) };
}

function bringIn(node: ts.ImportDeclaration, known: Known, moduleOf: (file: string) => Module): string {
  const file = /^"\.\/([\w-]+)"$/.exec(node.moduleSpecifier.getText())?.[1];
  const names = node.importClause?.namedBindings;
  if (!file || !names || !ts.isNamedImports(names) || node.importClause.name) refuse(node);
  const other = moduleOf(`${file}.ts`);
  for (const { name, propertyName } of names.elements) {
    const original = (propertyName ?? name).text;
    const [signature, type] = [other.declared.get(original), other.known.structures.get(original)];
    if (signature) known.functions.set(name.text, signature);
    if (type) known.structures.set(name.text, type);
  }
  return `import ${other.name}`;
}

/** The part of Lean's library that the subset uses. Loading the whole would take most of each module's build. */
const PRELUDE = ["prelude", "import Init.Data.Int.DivMod.Basic", "import Init.Data.List.Basic"];

function translateFile(program: ts.Program, file: string, moduleOf: (file: string) => Module): Module {
  const words = file.replace(/\.ts$/, "").split("-");
  const name = `Kernel.${words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("")}`;
  const known: Known = { checker: program.getTypeChecker(), structures: new Map(), functions: new Map() };
  const declared = new Map<string, Signature>();
  const imports: string[] = [];
  const definitions: string[] = [];
  for (const node of program.getSourceFile(file)?.statements ?? []) {
    if (ts.isImportDeclaration(node)) imports.push(bringIn(node, known, moduleOf));
    else if (ts.isInterfaceDeclaration(node)) definitions.push(structure(node, name, known));
    else if (ts.isFunctionDeclaration(node) && node.name && node.body) {
      const signature = signatureOf(node, `${name}.${leanName(nameOf(node.name))}`, known);
      definitions.push(...definitionsOf(signature, node.body, known));
      known.functions.set(node.name.text, signature);
      declared.set(node.name.text, signature);
    } else refuse(node);
  }
  const head = [
    `-- Generated from src/kernel/${file}.`,
    ...PRELUDE,
    ...imports,
    "set_option linter.unusedVariables false",
  ];
  return { file, name, known, declared, lean: `${[head.join("\n"), ...definitions].join("\n\n")}\n` };
}

/** Translates the kernel, given as file names and their text. It throws on anything outside the subset. */
export function translate(sources: ReadonlyMap<string, string>): Module[] {
  const program = typeChecked(sources);
  const modules = new Map<string, Module>();
  const started = new Set<string>();
  function moduleOf(file: string): Module {
    const done = modules.get(file);
    if (done) return done;
    if (started.has(file)) throw new Error(`${file}: Its imports form a cycle.`);
    started.add(file);
    const module = translateFile(program, file, moduleOf);
    modules.set(file, module);
    return module;
  }
  return [...sources.keys()].map(moduleOf);
}
