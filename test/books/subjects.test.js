import { describe, expect, test } from "vitest";
import { NO_BOOKS } from "../../src/subjects/registry";
import { account, booksAfter, codesOf, entry, STARTED } from "../support/books";

const books = booksAfter([
  ...STARTED,
  account("1010", "Savings", "asset"),
  account("6100", "Travel", "expense"),
]);
const rent = entry("2026-01-10", "6000", "1010", "5");
const retype = (code) => ({ do: "updateAccount", code, type: "expense" });

test("every subject's commands can be given", () => {
  const names = `create addAccount post redact lock setMembers recordImport reclassify matchBankLines reconcile
    addParty decide1099 addProject invoice runPayroll recordPayout addAsset addSchedule signOff retire`;
  expect(names.split(/\s+/).filter((name) => !NO_BOOKS.rulebook.rules.has(name))).toEqual([]);
});

describe("a subject has a say on another's command", () => {
  test.each([
    [
      "a role",
      [{ do: "assignRole", role: "retainedEarnings", account: "3000" }],
      retype("3000"),
      "account-in-use",
    ],
    [
      "a member",
      [{ do: "setMembers", members: [{ name: "Ann", capital: "3000", share: "1" }] }],
      retype("3000"),
      "account-in-use",
    ],
    [
      "a reconciliation",
      [rent, { do: "reconcile", account: "1010", date: "2026-01-31", balance: "-5", cleared: [1] }],
      retype("1010"),
      "account-type",
    ],
    [
      "a reclassification",
      [rent, { do: "reclassify", lines: [{ entry: 1, line: 1 }], to: "6100" }],
      { do: "reverse", entry: 1, date: "2026-02-01" },
      "reclassified",
    ],
    [
      "a project",
      [],
      { ...rent, lines: [{ ...rent.lines[0], project: "pier" }, rent.lines[1]] },
      "unknown-project",
    ],
  ])("for the sake of %s", (_, before, command, code) => {
    expect(codesOf(booksAfter(before, books), command)).toEqual([code]);
  });
});
