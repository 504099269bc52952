import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { entry, STARTED } from "../support/books";
import { importScratch } from "./import-scratch";

const { folder, wb, balancesIn } = importScratch();

function apply(commands, ...words) {
  writeFileSync(join(folder, "commands.jsonl"), commands.map((each) => JSON.stringify(each)).join("\n"));
  return wb("apply", "commands.jsonl", ...words);
}

const SALES = `Date,Account,Debit,Credit,Memo
2025-03-01,1000,100,,First sale
2025-03-01,4000,,100,First sale
2025-04-01,1000,20,,Second sale
2025-04-01,4000,,20,Second sale
2026-01-10,1000,3,,Third sale
2026-01-10,4000,,3,Third sale
`;

test("rolls forward twice, imports nothing again, and verifies the chain", () => {
  writeFileSync(join(folder, "sales.csv"), SALES);
  apply(STARTED, "--out", "empty.xlsx");
  wb("import", "sales.csv", "--books", "empty.xlsx", "--out", "open.xlsx");
  const early = wb("rollover", "open.xlsx", "--out", "x.xlsx", "--retired", "y.xlsx");
  expect([early.status, early.stderr]).toEqual([1, expect.stringContaining("Close the books")]);

  apply([{ do: "close", through: "2025-12-31" }], "--books", "open.xlsx", "--out", "closed.xlsx");
  expect(wb("rollover", "closed.xlsx", "--out", "new.xlsx").stderr).toContain("--retired");
  expect(wb("rollover", "closed.xlsx", "--out", "new.xlsx", "--retired", "2025.xlsx").status).toBe(0);
  expect(balancesIn("new.xlsx")).toEqual({ 1000: "123.00", 3999: "-120.00", 4000: "-3.00" });
  const late = apply([entry("2026-02-01", "6000", "1000", "1")], "--books", "2025.xlsx", "--out", "x.xlsx");
  expect(late.stderr).toContain("This workbook was retired");

  const again = wb("import", "sales.csv", "--books", "new.xlsx", "--out", "again.xlsx");
  expect(again.stderr).toContain("2 transactions are left out");
  expect(balancesIn("again.xlsx")).toEqual(balancesIn("new.xlsx"));

  apply([{ do: "close", through: "2026-12-31" }], "--books", "new.xlsx", "--out", "closed-again.xlsx");
  wb("rollover", "closed-again.xlsx", "--out", "newest.xlsx", "--retired", "2026.xlsx");
  const chain = wb("verify", "newest.xlsx", "--against", "open.xlsx", "--previous", "2025.xlsx", "2026.xlsx");
  expect([chain.status, chain.stdout]).toEqual([0, expect.stringContaining("2026.xlsx follows 2025.xlsx")]);
  const broken = wb("verify", "newest.xlsx", "--json", "--previous", "closed-again.xlsx");
  expect([broken.status, JSON.parse(broken.stdout).ok]).toEqual([1, false]);
  expect(broken.stderr).toContain("newest.xlsx wasn't rolled forward from closed-again.xlsx");

  const parts = Object.entries(unzipSync(readFileSync(join(folder, "2026.xlsx"))));
  const retyped = parts.map(([name, xml]) => [name, strToU8(strFromU8(xml).replace(">asset<", ">equity<"))]);
  writeFileSync(join(folder, "retyped.xlsx"), zipSync(Object.fromEntries(retyped)));
  const altered = wb("verify", "newest.xlsx", "--previous", "retyped.xlsx");
  expect([altered.status, altered.stderr]).toEqual([
    1,
    expect.stringMatching(/retyped.xlsx doesn't verify[^]*Accounts/),
  ]);
});
