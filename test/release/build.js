import { execFileSync, spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";

const HERE = import.meta.dirname;
const ROOT = resolve(HERE, "../..");
const CACHE = join(ROOT, "node_modules/.cache/releases");
const ARCHIVED = ["package.json", "src", "test/books/random", "test/support/books.js"];

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

function git(commit, ...args) {
  try {
    return execFileSync("git", args, { cwd: ROOT, maxBuffer: Infinity, stdio: "pipe" });
  } catch (cause) {
    throw new Error(
      `Couldn't read the released commit ${commit} from git. These tests need a clone with its history: run "git fetch --unshallow", or check out with "fetch-depth: 0" in CI.`,
      { cause },
    );
  }
}

/** Fills a folder once. It is renamed into place, so that an interrupted run leaves no half of one. */
async function cached(folder, fill) {
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-draft-`);
  try {
    await fill(draft);
    if (!existsSync(folder)) renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}

function extract(commit, folder) {
  const files = unzipSync(git(commit, "archive", "--format=zip", "-0", commit, ...ARCHIVED));
  for (const [path, bytes] of Object.entries(files)) {
    if (path.endsWith("/")) mkdirSync(join(folder, path), { recursive: true });
    else writeFileSync(join(folder, path), bytes);
  }
}

/**
 * The installed package that stands for each one that the release imports: the version that it was locked to, if
 * that is kept under a name such as valibot-1.6.0, and otherwise main's own.
 */
function packagesFor({ commit, packages }) {
  const lock = JSON.parse(git(commit, "show", `${commit}:package-lock.json`));
  return packages.map((name) => {
    const locked = lock.packages[`node_modules/${name}`].version;
    const keptAs = `${name}-${locked}`;
    const advice = `npm install --save-dev ${keptAs}@npm:${name}@${locked}`;
    const manifestOf = (each) => join(ROOT, "node_modules", each, "package.json");
    const installedAs = [keptAs, name].find((each) => existsSync(manifestOf(each)));
    if (!installedAs) throw new Error(`The released commit ${commit} needs ${name}. Run "${advice}".`);
    return { name, locked, installedAs, version: readJson(manifestOf(installedAs)).version, advice };
  });
}

/** Changes whenever anything does that goes into the bundle, other than the commit. */
function writerHash({ folder }, packages) {
  const own = readdirSync(join(HERE, folder)).map((name) => join(folder, name));
  const texts = ["build.js", "answers.js", "random-work.js", ...own.sort()].map((path) =>
    readFileSync(join(HERE, path), "utf8"),
  );
  return hash("sha256", JSON.stringify([texts, packages])).slice(0, 16);
}

async function bundleRelease({ commit, folder }, packages, home) {
  const { bundle } = await import("../../scripts/build/bundle.js");
  const source = join(home, "source");
  mkdirSync(source);
  extract(commit, source);
  // The released makers import `expect` for checks of their own, which aren't run here.
  writeFileSync(join(source, "no-vitest.js"), "export const expect = undefined;");
  const alias = {
    released: source,
    vitest: join(source, "no-vitest.js"),
    ...Object.fromEntries(packages.map(({ name, installedAs }) => [name, installedAs])),
  };
  const input = { writer: join(HERE, folder, "writer.js"), wb: join(source, "src/cli/main.ts") };
  await bundle({
    root: source,
    resolve: { alias },
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: join(home, "bundle"),
      rolldownOptions: { input, output: { entryFileNames: "[name].mjs", chunkFileNames: "[hash].mjs" } },
    },
  });
  rmSync(source, { recursive: true });
}

/** A release's own code, taken out of git and bundled with its writer. */
export async function loadRelease(release) {
  const packages = packagesFor(release);
  const home = await cached(join(CACHE, release.commit, writerHash(release, packages)), (folder) =>
    bundleRelease(release, packages, folder),
  );
  const writer = await import(pathToFileURL(join(home, "bundle/writer.mjs")).href);

  /** The workbooks of one story, each with its `path` and all that the release says of it. */
  async function workbooksOf(story) {
    const folder = await cached(join(home, String(story)), (draft) => {
      const records = writer.write(story).map(({ bytes, ...record }) => {
        writeFileSync(join(draft, `${record.name}.xlsx`), bytes);
        return record;
      });
      writeFileSync(join(draft, "records.json"), JSON.stringify(records));
    });
    const records = readJson(join(folder, "records.json"));
    return records.map((record) => ({ ...record, path: join(folder, `${record.name}.xlsx`) }));
  }

  return {
    writer,
    workbooksOf,
    wb: (...args) =>
      spawnSync(process.execPath, [join(home, "bundle/wb.mjs"), ...args], { encoding: "utf8" }),
    movedPackages: packages.filter(({ locked, version }) => locked !== version),
  };
}
