import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { haveOneHolder } from "../../../src/subjects/signatures/rules/holders";
import { NO_SIGNATURES } from "../../../src/subjects/signatures/rules/model";
import { areNamesakes, isNameOfKey, plainName } from "../../../src/subjects/signatures/rules/names";
import { keyNamed } from "./example";

test.each([
  ["Ann-Lee", "ann.lee", true],
  ["ann_lee@example.com", "Ann‑Lee", true],
  ["José", "JOSE\u0301", true],
  ["Ａｎｎ", "a\u200Bnn", true],
  ["ΝΊΚΟΣ", "Νίκος", true],
  ["Ирина", "ирина", true],
  ["山田・太郎", "山田-太郎", true],
  ["ann@example.com", "ann@example.org", false],
  ["ann", "anna", false],
  ["ann1", "ann2", false],
  ["山田", "田中", false],
])("whether %s and %s are one name is %s, to a reader and to the rules", (a, b, isOne) => {
  const [first, second] = [a, b].map((name) => keyNamed(name).verifier);
  expect([areNamesakes(first, second), areNamesakes(second, first)]).toEqual([isOne, isOne]);
  expect(haveOneHolder(NO_SIGNATURES, first, second)).toBe(isOne);
});

test("a typed name is a key's with or without its domain", () => {
  const { verifier } = keyNamed("ann.lee@example.com");
  const typed = ["Ann Lee", "Ann.Lee@Example.com", "Ann"];
  expect(typed.map((name) => isNameOfKey(name, verifier))).toEqual([true, true, false]);
});

test("no character is folded otherwise on another machine, or with a later Unicode", () => {
  const characters = Array.from({ length: 0x10000 }, (_, code) => String.fromCharCode(code));
  const folded = characters.filter((each) => each.isWellFormed()).map(plainName);
  // Worked out in Python, with Unicode 14.0.0, from the ranges in docs/journal-format.md.
  expect(createHash("sha256").update(folded.join("\n")).digest("hex")).toBe(
    "3ad34a2726827019d59aa27314ae0e56717227d19de75b3aaae616d4a72473a2",
  );
  // A capital of Deseret, a bold letter, and a code that is unassigned.
  const others = "\u{10400}\u{1D400}\u{50000}";
  expect(plainName(others)).toBe(others);
});
