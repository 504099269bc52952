import { describe, expect, test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { holdsOpenOn } from "../../../src/subjects/holds/rules/model";
import { booksAfter, codesOf, doubtsOf, entry, faultsOf, messageOf, sentenceOf } from "../../support/books";
import { FIRM, held, pay, receive, release, TRUST } from "./example";

const HOLD = held("H", pay("2026-03-01", "Ash", "900"));
const HELD = booksAfter([HOLD], TRUST);
const openOn = (books, day) => holdsOpenOn(books, day).map(({ id }) => id);

describe("a hold", () => {
  test("is in no balance, and is open from its own day until the day of its release", () => {
    expect(sentenceOf(TRUST, HOLD)).toBe("Placed the hold H, for 900.00, on March 1, 2026");
    expect(netDebitOf(HELD, "2300")).toBe(-600_000n);
    expect(sentenceOf(HELD, release("H", "2026-03-10"))).toBe("Released the hold H on March 10, 2026");
    const books = booksAfter([release("H", "2026-03-10")], HELD);
    const days = ["2026-02-28", "2026-03-01", "2026-03-09", "2026-03-10"];
    expect(days.map((day) => openOn(books, day))).toEqual([[], ["H"], ["H"], []]);
  });

  test("uses up a limit", () => {
    expect(codesOf(HELD, pay("2026-02-01", "Ash", "100"))).toEqual([]);
    expect(messageOf(HELD, pay("2026-02-01", "Ash", "101"))).toMatch(
      "on March 1, 2026, counting 900.00 on hold.",
    );
    expect(faultsOf(HELD, held("H2", pay("2026-04-01", "Ash", "101")))).toEqual(["limit at lines.0.debit"]);
  });

  test("frees none", () => {
    const books = booksAfter([held("In", receive("2026-01-06", "Ash", "500"))], TRUST);
    expect(codesOf(books, pay("2026-02-01", "Ash", "1001"))).toEqual(["limit"]);
  });

  test("still counts, once released, against an entry dated before the release", () => {
    const books = booksAfter([release("H", "2026-03-10")], HELD);
    expect(codesOf(books, pay("2026-03-09", "Ash", "101"))).toEqual(["limit"]);
    expect(codesOf(books, pay("2026-03-10", "Ash", "1000"))).toEqual([]);
  });

  test("is released whole by an entry that names it, which may be for more or less", () => {
    expect(codesOf(HELD, pay("2026-03-05", "Ash", "1000", { hold: "H" }))).toEqual([]);
    expect(codesOf(HELD, pay("2026-03-05", "Ash", "1001", { hold: "H" }))).toEqual(["limit"]);
    const books = booksAfter([pay("2026-03-05", "Ash", "100", { hold: "H" })], HELD);
    expect(books.holds.get("H")).toMatchObject({ released: "2026-03-05", postedAs: 3 });
    expect(codesOf(books, pay("2026-03-05", "Ash", "900"))).toEqual([]);
  });

  test("never counts once it is posted ahead of its day, and frees nothing meanwhile", () => {
    const books = booksAfter([pay("2026-02-10", "Ash", "900", { hold: "H" })], HELD);
    expect(["2026-02-10", "2026-03-01"].flatMap((day) => openOn(books, day))).toEqual([]);
    const refilled = booksAfter([receive("2026-02-20", "Ash", "500")], books);
    expect(codesOf(refilled, pay("2026-02-15", "Ash", "100"))).toEqual([]);
    expect(codesOf(refilled, pay("2026-02-15", "Ash", "101"))).toEqual(["limit"]);
  });

  test("may be on payables, for a bill to come, though an entry may not", () => {
    const lines = [{ account: "6000", amount: "5" }];
    const billed = booksAfter([
      ...FIRM,
      { do: "addParty", name: "Mill", roles: ["vendor"] },
      { do: "bill", id: "B", party: "Mill", date: "2026-01-05", terms: "Net 30", lines },
    ]);
    const order = entry("2026-02-01", "6000", billed.roles.get("payables"), "9");
    expect([held("PO", order), order].map((each) => codesOf(billed, each))).toEqual([
      [],
      ["control-account"],
    ]);
  });

  test("can be posted in books with no limits", () => {
    const books = booksAfter([...FIRM, HOLD, pay("2026-03-01", "Ash", "900", { hold: "H" })]);
    expect(openOn(books, "2026-03-01")).toEqual([]);
  });

  test("doesn't come back when its entry is reversed, which is pointed out", () => {
    const books = booksAfter([pay("2026-03-05", "Ash", "900", { hold: "H" })], HELD);
    const reversal = { do: "reverse", entry: 3, date: "2026-03-06" };
    expect(doubtsOf(books, reversal)).toEqual(["hold-ended"]);
    const reversed = booksAfter([reversal], books);
    expect(reversed.holds).toBe(books.holds);
    expect(doubtsOf(reversed, { do: "reverse", entry: 4, date: "2026-03-07" })).toEqual([]);
  });

  test("that an entry on other accounts names is doubted", () => {
    expect(doubtsOf(HELD, entry("2026-03-05", "6000", "2500", "9", { hold: "H" }))).toEqual(["other-hold"]);
    expect(doubtsOf(HELD, entry("2026-03-05", "6000", "1000", "9", { hold: "H" }))).toEqual([]);
  });

  const LOCK = { do: "lock", through: "2026-03-31" };
  const posting = pay("2026-03-05", "Ash", "1", { hold: "H" });
  const oneSided = { ...HOLD, id: "X", lines: [HOLD.lines[0], { account: "1000", credit: "1" }] };

  test.each([
    [[], held("H", pay("2026-03-02", "Birch", "1")), "duplicate at id", /already a hold H, dated March 1/],
    [[], oneSided, "unbalanced at lines", /Debits exceed/],
    [[], held("X", entry("2026-03-02", "6000", "9999", "1")), "unknown-account at lines.1.account", /9999/],
    [[], { ...oneSided, lines: Array(5001).fill(HOLD.lines[0]) }, "too-many-lines at lines", /at most/],
    [
      [],
      { ...oneSided, lines: [{ account: "1000", debit: "0.001" }] },
      "amount-too-fine at lines.0.debit",
      /finer/,
    ],
    [[], release("X", "2026-03-05"), "unknown-hold at id", /no hold “X”/],
    [[], { ...posting, hold: "X" }, "unknown-hold at hold", /no hold “X”/],
    [[], release("H", "2026-02-28"), "bad-date at date", /can't end before it begins/],
    [[posting], release("H", "2026-03-06"), "already-released at id", /posted as entry 3 on March 5/],
    [[release("H", "2026-03-01")], posting, "already-released at hold", /already released on March 1/],
    [[LOCK], release("H", "2026-03-31"), "period-locked at date", /locked/],
    [[LOCK], held("X", pay("2026-03-31", "Ash", "1")), "period-locked at date", /locked/],
    [[], { do: "updateAccount", code: "2300", active: false }, "account-in-use", /hold H is on 2300/],
  ])("is refused in case %#", (before, command, fault, words) => {
    const books = booksAfter(before, HELD);
    expect(faultsOf(books, command)).toEqual([fault]);
    expect(messageOf(books, command)).toMatch(words);
  });

  test("keeps only its own accounts active, and only while it is open", () => {
    const retire = (code) => ({ do: "updateAccount", code, active: false });
    expect(codesOf(HELD, retire("6000"))).toEqual([]);
    expect(codesOf(booksAfter([posting], HELD), retire("2300"))).toEqual([]);
    expect(codesOf(HELD, { do: "updateAccount", code: "2300", taxLine: "Other" })).toEqual([]);
  });
});
