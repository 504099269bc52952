import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { normalizePath } from "vite";
import { ROOT } from "../paths.js";
import { LOCAL_ADDRESS } from "./address.js";
import { bundle, OLDEST_WEB_VIEWS } from "./bundle.js";
import { copyCached } from "./cache.js";
import { helpPage } from "./help.js";
import { writeManifest } from "./manifest.js";
import { onePage } from "./one-page.js";
import { finishPage } from "./page.js";
import { writeVerifier } from "./verifier.js";

const SOURCE = normalizePath(join(ROOT, "src/"));
const SUBJECTS_FUNCTIONS = join(ROOT, "functions/subjects");

/** The files that hold the functions' signatures and help text. */
export const FUNCTION_FILES = [
  join(ROOT, "functions/functions.ts"),
  ...readdirSync(SUBJECTS_FUNCTIONS)
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(SUBJECTS_FUNCTIONS, name)),
];

export async function buildAddin(outDir, address = LOCAL_ADDRESS) {
  await bundle({
    root: join(ROOT, "taskpane"),
    publicDir: join(ROOT, "assets"),
    build: {
      outDir,
      target: OLDEST_WEB_VIEWS,
      rolldownOptions: {
        // Loading a module of src/ does nothing, so the first load needn't hold all that an api.ts lists.
        treeshake: { moduleSideEffects: (id) => (id.startsWith(SOURCE) ? false : undefined) },
        // The manifest names the script, so its name carries no hash.
        output: { entryFileNames: "taskpane.js" },
      },
    },
  });
  await copyCached({
    inputs: [...FUNCTION_FILES, import.meta.filename],
    make: writeFunctionMetadata,
    destination: outDir,
  });
  await writeVerifier(outDir);
  writeFileSync(join(outDir, "save.html"), await onePage("saver", ["page.css"]));
  writeHelp(outDir, address);
  await writeManifest(outDir, address);
  await finishPage(outDir);
}

/** Writes the help page, and points each function at its place there. */
function writeHelp(outDir, address) {
  const file = join(outDir, "functions.json");
  const metadata = JSON.parse(readFileSync(file, "utf8"));
  const functions = metadata.functions.map((each) => ({
    ...each,
    helpUrl: `${address}help.html#${each.id}`,
  }));
  writeFileSync(file, JSON.stringify({ ...metadata, functions }, undefined, 2));
  writeFileSync(join(outDir, "help.html"), helpPage(functions));
}

/** Excel takes each function's name, arguments and help text from functions.json. */
async function writeFunctionMetadata(folder) {
  const { generateCustomFunctionsMetadata } = await import("custom-functions-metadata");
  const { metadataJson, errors } = await generateCustomFunctionsMetadata(FUNCTION_FILES);
  if (errors.length > 0) throw new Error(`In functions/:\n${errors.join("\n")}`);
  writeFileSync(join(folder, "functions.json"), metadataJson);
}
