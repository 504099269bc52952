import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../scripts/paths.js";

const locked = Object.entries(JSON.parse(readFileSync(join(ROOT, "package-lock.json"), "utf8")).packages);
const pathsWhere = (holds) => locked.filter(([, details]) => holds(details)).map(([path]) => path);

// An install from git, like a plain `npm install` in a clone, runs every package's install script.
test("no locked package compiles or downloads anything as it installs", () => {
  // Each of these is plain JavaScript that at most prints a notice. npm goes on if an optional package fails.
  expect(pathsWhere(({ hasInstallScript, optional }) => hasInstallScript && !optional)).toEqual([
    "node_modules/core-js-pure",
    "node_modules/protobufjs",
  ]);
});

test("the lock file names no registry", () => {
  expect(pathsWhere(({ resolved }) => resolved)).toEqual([]);
});

test("the icons stay at a version that unpacks to hundreds of files, and not tens of thousands", () => {
  // Version 2.0.347 has half of all the files in node_modules, and doubles the time of an install.
  const icons = locked.filter(([path]) => path.endsWith("/@fluentui/react-icons"));
  expect(icons.map(([, { version }]) => version)).toEqual(["2.0.311"]);
});

test("the only peer that .npmrc leaves out is the Agents Toolkit", () => {
  const command = "npm ls --all --json --package-lock-only --legacy-peer-deps=false";
  const { stdout } = spawnSync(command, { cwd: ROOT, shell: true, encoding: "utf8" });
  expect(JSON.parse(stdout).problems).toEqual([
    expect.stringMatching(/^missing: @microsoft\/m365agentstoolkit-cli@/),
  ]);
});

test("the sideloading tool loads without it", async () => {
  const { AppType, startDebugging, stopDebugging } = await import("office-addin-debugging");
  expect([AppType.Desktop, typeof startDebugging, typeof stopDebugging]).toEqual([
    "desktop",
    "function",
    "function",
  ]);
});
