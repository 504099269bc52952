import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.js";
import { bundle } from "./bundle.js";
import { inlinePolicy } from "./policy.js";

const source = (name) => join(ROOT, "verifier", name);

/** Later ones override earlier ones. */
const STYLES = ["page.css", "statements/statements.css", "print.css"];

let page;

/** One file whose policy allows its own script and style and nothing else, so that it can't reach a network. */
async function makePage() {
  const built = await bundle({
    root: ROOT,
    build: { write: false, lib: { entry: source("main.ts"), formats: ["iife"], name: "verifier" } },
  });
  // Inside a script element, these two would end it or start a comment.
  const script = [built].flat()[0].output[0].code.replace(/<(\/script|!--)/gi, "\\x3C$1");
  const style = STYLES.map((name) => readFileSync(source(name), "utf8"))
    .join("\n")
    .replaceAll("\r", "");
  const parts = { POLICY: inlinePolicy({ script, style }), STYLE: style, SCRIPT: script };
  return readFileSync(source("index.html"), "utf8").replace(
    /%(POLICY|STYLE|SCRIPT)%/g,
    (_, name) => parts[name],
  );
}

/** It goes beside the add-in, where a CPA can get a copy of their own, and beside the CLI, for the package. */
export async function writeVerifier(outDir) {
  page ??= await makePage();
  writeFileSync(join(outDir, "verifier.html"), page);
}
