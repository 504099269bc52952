import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { importScratch } from "../cli/import-scratch";
import { noBrowser, openPane } from "./harness.js";
import { button, faultsOf, fillEntry, helpersFor, openScreen, screenText } from "./pane-helpers.js";

// A fictional business. Row 8 is 10.00 short, and nothing tells the type of "Gadgets".
const HAND_KEPT = [
  ["Fern Street Bakery journal", "", "", ""],
  ["Date", "Account", "Debit", "Credit"],
  ["2026-01-02", "Checking", "5000", ""],
  ["", "    Owner's capital", "", "5000"],
  ["", "(Opened the account)", "", ""],
  ["2026-01-05", "Rent expense", "800", ""],
  ["", "    Checking", "", "800"],
  ["2026-01-30", "Gadgets", "90", ""],
  ["", "    Checking", "", "100"],
  ["", "Total", "5900", "5900"],
];

const BANK = `Date,Description,Amount
01/02/2026,DEPOSIT,5000.00
01/06/2026,FERN STREET PROPERTIES,-800.00
01/20/2026,CITY PARKING,-2.75
01/20/2026,CITY PARKING,-2.75
`;

const fileOf = (name, text, encoding) => ({
  name,
  mimeType: "text/csv",
  buffer: Buffer.from(text, encoding),
});

