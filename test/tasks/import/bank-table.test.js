import { expect, test } from "vitest";
import { tableOfText } from "../../../src/interchange/text-table";
import { isForBankFiles } from "../../../src/tasks/import/bank-table";
import { planImport } from "../../../src/tasks/import/plan";
import { finish } from "../../../src/values/progress";
import { booksAfter, STARTED } from "../../support/books";

test.each([
  [
    "PayPal's activity",
    true,
    "Date,Name,Type,Status,Currency,Gross,Fee,Net,Balance\n01/13/2026,Ann,Website Payment,Completed,USD,100.00,-3.20,96.80,96.80",
  ],
  [
    "two accounts at a bank",
    true,
    "Account,Date,Description,Amount\nSavings 7788,01/22/2026,INTEREST,1.25\nMoney Market,01/25/2026,FEE,-4.00",
  ],
  [
    "a bank's lines without headings",
    true,
    'DEBIT,20260124120000[0:GMT],"HOST",-85.00\nCHECK,20260125120000[0:GMT],"Books",-20.00',
  ],
  [
    "a journal that doesn't balance",
    false,
    "Date,Account,Amount\n01/22/2026,Rent,900.00\n01/22/2026,Checking,-90.00",
  ],
])("%s is sent to Bank files: %s", (_, expected, text) => {
  const source = { name: "a.csv", tables: tableOfText("a.csv", text) };
  expect(isForBankFiles(source, finish(planImport({ source, books: booksAfter(STARTED) })))).toBe(expected);
});
