import { describe, expect, test } from "vitest";
import { guaranteedPayments, totalPaid } from "../../../src/subjects/members/guaranteed";
import { entry } from "../../support/books";
import { A, after, agree, B, close, reverse } from "./example";

const pay = (amount, more, date = "2026-03-01") => entry(date, "7500", "1000", amount, more);
const paymentsAfter = (...commands) => guaranteedPayments(after(...commands), { to: "2026-12-31" });
const membersAfter = (...commands) => paymentsAfter(...commands).map(({ member }) => member);

test("a payment on a member's own account is theirs, whoever is named", () => {
  expect(membersAfter(pay("10"), pay("10", { party: "B" }))).toEqual(["A", "A"]);
});

test("the total is the period's payments less reversals, and a close doesn't clear it", () => {
  const payments = paymentsAfter(
    pay("100"),
    pay("20"),
    reverse(2),
    pay("3", {}, "2027-01-01"),
    close("2026-12-31"),
  );
  expect(totalPaid(payments)).toBe(100_00n);
});

describe("a payment on an account that members share", () => {
  const sharing = [
    agree([A, { ...B, guaranteedPayments: "7500" }]),
    { do: "addParty", name: "Bank", roles: [] },
  ];

  test.each([
    [{ party: "b" }, "B"],
    [{ parties: [{ party: "Bank" }, { party: "A" }] }, "A"],
    [{ parties: [{ party: "A" }, { party: "B" }] }, undefined],
    [{ party: "Bank" }, undefined],
    [{}, undefined],
  ])("that names %j belongs to %s", (dealing, member) => {
    expect(membersAfter(...sharing, pay("10", dealing))).toEqual([member]);
  });

  test("follows a party that is set later", () => {
    expect(
      membersAfter(...sharing, pay("10"), reverse(1), { do: "setParties", entry: 1, party: "B" }),
    ).toEqual(["B", "B"]);
  });

  test("stays the member's when their party is renamed", () => {
    const rename = { do: "updateParty", party: "B", name: "B Holdings" };
    expect(
      membersAfter(...sharing, pay("10", { party: "B" }), rename, pay("10", { party: "B Holdings" })),
    ).toEqual(["B", "B"]);
  });
});
