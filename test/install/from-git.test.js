import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";

const TWENTY_MINUTES = 1_200_000;

/** As in a user's terminal: without the settings that `npm run` passes down from this project's .npmrc. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_config_legacy_peer_deps|WB_DIST|NODE_ENV)$/i.test(name),
  ),
);

// npm clones the last commit, runs a plain `npm install` there with every install script, builds and packs.
test("the last commit installs from a git URL, and its command works", { timeout: TWENTY_MINUTES }, () => {
  const folder = mkdtempSync(join(tmpdir(), "wb-git-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = (program, ...words) => execFileSync(program, words, { cwd: folder, env, encoding: "utf8" });

  const commit = run("git", "-C", ROOT, "rev-parse", "HEAD").trim();
  run("npm", "install", "--prefix", folder, `git+${pathToFileURL(ROOT)}#${commit}`);
  expect(readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."))).toEqual([
    "witness-books",
  ]);

  const bin = join(folder, "node_modules/.bin/wb");
  run(bin, "sample", "--out", "books.xlsx");
  expect(run(bin, "verify", "books.xlsx")).toMatch(/^Verified/);
});
