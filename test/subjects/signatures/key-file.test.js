import { expect, test } from "vitest";
import {
  keyFileText,
  newKey,
  readKeyFile,
  readKeyFiles,
  suggestKeyName,
  unlockKey,
} from "../../../src/subjects/signatures/key-file";
import { isVerifierKey } from "../../../src/subjects/signatures/rules/keys";
import { ANN, BOB, keyFileOf, PASSPHRASE } from "./example";

const FILE = keyFileOf(ANN);

test("a key file opens with its passphrase only, and only as the key that it names", async () => {
  expect((await unlockKey(FILE, PASSPHRASE)).verifier).toBe(ANN.verifier);
  await expect(unlockKey(FILE, "another passphrase")).rejects.toThrow("passphrase is wrong");
  await expect(unlockKey({ ...FILE, verifier: BOB.verifier }, PASSPHRASE)).rejects.toThrow(
    "names another key",
  );
  await expect(unlockKey({ ...FILE, iterations: 2 ** 31 }, PASSPHRASE)).rejects.toThrow("more work");
});

test("a backup is read as it was saved or pasted, and nothing else is", () => {
  const text = keyFileText(FILE);
  expect(readKeyFile(`\uFEFF ${text.replaceAll("\n", "\r\n")}\n`)).toEqual(FILE);
  expect(readKeyFile(text.replaceAll(" ", "\u00A0"))).toEqual(FILE);
  for (const other of [text.slice(0, -9), ANN.verifier, "", text.replace("key file", "TIN file")]) {
    expect(() => readKeyFile(other)).toThrow("isn't a key that Witness Books saved");
  }
  expect([readKeyFiles(JSON.stringify([{}, FILE])), readKeyFiles("")]).toEqual([[FILE], []]);
});

test("each new key is another, and its name is one that a note and the Journal can hold", () => {
  const [first, second] = [newKey("ann@example.com"), newKey("ann@example.com")];
  expect([isVerifierKey(first.verifier), first.verifier === second.verifier]).toEqual([true, false]);
  for (const name of ["", "Ann Lee", "a+b", "ann\u200B", "\u202Enna"]) {
    expect(() => newKey(name)).toThrow("no spaces, plus signs or invisible");
  }
  expect(() => newKey("a".repeat(101))).toThrow("at most 100");
  expect(() => newKey("123-45-6789")).toThrow("taxpayer number");
  expect(suggestKeyName(" Ann  Lee + Co ")).toBe("Ann-Lee-Co");
});
