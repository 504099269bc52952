import { describe, expect, test } from "vitest";
import { account, booksAfter, cautionsOf, doubtsOf, entry, faultsOf } from "../../support/books";
import {
  changingNorth,
  DIMENSIONS,
  lastTagged,
  NORTH,
  requiring,
  RETAIL,
  retagging,
  SOUTH,
  splitting,
} from "../../support/tags";
import {
  applyCredit,
  bill,
  booksWith,
  creditNote,
  figuresOf,
  invoice,
  item,
  list,
  pay,
  reverse,
  writeOff,
} from "./example";

const BOOKS = booksWith(...DIMENSIONS);
const line = (amount, dimensions, account = "4000") => ({ account, amount, dimensions });
const invoiceOf = (lines, more) => invoice("1", "2026-01-05", "", { lines, ...more });
const BOTH = invoiceOf([line("600", NORTH), line("400", SOUTH)], { terms: "2/10 Net 30" });
/** Entry 1 is the invoice. */
const ISSUED = booksAfter([BOTH], BOOKS);
const UNTAGGED = booksAfter([invoice("1", "2026-01-05", "1000")], BOOKS);
const SOUTHERN_CREDIT = creditNote("C", "2026-01-06", "", { lines: [line("400", SOUTH)] });
const APPLIED = [SOUTHERN_CREDIT, applyCredit("C", "1", "2026-01-06", "400")];

describe("issuing", () => {
  test("leaves the receivable under each line's tags, however they were spelled", () => {
    const lines = [
      line("500", NORTH),
      line("400", SOUTH),
      line("100", { location: "north" }),
      line("80", undefined, "2400"),
    ];
    expect(lastTagged(BOOKS, invoiceOf(lines)).slice(4)).toEqual([
      "1200 600 North",
      "1200 400 South",
      "1200 80",
    ]);
  });

  test("refuses an unknown, retired or missing value at its line", () => {
    const strict = booksAfter([requiring("4000"), changingNorth({ active: false })], BOOKS);
    const faults = [{ Location: "East" }, NORTH, RETAIL].flatMap((tags) =>
      faultsOf(strict, invoiceOf([line("1", SOUTH), line("1", tags)])),
    );
    expect(faults).toEqual(
      ["unknown", "retired", "missing"].map((word) => `${word}-dimension at lines.1.dimensions`),
    );
  });

  test("doesn't take one store's invoice for a repeat of the other's", () => {
    const books = booksAfter([invoiceOf([line("100", NORTH)])], BOOKS);
    const doubts = [SOUTH, NORTH, undefined].map((tags) =>
      doubtsOf(books, invoiceOf([line("100", tags)], { id: "2" })),
    );
    expect(doubts).toEqual([[], ["repeated-entry"], ["repeated-entry"]]);
  });
});

