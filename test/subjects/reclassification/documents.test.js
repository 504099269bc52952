import { expect, test } from "vitest";
import { account, booksAfter, codesOf, messageOf, refusalsOf } from "../../support/books";
import { booksWith, invoice, pay, reverse } from "../documents/example";

const DAY = "2026-02-01";
const ISSUED = booksWith(account("1020", "Other bank", "asset"), invoice("I1", "2026-01-10", "100"));

test("a bank account with a customer's payment merges once the remedy is followed", () => {
  const merge = { do: "mergeAccount", from: "1000", into: "1020" };
  const paid = booksAfter([pay("I1", DAY, "100")], ISSUED);
  expect(messageOf(paid, merge)).toMatch(
    /^Entry 2 is a payment of invoice I1 \(Ada\)\..* In place of a merge, you can move the balance of 1000 Bank/,
  );
  const mended = booksAfter([reverse(2, DAY), pay("I1", DAY, "100", { account: "1020" })], paid);
  expect(codesOf(mended, merge)).toEqual([]);
});

test("the merge of a receivables account isn't told to move its balance by hand", () => {
  expect(refusalsOf(ISSUED, { do: "mergeAccount", from: "1200", into: "1020" })).toMatchObject([
    {
      code: "not-movable",
      message: expect.stringMatching(/^Entry 1 has invoice I1 in 1200 .*Default accounts\.$/),
    },
  ]);
});
