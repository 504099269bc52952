import { expect, test } from "vitest";
import { maskNineDigits, maskTins, printedTins } from "../../src/values/tin";

test.each([
  ["123-45-6789 and 12-3456789", ["123-45-6789", "12-3456789"]],
  ["Paid 2026 123-45-6789", ["123-45-6789"]],
  ["Social security number: (#123456789", ["123456789"]],
  ["INV-26-0000123", []],
  ["A123-45-6789", []],
  ["123-45-6789-1", []],
  ["Martin 123456789", []],
])("what stands around a number decides whether it is a taxpayer's: %s", (text, tins) => {
  expect(printedTins(text)).toEqual(tins);
});

test("masking keeps all the rest of the text", () => {
  expect(maskTins("1 SSN 123456789, 12-3456789 x")).toBe("1 SSN XXXXX6789, XX-XXX6789 x");
  expect(maskNineDigits("123456789,987654321,1234567890")).toBe("XXXXX6789,XXXXX4321,1234567890");
});
