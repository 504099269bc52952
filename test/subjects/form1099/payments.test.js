import { describe, expect, test } from "vitest";
import { paymentsOf } from "../../../src/subjects/form1099/payments";
import { account, entry } from "../../support/books";
import { compound } from "../../support/members";
import { after, MASON, paid, reverse } from "./example";

const NONE = { paid: 0n, card: 0n, undetermined: 0n };
const isMason = ({ name }) => name === "Mason";
const bucketsAfter = (...commands) =>
  paymentsOf(after(...commands), {}, isMason).map(({ buckets }) => buckets);
const method = (kind, code) => ({ do: "addMethod", name: "Other", kind, account: code });
const from = (code, more) => entry("2026-03-01", "6000", code, "100", { ...MASON, ...more });

describe("a payment's column", () => {
  test.each([
    ["1000", "paid"],
    ["2050", "card"],
    ["2500", "undetermined"],
  ])("from account %s with no method is %s", (code, column) => {
    expect(bucketsAfter(from(code))).toEqual([{ ...NONE, [column]: 100_00n }]);
  });

  test.each([
    ["bank", "paid"],
    ["memberCheck", "paid"],
    ["businessCard", "card"],
    ["memberCard", "card"],
    ["platform", "card"],
  ])("by a method of the kind %s is %s", (kind, column) => {
    expect(bucketsAfter(method(kind, "2200"), from("2200", { method: "Other" }))).toEqual([
      { ...NONE, [column]: 100_00n },
    ]);
  });

  test.each(["memberCheck", "memberCard", "platform"])(
    "from a %s's account is undetermined until the method is set",
    (kind) => {
      expect(bucketsAfter(method(kind, "2200"), from("2200"))).toEqual([{ ...NONE, undetermined: 100_00n }]);
    },
  );

  test("follows the method only on that method's account", () => {
    const post = compound(
      "2026-03-01",
      { 6000: 100, 1000: -70, 2500: -30 },
      { ...MASON, method: "Debit card" },
    );
    expect(bucketsAfter(post)).toEqual([{ paid: 0n, card: 70_00n, undetermined: 30_00n }]);
  });
});

test("an accrual pays nobody, and nor does money moved between the company's own accounts", () => {
  expect(
    bucketsAfter(method("bank", "2200"), from("2200"), entry("2026-03-01", "2050", "1000", "100", MASON)),
  ).toEqual([]);
});

test("a shared payment counts each payee's own part, and its reversal takes that back", () => {
  const parties = [{ party: "Painter", amount: "70" }, MASON];
  expect(
    bucketsAfter(paid("2026-03-01", "100", { party: undefined, parties }), reverse(1, "2026-04-01")),
  ).toEqual([
    { ...NONE, paid: 30_00n },
    { ...NONE, paid: -30_00n },
  ]);
});

describe("money from a payee", () => {
  const back = (code) => entry("2026-06-01", "1000", code, "40", MASON);
  const REFUND = [{ ...NONE, paid: -40_00n }];

  test.each([
    ["an expense", "6000"],
    ["payables", "2000"],
    ["a deposit", "1400"],
  ])("is a refund when it credits %s", (_, code) => {
    expect(bucketsAfter(back(code))).toEqual(REFUND);
  });

  test.each([
    ["a sale", "4000"],
    ["receivables", "1200"],
    ["another liability", "2200"],
    ["capital", "3000"],
  ])("is no refund when it credits %s", (_, code) => {
    expect(bucketsAfter(back(code))).toEqual([]);
  });

  test.each([{ type: "revenue" }, { flow: "investing" }])(
    "is no refund when account 2000 has become %j",
    (change) => {
      expect(bucketsAfter({ do: "updateAccount", code: "2000", ...change }, back("2000"))).toEqual([]);
    },
  );

  test("is a refund only as far as it credits an expense", () => {
    expect(bucketsAfter(compound("2026-06-01", { 1000: 100, 6000: -40, 4000: -60 }, MASON))).toEqual(REFUND);
  });

  test.each([
    ["a sale", entry("2026-02-01", "1400", "4000", "5")],
    ["a sale that same day", entry("2026-06-01", "1400", "4000", "5")],
    ["a customer's payment", entry("2026-02-01", "1400", "1200", "5")],
  ])("is no refund when it credits an asset that took in %s", (_, earlier) => {
    expect(bucketsAfter(earlier, back("1400"))).toEqual([]);
  });

  test.each([
    ["a later sale", entry("2026-06-02", "1400", "4000", "5")],
    ["opening balances with sales", entry("2026-02-01", "1400", "4000", "5", { opening: true })],
    ["a credit beside a sale", compound("2026-02-01", { 1000: 9, 1400: -4, 4000: -5 })],
  ])("is still a refund of a deposit whose account has %s", (_, other) => {
    expect(bucketsAfter(other, back("1400"))).toEqual(REFUND);
  });

  test("is no refund when it credits a subaccount of receivables", () => {
    expect(bucketsAfter(account("1210", "Retainage", "asset", { parent: "1200" }), back("1210"))).toEqual([]);
  });
});
