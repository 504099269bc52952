import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../paths.js";
import { inlineScript } from "./bundle.js";
import { panePolicy } from "./policy.js";

const OFFICE_JS = /<script [^>]*\/office\.js"><\/script>/;

/** Only a web view that lacks the newest of the built-ins fetches them, and the page waits until it has. */
const FETCH_BUILT_INS = `if (![].toSorted) document.write('<script src="./built-ins.js"><\\/script>');`;

/** The script that takes Excel's calls until the add-in has loaded. */
async function holdingScript(outDir) {
  const read = (name) => readFileSync(join(outDir, name), "utf8");
  const functions = JSON.parse(read("functions.json")).functions.map(({ id }) => id);
  const actions = [...read("manifest.xml").matchAll(/<FunctionName>(\w+)</g)].map(([, name]) => name);
  const library = await inlineScript(join(ROOT, "src/excel/associate.ts"), "early");
  return `${library}early.holdCalls(${JSON.stringify({ functions, actions })});`;
}

/**
 * Adds those scripts to the pane's page, the second as a module so that it waits for the deferred Office.js. A static host such
 * as GitHub Pages sets no headers, so the policy goes in the page too, ahead of any script.
 */
export async function finishPage(outDir) {
  const file = join(outDir, "index.html");
  writeFileSync(
    join(outDir, "built-ins.js"),
    await inlineScript(join(ROOT, "taskpane/built-ins.js"), "builtIns"),
  );
  const script = await holdingScript(outDir);
  const policy = `<meta http-equiv="Content-Security-Policy" content="${panePolicy([FETCH_BUILT_INS, script])}" />`;
  const page = readFileSync(file, "utf8")
    .replace("<title>", `${policy}\n    <title>`)
    .replace(
      OFFICE_JS,
      (tag) =>
        `${tag}\n    <script>${FETCH_BUILT_INS}</script>\n    <script type="module">${script}</script>`,
    );
  writeFileSync(file, page);
}
