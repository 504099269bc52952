import { expect, test } from "vitest";
import { goesWithKey, hasOtherRole, nameToGoWith } from "../../../src/subjects/signatures/signing-names";
import { after, ANN, BOB, JANUARY, keyNamed, PREPARED, signOff, WORKED } from "./example";

const [RAJ, MAILED] = ["Raj-Patel", "rp@example.com"].map((name) => keyNamed(name));
const KNOWN = [ANN, RAJ, MAILED].map(({ verifier }) => verifier);
const { signatures } = after(
  WORKED,
  [PREPARED, ANN],
  [signOff("preparer", "Rita Park", "2026-02-28"), MAILED],
  [signOff("reviewer", "Ann", "2026-02-28"), RAJ],
).tip.books;

test("the name follows the key, and never one that was typed for another's", () => {
  const names = KNOWN.map((key) => nameToGoWith(key, "Ann", signatures, KNOWN));
  expect(names).toEqual(["Ann", "Raj Patel", "Rita Park"]);
  expect(KNOWN.map((key) => goesWithKey("Ann", key, signatures, KNOWN))).toEqual([true, false, false]);
  expect(goesWithKey("Rita Park", MAILED.verifier, signatures, KNOWN)).toBe(true);
});

test("a key has the other role only in the period that it signed", () => {
  const asked = [
    [ANN, JANUARY, "reviewer"],
    [ANN, JANUARY, "preparer"],
    [ANN, "2026-02-28", "reviewer"],
    [BOB, JANUARY, "reviewer"],
  ];
  const answers = asked.map(([key, ...rest]) => hasOtherRole(signatures, key.verifier, ...rest));
  expect(answers).toEqual([true, false, false, false]);
});
