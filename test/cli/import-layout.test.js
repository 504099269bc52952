import { Command } from "commander";
import { expect, it } from "vitest";
import { addLayoutOptions, sheetChoices } from "../../src/cli/import-layout";
import { entriesOf, imported, sourceOf } from "../interchange/importing";

const WORKBOOK = {
  Notes: [["Ring the bank"]],
  Books: [
    ["Our club"],
    ["When", "What", "Plus", "Minus"],
    [46083, "1000 Cash", 5, ""],
    [46083, "4000 Sales", "", 5],
  ],
};
const SALE = ["2026-03-02 : 1000 5.00, 4000 -5.00"];

function choicesFor(flags, content = WORKBOOK) {
  const command = addLayoutOptions(new Command().exitOverride().configureOutput({ writeErr() {} }));
  return {
    sheets: sheetChoices(sourceOf(content), command.parse(flags.split(" "), { from: "user" }).opts(), []),
  };
}

it("finds the columns that are named, by heading or by letter, under a title", () => {
  const flags = "--sheet Books --column date=when --column account=What --column debit=C --column credit=D";
  expect(entriesOf(imported(WORKBOOK, choicesFor(flags)))).toEqual(SALE);
});

it("reads as many columns as are named as dimensions, and ignores a class when told to", () => {
  const text =
    "Date,Account,Class,Crew,Van,Debit,Credit\n2026-03-02,1000 Cash,A,B,C,5,\n2026-03-02,4000 Sales,,,,,5";
  const books = imported(
    text,
    choicesFor("--column dimension=Crew --column dimension=E --column none=Class", text),
  );
  expect(books.entries.first().lines[0].dimensions).toEqual({ Crew: "B", Van: "C" });
});

it("reads one sheet without headings, and leaves the others as they are", () => {
  const workbook = { ...WORKBOOK, Books: WORKBOOK.Books.slice(2) };
  const columns = ["date=A", "account=B", "debit=C", "credit=D"].map((column) => `--column Books!${column}`);
  const flags = `--header-row Books!0 --kind Books!journal --group-by date ${columns.join(" ")}`;
  expect(entriesOf(imported(workbook, choicesFor(flags, workbook)))).toEqual(SALE);
});

it.each([
  [
    "--sheet Books --header-row 2 --column date=Day",
    'Books has no column "Day". Its headings: When, What, Plus, Minus.',
  ],
  ["--kind Ledger!chart", 'has no sheet "Ledger"'],
  ["--column when=A", "Choose one of entry, date"],
  ["--kind ledger", "Choose one of journal, cashbook, trial-balance, chart."],
])("refuses %s", (flags, message) => {
  expect(() => choicesFor(flags)).toThrow(message);
});
