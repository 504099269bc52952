import { ROOT } from "../paths.js";
import { bundle } from "./bundle.js";
import { writeVerifier } from "./verifier.js";

/**
 * Dependencies are bundled, so the installed package needs none and starts without resolving any. The bundle is
 * CommonJS, which starts sooner, and whose compiled code Node 20 can keep (.ci/compiled-wb.cjs).
 */
export async function buildCli(outDir) {
  await bundle({
    root: ROOT,
    ssr: { noExternal: true },
    build: {
      ssr: "src/cli/main.ts",
      outDir,
      target: "es2022",
      rolldownOptions: { output: { format: "cjs", entryFileNames: "main.cjs", dynamicImportInCjs: false } },
    },
  });
  await writeVerifier(outDir);
}
