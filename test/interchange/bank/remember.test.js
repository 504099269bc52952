import { expect, test } from "vitest";
import { checkAccountName, rememberCommand, usualStatement } from "../../../src/interchange/bank/remember";
import { readingOf } from "./files";

const fileOf = (...accounts) =>
  [
    "Date,Description,Amount,Account,Currency",
    ...accounts.map((account) => `2026-03-13,Deli,-1,${account}`),
  ].join("\n");
const statementsOf = (...accounts) => readingOf(fileOf(...accounts)).statements;

test("the statement that was meant is found again, wherever it stands in the next file", () => {
  const [, visa] = statementsOf("Checking,USD", "Visa,USD");
  const feed = rememberCommand({ code: "2100" }, visa);
  expect(usualStatement(statementsOf("Checking,USD", "Visa,USD"), {})).toBe(-1);
  expect(usualStatement(statementsOf("Visa,EUR", "Savings,USD", "Visa,USD"), feed)).toBe(2);
  expect(usualStatement(statementsOf("Checking,USD", "Savings,USD"), feed)).toBe(-1);
  expect(checkAccountName(visa, feed)).toEqual([]);
  expect(checkAccountName(statementsOf("Checking,USD")[0], feed)).toMatchObject([{ severity: "warning" }]);
});

test("two accounts whose numbers end alike are always asked about, and no whole number is recorded", () => {
  const statements = statementsOf("111110042,USD", "222220042,USD");
  const feed = rememberCommand({ code: "1010" }, statements[0]);
  expect(feed).toMatchObject({ endsIn: "0042", fileAccount: "0042 USD" });
  expect(usualStatement(statements, feed)).toBe(-1);
});

test("a column that the user cleared stays cleared", () => {
  const text = fileOf("Food,USD", "Rent,USD");
  const { statements, layout } = readingOf(text, { chosen: { columns: { account: "", check: "" } } });
  const remembered = rememberCommand({ code: "1010" }, statements[0], layout).layout;
  expect(remembered.columns).not.toHaveProperty("check");
  expect(readingOf(text, { remembered }).statements).toHaveLength(1);
});
