// Usage: npm start [-- --workbench] [-- FILE.xlsx]
// Builds, then runs the add-in in desktop Excel where there is one, and in the workbench elsewhere.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { serveWorkbench } from "../dev/workbench/server.js";
import { DIST, ROOT } from "./paths.js";
import { hasDesktopExcel, sideload } from "./sideload.js";

const { values, positionals } = parseArgs({
  options: { workbench: { type: "boolean" } },
  allowPositionals: true,
});
const chosenFile = positionals[0] && resolve(positionals[0]);
if (chosenFile && !existsSync(chosenFile)) {
  console.error(`There is no file at ${chosenFile}.`);
  process.exit(2);
}

if (!values.workbench && !process.env.CI && hasDesktopExcel()) {
  run("scripts/build.js", "cli", "addin");
  if (chosenFile) console.log(`Once Excel has started, open ${chosenFile} from its File menu.`);
  await sideload();
} else {
  run("scripts/build.js");
  await showWorkbench(chosenFile ?? sampleCompany());
}

/** A script that fails has already said why. */
function run(script, ...args) {
  try {
    execFileSync(process.execPath, [join(ROOT, script), ...args], { stdio: "inherit" });
  } catch (error) {
    process.exit(error.status ?? 1);
  }
}

function sampleCompany() {
  const file = join(DIST, "Sample company.xlsx");
  run("bin/wb.js", "sample", "--out", file);
  return file;
}

async function showWorkbench(file) {
  const { url } = await serveWorkbench({ file });
  console.log(`\nThe workbench is at ${url}\nIt stands in for Excel in a browser. Press Ctrl+C to stop it.`);
  if (!process.env.CI) await open(url);
}
