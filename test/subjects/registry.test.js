import { describe, expect, test } from "vitest";
import { FORMULAS } from "../../src/formulas/evaluate";
import { REPORTS } from "../../src/reports/catalog";
import { POSTINGS } from "../../src/subjects/checklist-item";
import { checklistOf } from "../../src/subjects/checklist/checklist";
import { section } from "../../src/subjects/package-section";
import { SUBJECTS } from "../../src/subjects/registry";
import { remarksOn } from "../../src/tasks/package/cover";
import { sectionsOf } from "../../src/tasks/package/sections";
import { booksAfter, entry, STARTED } from "../support/books";

const END = "2026-01-31";
const repeated = (names) => names.filter((name, index) => names.indexOf(name) !== index);

test("no two reports have one name or one place in the list", () => {
  expect(repeated(REPORTS.map(({ name }) => name))).toEqual([]);
  expect(repeated(REPORTS.flatMap(({ order }) => order ?? []))).toEqual([]);
});

test("no subject takes the name of another's function", () => {
  const declared = SUBJECTS.flatMap(({ formulas = {} }) => Object.entries(formulas));
  expect(declared.filter(([name, formula]) => FORMULAS[name] !== formula)).toEqual([]);
  expect(declared.map(([name]) => name)).toEqual(expect.arrayContaining(["DEPRECIATION", "DUEDATE"]));
});

describe("a new subject, by declaring it,", () => {
  // Cash is overdrawn, and rent has a credit balance.
  const plain = booksAfter([
    ...STARTED,
    entry("2026-01-10", "3000", "1000", "5"),
    entry("2026-01-10", "3000", "6000", "5"),
  ]);
  const adding = (subject) => ({ ...plain, subjects: [...plain.subjects, subject] });
  const giving = (key) => () => [{ key, title: key, status: "open", detail: "" }];
  const keysOf = (items) => items.map(({ key }) => key);

  test("puts a checklist item at its place under a shared heading", () => {
    const checklistItems = [
      { heading: POSTINGS, items: giving("last") },
      { heading: POSTINGS, order: 15, items: giving("between") },
    ];
    const [postings] = checklistOf(adding({ checklistItems }), END).sections;
    expect(keysOf(postings.items)).toEqual(["journal", "between", "drafts", "last"]);
  });

  test("has a heading of its own on the checklist", () => {
    const checklistItems = [{ heading: { title: "Budgets", order: 90 }, items: giving("budget") }];
    const { sections, open } = checklistOf(adding({ checklistItems }), END);
    expect(sections.slice(-2).map(({ heading }) => heading.title)).toEqual(["Budgets", "Sign-offs"]);
    expect(keysOf(open)).toContain("budget");
  });

  test("keeps its contra accounts from being questioned", () => {
    const questioned = (books) =>
      keysOf(checklistOf(books, END).open).filter((key) => key.startsWith("side."));
    expect(questioned(plain)).toEqual(["side.1000", "side.3000", "side.6000"]);
    expect(questioned(adding({ contraAccounts: () => ["3000"] }))).toEqual(["side.1000", "side.6000"]);
  });

  test("puts a sheet in the package, described by its report's summary", () => {
    const sections = (_, period) => [section("Budget", { name: "trial-balance", ...period })];
    const books = adding({ packageSections: [{ heading: "Statements", order: 15, sections }] });
    const statements = new Map(sectionsOf(books, END)).get("Statements");
    expect(statements.map(({ tab }) => tab)).toEqual([
      "Balance sheet",
      "Profit and loss",
      "Budget",
      "Cash flows",
      "Shareholders equity",
    ]);
    expect(statements[2]).toMatchObject({
      about: "Each account's balance, in the debit or the credit column.",
      request: { from: "2026-01-01", to: END },
    });
  });

  test("has its remarks on the package's cover", () => {
    const books = adding({ coverRemarks: (_, to) => [`No budget covers ${to}.`] });
    expect(remarksOn(books, END)).toEqual(["No budget covers 2026-01-31."]);
  });
});
