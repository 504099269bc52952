// What the runner bundles: the code under mutation, and its tests.
const sources = import.meta.glob([
  "../../src/{kernel,books,journal}/**/*.ts",
  "../../src/subjects/*/rules/**/*.ts",
]);

export async function loadSources() {
  for (const load of Object.values(sources)) await load();
}

export const testFiles = import.meta.glob("../{kernel,books,subjects,journal}/**/*.test.js");
