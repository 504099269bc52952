import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { onePage } from "./one-page.js";

let page;

/** It goes beside the add-in, where a CPA can get a copy of their own, and beside the CLI, for the package. */
export async function writeVerifier(outDir) {
  page ??= await onePage("verifier", ["page.css", "statements/statements.css", "print.css"]);
  writeFileSync(join(outDir, "verifier.html"), page);
}
