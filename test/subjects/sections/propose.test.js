import { describe, expect, test } from "vitest";
import { sectionOf } from "../../../src/books/chart/sections";
import { STARTER_KINDS, starterChart } from "../../../src/starters/charts";
import { guessSection } from "../../../src/subjects/sections/guess";
import { sectionsAdvice } from "../../../src/subjects/sections/home";
import { commandsFor, proposeSections } from "../../../src/subjects/sections/propose";
import { unclassifiedAccounts } from "../../../src/subjects/sections/unclassified";
import { account, booksAfter } from "../../support/books";
import { CORPORATION, figuresOf, UNCLASSIFIED } from "../../support/corporation";

const [CREATE] = CORPORATION;
const inBrief = ({ section, flow, isSure }) =>
  [section + (isSure ? "" : "?"), flow].filter(Boolean).join(" ");
const proposalsOf = (books, chosen) =>
  Object.fromEntries(proposeSections(books, chosen).map((each) => [each.account.code, inBrief(each)]));
const accepted = (books, chosen) => booksAfter(commandsFor(books, proposeSections(books, chosen)), books);

test.each([
  ["asset", "Machinery & Equipment", "fixedAsset"],
  ["asset", "ACCUM.  DEPRECIATION", "fixedAsset"],
  ["asset", "Prepaid equipment rental", "currentAsset"],
  ["asset", "Goodwill", "otherAsset"],
  ["asset", "Loan to officer", "otherAsset?"],
  ["asset", "Deferred tax asset", "otherAsset operating"],
  ["asset", "Haas VF-2", "currentAsset?"],
  ["liability", "Notes Payable", "longTermLiability?"],
  ["liability", "Mortgage payable", "longTermLiability"],
  ["liability", "Accrued loan interest", "currentLiability"],
  ["liability", "Interest-free loan", "longTermLiability?"],
  ["liability", "Line of Credit", "currentLiability financing"],
  ["liability", "Current portion of long-term debt", "currentLiability financing"],
  ["liability", "Sales tax payable", "currentLiability"],
  ["equity", "Owner's Draw", "distributions"],
  ["equity", "Undistributed earnings", "retainedEarnings"],
  ["revenue", "Interest Income", "otherIncome"],
  ["revenue", "Miscellaneous income", "otherIncome?"],
  ["revenue", "Consulting", "sales"],
  ["expense", "COGS - Widgets", "costOfSales"],
  ["expense", "Subcontractors", "costOfSales?"],
  ["expense", "Federal income tax", "incomeTax"],
  ["expense", "Income tax preparation", "operatingExpense"],
  ["expense", "Payroll taxes", "operatingExpense"],
  ["expense", "Interest expense", "otherExpense"],
])("the %s “%s” is taken for %s", (type, name, expected) => {
  expect(inBrief(guessSection({ code: "X", name, type }))).toBe(expected);
});

describe("the proposal for existing books", () => {
  const books = booksAfter(UNCLASSIFIED);

  test("marks what the names don't settle", () => {
    const unsure = Object.entries(proposalsOf(books)).filter(([, proposal]) => proposal.includes("?"));
    expect(unsure).toEqual([
      ["2700", "longTermLiability?"],
      ["9000", "incomeTax?"],
    ]);
  });

  test("puts the statements right, ends the advice, and leaves nothing more to propose", () => {
    expect(sectionsAdvice(books).title).toBe("5 assets and liabilities have no section");
    const after = accepted(books);
    expect(figuresOf(after, "cash-flow")).toMatchObject({ operating: 463, investing: -600, financing: 1420 });
    expect(figuresOf(after, "profit-and-loss")).toMatchObject({ grossProfit: 700, incomeTax: 40 });
    expect(after.chart.get("1590").section).toBeUndefined();
    expect(sectionsAdvice(after)).toBeUndefined();
    expect(commandsFor(after, proposeSections(after))).toEqual([]);
  });

  test("follows the user's choices, and keeps a current loan in financing", () => {
    const chosen = new Map(Object.entries({ 2700: "currentLiability", 1500: "otherAsset" }));
    expect(proposalsOf(books, chosen)).toMatchObject({
      2700: "currentLiability financing",
      1590: "otherAsset",
    });
    expect(figuresOf(accepted(books, chosen), "cash-flow").financing).toBe(1420);
  });

  test("goes by groups, marks, tax lines and codes where names say nothing", () => {
    const other = booksAfter([
      CREATE,
      account("Assets", "Assets", "asset"),
      account("Assets:Van", "Van", "asset", { parent: "Assets" }),
      account("Assets:Ally", "Ally", "asset", { parent: "Assets", flow: "cash" }),
      account("1650", "Haas", "asset"),
      account("A1", "Kiln", "asset", { flow: "investing" }),
      account("2000", "Other Current Liabilities", "liability", { header: true }),
      account("2010", "Bank loan", "liability", { parent: "2000" }),
      account("5000", "Cost of Goods Sold", "expense"),
      account("5010", "Rent", "expense", { parent: "5000" }),
      account("5500", "Clay", "expense", { taxLine: "1065: Cost of goods sold" }),
      account("5600", "Glaze", "expense"),
      account("E1", "Ann", "equity"),
      account("E2", "Ann, other", "equity"),
      { do: "setMembers", members: [{ name: "Ann", capital: "E1", distributions: "E2", share: "1" }] },
    ]);
    expect(proposalsOf(other)).toEqual({
      "Assets:Van": "fixedAsset",
      "Assets:Ally": "currentAsset",
      1650: "fixedAsset?",
      A1: "fixedAsset?",
      2000: "currentLiability",
      2010: "currentLiability financing",
      5000: "costOfSales",
      5010: "costOfSales",
      5500: "costOfSales",
      5600: "operatingExpense?",
      E1: "capital",
      E2: "distributions",
    });
  });
});

test.each(STARTER_KINDS)("the %s chart is classified, as a proposal would have done it", (kind) => {
  const books = booksAfter([CREATE, ...starterChart(kind)]);
  expect(unclassifiedAccounts(books)).toEqual([]);
  expect(commandsFor(books, proposeSections(books))).toEqual([]);

  const bare = booksAfter([CREATE, ...starterChart(kind).map(({ section, ...command }) => command)]);
  const sectionsIn = ({ chart }) => chart.map((each) => sectionOf(chart, each)).toObject();
  expect(sectionsIn(accepted(bare))).toEqual(sectionsIn(books));
});
