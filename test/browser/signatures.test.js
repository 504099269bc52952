import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DIST } from "../../scripts/paths.js";
import { writeBooksNote } from "../../src/journal/books-note";
import { after, BOB, keyFileOf, keyNamed, LOCK, PASSPHRASE, WORKED } from "../subjects/signatures/example";
import { fileOf } from "../support/workbooks";
import { newContext } from "./chromium.js";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor, openScreen } from "./pane-helpers.js";

// Ann makes a key and Bob restores his. Each test goes on from the last.
describe.skipIf(noBrowser)("books that are signed in the pane", () => {
  let bench;
  let folder;
  let annsKey;
  const inFolder = (name) => join(folder, name);

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "wb-signatures-"));
    await writeFile(inFolder("books.xlsx"), fileOf(WORKED));
    bench = await openPane({ file: inFolder("books.xlsx") });
  }, 180_000);
  afterAll(async () => {
    await bench?.close();
    await rm(folder, { recursive: true, force: true });
  });

  const { field, shows, says } = helpersFor(() => bench);
  const press = (name) => button(bench, name).click();
  const isSound = async () => expect(await faultsOf(bench)).toEqual([]);

  async function signWith(key, submit, passphrase = PASSPHRASE) {
    await field("Sign with").selectOption(key);
    await field("Passphrase").fill(passphrase);
    await press(submit);
  }

  async function restore(giveBackup) {
    await press("Restore…");
    await giveBackup();
    await field("Passphrase").fill(PASSPHRASE);
    await press("Restore the key");
    await says("is on this device");
  }

  async function startSignOff(role) {
    const item = bench.pane.getByRole("listitem").filter({ hasText: `${role}'s sign-off` });
    await item.getByRole("button", { name: "Sign…" }).click();
  }

  test("a key is made, backed up and restored, and outlasts the pane", async () => {
    await openScreen(bench, "Signing keys");
    await press("Make a key…");
    await field("Name").fill("Ann Lee");
    for (const label of ["Passphrase", "Passphrase again"]) await field(label).fill(PASSPHRASE);
    await press("Make the key");
    await says("Your key is made");
    await isSound();
    await bench.download(inFolder("ann.json"), () => press("Save the backup"));
    annsKey = JSON.parse(await readFile(inFolder("ann.json"), "utf8")).verifier;
    await shows(annsKey);
    expect(annsKey).toMatch(/^Ann-Lee\+/);

    await press("Remove from this device…");
    await bench.pane.getByText("No backup has been checked").waitFor();
    await press("Cancel");
    await field("Check a backup…").setInputFiles(inFolder("ann.json"));
    await shows("That file is a whole backup of this key.");
    await press("Remove from this device…");
    await press("Remove it");
    await shows("There is no key here.");
    await restore(() => field("Open the backup file").setInputFiles(inFolder("ann.json")));
    await restore(() => field("Or paste the backup's text").fill(JSON.stringify(keyFileOf(BOB))));
    await bench.restartAddin();
    await openScreen(bench, "Signing keys");
    await shows(/On this device Ann-Lee\+\w{8} .* bob\+\w{8} /);
    await isSound();
  });

  test("with different keys required, the preparer's key can't review", async () => {
    await press("Require different keys…");
    await press("Require them");
    await says("Sign-offs now need different keys.");
    await openScreen(bench, "Close");
    await field("Period").selectOption("2026-01-31");
    await startSignOff("Preparer");
    await signWith(BOB.verifier, "Sign as preparer", "a wrong passphrase");
    await says("The passphrase is wrong");
    await signWith(BOB.verifier, "Sign as preparer");
    await shows("Done: Preparer's sign-off");

    await startSignOff("Reviewer");
    expect(await Promise.all(["Sign with", "Name"].map((label) => field(label).inputValue()))).toEqual([
      annsKey,
      "Ann Lee",
    ]);
    await field("Note").fill("Tied to the bank");
    await openScreen(bench, "Close");
    await field("Period").selectOption("2026-01-31");
    await startSignOff("Reviewer");
    expect(await field("Note").inputValue()).toBe("Tied to the bank");
    await field("Name").fill("A. Lee");
    await signWith(BOB.verifier, "Sign as reviewer");
    await bench.pane.getByText("in the name of A. Lee, and would be signed").waitFor();
    await press("Sign with that key");
    await says(/Nothing was posted.*has signed this period as its preparer/);
    await isSound();
    await field("Name").fill("Ann Lee");
    await signWith(annsKey, "Sign as reviewer");
    await shows("Done: Reviewer's sign-off");
  });

  test("a lock and a close are signed, a lost key is replaced, and the package is signed", async () => {
    await openScreen(bench, "Periods");
    await press("Lock…");
    await field("Lock through").fill("Jan 31 2026");
    await field("Reason to go ahead").fill("No bank statement yet");
    await signWith(BOB.verifier, "Lock");
    await press("Final year-end close…");
    await field("Close through").fill("Jan 31 2026");
    await field("Reason to go ahead").fill("No bank statement yet");
    await field("Type FINAL to confirm").fill("FINAL");
    await signWith(BOB.verifier, "Make the final close…");
    await press("Close for good");
    await shows(
      /Closed through Jan 31, 2026 .*Signed with the key bob.*Locked through .*Signed with the key bob/,
    );

    await openScreen(bench, "Signing keys");
    const newKey = keyNamed("bob", "new laptop");
    await restore(() => field("Or paste the backup's text").fill(JSON.stringify(keyFileOf(newKey))));
    await press("Replace a lost key…");
    await field("The lost key").selectOption(BOB.verifier);
    await field("Reason").fill("Lost laptop");
    await field("Passphrase").fill(PASSPHRASE);
    await isSound();
    await press("Replace the key…");
    await press("Replace it");
    await shows("Replaced in these books");

    await openScreen(bench, "Package for the CPA");
    await field("As of").fill("Jan 31 2026");
    await signWith(annsKey, "Make the package");
    await shows("Signed with the key Ann-Lee");
    await bench.download(inFolder("package.zip"), () => press("Download the zip"));
  });

  test("the pane's Verify shows who signed, by the keys accepted on this device", async () => {
    await openScreen(bench, "Signing keys");
    await press(/^Forget Ann-Lee/);
    await openScreen(bench, "Verify and compare");
    await press("Verify");
    await shows(/was replaced by bob.*Ann-Lee: a key that you haven't accepted .*proves nothing/);
    await isSound();
    await press("Accept this key…");
    await press("It is their key");
    await shows(/Ann-Lee: a key that you have accepted .*The reviewer's sign-off through January 31, 2026/);
  });

  describe("and checked in the verifier, from a file with no network", () => {
    let context;
    let page;
    beforeAll(async () => {
      context = await newContext({ offline: true });
      page = await context.newPage();
    });
    afterAll(() => context?.close());

    const signatures = async () => (await page.innerText("#signatures")).replace(/\s+/g, " ");
    const give = (input, name, bytes) =>
      page.setInputFiles(input, { name, mimeType: "application/octet-stream", buffer: Buffer.from(bytes) });

    async function open(name, bytes) {
      await page.goto(pathToFileURL(join(DIST, "addin/verifier.html")).href);
      await give("#file", name, bytes);
      await page.locator("#signatures").waitFor();
    }

    async function paste(key) {
      await page.getByLabel("A verifier key").fill(key);
      await page.getByRole("button", { name: "Accept the key" }).click();
    }

    test("a key proves nothing until it is accepted, and its replacement isn't accepted with it", async () => {
      await open("package.zip", await readFile(inFolder("package.zip")));
      expect(await page.innerText("#summary")).toMatch(/^Verified.*was replaced by bob.*Lost laptop/s);
      expect(await signatures()).toMatch(
        /Signed by Ann-Lee: a key that you haven't accepted .*proves nothing/,
      );

      await paste(annsKey.slice(0, -1));
      expect(await signatures()).toContain("That isn't a verifier key");
      await paste(annsKey);
      await page
        .getByRole("button", { name: /accept it$/ })
        .first()
        .click();
      expect(await signatures()).toMatch(
        /bob: a key that you have accepted, since replaced .*The lock .*The close .*Ann-Lee: a key that you have accepted .*The reviewer's sign-off .*The package to January 31, 2026.*bob: not the key that you accepted/,
      );
      expect(await faultsOf({ pane: page })).toEqual([]);
    });

    test("accepted keys are remembered, so rewritten books and a note of others show", async () => {
      await open("rewritten.xlsx", fileOf(after(WORKED, [LOCK, keyNamed("Ann-Lee", "forger")])));
      expect(await page.innerText("#summary")).toMatch(
        /Ann-Lee is signed with another key.*may have been rewritten/s,
      );
      await page.getByRole("button", { name: /^Forget Ann-Lee/ }).click();
      expect(await signatures()).toContain("Ann-Lee: a key that you haven't accepted");

      await give("#note", "note.txt", writeBooksNote(WORKED.tip, BOB));
      await expect.poll(signatures).toMatch(/bob: a key that you have accepted .*A note of the Journal/);
      await give("#note", "note.txt", writeBooksNote(after(WORKED, [LOCK, BOB]).tip, BOB));
      await expect.poll(() => page.innerText(".verdict")).toMatch(/don't extend/);
    });

    test("where the browser refuses storage, a key is accepted until the page closes", async () => {
      await page.addInitScript(() => {
        const refuse = () => {
          throw new DOMException("Access is denied", "SecurityError");
        };
        Object.defineProperty(window, "localStorage", { get: refuse });
      });
      await open("books.xlsx", fileOf(after(WORKED, [LOCK, BOB])));
      await paste(BOB.verifier);
      expect(await signatures()).toMatch(/bob: a key that you have accepted .*until you close it/);
    });
  });
});
