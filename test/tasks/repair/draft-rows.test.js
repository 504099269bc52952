import { expect, test } from "vitest";
import { draftRowsOf } from "../../../src/tasks/repair/draft-rows";
import { entry, journalAfter, STARTED } from "../../support/books";

test("an entry keeps its key though its Data goes on over further rows", () => {
  const names = Array.from({ length: 25 }, (_, index) => `${"A long name ".repeat(15)}${index}`);
  const parties = names.map((party) => ({ party, amount: "4" }));
  const { rows } = journalAfter([
    ...STARTED,
    ...names.map((name) => ({ do: "addParty", name, roles: ["vendor"] })),
    entry("2026-01-20", "6000", "1000", "100", { parties, key: "shared" }),
  ]);
  expect(rows.at(-2).kind).toBe("continued");
  expect(draftRowsOf(rows)).toMatchObject([
    [
      { key: "shared", account: "6000", debit: 100 },
      { account: "1000", credit: 100 },
    ],
  ]);
});
