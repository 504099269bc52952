// Loaded into every Node process of CI, which starts `wb` hundreds of times. A third of a short run is spent compiling
// the bundle, so the first run of each command leaves its compiled code in the folder WB_COMPILED for the rest.
// From Node 22, NODE_COMPILE_CACHE does this.
const { hash } = require("node:crypto");
const { existsSync, readFileSync, renameSync, statSync, writeFileSync } = require("node:fs");
const Module = require("node:module");
const { dirname, join } = require("node:path");
const { Script } = require("node:vm");

function keep(script, path) {
  // Another run may be reading it.
  const partial = `${path}.${process.pid}`;
  writeFileSync(partial, script.createCachedData());
  renameSync(partial, path);
}

function runCompiled(module, filename) {
  // V8 compares only the source's length, so the name tells one build from another.
  const name = hash("sha256", [filename, statSync(filename).mtimeMs, process.argv[2]].join());
  const path = join(process.env.WB_COMPILED, name);
  const cachedData = existsSync(path) ? readFileSync(path) : undefined;
  const script = new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
  if (!cachedData) process.once("exit", () => keep(script, path));
  const needs = Module.createRequire(filename);
  script.runInThisContext()(module.exports, needs, module, filename, dirname(filename));
}

const loadAsUsual = require.extensions[".js"];
require.extensions[".js"] = (module, filename) =>
  filename.endsWith("/cli/main.cjs") ? runCompiled(module, filename) : loadAsUsual(module, filename);
