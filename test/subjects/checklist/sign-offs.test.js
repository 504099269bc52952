import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import {
  lateEntries,
  latestSignOff,
  movedSince,
  standingSignOff,
} from "../../../src/subjects/checklist/rules/lapse";
import { booksAfter, entry, faultsOf, messageOf, sentenceOf, STAMP } from "../../support/books";
import { after, attestedBy, BASE, FEB, JAN, sign } from "./example";

const SIGNED = after(sign("preparer"), sign("reviewer", { name: "Lee" }));
const LATE = entry("2026-02-27", "6000", "1000", "120");
const signersOf = (books) => ["preparer", "reviewer"].map((role) => standingSignOff(books, FEB, role)?.name);

describe("a sign-off", () => {
  test("says who signed which period, and as what", () => {
    expect(sentenceOf(BASE, sign("preparer"))).toBe("Sam signed off February 2026 as preparer");
    expect(sentenceOf(SIGNED, sign("reviewer", { note: "Agreed" }))).toBe(
      "Sam signed off February 2026 as reviewer: Agreed",
    );
    expect(signersOf(SIGNED)).toEqual(["Sam", "Lee"]);
    expect(standingSignOff(SIGNED, JAN, "preparer")).toBeUndefined();
  });

  test("carries a digest of each account's figures in all, for the year and for the period", () => {
    const rows = [
      ["1000", "900000", "900000", "-50000"],
      ["3000", "-1000000", "-1000000", "0"],
      ["6000", "100000", "100000", "50000"],
    ];
    const figures = createHash("sha256").update(JSON.stringify(rows)).digest("hex");
    expect(attestedBy(BASE, sign("preparer"))).toEqual({ figures, accounts: 3, lastEntry: 3 });
  });

  test("is recorded once while it stands, and again after it has lapsed", () => {
    expect(booksAfter([sign("preparer")], SIGNED)).toBe(SIGNED);
    expect(signersOf(booksAfter([LATE, sign("preparer")], SIGNED))).toEqual(["Sam", undefined]);
  });

  test.each([{ name: "Kim" }, { note: "Checked" }, { drafts: 0 }, { drafts: 2 }, { open: ["The bank"] }])(
    "is recorded again with %j",
    (more) => {
      const books = booksAfter([sign("preparer", more)], SIGNED);
      expect(latestSignOff(books, FEB, "preparer")).toMatchObject({ ...more, lastEntry: 3, stamp: STAMP });
    },
  );

  test.each([-1, 0.5])("can't count %d drafts", (drafts) => {
    expect(messageOf(BASE, sign("preparer", { drafts }))).toBe("Drafts must be a count.");
  });

  test("by a reviewer needs a preparer's that stands", () => {
    expect(faultsOf(BASE, sign("reviewer"))).toEqual(["not-prepared at role"]);
    expect(messageOf(BASE, sign("reviewer"))).toMatch(/February 2026.*Sign as the preparer first/);
    expect(faultsOf(booksAfter([LATE], SIGNED), sign("reviewer"))).toEqual(["not-prepared at role"]);
  });
});

describe("withdrawing a sign-off", () => {
  const withdraw = (role) => ({ do: "withdrawSignOff", through: FEB, role, reason: "Wrong month" });

  test.each([
    ["reviewer", ["Sam", undefined]],
    ["preparer", [undefined, undefined]],
  ])("the %s's leaves %j", (role, signers) => {
    expect(sentenceOf(SIGNED, withdraw(role))).toBe(
      `Withdrew the ${role}'s sign-off of February 2026: Wrong month`,
    );
    expect(signersOf(booksAfter([withdraw(role)], SIGNED))).toEqual(signers);
  });

  test("does nothing where there is none", () => {
    expect(after(withdraw("preparer"))).toBe(BASE);
  });
});

describe("a sign-off lapses", () => {
  const moved = (...commands) => {
    const books = booksAfter(commands, SIGNED);
    return movedSince(books, FEB, latestSignOff(books, FEB, "reviewer")).map(
      ({ account: { code }, measure, signed, now }) => [code, measure, signed, now],
    );
  };

  test("with a late entry, and shows what moved by the period's end", () => {
    expect(moved(LATE, entry("2026-03-01", "6000", "1000", "7"))).toEqual([
      ["1000", "balance", 9_000_00n, 8_880_00n],
      ["6000", "year to date", 1_000_00n, 1_120_00n],
    ]);
  });

  test("when an account changes type, which takes its figure out of where it was signed", () => {
    const retype = (code, type) => ({ do: "updateAccount", code, type });
    expect(moved(retype("6000", "asset"), retype("3000", "liability"), retype("4000", "expense"))).toEqual([
      ["6000", "as expense", 1_000_00n, 0n],
      ["3000", "as equity", 10_000_00n, 0n],
    ]);
    expect(moved(retype("6000", "asset"), retype("6000", "expense"))).toEqual([]);
  });

  test("with a first posting to an account, shown on its normal side", () => {
    expect(moved(entry(FEB, "2500", "4000", "30"))).toEqual([
      ["2500", "balance", 0n, -30_00n],
      ["4000", "year to date", 0n, 30_00n],
    ]);
  });

  test("with an entry in an earlier year", () => {
    expect(moved(entry("2025-12-31", "6000", "3000", "30"))).toEqual([
      ["3000", "balance", 10_000_00n, 10_030_00n],
      ["6000", "all years", 1_000_00n, 1_030_00n],
    ]);
  });

  test("when an entry moves from one period to the next, though no balance changes", () => {
    expect(
      moved({ do: "reverse", entry: 2, date: "2026-01-10" }, entry("2026-02-01", "6000", "1000", "500")),
    ).toEqual([
      ["1000", "period", -500_00n, -1_000_00n],
      ["6000", "period", 500_00n, 1_000_00n],
    ]);
  });

  test("with neither a later period's entry, a close, nor an entry and its reversal", () => {
    expect(moved(entry("2026-03-01", "6000", "1000", "120"))).toEqual([]);
    expect(moved({ do: "close", through: JAN }, { do: "close", through: FEB })).toEqual([]);
    expect(moved(LATE, { do: "reverse", entry: 4, date: FEB })).toEqual([]);
  });

  test("by the entries posted since into its period or an earlier one, closing entries aside", () => {
    const on = (date) => entry(date, "6000", "1000", "1");
    const books = booksAfter([on(JAN), on("2026-03-01"), on(FEB), { do: "close", through: FEB }], SIGNED);
    const late = lateEntries(books, FEB, latestSignOff(books, FEB, "reviewer"));
    expect(late.map(({ number }) => number)).toEqual([4, 6]);
  });
});
