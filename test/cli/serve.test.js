import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/paths.js";
import { whileServing } from "../support/serve";
import { importScratch } from "./import-scratch";

const { wb } = importScratch();

test("serves every file that the manifest names, at its own port, and nothing else", async () => {
  await whileServing(join(ROOT, "bin/wb.js"), async (address) => {
    const manifest = await (await fetch(`${address}manifest.xml`)).text();
    const named = new Set([...manifest.matchAll(/DefaultValue="(https?:[^"]+)"/g)].map(([, url]) => url));
    expect([...named].filter((url) => !url.startsWith(address))).toEqual([]);
    expect(named).toContain(`${address}index.html`);
    for (const url of named) expect((await fetch(url)).status, url).toBe(200);

    const { functions } = await (await fetch(`${address}functions.json`)).json();
    expect(functions[0].helpUrl).toBe(`${address}help.html#BALANCE`);
    expect((await fetch(`${address}..%2Fcli%2Fmain.cjs`)).status).toBe(404);
    expect(wb("serve", "--http", "--port", new URL(address).port).stderr).toContain("is in use");
  });
});

test("says what is wrong with a port or a certificate", () => {
  expect(wb("serve", "--http", "--port", "many").stderr).toContain("isn't a port");
  expect(wb("serve", "--cert", "localhost.crt").stderr).toContain("Give both --cert and --key");
});
