import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { holdersOf } from "../../../src/subjects/members/rules/model";
import { booksAfter, codesOf, entry, refusalsOf } from "../../support/books";
import { setMembers } from "../../support/members";
import { CHART, close, HALVES, sale } from "./example";

const capitals = (books) => ["3000", "3001", "3002"].map((code) => -netDebitOf(books, code));
const withFirst = (change, from) => {
  const { members } = setMembers(["1", "1"]);
  return { do: "setMembers", members: [{ ...members[0], ...change }, members[1]], from };
};

describe("setMembers", () => {
  test.each([
    [{ name: "b" }, "duplicate", "members.1.name"],
    [{ capital: "3001" }, "account-in-use", "members.1.capital"],
    [{ distributions: "3000" }, "account-in-use", "members.0.distributions"],
    [{ capital: "1000" }, "account-type", "members.0.capital"],
    [{ guaranteedPayments: "9" }, "unknown-account", "members.0.guaranteedPayments"],
    [{ share: "-1" }, "amount-not-positive", "members.0.share"],
  ])("refuses %j", (change, code, field) => {
    expect(refusalsOf(CHART, withFirst(change))).toMatchObject([{ code, field }]);
  });

  test("needs a share above zero, and no date for the first members", () => {
    expect(codesOf(CHART, setMembers(["0", "0"]))).toEqual(["no-shares"]);
    expect(codesOf(CHART, setMembers([]))).toEqual(["no-shares"]);
    expect(codesOf(CHART, setMembers(["1"], "2026-01-01"))).toEqual(["no-members"]);
  });

  test("takes back a dated change, and all the members until a close has used them", () => {
    const changed = booksAfter([setMembers(["3", "1"], "2026-07-01")], HALVES);
    expect(booksAfter([setMembers(["1", "1"], "2026-07-01")], changed).members).toEqual(HALVES.members);
    expect(booksAfter([setMembers(["1", "1"])], HALVES)).toBe(HALVES);
    expect(booksAfter([setMembers([])], HALVES).members).toEqual(CHART.members);
    expect(codesOf(booksAfter([close("2026-01-31")], HALVES), setMembers([]))).toEqual(["no-shares"]);
  });

  test("leaves a closed period as it is, but corrects a name throughout", () => {
    const closed = booksAfter([close("2026-01-31")], HALVES);
    expect(codesOf(closed, setMembers(["3", "1"], "2026-01-31"))).toEqual(["period-closed"]);
    const renamed = booksAfter([withFirst({ name: "Ann" })], closed);
    expect(holdersOf(renamed.members).map(({ name }) => name)).toEqual(["Ann", "B"]);
    expect(codesOf(renamed, withFirst({ name: "Ann", share: "2" }, "2026-03-01"))).toEqual([]);
  });

  test("won't hand a leaving member's accounts to a new one, or let them change type", () => {
    expect(codesOf(HALVES, withFirst({ name: "New" }, "2026-07-01"))).toEqual([
      "account-in-use",
      "account-in-use",
    ]);
    expect(codesOf(HALVES, { do: "updateAccount", code: "3100", type: "expense" })).toEqual([
      "account-in-use",
    ]);
  });
});

describe("a close into members", () => {
  test("needs members", () => {
    expect(codesOf(CHART, close("2026-01-31"))).toEqual(["no-members"]);
  });

  test("may be repeated, but never follows a close of the same day into retained earnings", () => {
    const retained = { do: "close", through: "2026-01-31" };
    const after = (first) => booksAfter([sale("2026-01-10", "100"), first], HALVES);
    expect(codesOf(after(close("2026-01-31")), close("2026-01-31"))).toEqual([]);
    expect(codesOf(after(retained), close("2026-01-31"))).toEqual(["period-closed"]);
    expect(codesOf(after(close("2026-01-31")), retained)).toEqual(["period-closed"]);
  });

  test("closes distributions to capital in the same entry", () => {
    const commands = [
      sale("2026-01-10", "100.01"),
      entry("2026-01-20", "3100", "1000", "30"),
      close("2026-01-31"),
    ];
    const { lines } = booksAfter(commands, HALVES).entries.last();
    expect(lines.map(({ account, debit, credit }) => [account, debit - credit])).toEqual([
      ["4000", 10001n],
      ["3000", -5001n],
      ["3001", -5000n],
      ["3100", -3000n],
      ["3000", 3000n],
    ]);
  });

  test("splits what was earned on each side of a change by that side's shares", () => {
    const commands = [
      sale("2026-06-30", "100"),
      sale("2026-07-01", "900"),
      setMembers(["0", "2", "1"], "2026-07-01"),
      close("2026-12-31"),
    ];
    expect(capitals(booksAfter(commands, HALVES))).toEqual([5000n, 65000n, 30000n]);
  });

  test("keeps its running total when the shares are only respelled, and starts anew when they change", () => {
    const after = (shares) => {
      const first = [sale("2026-01-10", "0.01"), close("2026-01-31"), setMembers(shares)];
      return capitals(booksAfter([...first, sale("2026-02-10", "0.01"), close("2026-02-28")], HALVES));
    };
    expect(after(["50", "50"])).toEqual([1n, 1n, 0n]);
    expect(after(["51", "49"])).toEqual([2n, 0n, 0n]);
  });
});
