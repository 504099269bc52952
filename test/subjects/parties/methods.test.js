import { describe, expect, test } from "vitest";
import { findMethod } from "../../../src/subjects/parties/rules/lookup";
import { methodsOf } from "../../../src/subjects/parties/lists";
import { booksAfter, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { after, START } from "./example";

const CHECK = { name: "Check", kind: "bank", account: "1000", last4: "0042" };
const add = (more) => ({ do: "addMethod", ...CHECK, ...more });
const update = (more) => ({ do: "updateMethod", name: "check", ...more });

describe("adding a payment method", () => {
  test("records its account, and finds it whatever the letter case", () => {
    expect(sentenceOf(START, add())).toBe("Added the payment method Check, on account 1000");
    expect(findMethod(after(add({ last4: " 0042 " })), "CHECK")).toEqual({ ...CHECK, active: true });
  });

  test.each([
    ["platform", "1400"],
    ["businessCard", "2050"],
    ["memberCard", "3000"],
  ])("takes a %s on account %s", (kind, account) => {
    expect(findMethod(after(add({ kind, account })), "Check")).toMatchObject({ kind, account });
  });

  test.each([
    [{ name: "debit CARD" }, "duplicate at name", /method named “Debit card”.*another name/],
    [{ account: "6000" }, "account-type at account", /an asset, liability or equity account/],
    [{ account: "9" }, "unknown-account at account", /“9”/],
    [{ kind: "barter" }, "bad-field at kind", /"bank"/],
    [{ last4: "12345" }, "bad-field at last4", /must be four digits/],
    [{ last4: "123" }, "bad-field at last4", /must be four digits/],
    [{ last4: "abcd" }, "bad-field at last4", /must be four digits/],
  ])("refuses %j", (details, fault, message) => {
    expect(faultsOf(START, add(details))).toEqual([fault]);
    expect(messageOf(START, add(details))).toMatch(message);
  });

  test("lists it by name", () => {
    expect(methodsOf(after(add())).map(({ name }) => name)).toEqual([
      "Check",
      "Debit card",
      "Member's check",
    ]);
  });
});

describe("changing a payment method", () => {
  const books = after(add());
  const changed = (change, start = books) => findMethod(booksAfter([update(change)], start), "Check");

  test.each([{ kind: "platform" }, { account: "2100" }, { last4: "7777" }, { active: false }])(
    "%j leaves the rest as it was",
    (change) => {
      expect(sentenceOf(books, update(change))).toBe("Changed the payment method Check");
      expect(changed(change)).toEqual({ ...CHECK, active: true, ...change });
    },
  );

  test("null clears the last four digits", () => {
    expect(changed({ last4: null })).toEqual({ ...CHECK, last4: undefined, active: true });
  });

  test("records nothing when nothing changes", () => {
    expect(booksAfter([update({ kind: "bank" })], books)).toBe(books);
  });

  test("can retire a method whose account is already inactive", () => {
    const closed = booksAfter([{ do: "updateAccount", code: "1000", active: false }], books);
    expect(changed({ active: false }, closed).active).toBe(false);
  });

  test.each([
    [{ name: "Wire" }, "unknown-method at name", /no payment method “Wire”.*under Customers and vendors/],
    [{ account: "4000" }, "account-type at account", /4000 Sales is a revenue account/],
  ])("refuses %j", (change, fault, message) => {
    expect(faultsOf(books, update(change))).toEqual([fault]);
    expect(messageOf(books, update(change))).toMatch(message);
  });
});
