import { describe, expect, test } from "vitest";
import { runReport } from "../../../src/reports/catalog";
import { paymentsOf } from "../../../src/subjects/form1099/payments";
import { account, entry } from "../../support/books";
import { compound } from "../../support/members";
import { MEMBERS, shared } from "../parties/example";
import { after, MASON, masonsLine, reverse } from "./example";

const DAY = "2026-03-01";
const lines = (code, amount) => [{ account: code, amount }];
const bill = (more) => ({
  do: "bill",
  id: "B",
  ...MASON,
  date: DAY,
  terms: "2/10 Net 30",
  lines: lines("6000", "3000"),
  ...more,
});
const settle = (kind, code, more) => ({
  do: kind,
  document: "B",
  date: DAY,
  amount: "3000",
  account: code,
  ...more,
});
const method = (kind) => ({ do: "addMethod", name: "Owner", kind, account: "3000" });
const direct = (more) => entry(DAY, "6000", "3000", "3000", { ...MASON, ...more });

/** Paid, card and undetermined, in whole units. */
function totalsOf(name, commands) {
  const payments = paymentsOf(after(...commands), {}, (party) => party.name === name);
  return ["paid", "card", "undetermined"].map((bucket) =>
    payments.reduce((all, { buckets }) => all + Number(buckets[bucket]) / 100, 0),
  );
}

describe("a credit to equity", () => {
  test.each([
    ["pays a bill", [bill(), settle("pay", "3000")], [0, 0, 3000]],
    ["pays an expense directly", [direct()], [0, 0, 3000]],
    [
      "pays ahead of a bill",
      [{ do: "vendorCredit", id: "V", ...MASON, date: DAY, lines: lines("3000", "500") }],
      [0, 0, 500],
    ],
    ["pays a part", [compound(DAY, { 6000: 3000, 1000: -1000, 3000: -2000 }, MASON)], [1000, 0, 2000]],
    ["also brings in cash", [compound(DAY, { 6000: 1000, 1000: 500, 3000: -1500 }, MASON)], [0, 0, 1000]],
    ["is reversed", [direct(), reverse(1, DAY)], [0, 0, 0]],
    ["is brought back", [direct(), reverse(1, DAY), reverse(2, DAY)], [0, 0, 3000]],
    ["names a member's check", [method("memberCheck"), direct({ method: "Owner" })], [3000, 0, 0]],
    ["names a member's card", [method("memberCard"), direct({ method: "Owner" })], [0, 3000, 0]],
    ["names a method on another account", [direct({ method: "Debit card" })], [0, 0, 3000]],
    ["is shared", [direct({ party: undefined, ...shared({ amount: "1000" }, {}) })], [0, 0, 1000]],
    ["is in opening balances", [direct({ opening: true })], [0, 0, 0]],
    ["writes off a bill", [bill(), settle("writeOff", "3000")], [0, 0, 0]],
    [
      "writes off a bill to a method's account",
      [method("memberCheck"), bill(), settle("writeOff", "3000")],
      [0, 0, 0],
    ],
    [
      "is a discount",
      [bill(), settle("pay", "1000", { amount: "2940", discount: "60", discountAccount: "3000" })],
      [2940, 0, 0],
    ],
    ["is an invoice's line", [bill({ do: "invoice", lines: lines("3000", "3000") })], [0, 0, 0]],
    ["is an investment", [entry(DAY, "1000", "3000", "3000", MASON)], [0, 0, 0]],
    [
      "only moves equity",
      [account("3200", "Reserve", "equity"), entry(DAY, "3200", "3000", "3000", MASON)],
      [0, 0, 0],
    ],
  ])("that %s", (_, commands, totals) => {
    expect(totalsOf("Mason", commands)).toEqual(totals);
  });

  test("is a member's contribution in their own account, and pays them from another's", () => {
    const from = (code) => totalsOf("Bo", [...MEMBERS, entry(DAY, "6000", code, "800", { party: "Bo" })]);
    expect([from("3001"), from("3000")]).toEqual([
      [0, 0, 0],
      [0, 0, 800],
    ]);
  });

  test("is explained on the worksheet, and resolved by naming the method", () => {
    const { rows } = runReport(after(direct()), { name: "1099", to: DAY });
    expect(rows.map(({ cells }) => cells[0])).toContainEqual(
      expect.stringContaining("was paid from equity (3000)"),
    );
    expect(masonsLine(after(direct())).status).toBe("undetermined");
    const resolved = after(direct(), method("memberCheck"), { do: "setParties", entry: 1, method: "Owner" });
    expect(masonsLine(resolved)).toMatchObject({ status: "reportable", paid: 3000_00n, openPayments: [] });
  });
});

test("a debit to equity counts for nothing", () => {
  expect(totalsOf("Mason", [entry(DAY, "3000", "1000", "400", MASON)])).toEqual([400, 0, 0]);
  expect(totalsOf("Mason", [direct(), entry(DAY, "3000", "6000", "400", MASON)])).toEqual([0, 0, 3000]);
});
