// A Stryker test runner. Stryker's own for vitest starts a worker and imports the product for every mutant,
// which takes hours for this many. This one evaluates one bundle afresh, with vitest's own `expect`.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { compileFunction } from "node:vm";
import { declareClassPlugin, PluginKind } from "@stryker-mutator/api/plugin";
import { determineHitLimitReached, TestStatus, toMutantRunResult } from "@stryker-mutator/api/test-runner";
import { expect } from "vitest";
import { collector } from "./collector.js";

/** Stands for a file's code outside its tests. A mutant that it reaches meets all of the file's tests. */
const SET_UP = "set-up";

/** Folders that have no command of their own, and the tests that reach them. */
const TESTED_THROUGH = { "books/registers": ["subjects/assets", "subjects/schedules"] };

const idOf = (file, test) => `${file}#${test}`;
const stryker = (globalThis.__stryker__ ??= {});

async function attempt(id, name, work) {
  stryker.currentTestId = id;
  const start = performance.now();
  let outcome = { status: TestStatus.Success };
  try {
    await work();
  } catch (error) {
    outcome = { status: TestStatus.Failed, failureMessage: String(error).slice(0, 500) };
  }
  stryker.currentTestId = undefined;
  return { id, name, timeSpentMs: performance.now() - start, ...outcome };
}

const hasFailed = ({ status }) => status === TestStatus.Failed;

class BundleRunner {
  capabilities() {
    return { reloadEnvironment: true };
  }

  init() {
    const code = readFileSync("test-output/mutation/suite.cjs", "utf8");
    this.evaluate = compileFunction(code, ["require", "exports", "__filename"]);
    this.files = Object.keys(this.load().testFiles);
  }

  load() {
    const filename = resolve("test/mutation/suite.js");
    const require = createRequire(filename);
    const { take, ...declarations } = collector();
    const suite = { take };
    this.evaluate(
      (name) => (name === "vitest" ? { expect, ...declarations } : require(name)),
      suite,
      filename,
    );
    return suite;
  }

  /** Runs the wanted tests of the files, as far as the first failure. */
  async run(files, isWanted) {
    const suite = this.load();
    const results = [await attempt(undefined, "loading", suite.loadSources)].filter(hasFailed);
    for (const file of files) {
      if (results.some(hasFailed)) break;
      const setUp = idOf(file, SET_UP);
      results.push(await attempt(setUp, setUp, suite.testFiles[file]));
      for (const [index, { name, run }] of suite.take().entries()) {
        if (hasFailed(results.at(-1))) break;
        const id = idOf(file, index);
        if (isWanted(id) || isWanted(setUp)) results.push(await attempt(id, `${file} ${name}`, run));
      }
    }
    return results;
  }

  /** The test files in the folder that mirrors a source file's, or its subject's. Other tests earn it no credit. */
  filesFor(source) {
    const folder = dirname(source.replaceAll("\\", "/")).split("src/").at(-1);
    const subject = folder.match(/^subjects\/[^/]+\//)?.[0];
    const mirrors = subject ? [subject.slice(0, -1)] : (TESTED_THROUGH[folder] ?? [folder]);
    return this.files.filter((file) => mirrors.some((mirror) => dirname(file) === `../${mirror}`));
  }

  async dryRun({ files: sources }) {
    const files = new Set(sources.flatMap((source) => this.filesFor(source)));
    const tests = [];
    // A load for each file, so that books which several files share count as reached by each.
    for (const file of files) tests.push(...(await this.run([file], () => true)));
    return { status: "complete", tests, mutantCoverage: stryker.mutantCoverage };
  }

  async mutantRun({ activeMutant, testFilter, hitLimit }) {
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: hitLimit && 0 });
    const own = this.filesFor(activeMutant.fileName);
    // A mutant that every load reaches comes with no filter.
    const wanted = new Set(testFilter ?? own.map((file) => idOf(file, SET_UP)));
    const reaching = new Set([...wanted].map((id) => id.split("#")[0]));
    const files = own.filter((file) => reaching.has(file));
    const tests = await this.run(files, (id) => wanted.has(id));
    return toMutantRunResult(
      determineHitLimitReached(stryker.hitCount, hitLimit) ?? { status: "complete", tests },
    );
  }
}

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, "bundle", BundleRunner)];
