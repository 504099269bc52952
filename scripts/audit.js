// The checks that are too slow for CI. `npm run audit -- --help` lists them, and docs/verification.md says when to run each.
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { InvalidArgumentError, Option, program } from "commander";
import { checkSchemas } from "./check-schemas.js";
import { ROOT } from "./paths.js";

/** One process keeps something of every Office.js that it has loaded, so a long simulation goes in batches. */
const SEEDS_IN_A_BATCH = 500;

const RANDOM_BOOKS = ["test/books/random/commands", "test/tasks/rollover/random", "test/release"];
const MORE_BOOKS = { WB_SEEDS: 100, WB_RELEASE_SEEDS: 30 };

const VITEST = "node_modules/vitest/vitest.mjs";
const STRYKER = "node_modules/@stryker-mutator/core/bin/stryker.js";

function passes(words, variables) {
  const options = { cwd: ROOT, stdio: "inherit", env: { ...process.env, ...variables } };
  return spawnSync(process.execPath, words, options).status === 0;
}

function simulation({ seeds }) {
  for (let first = 1; first <= seeds; first += SEEDS_IN_A_BATCH) {
    const batch = { WB_FIRST_SEED: first, WB_SEEDS: Math.min(SEEDS_IN_A_BATCH, seeds - first + 1) };
    if (!passes([VITEST, "run", "--reporter=dot", "test/simulation/simulation"], batch)) return false;
  }
  return true;
}

/** The files under mutation that are new or changed since a commit, whether or not they are committed. */
function changedSince(commit) {
  const { mutate } = JSON.parse(readFileSync(join(ROOT, "stryker.config.json"), "utf8"));
  const paths = mutate.map((pattern) => `:(glob)${pattern}`);
  const git = (...words) => execFileSync("git", [...words, "--", ...paths], { cwd: ROOT, encoding: "utf8" });
  const names =
    git("diff", "--name-only", "--diff-filter=d", commit) + git("ls-files", "--others", "--exclude-standard");
  return names.split("\n").filter(Boolean);
}

function mutation({ files = [], changed }) {
  if (files.length === 0 && !changed) return passes([STRYKER, "run"]);
  const chosen = [...files, ...(changed ? changedSince(changed) : [])];
  if (chosen.length > 0) return passes([STRYKER, "run", "--mutate", chosen.join()]);
  console.log(`No file under mutation has changed since ${changed}.`);
  return true;
}

function schemas({ xsd }) {
  if (!xsd) console.log("Give the folder of the ECMA-376 schemas with --xsd. See docs/verification.md.");
  return xsd !== undefined && checkSchemas(xsd);
}

/** Each says whether it passed. The quickest come first. */
const PARTS = {
  schemas,
  install: () => passes([VITEST, "run", "--mode", "install"]),
  comparisons: () => passes(["scripts/prove.js", "--thorough", "differential", "oracle"]),
  planted: () => passes(["scripts/prove.js", "planted"]),
  resave: () => passes([VITEST, "run", "--reporter=dot", "test/tasks/audit/tamper"], { WB_RESAVE_EACH: 1 }),
  random: () => passes([VITEST, "run", "--reporter=dot", ...RANDOM_BOOKS], MORE_BOOKS),
  simulation,
  mutation,
};

function count(text) {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 500.");
}

program
  .name("npm run audit --")
  .addArgument(
    program.createArgument("[parts...]", "the audits to run, or else all").choices(Object.keys(PARTS)),
  )
  .option("--seeds <count>", "how many seeds to simulate", count, 10_000)
  .option("--xsd <folder>", "the transitional schemas of ECMA-376, with those for packages in opc-xsd/")
  .option("--files <files...>", "mutate only these files or globs")
  .addOption(new Option("--changed [commit]", "mutate only the files changed since a commit").preset("HEAD"))
  .action((parts, options) => {
    const results = (parts.length > 0 ? parts : Object.keys(PARTS)).map((name) => [
      name,
      PARTS[name](options),
    ]);
    for (const [name, hasPassed] of results) console.log(`${name}: ${hasPassed ? "passed" : "FAILED"}`);
    if (results.some(([, hasPassed]) => !hasPassed)) process.exitCode = 1;
  })
  .parse();
