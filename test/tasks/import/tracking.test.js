import { describe, expect, test } from "vitest";
import { entriesToExport, exportText } from "../../../src/interchange/export/export";
import { finish } from "../../../src/values/progress";
import { imported, planOf, said } from "../../interchange/importing";
import { account, booksAfter, entry, STARTED } from "../../support/books";
import { answering, asGivenByRelease, asReleased, doubtsOf, ledgerImported } from "./sources";

const tagsOf = ({ entries }) =>
  entries.toArray().flatMap(({ lines }) => lines.map(({ dimensions }) => dimensions));
const valuesOf = ({ dimensions }) => dimensions.map(({ values }) => values).toObject();
const table = (...rows) => rows.join("\n");

describe("tracking columns become dimensions", () => {
  const NORTH = { Class: "Retail", Location: "North" };

  test.each([
    [
      "QuickBooks Online",
      table(
        ",Transaction date,Transaction type,Num,Name,Description,Account Name,Debit,Credit,Class full name,Location",
        "101,,,,,,,,,,",
        ",01/15/2026,Expense,,,Toner,Supplies Expense,7.00,,Retail,North",
        ",01/15/2026,Expense,,,Toner,Checking,,7.00,Not Specified,north ",
        "Total for 101,,,,,,,$7.00,$7.00,,",
      ),
      [NORTH, { Location: "North" }],
    ],
    [
      "QuickBooks Desktop",
      table(
        "Trans #,Type,Date,Num,Name,Memo,Account,CLASS,Debit,Credit",
        "1,Check,01/15/2026,,,Toner,Checking,,,7.00",
        ",,,,,Toner,Supplies Expense,Retail:East,7.00,",
      ),
      [undefined, { Class: "Retail:East" }],
    ],
    [
      "IIF",
      table(
        "!TRNS\tTRNSTYPE\tDATE\tACCNT\tCLASS\tAMOUNT",
        "!SPL\tTRNSTYPE\tDATE\tACCNT\tCLASS\tAMOUNT",
        "TRNS\tCHECK\t1/15/26\tChecking\t\t-7",
        "SPL\tCHECK\t1/15/26\tSupplies Expense\tRetail\t7",
        "ENDTRNS",
      ),
      [undefined, { Class: "Retail" }],
    ],
    [
      "a Xero manual journal",
      table(
        "*Narration,*Date,Description,*AccountCode,*TaxRate,*Amount,TrackingName1,TrackingOption1,TrackingName2,TrackingOption2",
        "Toner,15 Jan 2026,,Supplies Expense,Tax Exempt,7,Region,North,Crew,Blue",
        ",,,Checking,Tax Exempt,-7,Crew,Red,,",
      ),
      [{ Region: "North", Crew: "Blue" }, { Crew: "Red" }],
    ],
    [
      "Xero's journals",
      table(
        "JournalNumber,JournalDate,AccountName,NetAmount,TaxCode,Crew,Reference,Description",
        "1,23-Jan-26,Supplies Expense,7,,Blue,,Toner",
        "1,23-Jan-26,Checking,-7,,,,Toner",
      ),
      [{ Crew: "Blue" }, undefined],
    ],
    [
      "a cashbook",
      table("Date,Description,Category,Fund,Money in,Money out", "2026-01-15,Gift,Donations,Roof,50,"),
      [{ Fund: "Roof" }, { Fund: "Roof" }],
    ],
    [
      "a trial balance",
      table(
        "Trial balance as of 2025-12-31",
        "Account,Department,Debit,Credit",
        "Checking,,9,",
        "Sales,East,,4",
        "Sales,West,,5",
      ),
      [undefined, { Department: "East" }, { Department: "West" }],
    ],
  ])("in %s", (_, text, tags) => {
    expect(tagsOf(imported(text))).toEqual(tags);
  });

  test("in a Ledger file, whose other comments stay memos", () => {
    const books = ledgerImported(
      table(
        "2026-01-15 Toner  ; Location: North",
        "  Expenses:Supplies  7  ; class:Retail, receipt:12",
        "  Assets:Bank",
      ),
    );
    expect(tagsOf(books)).toEqual([NORTH, { Location: "North" }]);
    expect(books.entries.first().lines[0].memo).toBe("receipt:12");
  });

  const withColumn = (heading, value) =>
    table(
      `Date,Account,${heading},Debit,Credit`,
      `2026-01-15,Rent Expense,${value},7,`,
      "2026-01-15,Checking,,,7",
    );

  test("but not a Class that is the account's, nor a column of an unusual name until the books have it", () => {
    expect(valuesOf(imported(withColumn("Class", "Expense")))).toEqual({});
    expect(said(planOf(withColumn("Crew", "Blue")), "notice")).toContainEqual(
      expect.stringContaining("Not read: column C (Crew)"),
    );
    const books = booksAfter([...STARTED, { do: "addDimension", name: "Crew", values: ["BLUE"] }]);
    expect(tagsOf(imported(withColumn("crew", "Blue"), { books }))[0]).toEqual({ Crew: "BLUE" });
  });

  test("under the name that the user picks, or not at all", () => {
    const choosing = (name) => ({ dimensions: new Map([["class", name]]) });
    expect(valuesOf(imported(withColumn("Class", "East"), choosing("Store")))).toEqual({ Store: ["East"] });
    expect(valuesOf(imported(withColumn("Class", "East"), choosing(null)))).toEqual({});
    expect(said(planOf(withColumn("Class", "East"), choosing("Party")), "problem")[0]).toMatch(
      "Choose another name",
    );
  });

  test("with one value for an accent that is written in two ways", () => {
    const books = imported(withColumn("Class", "Caf\u00e9"));
    expect(valuesOf(imported(withColumn("Class", "Cafe\u0301"), { books }))).toEqual({
      Class: ["Caf\u00e9"],
    });
  });

  test("and a Project column gives projects", () => {
    expect(imported(withColumn("Project", "Patio")).entries.first().lines[0].project).toBe("Patio");
  });

  test("unless a cell shows an error", () => {
    expect(said(planOf(withColumn("Class", "#N/A")), "problem")).toEqual([
      expect.stringMatching(/^2: .*#N\/A/),
    ]);
  });
});

describe("importing again", () => {
  const HEADINGS = "Type,Date,Name,Memo,Account,Class,Debit,Credit";
  const check = (date, name, memo, amount, value) => [
    `Check,${date},${name},${memo},Supplies Expense,${value},${amount},`,
    `Check,${date},${name},${memo},Checking,,,${amount}`,
  ];
  const file = (...checks) => table(HEADINGS, ...checks.flat());
  const TONER = check("2026-01-15", "Paper Barn", "Toner", 7, "Retail");
  const PENS = check("2026-01-20", "Paper Barn", "", 3, "Online");
  const INK = check("2026-02-15", "Paper Barn", "Ink", 9, "Retail");
  const JANUARY = imported(file(TONER, PENS));
  const RECLASSED = file(check("2026-01-15", "Paper Barn", "Toner", 7, "Online"), PENS);
  const classesOf = (books) => books.entries.toArray().map(({ lines }) => lines[0].dimensions?.Class);

  test("posts nothing twice, also after a value, its dimension and the party are renamed", () => {
    const books = booksAfter(
      [
        { do: "updateDimensionValue", dimension: "Class", value: "Retail", name: "Shop" },
        { do: "updateDimension", dimension: "Class", name: "Channel" },
        { do: "updateParty", party: "Paper Barn", name: "The Barn" },
      ],
      JANUARY,
    );
    expect(planOf(file(TONER, PENS), { books }).commands).toEqual([]);
    const { entries } = imported(file(TONER, PENS, INK), { books });
    expect(entries.size).toBe(3);
    expect(entries.last()).toMatchObject({
      party: "The Barn",
      lines: [{ dimensions: { Channel: "Shop" } }, {}],
    });
  });

  test("tells apart two payees with the same memo and amount", () => {
    const other = check("2026-01-15", "Ink Spot", "Toner", 7, "Retail");
    const plan = planOf(file(other, TONER, PENS), { books: JANUARY });
    expect(plan.entries.map(({ repeats }) => repeats)).toEqual([undefined, 1, 2]);
  });

  const FIRST = planOf(file(TONER, PENS));
  const withMarks = FIRST.commands.flatMap((each) =>
    each.do === "recordImport" ? each : asGivenByRelease(each),
  );

  describe.each([
    [1, asReleased(FIRST)],
    [2, booksAfter(withMarks)],
  ])("into books of format %i whose import had the name in the memo and dropped the class", (_, released) => {
    test("adds only what is new, and gives the earlier entries their classes and parties", () => {
      expect(released.entries.first().memo).toBe("Paper Barn – Toner");
      const plan = planOf(file(TONER, PENS, INK), { books: released });
      expect([plan.adds.entries, plan.updates, doubtsOf(plan, "changed")]).toEqual([1, 2, []]);
      const books = booksAfter(plan.commands, released);
      expect(classesOf(books)).toEqual(["Retail", "Online", "Retail"]);
      expect(books.parties.dealings.get(1).party).toBe("Paper Barn");
      expect(planOf(file(TONER, PENS, INK), { books }).commands).toEqual([]);
    });

    test("leaves them alone if the user says so, or if they are locked", () => {
      expect(planOf(file(TONER, PENS), { books: released, ...answering("fill", "no") }).commands).toEqual([]);
      const books = booksAfter([{ do: "lock", through: "2026-01-31" }], released);
      const plan = planOf(file(TONER, PENS), { books });
      expect(plan.commands).toEqual([]);
      expect(said(plan, "warning")).toEqual([
        expect.stringMatching(/^2 entries in the books lack.*locked or closed/),
      ]);
    });
  });

  test("stops at a transaction whose only change is its class, and retags it when told to", () => {
    const plan = planOf(RECLASSED, { books: JANUARY });
    expect(plan.commands).toBeUndefined();
    expect(doubtsOf(plan, "tags")[0].versions.map(({ lines }) => lines)).toEqual([
      ["Supplies Expense in Class Retail"],
      ["Supplies Expense in Class Online"],
    ]);
    expect(classesOf(imported(RECLASSED, { books: JANUARY, ...answering("tags", "retag") }))).toEqual([
      "Online",
      "Online",
    ]);
  });

  test("asks only once when the books' class is kept, and not at all in a locked period", () => {
    const kept = imported(RECLASSED, { books: JANUARY, ...answering("tags", "keep") });
    const locked = booksAfter([{ do: "lock", through: "2026-01-31" }], JANUARY);
    expect(classesOf(kept)).toEqual(["Retail", "Online"]);
    for (const books of [kept, locked]) expect(planOf(RECLASSED, { books }).commands).toEqual([]);
  });

  test("doesn't take like lines that changed places for a change", () => {
    const shared = (first, second) =>
      table(
        HEADINGS,
        ...[first, second].map((value) => `Check,2026-01-15,,Rent,Rent Expense,${value},5,`),
        "Check,2026-01-15,,Rent,Checking,,,10",
      );
    expect(planOf(shared("B", "A"), { books: imported(shared("A", "B")) }).commands).toEqual([]);
  });

  test("gives a replacement the tags that were added here", () => {
    const tagging = [
      { do: "addDimension", name: "Store", values: ["East"] },
      { do: "retag", entry: 1, line: 1, dimensions: { Store: "East" } },
    ];
    const edited = file(check("2026-01-15", "Paper Barn", "Toner", 8, "Online"), PENS);
    const books = imported(edited, {
      books: booksAfter(tagging, JANUARY),
      ...answering("changed", "replace"),
    });
    expect(books.entries.last().lines[0].dimensions).toEqual({ Store: "East", Class: "Online" });
  });

  test("after an undo posts the entries again, and adds no value or party twice", () => {
    const undone = booksAfter([{ do: "undoImport", import: 1 }], JANUARY);
    expect(classesOf(undone)).toEqual(["Retail", "Online", "Retail", "Online"]);
    expect(planOf(file(TONER, PENS), { books: undone }).commands.map((command) => command.do)).toEqual([
      "post",
      "post",
      "recordImport",
    ]);
  });
});

describe("exports", () => {
  const sale = entry("2026-01-15", "1000", "4000", "10", { party: "Ann" });
  const parts = ["North", "=South, far"].map((Location) => ({ weight: "1", dimensions: { Location } }));
  const BOOKS = booksAfter([
    ...STARTED,
    account("1500", "Ovens", "asset", { section: "fixedAsset" }),
    { do: "addParty", name: "Ann", roles: ["customer"] },
    { do: "addDimension", name: "Location", values: ["North", "=South, far"] },
    { do: "addDimension", name: "Status", values: ["Pending"] },
    { ...sale, lines: sale.lines.with(0, { ...sale.lines[0], dimensions: { Status: "Pending" } }) },
    { do: "splitLine", entry: 1, line: 2, parts },
  ]);
  const exported = (format) => finish(exportText(BOOKS, format, entriesToExport(BOOKS, {})));

  test("as CSV come back with every dimension, whatever its name, and with the party", () => {
    expect(exported("csv")).toMatch(/^Entry,.*,Project,Location,Status,Party\r\n/);
    const books = imported(exported("csv"));
    expect(tagsOf(books)).toEqual([
      { Status: "Pending" },
      { Location: "North" },
      { Location: "=South, far" },
    ]);
    expect(books.entries.first()).toMatchObject({ party: "Ann", memo: "Entry" });
    expect(planOf(exported("csv"), { books: BOOKS }).commands).toEqual([]);
  });

  test("as IIF have a name and a class on each line, and the type of each section", () => {
    expect(exported("iif")).toContain("SPL\tGENERAL JOURNAL\t01/15/2026\tSales\tAnn\tNorth\t-5.00\t");
    const books = imported(exported("iif"));
    expect(valuesOf(books)).toEqual({ Class: ["North", "=South, far"] });
    expect(books.chart.get("1500").section).toBe("fixedAsset");
  });

  test("as Ledger have a tag for each", () => {
    expect(exported("ledger")).toMatch(
      /10\.00 USD\n {8}; Status: Pending\n.*-5\.00 USD\n {8}; Location: North\n.*\n {8}; Location: =South， far\n/,
    );
  });
});
