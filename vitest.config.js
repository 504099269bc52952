import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

const ALL = "test/**/*.test.js";
/** These read data from outside the repository, so they run only when asked for: vitest run --mode shared */
const SHARED = "test/shared/**/*.test.js";
/** These need a registry and some minutes: npm run audit -- install */
const INSTALL = "test/install/**/*.test.js";

const INCLUDED_BY_MODE = { shared: SHARED, install: INSTALL };

export default defineConfig(({ mode }) => ({
  test: {
    include: [INCLUDED_BY_MODE[mode] ?? ALL],
    exclude: Object.values(INCLUDED_BY_MODE).filter((files) => files !== INCLUDED_BY_MODE[mode]),
    // Files share one load of the product and of Playwright. A test that needs Office starts its own Excel.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // On two cores, a third worker fills the time in which a browser test waits.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    reporters: process.env.CI === "true" ? ["default", "./scripts/no-skips.js"] : ["default"],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
