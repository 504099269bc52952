// Usage: node scripts/prove.js [--thorough] [STEP or MODULE]… Without a name, it runs every step but `planted`. See proofs/README.md.
import { join } from "node:path";
import { runnerImport } from "vite";
import { ROOT } from "./paths.js";

try {
  // Through Vite, because the checks import TypeScript.
  const { module } = await runnerImport(join(ROOT, "proofs/checks/prove.js"), { root: ROOT });
  await module.prove(process.argv.slice(2));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
