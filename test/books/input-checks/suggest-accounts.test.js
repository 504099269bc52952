import { expect, test } from "vitest";
import { suggestAccount } from "../../../src/books/input-checks/suggest-accounts";

const accounts = [
  ["0090", "Petty cash"],
  ["1.10", "Till"],
  ["+7", "Odd"],
  ["8e1", "Odder"],
  ["6200", "Postages"],
  ["6210", "Postage"],
  ["6300", "Insurance"],
  ["6400", "Tax"],
  ["AP", "Creditors"],
].map(([code, name]) => ({ code, name }));

test.each([
  ["a wrong letter", "Tex", "6400 Tax"],
  ["a missing letter", "Tll", "1.10 Till"],
  ["an extra letter", "Taxx", "6400 Tax"],
  ["an extra letter at the start", "xTax", "6400 Tax"],
  ["two letters swapped", "Txa", "6400 Tax"],
  ["two digits swapped", "3600", "6300 Insurance"],
  ["two slips in a long name", "Inshurence", "6300 Insurance"],
  ["two letters missing from a long name", "Insrnce", "6300 Insurance"],
  ["two swaps in a long name", "nIsuranec", "6300 Insurance"],
  ["the nearer of two names", "Postag", "6210 Postage"],
  ["a code in the wrong case", "ap", "AP Creditors"],
  ["a part of a name", "sur", "6300 Insurance"],
])("%s, as in %s, suggests %s", (_, typed, label) => {
  expect(suggestAccount(accounts, typed)).toBe(`Did you mean ${label}?`);
});

test.each([
  ["two slips in a short name", "Tolk"],
  ["a swap with a wrong letter", "Txe"],
  ["a wrong letter with a swap", "Tea"],
  ["three slips", "Enshurence"],
  ["two letters of a name", "ur"],
  ["a number that a code with a sign comes to", "7"],
  ["a number that a code with a letter comes to", "80"],
])("%s, as in %s, suggests nothing", (_, typed) => {
  expect(suggestAccount(accounts, typed)).toBe("Check its code or name under Accounts.");
});

test.each([
  ["90", "0090"],
  ["1.1", "1.10"],
])("the number %s is the code %s without its zeros", (typed, code) => {
  expect(suggestAccount(accounts, typed)).toContain(`give the code as text, "${code}"`);
});
