import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { reliedOnThrough } from "../../../src/books/trail/model";
import { account, booksAfter, entry, STAMP, STARTED } from "../../support/books";

const BOOKS = booksAfter([...STARTED, entry("2025-03-01", "6000", "1000", "50")]);
const lock = (through) => ({ do: "lock", through });
const unlock = (through, reason = "Late bill") => ({ do: "unlock", through, reason });
const rent = (date) => entry(date, "6000", "1000", "5");
const retype = (more) => ({ do: "updateAccount", code: "6000", type: "asset", ...more });
const changesAfter = (...commands) => booksAfter(commands, BOOKS).trail.changes.toArray();
const reachesOf = (...commands) => changesAfter(...commands).map(({ reaches }) => reaches);
const ANYWHERE = [{ from: "1900-03-01" }];

describe("the trail", () => {
  test("has nothing of ordinary work", () => {
    const work = [
      rent("2025-04-01"),
      lock("2025-12-31"),
      account("6100", "Power", "expense"),
      { do: "updateAccount", code: "6100", active: false },
      { do: "reverse", entry: 1, date: "2026-01-05" },
      { do: "close", through: "2025-12-31" },
      retype({ type: "expense" }),
    ];
    expect(changesAfter(...work)).toEqual([]);
  });

  test("holds the books on either side of a change, with who made it and why", () => {
    const [, change] = changesAfter(retype({ type: "revenue" }), retype({ reason: "It is a deposit" }));
    const { before, after, entries, ...told } = change;
    expect([before, after].map(({ chart }) => chart.get("6000").type)).toEqual(["revenue", "asset"]);
    expect([before, after].map(({ trail }) => trail.changes.size)).toEqual([0, 0]);
    expect(entries.toArray()).toEqual([]);
    expect(told).toEqual({
      reaches: [{ ...ANYWHERE[0], accounts: ["6000"] }],
      stamp: STAMP,
      sentence: "Changed account 6000 Rent (type: asset)",
      reason: "It is a deposit",
      isPosting: false,
    });
  });

  test.each([
    ["unmarking cash", { do: "updateAccount", code: "1000", flow: null }],
    ["a role", { do: "assignRole", role: "retainedEarnings", account: "3000" }],
    ["a name that a role goes by", { do: "renameAccount", code: "3000", name: "RETAINED EARNINGS" }],
    [
      "a control account",
      account("1200", "Owed", "asset"),
      { do: "assignRole", role: "receivables", account: "1200" },
    ],
    ["an opening entry", entry("2025-01-01", "1000", "3000", "9", { opening: true })],
  ])("looks everywhere after %s", (_, ...commands) => {
    expect(reachesOf(...commands)).toEqual([ANYWHERE]);
  });

  test("looks at the postings of an account that is changed, and of those under it", () => {
    const accountsAfter = (code, changes, ...first) =>
      reachesOf(...first, { do: "updateAccount", code, ...changes }).map(([{ accounts }]) => accounts);
    const under = [
      account("6010", "Storage", "expense", { parent: "6000" }),
      account("6100", "Costs", "expense"),
    ];
    expect(accountsAfter("6000", { parent: "6100" }, ...under)).toEqual([["6000", "6010"]]);
    expect(accountsAfter("2500", { flow: null })).toEqual([["2500"]]);
    expect(accountsAfter("2100", { card: true }, account("2100", "Visa", "liability"))).toEqual([["2100"]]);
    expect(accountsAfter("1100", { flow: "cash" }, account("1100", "Savings", "asset"))).toEqual([["1100"]]);
    expect(accountsAfter("1000", { active: false })).toEqual([]);
  });

  test("looks everywhere when a new account takes a role from one that had it by name", () => {
    const named = account("3100", "Retained earnings", "equity");
    expect(reachesOf(named)).toEqual([]);
    expect(reachesOf(named, account("3999", "Kept", "equity"))).toEqual([ANYWHERE]);
    expect(reachesOf(named, { do: "renameAccount", code: "3100", name: "Kept" })).toEqual([ANYWHERE]);
    expect(reachesOf({ do: "assignRole", role: "revenue", account: "4000" })).toEqual([]);
  });

  test("looks only at the tax lines after one is set", () => {
    const reaches = reachesOf({ do: "updateAccount", code: "6000", taxLine: "1065 20" });
    expect(reaches).toEqual([[{ from: "1900-03-01", reports: ["tax-lines"] }]]);
  });
});

