import { expect, test } from "vitest";
import { runReport } from "../../src/reports/catalog";
import { exactSpelling, plainRows } from "../../src/reports/plain";
import { account, booksAfter, entry, STARTED } from "../support/books";
import { STORES } from "../support/stores";

const STORE_BOOKS = booksAfter(STORES);

function linesIn(books, request) {
  const report = runReport(books, { name: "lines", from: "2025-01-01", ...request });
  const [headers, ...rows] = plainRows(report, exactSpelling(2));
  const lines = rows.map((cells) => Object.fromEntries(headers.map((header, at) => [header, cells[at]])));
  return { headers, lines, figures: Object.fromEntries(report.figures) };
}

test("each line has its entry, its account and its tags, and no total stands among them", () => {
  const { lines, figures } = linesIn(STORE_BOOKS);
  expect(figures).toEqual({ lines: 12, debits: 247_000n, credits: 247_000n });
  expect(lines).toHaveLength(12);
  expect(Object.entries(lines[10])).toEqual([
    ["Date", "2026-01-07"],
    ["Month", "2026-01"],
    ["Fiscal year", 2026],
    ["Entry", 7],
    ["Ref", ""],
    ["Account", "6110"],
    ["Name", "Air"],
    ["Type", "Expense"],
    ["Section", "Operating expenses"],
    ["Parent", "6100 Travel"],
    ["Debit", "30.00"],
    ["Credit", "0.00"],
    ["Signed amount", "30.00"],
    ["Memo", "Flight"],
    ["Party", ""],
    ["Project", "P1"],
    ["Location", "North"],
    ["Source", "Journal entry"],
  ]);
});

test("a closed year keeps its sales", () => {
  const sales = linesIn(STORE_BOOKS, { to: "2025-12-31" }).lines.filter(({ Account }) => Account === "4000");
  expect(sales.map((line) => line["Signed amount"])).toEqual(["-1000.00", "-700.00"]);
});

test("a party has its name of today, and a reversal the party and source of its original", () => {
  const books = booksAfter(
    [
      { do: "reverse", entry: 1, date: "2026-02-01" },
      { do: "updateParty", party: "Acme", name: "Acme Ltd" },
    ],
    booksAfter([
      ...STARTED,
      STORES.find((command) => command.do === "addParty"),
      entry("2026-01-05", "1000", "4000", "5.00", { party: "Acme", adjusting: true }),
    ]),
  );
  const described = linesIn(books).lines.map(({ Party, Source }) => `${Party}, ${Source}`);
  expect(described).toEqual(Array(4).fill("Acme Ltd, Adjusting entry"));
});

test("the source tells an invoice from its payment, and an import from a typed entry", () => {
  const books = booksAfter([
    ...STARTED,
    account("1200", "Receivables", "asset"),
    { do: "assignRole", role: "receivables", account: "1200" },
    { do: "addParty", name: "Acme", roles: ["customer"] },
    {
      do: "invoice",
      id: "1",
      party: "Acme",
      date: "2026-01-02",
      terms: "Net 30",
      lines: [{ account: "4000", amount: "9.00" }],
    },
    { do: "pay", document: "1", date: "2026-01-03", amount: "9.00", account: "1000" },
    entry("2026-01-04", "1000", "4000", "5.00"),
    { do: "recordImport", name: "old.csv", entries: 1 },
    entry("2026-01-05", "1000", "4000", "5.00"),
  ]);
  const sources = new Set(linesIn(books).lines.map(({ Source }) => Source));
  expect([...sources]).toEqual(["Invoice", "Invoice payment", "Import", "Journal entry"]);
});

test("a split line has a row for each part", () => {
  const parts = [
    { weight: "1", dimensions: { Location: "North" } },
    { weight: "2", dimensions: { Location: "South" } },
  ];
  const books = booksAfter([{ do: "splitLine", entry: 6, line: 1, parts }], STORE_BOOKS);
  const goods = (request) =>
    linesIn(books, request).lines.flatMap(({ Account, Location, Debit }) =>
      Account === "5000" ? `${Location} ${Debit}` : [],
    );
  expect(goods()).toEqual(["North 30.00", "South 60.00"]);
  expect(goods({ where: "Location=South" })).toEqual(["South 60.00"]);
});

test("a shared entry names all its parties, and under a filter each party's share", () => {
  const parties = [{ party: "Acme", percent: "25" }, { party: "Bolt" }];
  const books = booksAfter(
    [
      { do: "addParty", name: "Bolt", roles: ["customer"] },
      entry("2026-02-01", "1000", "4000", "8.00", { parties }),
    ],
    STORE_BOOKS,
  );
  const receipt = (where) => linesIn(books, { from: "2026-02-01", where }).lines[0];
  expect(receipt()).toMatchObject({ Party: "Acme; Bolt", Debit: "8.00" });
  expect(receipt("Party=Bolt")).toMatchObject({ Party: "Bolt", Debit: "6.00" });
});

test("a fiscal year goes by the year in which it ends", () => {
  const books = booksAfter([
    { ...STARTED[0], fiscalYearStart: "07-01" },
    ...STARTED.slice(1),
    entry("2025-06-30", "1000", "4000", "5.00"),
    entry("2025-07-01", "1000", "4000", "5.00"),
  ]);
  expect(linesIn(books).lines.map((line) => line["Fiscal year"])).toEqual([2025, 2025, 2026, 2026]);
});

test("a dimension that is named as a column gets a header of its own", () => {
  const books = booksAfter([{ do: "addDimension", name: "source", values: ["Web"] }], STORE_BOOKS);
  expect(linesIn(books).headers.slice(-3)).toEqual(["Location", "source (dimension)", "Source"]);
});
