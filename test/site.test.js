import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { DIST, ROOT } from "../scripts/paths.js";

const dist = mkdtempSync(join(tmpdir(), "wb-site-"));
afterAll(() => rmSync(dist, { recursive: true }));

const build = (url) =>
  spawnSync(process.execPath, [join(ROOT, "scripts/build.js"), "--url", url], {
    env: { ...process.env, WB_DIST: dist },
    encoding: "utf8",
  });

test("a site names only its own address, and has all that it names", () => {
  const address = "https://example.com/books/";
  expect(build("https://example.com/books").status).toBe(0);
  const read = (name) => readFileSync(join(dist, "site", name), "utf8");
  const named = [...read("manifest.xml").matchAll(/DefaultValue="(https?:[^"]+)"/g)].map(([, url]) => url);
  const isThere = (url) =>
    url.startsWith(address) && existsSync(join(dist, "site", url.slice(address.length)));
  expect(named).toContain(`${address}index.html`);
  expect([...named, `${address}verifier.html`].filter((url) => !isThere(url))).toEqual([]);
  for (const { id, helpUrl } of JSON.parse(read("functions.json")).functions) {
    expect(helpUrl).toBe(`${address}help.html#${id}`);
    expect(read("help.html")).toContain(`<section id="${id}">`);
  }
  // A path from the host's root would miss a site that is in a folder.
  expect(read("index.html")).not.toMatch(/(src|href)="\//);
  const [head] = read("index.html").split("<script");
  expect(head).toMatch(/Content-Security-Policy" content="default-src 'none';/);
  expect(head).not.toMatch(/script-src[^;]*unsafe/);
  expect(head).toContain("; frame-src https://appsforoffice.microsoft.com;");
});

test.each(["http://example.com/", "example.com", "https://example.com/?a=1"])("%s is refused", (url) => {
  const { status, stderr } = build(url);
  expect([status, stderr]).toEqual([2, expect.stringContaining("over HTTPS")]);
});

test("the pane's first load is under 400 kB gzipped", () => {
  const read = (name) => readFileSync(join(DIST, "addin", name));
  // Vite lists in the page every script that the entry imports, and their styles. Only an old Safari fetches the built-ins.
  const files = [...String(read("index.html")).matchAll(/(?:src|href)="\.\/(?!built-ins)([^"]+)"/g)].map(
    ([, name]) => name,
  );
  expect(files).toContain("taskpane.js");
  const bytes = ["index.html", ...files].reduce((total, name) => total + gzipSync(read(name)).length, 0);
  expect(bytes).toBeLessThan(400_000);
});
