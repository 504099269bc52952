import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { importScratch } from "./import-scratch.js";

const { folder, wb } = importScratch();

test("wb bank names the flag for what is open, and prints the chosen statement as JSON", () => {
  const rows = [
    "2026-03-14,Café,1.50,,Visa",
    "2026-03-13,Refund,,4.00,Visa",
    "2026-03-13,Rent,9.00,,Checking",
  ];
  writeFileSync(join(folder, "in.csv"), rows.join("\n"), "latin1");
  const flags = ["--encoding", "windows-1252"];
  expect(wb("bank", "in.csv")).toMatchObject({ status: 2, stderr: expect.stringContaining("--encoding") });
  expect(wb("bank", "in.csv", ...flags)).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("--column"),
  });

  const columns = ["description=B", "money-out=C", "moneyIn=Column D", "account=E"].flatMap((pair) => [
    "--column",
    pair,
  ]);
  const { stdout } = wb("bank", "in.csv", ...flags, ...columns, "--account", "visa", "--json");
  const lines = [
    { date: "2026-03-13", amount: "4.00", description: "Refund" },
    { date: "2026-03-14", amount: "-1.50", description: "Café" },
  ];
  expect(JSON.parse(stdout)).toEqual({ statements: [{ account: "Visa", lines }] });
});
