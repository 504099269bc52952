import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { writeWorkbook } from "../../src/xlsx/write";
import { PLAIN } from "../interchange/table/samples";
import { importScratch } from "./import-scratch";

const { folder, wb, balancesIn } = importScratch();
const save = (name, content) => writeFileSync(join(folder, name), content);
const BALANCES = { "Assets:Bank": "400.50", "Income:Sales": "-1200.50", "Expenses:Rent": "800.00" };

describe("wb import", () => {
  it("starts books, adds nothing twice, and imports again after an undo", () => {
    save("shop.csv", PLAIN);
    expect(wb("import", "shop.csv", "--out", "1.xlsx").stderr).toContain("Started the books of shop, in USD");
    expect(balancesIn("1.xlsx")).toEqual(BALANCES);
    const again = wb("import", "shop.csv", "--books", "1.xlsx", "--out", "2.xlsx");
    expect(again.stderr).toContain("2 entries are already in the books");

    save("undo.jsonl", '{"do":"undoImport","import":1}');
    wb("apply", "undo.jsonl", "--books", "2.xlsx", "--out", "3.xlsx");
    expect(balancesIn("3.xlsx")).toEqual({});
    wb("import", "shop.csv", "--books", "3.xlsx", "--out", "4.xlsx");
    expect(balancesIn("4.xlsx")).toEqual(BALANCES);
  });

  it("leads with the figures, and names the flag for a transaction that was edited", () => {
    save("edited.csv", PLAIN.replaceAll("800", "850"));
    const again = ["import", "edited.csv", "--books", "1.xlsx", "--out", "edited.xlsx"];
    expect(wb(...again)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/In the books: .*800.00.*In the file: .*850.00.*--changed replace/s),
    });
    expect(wb(...again, "--changed", "4=replace").stderr).toMatch(/for 2026: 350.50\nCash at .*: 350.50\n/);
  });

  it("writes nothing until it has the flags that it names", () => {
    save("vague.csv", "Date,Account,Amount\n01/02/2026,Odds,5\n01/02/2026,Assets:Bank,-5");
    const asked = wb("import", "vague.csv", "--out", "vague.xlsx");
    expect(asked.status).toBe(1);
    expect(asked.stderr).toMatch(/vague.csv, row 2: Choose a type.*--type "Odds=expense".*--day-order dmy/s);
    expect(existsSync(join(folder, "vague.xlsx"))).toBe(false);
    wb("import", "vague.csv", "--day-order", "dmy", "--type", "Odds=expense", "--out", "vague.xlsx");
    expect(wb("call", "vague.xlsx", "ACTIVITY", "Odds", "2026-02-01", "2026-02-01").stdout.trim()).toBe("5");
  });

  it("reads the chosen sheet of a workbook, with a separate chart", () => {
    const sheetOf = (name, amount) => ({
      name,
      columns: [{ width: 12 }, { width: 12 }, { width: 12 }],
      styles: [],
      rows: [
        ["Date", "Account", "Amount"],
        [{ day: "2026-03-02" }, "090", amount],
        ["", "200", -amount],
      ],
    });
    save("tabs.xlsx", writeWorkbook([sheetOf("Draft", 4), sheetOf("Final", 7)]));
    save("chart.csv", "Code,Name,Type\n090,Main,Bank\n200,Takings,Revenue");
    wb("import", "tabs.xlsx", "--sheet", "Final", "--accounts", "chart.csv", "--out", "final.xlsx");
    expect(balancesIn("final.xlsx")).toEqual({ "090": "7.00", 200: "-7.00" });
  });

  it("reads a Ledger journal with its includes", () => {
    mkdirSync(join(folder, "ledger"));
    save("ledger/main.ledger", "include march.ledger\n");
    save("ledger/march.ledger", "2026/03/02 Sale\n  Assets:Bank  $5.25\n  Income:Sales\n");
    wb("import", "ledger/main.ledger", "--out", "ledger.xlsx");
    expect(balancesIn("ledger.xlsx")).toEqual({ "Assets:Bank": "5.25", "Income:Sales": "-5.25" });
  });

  it("exits with 2 on a file that it can't read, and names the way out", () => {
    save("old.csv", Buffer.from(PLAIN.replaceAll("Assets:Bank", "12000 · Cash"), "latin1"));
    const refused = wb("import", "old.csv", "--out", "old.xlsx");
    expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("--encoding windows-1252") });
    wb("import", "old.csv", "--encoding", "windows-1252", "--out", "old.xlsx");
    expect(balancesIn("old.xlsx")["12000"]).toBe("400.50");
  });
});
