import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const ALL = "test/**/*.test.js";
/** These read data from outside the repository, so they run only when asked for: vitest run --mode shared */
const SHARED = "test/shared/**/*.test.js";
/** These would take CI past twenty minutes on a slow machine: vitest run --mode long */
const LONG = [
  "test/browser/{documents,month-end,payroll-and-evidence,rollover}.test.js",
  "test/dev/workbench.test.js",
];
/** These set no globals, so their files can share one load of the product. */
const PURE =
  "test/{kernel,values,books,journal,subjects,reports,formulas,tasks,starters,interchange,xlsx,sheets}/**/*.test.js";

const project = (name, test) => ({ extends: true, test: { name, ...test } });

const USUAL = [
  project("rules", { include: [PURE], isolate: false }),
  project("product", { include: [ALL], exclude: [PURE, SHARED, ...LONG] }),
];
const BY_MODE = {
  shared: [project("shared", { include: [SHARED] })],
  long: [project("long", { include: LONG })],
};

export default defineConfig(({ mode }) => ({
  test: {
    projects: BY_MODE[mode] ?? USUAL,
    maxWorkers: Math.max(2, availableParallelism() - 1),
    reporters: process.env.CI === "true" ? ["default", "./scripts/no-skips.js"] : ["default"],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