// One set of books, kept from the first test to the last.
describe.skipIf(noBrowser)("from a hand-kept sheet to a reconciled month", () => {
  const { folder } = importScratch();
  let bench;
  beforeAll(async () => {
    bench = await openPane();
  });
  afterAll(() => bench?.close());

  const { field, shows, says } = helpersFor(() => bench);
  const answer = (name) => bench.pane.getByRole("alertdialog").getByRole("button", { name }).click();

  async function pickAccount(name, text) {
    await bench.pane.getByRole("combobox", { name }).fill(text);
    await bench.page.keyboard.press("Enter");
  }

  test("each problem leads to its row, and is mended there or in the pane", async () => {
    await bench.paste("Sheet1!A1", HAND_KEPT);
    await button(bench, /^Turn a table into books/).click();
    await button(bench, /^Sheet1/).click();
    await shows("2 problems");
    await shows("This total says 5,900.00 and 5,900.00");
    await shows("It says 5,900.00 Dr, 5,900.00 Cr Its rows give 5,890.00 Dr, 5,900.00 Cr");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, /^Credits exceed debits by 10.00.*Sheet1, row 8$/).click();
    const selection = () =>
      bench.pane.evaluate(() =>
        window.Excel.run(async (context) => {
          const range = context.workbook.getSelectedRange().load("rowIndex");
          await context.sync();
          return range.rowIndex + 1;
        }),
      );
    await expect.poll(selection).toBe(8);
    await bench.type("Sheet1!C8", "100");
    await button(bench, "Read again").click();
    await shows("1 problem");
    await field("Type of Gadgets").selectOption("expense");
    await shows("Ready to import 3 entries");
    await shows("Profit (loss) for 2026 (900.00) Cash at Jan 30, 2026 4,100.00");
    await shows("The source's own totals tie to its rows.");
    await bench.pane.getByText("A journal", { exact: true }).first().click();
    expect(await field("Column C: Debit").inputValue()).toBe("debit");
    expect(await faultsOf(bench)).toEqual([]);
  });

  test("only what was reviewed is posted, and the sheet stays as it was", async () => {
    await field("Business name").fill("Fern Street Bakery");
    await bench.type("Sheet1!B5", "(Opened the bank account)");
    const before = await bench.cells("Sheet1");
    await button(bench, "Import…").click();
    await answer("Import");
    await says("changed after you reviewed this");
    await button(bench, "Import…").click();
    await answer("Import");
    await shows("Verified 3 entries");
    await shows("Cash 4,100.00");
    expect(await bench.cells("Sheet1")).toEqual(before);
  });

  test("the same cells, selected, add nothing", async () => {
    await openScreen(bench, "Import");
    await bench.select("Sheet1!A2:D9");
    await button(bench, "The selection").click();
    await shows("The books already hold all of this.");
  });

  test("an entry that was edited since is shown old beside new, and waits for a choice", async () => {
    await bench.paste("Sheet1!C6", [
      ["850", ""],
      ["", "850"],
    ]);
    await button(bench, "Read again").click();
    await shows("Make the choices below to go on.");
    await shows(
      "In the books Jan 5, 2026 Dr 800.00 Rent expense Cr 800.00 Checking In the file Jan 5, 2026 Dr 850.00",
    );
    expect(await screenText(bench)).not.toContain("The books after this import");
    expect(await faultsOf(bench)).toEqual([]);
    await field("What to do with Sheet1, row 6").selectOption("replace");
    await shows("Ready to import 1 entry and 1 reversal.");
    await shows("Profit (loss) for 2026 (950.00)");
    await button(bench, "Cancel").click();
  });

  test("a file's encoding and dates are asked about, and its import is undone", async () => {
    const text = "Date,Account,Amount\n03/02/2026,Café expense,12.00\n03/02/2026,Checking,-12.00\n";
    await field("Choose a file…").setInputFiles(fileOf("café.csv", text, "latin1"));
    await answer("Windows");
    await shows("Answer the questions");
    await field("Order of day and month").selectOption("dmy");
    await bench.pane.getByText("1 entry read").click();
    await shows("Feb 3, 2026 · café.csv, row 2 Dr 12.00 Café expense");
    await button(bench, "Import…").click();
    await answer("Import");
    await button(bench, "Undo import 2").click();
    await shows("Profit (loss) for 2026 Now (912.00) (900.00)");
    await shows("1 entry taken out");
    await button(bench, "Undo the import").click();
    await says("Import 2 is undone.");
    await shows("Undone");
  });

  test("a bank file adds its new lines once", async () => {
    await openScreen(bench, "Bank files");
    await field("Choose a file").setInputFiles(fileOf("january.csv", BANK));
    await button(bench, "Add a rule for CITY PARKING").first().click();
    await pickAccount("Book it to", "Gadgets");
    await button(bench, "Add the rule").click();
    await button(bench, "Add a rule for CITY PARKING").first().waitFor({ state: "detached" });
    for (const entry of [/May be entry 1/, /May be entry 2/]) {
      await bench.pane.getByRole("checkbox", { name: entry }).click();
    }
    await button(bench, "Add 2 lines to Drafts").click();
    await button(bench, "Go to Drafts").click();
    await button(bench, "Post 2 drafts").click();
    await says("Posted 2");
    await openScreen(bench, "Bank files");
    await field("Choose a file").setInputFiles(fileOf("january.csv", BANK));
    await shows("Every line of this file was imported before.");
  });

  test("a bank's file that is chosen under Import is carried to Bank files", async () => {
    await openScreen(bench, "Import");
    await field("Choose a file…").setInputFiles(fileOf("january.csv", BANK));
    await button(bench, "Open in Bank files").click();
    await shows("Every line of this file was imported before.");

    await openScreen(bench, "Import");
    const qif = "!Type:Bank\nD02/20/2026\nT-9.00\nPHERON DELI\n^\n";
    await field("Choose a file…").setInputFiles(fileOf("february.qif", qif));
    await answer("Open in Bank files");
    await shows("HERON DELI");
  });

  test("January reconciles, with a check outstanding", async () => {
    await openScreen(bench, "Reconcile");
    await button(bench, /^Checking/).click();
    await field("Statement date").fill("Jan 31 2026");
    await field("Ending balance").fill("4194.50");
    for (const all of await button(bench, "Tick all").elementHandles()) await all.click();
    await shows("Difference 100.00");
    await bench.pane.getByRole("checkbox", { name: /Gadgets \/ Checking/ }).uncheck();
    await shows("Difference 0.00");
    await button(bench, "Finish").click();
    await shows("Reconciled through January 31, 2026.");
  });

  test("lines selected on the Journal are reclassified, and a duplicate is merged", async () => {
    const rows = await bench.cells("Journal");
    const first = rows.findIndex((row) => row.includes(2.75)) + 1;
    await openScreen(bench, "Reclassify or merge");
    await bench.select(`Journal!${first}:${first + 3}`);
    await button(bench, "Use the rows selected on the Journal").click();
    await pickAccount("Move them to", "Rent");
    await shows(
      "2 correcting entries, one for each line, from Gadgets to Rent expense. January 2026 2 lines 5.50",
    );
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Move 2 lines").click();
    await says("Moved 2 lines to Rent expense.");
    await shows("No line fits.");

    await button(bench, "Merge accounts").click();
    await pickAccount("The duplicate", "Gadgets");
    await pickAccount("The account to keep", "Rent");
    await shows("January 2026 1 line 100.00");
    await button(bench, "Merge").click();
    await says("Gadgets is merged into Rent expense.");
  });

  test("the books are downloaded, or copied", async () => {
    await openScreen(bench, "Export");
    await field("Format").selectOption("iif");
    await button(bench, "Make the export").click();
    const path = join(folder, "export");
    expect(await bench.download(path, () => button(bench, "Download").click())).toBe(
      "Fern Street Bakery.iif",
    );
    const text = readFileSync(path, "utf8");
    expect(text).toContain("TRNS\tGENERAL JOURNAL\t01/05/2026\tRent expense\t800.00");
    await button(bench, "Copy").click();
    await says("Copied the export.");
    const copied = await bench.page.evaluate(() => navigator.clipboard.readText());
    expect(copied.split(/\r?\n/)).toEqual(text.split("\r\n"));
  });

  test("a file's classes, names and any other column become dimensions and parties", async () => {
    const text = [
      "Date,Name,Account,Class,Matter,Debit,Credit",
      "2026-02-04,Ann Ash,Checking,Catering,Ash,500.00,",
      "2026-02-04,Ann Ash,Customer deposits,Catering,Ash,,500.00",
      "2026-02-05,,Checking,,,900.00,",
      "2026-02-05,,Bank loan,,,,900.00",
    ].join("\n");
    await openScreen(bench, "Import");
    await field("Choose a file…").setInputFiles(fileOf("deposits.csv", text));
    await shows("1 value: Catering");
    await shows("Nothing tells the section of Bank loan.");
    await bench.pane.getByText("Choose or change a section").click();
    await field("Section of Bank loan").selectOption("longTermLiability");
    await bench.pane.getByText("A journal", { exact: true }).first().click();
    await field("Column E: Matter").selectOption("dimension");
    await shows("1 value: Ash");
    await field("The source's Class goes to").selectOption("");
    await bench.pane.getByText("2 entries read").click();
    await shows("Party: Ann Ash · deposits.csv, row 2 Dr 500.00 Checking · Ash");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Import…").click();
    await answer(/^Import/);
    await says("Imported 2 entries");
  });

  test("a client's deposit gets a floor, which a hold uses up until it is posted", async () => {
    await openScreen(bench, "Limits and holds");
    await button(bench, "Set a limit").click();
    await pickAccount("Account", "Customer deposits");
    await field("Floor").fill("0");
    await field("Applies to").selectOption("Matter");
    await button(bench, "Set limit").click();

    await button(bench, "Place a hold").click();
    await field("Number").fill("Refund 1");
    const lines = [
      ["Customer deposits", "400", ""],
      ["Checking", "", "400"],
    ];
    await fillEntry(bench, { date: "Feb 6 2026", memo: "Refund", lines });
    await shows("with no Matter 400.00 below its floor of 0.00");
    await field("Matter").selectOption("Ash");
    expect(await faultsOf(bench)).toEqual([]);
    await button(bench, "Place hold").click();
    await says("The hold is placed.");
    await button(bench, /^Customer deposits/).click();
    await shows("Ash 100.00 left to the floor, after 400.00 held 500.00");
    expect(await faultsOf(bench)).toEqual([]);

    await openScreen(bench, "Limits and holds");
    await button(bench, /^Refund 1/).click();
    await button(bench, "Post it").click();
    await field("Date").fill("Feb 9 2026");
    await button(bench, "Post and release").click();
    await shows(/Status Posted as entry \d+/);
  });

  test("a deposit that is partly spent can be corrected, but not to less than was spent", async () => {
    await openScreen(bench, "Post");
    const move = async (memo, debited, credited, amount) => {
      const lines = [
        [debited, amount, ""],
        [credited, "", amount],
      ];
      await fillEntry(bench, { date: "Feb 10 2026", memo, lines });
      await field("Matter").selectOption("Ash");
      await button(bench, "Post entry").click();
      await expect.poll(() => field("Memo").inputValue()).toBe("");
    };
    await move("Top-up", "Checking", "Customer deposits", "300");
    await move("Filing fee", "Customer deposits", "Checking", "350");
    await openScreen(bench, "Journal");
    await button(bench, /Top-up/).click();
    await button(bench, "Correct").click();
    await field("Debit 1").fill("249");
    await field("Credit 2").fill("249");
    await button(bench, "Post correction").click();
    await shows("for Matter Ash 1.00 below its floor");
    await field("Debit 1").fill("250");
    await field("Credit 2").fill("250");
    await button(bench, "Post correction").click();
    await says("is reversed, and its correction is posted");
    await shows(/Top-up .*Total 250\.00/);
  });
});
