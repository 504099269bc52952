import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeBooksNote } from "../../src/journal/books-note";
import {
  after,
  ANN,
  BOB,
  keyFileOf,
  keyNamed,
  LOCK,
  PASSPHRASE,
  PREPARED,
  WORKED,
} from "../subjects/signatures/example";
import { openNote } from "../subjects/signatures/independent";
import { entry, journalAfter, STARTED } from "../support/books";
import { fileOf, forged } from "../support/workbooks";
import { roll } from "../tasks/rollover/support";
import { BIN, importScratch } from "./import-scratch";

const { folder } = importScratch();
const write = (name, contents) => writeFileSync(join(folder, name), contents);

function withPassphrase(WB_PASSPHRASE, ...words) {
  const env = { ...process.env, WB_PASSPHRASE };
  return spawnSync(process.execPath, [BIN, ...words], { cwd: folder, encoding: "utf8", env });
}

const wb = (...words) => withPassphrase(PASSPHRASE, ...words);
const failure = (status, words) => ({ status, stderr: expect.stringMatching(words) });

test("a new key signs records and a note, which another implementation checks", () => {
  const verifier = wb("keygen", "ann@example.com", "--out", "new.key").stdout.trim();
  if (process.platform !== "win32") expect(statSync(join(folder, "new.key")).mode & 0o777).toBe(0o600);
  expect(wb("keygen", "ann", "--out", "new.key")).toMatchObject(failure(2, "already exists"));

  const commands = [...STARTED, entry("2026-01-10", "1000", "4000", "900"), PREPARED, LOCK];
  write("commands.jsonl", commands.map((each) => JSON.stringify(each)).join("\n"));
  const applied = wb("apply", "commands.jsonl", "--out", "books.xlsx", "--key", "new.key", "--json");
  expect(applied.stdout).toBe('{"ok":true}\n'.repeat(commands.length));
  expect(applied.stderr).toContain("Signed 2 records");

  const note = wb("sign", "books.xlsx", "--key", "new.key").stdout;
  write("note.txt", note);
  const trusting = ["--trust", BOB.verifier, "--trust", verifier];
  const { ok, checkpoint, signatures } = JSON.parse(
    wb("verify", "books.xlsx", "--note", "note.txt", ...trusting, "--json").stdout,
  );
  expect(openNote(note, verifier).split("\n")).toContain(checkpoint);
  expect([ok, signatures.remarks]).toEqual([true, [expect.stringMatching(/bob\+.* didn't sign the note/)]]);
  expect(signatures.signers).toMatchObject([
    {
      key: verifier,
      standing: "accepted",
      signed: [{ of: "signOff" }, { of: "lock" }, { of: "note" }],
      after: { rows: 0 },
    },
  ]);
});

test("a key isn't used without its passphrase, and signs a package with it", () => {
  write("ann.key", JSON.stringify(keyFileOf(ANN)));
  write("plain.xlsx", fileOf(WORKED));
  const words = ["package", "plain.xlsx", "--to", "2026-01-31", "--out", "package.zip", "--key", "ann.key"];
  expect(withPassphrase("", ...words)).toMatchObject(failure(2, "WB_PASSPHRASE"));
  expect(withPassphrase("a wrong passphrase", ...words)).toMatchObject(failure(1, "passphrase is wrong"));
  expect(existsSync(join(folder, "package.zip"))).toBe(false);
  const [, checkpoint] = /--checkpoint "(.*)"/.exec(wb(...words).stderr);
  expect(wb("verify", "package.zip", "--trust", ANN.verifier)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Verified.*Signed by ann: a key that you have accepted.*The package to January 31/s,
    ),
  });

  write("closed.xlsx", fileOf(after(WORKED, { do: "close", through: "2026-01-31" })));
  expect(
    JSON.parse(wb("verify", "closed.xlsx", "--checkpoint", checkpoint, "--json").stdout).witnesses,
  ).toMatchObject([{ sureThrough: "2026-01-31", backdated: [2], closing: [2], later: [] }]);
});

test("--trust fails for books that were rewritten, whatever became of the signature", () => {
  const signed = after(WORKED, [LOCK, ANN]);
  const inflate = (rows) => ([rows[6].debit, rows[7].credit] = [9000, 9000]);
  const inflated = journalAfter([...STARTED, entry("2026-01-10", "1000", "4000", "9000")]);
  const rewrites = [
    [forged(signed, inflate), "signature was made over other rows"],
    [after(inflated, LOCK), "aren't signed as you asked"],
    [after(inflated, [LOCK, keyNamed("ann", "forger")]), "not the key that you accepted for that name"],
  ];
  for (const [journal, why] of rewrites) {
    write("rewritten.xlsx", fileOf(journal));
    expect(wb("verify", "rewritten.xlsx", "--trust", ANN.verifier)).toMatchObject(failure(1, why));
  }
});

test("a signature and a note of the old workbook hold through the chain of files", () => {
  const closed = after(WORKED, [{ do: "close", through: "2026-12-31" }, ANN]);
  const { old, rolled } = roll(closed);
  write("old.xlsx", fileOf(old));
  write("new.xlsx", fileOf(rolled));
  write("old.txt", writeBooksNote(closed.tip, BOB));
  const verify = (key, ...words) => wb("verify", "new.xlsx", "--trust", key.verifier, ...words);
  const chain = ["--previous", "old.xlsx"];
  expect(verify(ANN)).toMatchObject(failure(1, "--previous"));
  expect(verify(ANN, ...chain)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Journal of old.xlsx"),
  });
  expect(verify(BOB, ...chain, "--note", "old.txt").status).toBe(0);
  expect(verify(ANN, ...chain, "--note", "old.txt")).toMatchObject(failure(1, "didn't sign the note"));

  write("old.txt", readFileSync(join(folder, "old.txt"), "utf8").replace("Example", "Sample"));
  const changed = verify(BOB, ...chain, "--note", "old.txt", "--json");
  expect([changed.status, JSON.parse(changed.stdout).ok]).toEqual([1, false]);
});
