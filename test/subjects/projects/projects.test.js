import { describe, expect, test } from "vitest";
import { accountsOfType, resultOf, unrecoveredOf } from "../../../src/subjects/projects/results";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf, STARTED } from "../../support/books";
import { bill, booksWith, figuresOf, invoice } from "../documents/example";

const PATIO = { do: "addProject", id: "O", name: "Patio" };
const BOOKS = booksAfter([...STARTED, { do: "addProject", id: "P", name: "Pilot", onSpec: true }]);
const update = (changes) => ({ do: "updateProject", id: "P", ...changes });

function tagged(project, ...facts) {
  const command = entry(...facts);
  return { ...command, lines: command.lines.map((line) => ({ ...line, project })) };
}

describe("a project", () => {
  test("is added as ordered work unless it is said to be on spec", () => {
    expect(sentenceOf(BOOKS, PATIO)).toBe("Added the project Patio (O)");
    expect([...booksAfter([PATIO], BOOKS).projects.values()]).toEqual([
      { id: "P", name: "Pilot", onSpec: true },
      { id: "O", name: "Patio", onSpec: false },
    ]);
  });

  test.each([
    [{ name: "Trial" }, "Changed the project P: Trial, on spec"],
    [{ onSpec: false }, "Changed the project P: Pilot, not on spec"],
  ])("keeps what %j leaves out", (changes, sentence) => {
    expect(sentenceOf(BOOKS, update(changes))).toBe(sentence);
    expect(booksAfter([update(changes)], BOOKS).projects.get("P")).toEqual({
      id: "P",
      name: "Pilot",
      onSpec: true,
      ...changes,
    });
  });

  test("needs no record of a change that changes nothing", () => {
    expect(sentenceOf(BOOKS, update({ name: "Pilot", onSpec: true }))).toBeUndefined();
  });

  test.each([
    [{ ...PATIO, id: "P" }, ["duplicate at id"], /id P already belongs to “Pilot”. Choose another/],
    [update({ id: "X" }), ["unknown-project at id"], /no project “X”.*add the project/],
    [
      tagged("X", "2026-01-10", "6000", "1000", "5"),
      ["unknown-project at lines.0.project", "unknown-project at lines.1.project"],
      /“X”/,
    ],
  ])("is refused in %j", (command, faults, words) => {
    expect(faultsOf(BOOKS, command)).toEqual(faults);
    expect(messageOf(BOOKS, command)).toMatch(words);
  });
});

describe("a project's result", () => {
  const books = booksAfter(
    [
      PATIO,
      tagged("P", "2026-01-10", "6000", "1000", "1400"),
      tagged("P", "2026-02-10", "1000", "4000", "1000"),
      tagged("P", "2026-03-10", "1000", "4000", "500"),
      tagged("O", "2026-01-10", "6000", "1000", "70"),
      entry("2026-01-10", "1000", "4000", "9"),
    ],
    BOOKS,
  );

  test("counts its own revenue and expense lines in the period", () => {
    expect(accountsOfType(books, "expense").map(({ code }) => code)).toEqual(["6000"]);
    expect(resultOf(books, { project: "P", to: "2026-02-28" })).toEqual({
      revenue: 1000_00n,
      expenses: 1400_00n,
    });
    expect(resultOf(books, {})).toEqual({ revenue: 1509_00n, expenses: 1470_00n });
  });

  test.each([
    ["P", "2026-01-31", 1400_00n],
    ["P", "2026-02-28", 400_00n],
    ["P", "2026-03-31", 0n],
    ["O", "2026-01-31", 0n],
  ])("leaves cost unrecovered only on spec, and never below zero: %s on %s", (id, day, cost) => {
    expect(unrecoveredOf(books, books.projects.get(id), day)).toBe(cost);
  });
});

test("a project's unrecovered cost runs from its start, through a close", () => {
  const books = booksWith(
    { do: "addProject", id: "P", name: "Pilot", onSpec: true },
    bill("B", "2025-12-01", "", { lines: [{ account: "6000", amount: "500", project: "P" }] }),
    { do: "close", through: "2025-12-31" },
    invoice("1", "2026-01-10", "", { lines: [{ account: "4000", amount: "120", project: "P" }] }),
    invoice("2", "2026-01-10", "9"),
  );
  expect(figuresOf(books, "projects")).toEqual({
    "P.revenue": 120_00n,
    "P.expenses": 0n,
    "P.net": 120_00n,
    "P.unrecovered": 380_00n,
  });
  expect(figuresOf(books, "project", { of: "P", from: "2025-01-01" }).netIncome).toBe(-380_00n);
  const ordered = booksAfter([{ do: "updateProject", id: "P", onSpec: false }], books);
  expect(figuresOf(ordered, "projects")["P.unrecovered"]).toBe(0n);
});
