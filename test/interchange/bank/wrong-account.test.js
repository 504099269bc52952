import { expect, test } from "vitest";
import { payeeDigest } from "../../../src/interchange/bank/payee";
import { checkStatement } from "../../../src/interchange/bank/plan";
import { account, booksAfter } from "../../support/books";
import { readingOf } from "./files";
import { CHART, paid, statementOf, surveyAfter } from "./matching/example";

const messagesOf = (findings) => findings.map(({ message }) => message);

test("lines that another account has already are pointed out, but one fee in common isn't", () => {
  const lineOf = (description) => ["01-10", description, "-5"];
  const books = [
    account("1020", "Savings", "asset", { flow: "cash" }),
    ...["FEE", "CAFE"].map((memo) =>
      paid("01-10", memo, "5", { key: `bank:1:2026-01-10:-500:table:${payeeDigest(memo)}:1` }),
    ),
  ];
  const warnings = (code, ...descriptions) =>
    messagesOf(surveyAfter(books, statementOf(...descriptions.map(lineOf)), { code }).findings);
  expect(warnings("1020", "FEE", "CAFE", "SHOP")).toEqual([
    "2 lines of this file are already in 1000 Bank. Check that you chose the right account.",
  ]);
  expect(warnings("1020", "FEE", "SHOP")).toEqual([]);
  expect(warnings("1000", "FEE", "CAFE")).toEqual([]);
});

test("a card issuer's table is pointed out on a bank account, even one whose number is known", () => {
  const text =
    "Transaction Date,Post Date,Description,Category,Type,Amount\n01/14/2026,01/15/2026,CAFE,Food,Sale,-5.00";
  const [statement] = readingOf(text).statements;
  const books = booksAfter([...CHART, { do: "rememberBankFile", account: "1000", endsIn: "0001" }]);
  const warnings = (code) => messagesOf(checkStatement(books, books.chart.get(code), statement));
  expect(warnings("1000")).toEqual([expect.stringContaining("This is a card's file")]);
  expect(warnings("2100")).toEqual([]);
});
