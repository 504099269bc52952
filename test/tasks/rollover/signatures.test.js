import { describe, expect, test } from "vitest";
import { auditWorkbook } from "../../../src/journal/audit";
import { writeBooksNote } from "../../../src/journal/books-note";
import { keyDisclosures } from "../../../src/subjects/signatures/disclosures";
import { checkSignatures } from "../../../src/tasks/audit/signatures/check";
import { noteWitness, signedFileOf } from "../../../src/tasks/audit/signatures/evidence";
import { signatureReport } from "../../../src/tasks/audit/signatures/wording";
import { checkLink } from "../../../src/tasks/rollover/chain";
import { finish } from "../../../src/values/progress";
import {
  after,
  ANN,
  BOB,
  CAROL,
  codesAfter,
  replacing,
  REQUIRE,
  signOff,
  WORKED,
} from "../../subjects/signatures/example";
import { entry, workbookOf } from "../../support/books";
import { forged } from "../../support/workbooks";
import { roll } from "./support";

const { old, rolled } = roll(
  after(
    WORKED,
    REQUIRE,
    replacing(ANN, CAROL),
    [{ do: "close", through: "2026-12-31" }, BOB],
    entry("2027-01-10", "6000", "1000", "40", { memo: "January rent" }),
    [signOff("preparer", "Carol", "2027-01-31"), CAROL],
    [{ do: "lock", through: "2027-01-31" }, BOB],
  ),
);

test("signatures stay in the old workbook, and what the books demand of keys goes on", () => {
  const { books } = rolled.tip;
  expect(finish(checkLink(rolled, old)).problems).toEqual([]);
  expect([books.signatures.made.size, rolled.toRedo]).toEqual([
    0,
    ["Carol signed off January 2027 as preparer"],
  ]);
  expect(keyDisclosures(books)).toEqual(keyDisclosures(old.tip.books));

  const [prepared, reviewed] = ["preparer", "reviewer"].map((role) => signOff(role, "Someone", "2027-01-31"));
  expect([codesAfter(rolled, prepared), codesAfter(rolled, [prepared, ANN])]).toEqual([
    ["key-required"],
    ["key-replaced"],
  ]);
  expect(codesAfter(after(rolled, [prepared, CAROL]), [reviewed, BOB])).toEqual([]);
});

test("a reader of both files sees them, and what each file has recorded since", () => {
  const later = after(rolled, entry("2027-02-03", "6000", "1000", "9"));
  const [earlier, latest] = [old, later].map((journal) => signedFileOf({ sheets: [] }, journal, []));
  const { signers, remarks } = signatureReport([{ ...earlier, name: "2026.xlsx" }, latest], [BOB.verifier]);
  expect(signers[1].lines).toEqual([
    expect.stringMatching(/^The close through December 31, 2026.* Journal of 2026\.xlsx had/),
    expect.stringMatching(/^The lock through January 31, 2027/),
  ]);
  // The record that retired the old workbook, and the entry's two lines.
  expect(signers[1].after).toMatchObject({ rows: 3, entries: 1, first: "2027-02-03", datedBack: 0 });
  expect(remarks.join()).not.toContain("isn't signed");
  expect(signatureReport([latest], [BOB.verifier]).warnings[0]).toContain("in the retired workbook");
});

test("a note of the old workbook isn't called a sign of a rewrite when only the new one is given", () => {
  const note = noteWitness(writeBooksNote(old.tip, BOB));
  const check = checkSignatures([signedFileOf({ sheets: [] }, rolled, [note])], { trusted: [], note });
  expect(check).toMatchObject({
    ok: false,
    problems: [expect.stringContaining("only with the retired one")],
  });
});

describe("a rewritten roll-forward that keeps every month's balances is caught when", () => {
  const isRent = ({ memo }) => memo === "January rent";
  const changing = (where, changes) => (rows) =>
    rows.filter(where).forEach((row) => Object.assign(row, changes));
  const dropping = (kind) => (rows) =>
    rows.splice(
      rows.findIndex((row) => row.kind === kind),
      1,
    );

  test.each([
    [
      "an entry has another day",
      changing(isRent, { date: "2027-01-11" }),
      "of the new workbook isn't in the old",
    ],
    [
      "an entry has another memo",
      changing(isRent, { memo: "Gift" }),
      "Entry 3, dated January 10, 2027, of the old",
    ],
    ["an entry has another poster", changing(isRent, { by: "Bob" }), "isn't in the new as it was"],
    ["a lock is dropped", dropping("lock"), "The last locked day"],
    ["the requirement is dropped", dropping("requireDifferentKeys"), "The requirement of different keys"],
    ["a signer is dropped", dropping("carrySigner"), "The list of who signed"],
    ["a replacement is dropped", dropping("replaceKey"), "The list of replaced keys"],
    [
      "an account has another cash flow",
      (rows) => rows.forEach((row) => (row.data = row.data.replace("financing", "investing"))),
      "The set-up of 2500 Loan",
    ],
  ])("%s", (_, forge, finding) => {
    const { tip, rows } = finish(auditWorkbook(workbookOf(forged(rolled, forge))));
    const { problems } = finish(checkLink({ tip, rows: rows.map(({ row }) => row) }, old));
    expect(problems.join(" ")).toContain(finding);
  });
});