describe("days that are open again", () => {
  const reliedOn = (...commands) => reliedOnThrough(booksAfter(commands, BOOKS));
  const REOPENED = [lock("2025-12-31"), unlock("2025-06-30")];

  test("are relied on until they are locked again", () => {
    expect(reliedOn()).toBeUndefined();
    expect(reliedOn(lock("2025-12-31"), unlock())).toBe("2025-12-31");
    expect(reliedOn(...REOPENED, lock("2025-09-30"), unlock())).toBe("2025-12-31");
    expect(reliedOn(...REOPENED, lock("2026-01-31"))).toBe("2026-01-31");
    expect(booksAfter([...REOPENED, lock("2025-12-31")], BOOKS).trail.reopened).toBeUndefined();
  });

  test("include those of a close that the books go on from just before", () => {
    const continued = {
      do: "recordContinuation",
      from: "WB-1",
      closeThrough: "2025-09-30",
      reason: "Too early",
    };
    expect(reliedOn(continued)).toBe("2025-09-30");
    expect(reliedOn(...REOPENED, continued)).toBe("2025-12-31");
    const changes = changesAfter(...REOPENED, rent("2025-08-01"), continued, rent("2025-08-02"));
    expect(changes.map(({ reason }) => reason)).toEqual(["Late bill", "Too early"]);
  });

  test("don't include months that hadn't come, unless they had entries", () => {
    expect(reliedOn(lock("2062-12-31"), unlock())).toBe("2026-06-30");
    expect(reliedOn(rent("2026-08-02"), lock("2062-12-31"), unlock())).toBe("2026-08-31");
    expect(reliedOnThrough(booksAfter([...STARTED, lock("2062-12-31"), unlock()]))).toBe("2026-06-30");
  });

  test("take postings as one change, under the unlock's reason", () => {
    const days = ["2025-12-31", "2026-01-01", "2025-07-01", "2025-08-01"];
    const [change, ...more] = changesAfter(...REOPENED, ...days.map(rent));
    expect(more).toEqual([]);
    expect(change).toMatchObject({ isPosting: true, reason: "Late bill", reaches: [{ from: "2025-07-01" }] });
    expect(change.entries.toArray()).toEqual([2, 4, 5]);
    expect([change.before.entries.size, change.after.entries.size]).toEqual([1, 5]);
    expect(change.before.trail.reopened.through).toBe("2025-12-31");
  });

  test("start another change after a lock, another change, or another person", () => {
    const july = rent("2025-07-01");
    const kinds = (...commands) =>
      changesAfter(...REOPENED, july, ...commands).map(({ isPosting }) => isPosting);
    expect(kinds(lock("2025-12-31"), unlock(), july)).toEqual([true, true]);
    expect(kinds(retype(), july)).toEqual([true, false, true]);
    const { books } = decide(booksAfter([...REOPENED, july], BOOKS), july, { ...STAMP, by: "Another" });
    expect(books.trail.changes.size).toBe(2);
  });
});

describe("a new name", () => {
  const rename = (code, name) => ({ do: "renameAccount", code, name });
  const renamingsOf = (...commands) => changesAfter(...commands).map(({ renamed }) => renamed);

  test("is on the trail, with its sentence, and reaches no amount", () => {
    expect(changesAfter({ ...rename("6000", "Premises"), reason: "Clearer" })).toMatchObject([
      {
        reaches: [],
        isPosting: false,
        reason: "Clearer",
        sentence: "Renamed account 6000 from “Rent” to “Premises”",
      },
    ]);
    expect(renamingsOf(rename("6000", "Premises"), retype())).toEqual([
      { code: "6000", knownAs: "Rent" },
      undefined,
    ]);
  });

  test("may have been another account's, whatever its case and punctuation", () => {
    expect(renamingsOf(rename("6000", "Spare"), rename("4000", "rent."), rename("6000", "Sales"))).toEqual([
      { code: "6000", knownAs: "Rent" },
      { code: "4000", knownAs: "Sales", namesake: "6000" },
      { code: "6000", knownAs: "Rent", namesake: "4000" },
    ]);
  });

  test("may be another account's at another level, which a new spelling doesn't make worse", () => {
    const under = account("6010", "Storage", "expense", { parent: "6000" });
    const renamings = renamingsOf(under, rename("6010", "Sales"), rename("6010", "SALES"));
    expect(renamings.map(({ namesake }) => namesake)).toEqual(["4000", undefined]);
  });

  test("may be the account's own again, and replaces the name that it had at the last lock", () => {
    expect(renamingsOf(rename("6000", "Premises"), lock("2025-12-31"), rename("6000", "Rent"))[1]).toEqual({
      code: "6000",
      knownAs: "Premises",
    });
  });
});
