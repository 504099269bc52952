import { expect, test } from "vitest";
import { NO_BOOKS } from "../../src/subjects/registry";
import { openBankFile, readBankFile } from "../../src/interchange/bank/read";
import { openFile } from "../../src/interchange/open-file";
import { planImport } from "../../src/tasks/import/plan";
import { finish } from "../../src/values/progress";
import { booksAfter } from "../support/books";

test("an import and a bank's file keep only the last four digits", () => {
  const journal =
    "Date,Memo,Account,Debit,Credit\n2026-03-01,Tax 12-3456789,Rent expense,5,\n2026-03-01,Tax 12-3456789,Cash,,5";
  const source = openFile("journal.csv", Buffer.from(journal), {});
  const { commands } = finish(planImport({ source, books: NO_BOOKS }));
  expect(booksAfter(commands).entries.first().memo).toBe("Tax XX-XXX6789");
  const download = "Date,Description,Amount\n2026-03-01,IRS 12-3456789 ROUTING 021000021,-5.00";
  const { statements } = readBankFile(openBankFile("bank.csv", Buffer.from(download), {}), { digits: 2 });
  expect(statements[0].lines[0].description).toBe("IRS XX-XXX6789 ROUTING 021000021");
});