describe("settling", () => {
  test("splits a part payment by what is open, and the last one clears each share", () => {
    const part = pay("1", "2026-01-20", "333.33");
    expect(lastTagged(ISSUED, part)).toEqual([
      "1000 200 North",
      "1000 133.33 South",
      "1200 -200 North",
      "1200 -133.33 South",
    ]);
    expect(lastTagged(ISSUED, part, pay("1", "2026-01-21", "666.67")).slice(2)).toEqual([
      "1200 -400 North",
      "1200 -266.67 South",
    ]);
  });

  test("pays a bill the other way round", () => {
    const owed = bill("B", "2026-01-05", "", { lines: [line("90", SOUTH, "6000")] });
    expect(lastTagged(BOOKS, owed, pay("B", "2026-01-09", "90"))).toEqual([
      "2000 90 South",
      "1000 -90 South",
    ]);
  });

  test("takes a discount off the lines where they are, and spares the tax's share", () => {
    const taxed = invoiceOf([line("900", NORTH), line("100", SOUTH, "2400")], { terms: "2/10 Net 30" });
    expect(lastTagged(BOOKS, taxed, pay("1", "2026-01-10", "980", { discount: "20" }))).toEqual([
      "1000 880 North",
      "1000 100 South",
      "4000 20 North",
      "1200 -900 North",
      "1200 -100 South",
    ]);
  });

  test("splits a discount in an account of its own, and a write-off", () => {
    const early = pay("1", "2026-01-10", "980", { discount: "20", discountAccount: "4900" });
    expect(lastTagged(ISSUED, early).slice(0, 4)).toEqual([
      "1000 588 North",
      "1000 392 South",
      "4900 12 North",
      "4900 8 South",
    ]);
    expect(lastTagged(ISSUED, writeOff("1", "2026-03-01", "100")).slice(0, 2)).toEqual([
      "6900 60 North",
      "6900 40 South",
    ]);
  });

  test("sets a credit against the part with its own tags, which a void gives back", () => {
    expect(lastTagged(ISSUED, ...APPLIED)).toEqual(["1200 400 South", "1200 -400 South"]);
    expect(lastTagged(ISSUED, ...APPLIED, pay("1", "2026-01-20", "600"))).toEqual([
      "1000 600 North",
      "1200 -600 North",
    ]);
    const refund = [...APPLIED, reverse(3, "2026-01-07"), pay("C", "2026-01-08", "400")];
    expect(lastTagged(ISSUED, ...refund)).toEqual(["1200 400 South", "1000 -400 South"]);
    expect(lastTagged(ISSUED, ...refund, pay("1", "2026-01-20", "500")).slice(2)).toEqual([
      "1200 -300 North",
      "1200 -200 South",
    ]);
  });

  test("follows a retag, a split and a rename, and a retired value stops nothing", () => {
    const paid = pay("1", "2026-01-20", "100");
    const changed = changingNorth({ name: "Uptown", active: false });
    expect(lastTagged(UNTAGGED, retagging(1, 2, NORTH), changed, paid)).toEqual([
      "1000 100 Uptown",
      "1200 -100 Uptown",
    ]);
    expect(lastTagged(UNTAGGED, splitting(1, 2, "3", "1"), paid).slice(2)).toEqual([
      "1200 -75 North",
      "1200 -25 South",
    ]);
    const discounted = pay("1", "2026-01-10", "980", { discount: "20" });
    expect(lastTagged(ISSUED, splitting(1, 1, "1", "1"), discounted).slice(2, 5)).toEqual([
      "4000 6 North",
      "4000 6 South",
      "4000 8 South",
    ]);
  });

  test("adds the command's tags to its own lines, and to the receivable only if that requires them", () => {
    const paid = pay("1", "2026-01-20", "100", { dimensions: NORTH });
    expect(lastTagged(UNTAGGED, paid)).toEqual(["1000 100 North", "1200 -100"]);
    expect(lastTagged(UNTAGGED, requiring("1200"), paid)).toEqual(["1000 100 North", "1200 -100 North"]);
    const applied = { ...applyCredit("C", "1", "2026-01-06", "50"), dimensions: SOUTH };
    expect(lastTagged(UNTAGGED, creditNote("C", "2026-01-06", "50"), requiring("1200"), applied)).toEqual([
      "1200 50 South",
      "1200 -50 South",
    ]);
  });

  test("refuses an unknown value of its own", () => {
    const books = booksAfter([SOUTHERN_CREDIT], ISSUED);
    const commands = [pay("1", "2026-01-20", "1"), writeOff("1", "2026-01-20", "1"), APPLIED[1]];
    const faults = commands.flatMap((command) => faultsOf(books, { ...command, dimensions: { Fund: "A" } }));
    expect(faults).toEqual(Array(3).fill("unknown-dimension at dimensions"));
  });

  test("takes an open item's tags from the list", () => {
    const opened = booksAfter(
      [
        { do: "addAccount", code: "1200", name: "Receivables", type: "asset" },
        entry("2025-11-01", "1200", "4000", "70"),
      ],
      BOOKS,
    );
    expect(
      lastTagged(opened, list(item("Old", "70", { dimensions: SOUTH })), pay("Old", "2026-01-02", "70")),
    ).toEqual(["1000 70 South", "1200 -70 South"]);
    expect(faultsOf(opened, list(item("Old", "70", { dimensions: { Fund: "A" } })))).toEqual([
      "unknown-dimension at items.0.dimensions",
    ]);
  });
});

