import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

const ALL = "test/**/*.test.js";
/** These read data from outside the repository, so they run only when asked for. */
const SHARED = "test/shared/**/*.test.js";
/** These need a registry and some minutes: npm run audit -- install */
const INSTALL = "test/install/**/*.test.js";

const FILES_BY_MODE = {
  test: { include: [ALL], exclude: [SHARED, INSTALL] },
  "with-shared": { include: [ALL], exclude: [INSTALL] },
  shared: { include: [SHARED] },
  install: { include: [INSTALL] },
};

/** Browser tests spend much of their time waiting, which costs nothing while CI's other checks have work to do. */
class BrowserFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    const usesBrowser = ({ moduleId }) => /test\/(browser|shared|dev)\//.test(moduleId);
    return [...sorted.filter(usesBrowser), ...sorted.filter((file) => !usesBrowser(file))];
  }
}

export default defineConfig(({ mode }) => ({
  test: {
    ...FILES_BY_MODE[mode],
    // Files share one load of the product and of Playwright. A test that needs Office starts its own Excel.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    maxWorkers: Math.max(2, availableParallelism() - 1),
    sequence: { sequencer: BrowserFirst },
    reporters: process.env.CI === "true" ? ["default", "./scripts/no-skips.js"] : ["default"],
    testTimeout: 240_000,
    hookTimeout: 240_000,
    expect: { poll: { timeout: 60_000 } },
  },
}));
