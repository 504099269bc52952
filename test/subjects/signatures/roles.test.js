import { expect, test } from "vitest";
import { keyDisclosures } from "../../../src/subjects/signatures/disclosures";
import { labelOfKey } from "../../../src/subjects/signatures/rules/keys";
import { rolesTaken } from "../../../src/subjects/signatures/rules/roles";
import { remarksOn } from "../../../src/tasks/package/cover";
import { codesOf, entry } from "../../support/books";
import { roll } from "../../tasks/rollover/support";
import { after, ANN, BOB, JANUARY, LOCK, PREPARED, replacing, REVIEWED, signOff, WORKED } from "./example";

const rolledAfter = (journal, through = "2026-12-31") =>
  roll(after(journal, { do: "close", through })).rolled;
const told = ({ tip }) => keyDisclosures(tip.books);
const bothRoles = ({ verifier }, day) =>
  `The holder of the key ${labelOfKey(verifier)} signed the period through ${day} both as preparer and as reviewer.`;

test("a period that one holder signed in both roles is told after every roll-forward", () => {
  const again = { ...PREPARED, note: "Again" };
  const once = rolledAfter(after(WORKED, [PREPARED, ANN], [again, ANN], [REVIEWED, ANN], [LOCK, BOB]));
  const twice = rolledAfter(after(once, entry("2027-03-01", "6000", "1000", "5")), "2027-12-31");
  const disclosure = bothRoles(ANN, "January 31, 2026");
  expect([told(once), told(twice)]).toEqual([[disclosure], [disclosure]]);
  expect(remarksOn(twice.tip.books, "2028-01-31")).toContain(disclosure);
  expect(twice.rows.filter(({ kind }) => kind === "carrySigner").map(({ memo }) => memo)).toEqual(
    ["preparer", "reviewer"].map(
      (role) =>
        `An earlier workbook has the signature of ${labelOfKey(ANN.verifier)} as ${role} through January 31, 2026`,
    ),
  );
});

test("so is one that the new workbook shows: by a second role, or by a replacement", () => {
  const open = (role) => signOff(role, "Someone", "2027-01-31");
  const rolled = rolledAfter(after(WORKED, [PREPARED, ANN], [REVIEWED, BOB], [open("preparer"), ANN]));
  expect(told(rolled)).toEqual([]);
  expect(told(after(rolled, [open("preparer"), BOB], [open("reviewer"), ANN]))).toEqual([
    bothRoles(ANN, "January 31, 2027"),
  ]);
  expect(told(after(rolled, replacing(ANN, BOB)))).toContain(bothRoles(BOB, "January 31, 2026"));
});

test("a carried role is no signature, and only a roll-forward records one", () => {
  const taken = { through: JANUARY, role: "preparer", signer: ANN.verifier };
  const { books } = rolledAfter(after(WORKED, [PREPARED, ANN])).tip;
  expect([rolesTaken(books.signatures), books.signatures.made.size]).toEqual([[taken], 0]);
  expect(codesOf(books, { do: "carrySigner", ...taken })).toEqual(["not-carrying"]);
});