describe("under a filter", () => {
  const PLACES = ["Location=North", "Location=South", "Location="];
  const byPlace = (books, name, figure, period = { from: "2026-01-01", to: "2026-01-31" }) =>
    PLACES.map((where) => figuresOf(books, name, { ...period, where })[figure]);

  test("the aging has each value's part, and ties to the filtered ledger on each day", () => {
    const books = booksAfter([pay("1", "2026-01-20", "500"), reverse(2, "2026-02-03")], ISSUED);
    for (const figure of ["total", "control", "Ada.total"]) {
      expect(byPlace(books, "ar-aging", figure).slice(0, 2)).toEqual([300_00n, 200_00n]);
    }
    expect(byPlace(books, "ar-aging", "total", { to: "2026-02-03" })).toEqual([600_00n, 400_00n, 0n]);
    expect(
      ["Ada", "Bo"].map(
        (party) => figuresOf(books, "ar-aging", { to: "2026-01-31", where: `Party=${party}` }).total,
      ),
    ).toEqual([500_00n, 0n]);
  });

  test("the cash basis counts what was paid of each line", () => {
    const books = booksAfter([pay("1", "2026-01-20", "500")], ISSUED);
    expect(byPlace(books, "profit-and-loss-cash", "netIncome")).toEqual([300_00n, 200_00n, 0n]);
    const split = booksAfter([pay("1", "2026-01-20", "500"), splitting(1, 1, "4", "1")], UNTAGGED);
    expect(byPlace(split, "profit-and-loss-cash", "netIncome")).toEqual([400_00n, 100_00n, 0n]);
  });

  test("the cash basis sets a credit against the line with its tags", () => {
    const books = booksAfter([...APPLIED, pay("1", "2026-01-20", "600")], ISSUED);
    expect(byPlace(books, "profit-and-loss-cash", "netIncome")).toEqual([600_00n, 0n, 0n]);
  });

  test("an open item counts where its income was booked, and is aged by its own tags", () => {
    const books = booksAfter(
      [
        { do: "addAccount", code: "1200", name: "Receivables", type: "asset" },
        entry("2025-11-01", "1200", "4000", "70"),
        retagging(1, 2, NORTH),
        list(item("Old", "70")),
        pay("Old", "2026-01-02", "30"),
      ],
      BOOKS,
    );
    expect(
      byPlace(books, "profit-and-loss-cash", "netIncome", { from: "2025-01-01", to: "2025-12-31" }),
    ).toEqual([0n, 0n, 0n]);
    expect(byPlace(books, "profit-and-loss-cash", "netIncome")).toEqual([30_00n, 0n, 0n]);
    expect(byPlace(books, "ar-aging", "total")).toEqual([0n, 0n, 40_00n]);
    expect(byPlace(books, "ar-aging", "unapplied")).toEqual([0n, 0n, 0n]);
  });
});

test("open items are asked about when their balance isn't tagged as they are", () => {
  const opening = {
    do: "post",
    date: "2025-12-31",
    lines: [
      { account: "1100", debit: "350", dimensions: NORTH },
      { account: "1100", debit: "50" },
      { account: "4000", credit: "400" },
    ],
  };
  const books = booksAfter(
    [
      account("1100", "Owed to us", "asset"),
      opening,
      { do: "assignRole", role: "receivables", account: "1100" },
    ],
    BOOKS,
  );
  const asked = (...items) => cautionsOf(books, list(...items)).map(({ message }) => message);
  expect(asked(item("A", "350", { dimensions: NORTH }), item("B", "50"))).toEqual([]);
  expect(asked(item("A", "400", { dimensions: NORTH }))).toEqual([
    expect.stringContaining("with Location North come to 50.00 more than the receivables"),
  ]);
  expect(asked(item("A", "400"))).toEqual([expect.stringContaining("with no Location come to 350.00 more")]);
});
