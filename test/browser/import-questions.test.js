import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, helpersFor } from "./pane-helpers.js";

const CASHBOOK = `Date,Description,Amount,Category,Tax
2026-03-02,Market day,900.00,Sales,
2026-03-03,Stall,250.00,Rent,12.50`;

const TRIAL_BALANCE = `,"Dec 31, 25",,"Dec 31, 24",
,Debit,Credit,Debit,Credit
1000 Checking,500.00,,700.00,
3000 Capital,,500.00,,700.00`;

describe.skipIf(noBrowser)("a file that leaves its figures open", () => {
  let bench;
  beforeAll(async () => {
    bench = await openPane();
    await button(bench, /^Turn a table into books/).click();
  });
  afterAll(() => bench?.close());

  const { shows } = helpersFor(() => bench);
  const answer = (question, label) =>
    bench.pane.getByLabel(question, { exact: true }).selectOption({ label });
  const choose = (text) =>
    bench.pane
      .locator("input[type=file]")
      .setInputFiles({ name: "books.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

  test("a cashbook without signs is asked about, and its unread figures are named", async () => {
    await choose(CASHBOOK);
    await shows("Which is “Stall”, written as 250.00?");
    await shows("The figures in column E (Tax) are left out.");
    expect(await faultsOf(bench)).toEqual([]);
    await answer("Money in or out", "As its category says: revenue is money in, and expenses out");
    await shows(/Profit.{0,20} 650\.00/);
    await button(bench, "Cancel").click();
  });

  test("a trial balance of two years is asked which is meant", async () => {
    await choose(TRIAL_BALANCE);
    await shows("several sets of amounts");
    await answer("Amounts to read", "Dec 31, 24 Debit and Dec 31, 24 Credit");
    await shows(/Cash at Dec 31, 2024 700\.00/);
  });
});
