// The build lowers syntax by itself. These hold it to what it can't lower, in libraries as in our own code.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MISSING_BUILT_INS } from "../dev/workbench/page/mac.js";
import { DIST, ROOT } from "../scripts/paths.js";

const ADDIN = join(DIST, "addin");
const built = (ending) =>
  readdirSync(ADDIN, { recursive: true })
    .filter((name) => ending.test(name))
    .map((name) => [name, readFileSync(join(ADDIN, name), "utf8")]);

/** Each place in the files where the pattern is, with some text around it. */
function findIn(files, pattern) {
  return files.flatMap(([name, text]) =>
    [...text.matchAll(pattern)].map(
      ({ index }) => `${name}: ${text.slice(Math.max(0, index - 30), index + 40)}`,
    ),
  );
}

const scripts = built(/\.(js|html)$/);

test("no script has a pattern or a class that Safari 14.1 can't parse", () => {
  expect(findIn(scripts, /\(\?<[=!]|\bstatic ?\{|RegExp\([^)]*,`[gimsy]*[dv][gimsy]*`\)/g)).toEqual([]);
});

test("no script uses a built-in that Safari 14.1 lacks, unless it is supplied", () => {
  const [, supplied] = readFileSync(join(ROOT, "taskpane/built-ins.js"), "utf8").split("function supply");
  const isSupplied = (name) => new RegExp(`\\b${name}\\b`).test(supplied);
  // Immutable's sets have methods of these names. The encoders of @noble and @scure ask before they use the rest.
  const harmless = ["union", "toBase64", "fromBase64", "toHex", "fromHex"];
  const usesOf = (owner, name) => {
    if (owner.includes("prototype")) return `\\.${name}\\(`;
    return owner === "window" ? `\\b${name}\\(` : `\\b${owner}\\.${name}\\(`;
  };
  const uses = Object.entries(MISSING_BUILT_INS).flatMap(([owner, names]) =>
    names.filter((name) => !isSupplied(name) && !harmless.includes(name)).map((name) => usesOf(owner, name)),
  );
  const isMessage = (place) => place.includes("using form.requestSubmit()");
  const found = findIn(scripts, new RegExp([...uses, "Big(Ui|I)nt64Array"].join("|"), "g"));
  expect(found.filter((place) => !isMessage(place))).toEqual([]);
});

test("no style needs what Safari 14.1 lacks, outside an @supports rule", () => {
  const withoutSupports = (text) => text.replace(/@supports[^{]*\{([^{}]*\{[^{}]*\})*\s*\}/g, "");
  const stylesIn = (page) => page.match(/<style>.*?<\/style>/gs).join("");
  const styles = [...built(/\.css$/), ...built(/\.html$/).map(([name, page]) => [name, stylesIn(page)])];
  // Where :focus-visible is unknown, the browser draws its own focus ring, so that one may be used.
  const newer =
    /:has\(|color-mix\(|light-dark\(|okl(ch|ab)\(|@container|@layer|subgrid|aspect-ratio|\d[dsl]v[hw]\b|&/g;
  expect(
    findIn(
      styles.map(([name, text]) => [name, withoutSupports(text)]),
      newer,
    ),
  ).toEqual([]);
});
