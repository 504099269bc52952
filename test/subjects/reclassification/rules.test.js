import { describe, expect, test } from "vitest";
import { decide } from "../../../src/books/decide";
import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, codesOf, entry, sentenceOf, STAMP } from "../../support/books";
import { BOOKS, byMonth, JANUARY, move, moveLine, reverse } from "./example";

describe("reclassify", () => {
  const moved = booksAfter(
    [
      move(
        [
          [1, 1],
          [3, 2],
          [1, 1],
        ],
        "6100",
      ),
    ],
    BOOKS,
  );

  test("moves each line in its own month, and quotes no memo", () => {
    expect(byMonth(moved, "6000")).toEqual([0n, 2000n]);
    expect(byMonth(moved, "6100")).toEqual([10000n, -300n]);
    expect(moved.entries.get(3).memo).toBe("Reclassification of entry 1, line 1");
  });

  test("never moves a line twice, though its new line can move on", () => {
    expect(decide(moved, move([[1, 1]], "6200"), STAMP).records).toEqual([]);
    expect(codesOf(moved, move([[4, 2]], "6200"))).toEqual(["not-movable"]);
    const again = booksAfter([move([[4, 1]], "6200")], moved);
    expect([byMonth(again, "6100"), byMonth(again, "6200")]).toEqual([
      [0n, -300n],
      [10000n, 0n],
    ]);
  });

  test("is taken back by a reversal, which must come before that of the moved entry", () => {
    expect(codesOf(moved, reverse(1))).toEqual(["reclassified"]);
    const back = booksAfter([reverse(4, "2026-01-10")], moved);
    expect(codesOf(back, reverse(1))).toEqual([]);
    expect(codesOf(back, reverse(6))).toEqual(["irreversible"]);
    expect(byMonth(booksAfter([move([[1, 1]], "6200")], back), "6200")).toEqual([10000n, 0n]);
  });

  test("leaves a locked month alone, and asks where its lines go", () => {
    const locked = booksAfter([{ do: "lock", through: "2026-01-31" }], BOOKS);
    const lines = [
      [1, 1],
      [2, 1],
    ];
    expect(codesOf(locked, move(lines, "6100"))).toEqual(["period-locked"]);
    expect(codesOf(locked, move(lines, "6100", "2026-01-31"))).toEqual(["period-locked"]);
    const after = booksAfter([move(lines, "6100", "2026-02-01")], locked);
    expect(byMonth(after, "6100")).toEqual([0n, 12000n]);
    expect(
      after.entries
        .takeLast(2)
        .map(({ date }) => date)
        .toArray(),
    ).toEqual(["2026-02-01", "2026-02-10"]);
  });

  test("keeps a closed period's expenses out of the next one", () => {
    const closed = booksAfter([{ do: "close", through: "2026-01-31" }], BOOKS);
    expect(codesOf(closed, move([[1, 1]], "6100", "2026-02-01"))).toEqual(["period-closed"]);
    expect(codesOf(closed, move([[1, 2]], "1010", "2026-02-01"))).toEqual([]);
  });

  test("leaves an invoice's lines to the invoice", () => {
    const lines = [{ account: "4000", amount: "50" }];
    const invoice = { do: "invoice", id: "A1", party: "Ash", date: "2026-02-01", due: "2026-03-01", lines };
    const billed = booksAfter([{ do: "addParty", name: "Ash", roles: ["customer"] }, invoice], BOOKS);
    expect(codesOf(billed, move([[4, 2]], "6100"))).toEqual(["not-movable"]);
  });

  test("makes an expense that was really equipment an investing cash flow", () => {
    const equipment = account("1500", "Equipment", "asset", { flow: "investing" });
    const books = booksAfter([equipment, move([[1, 1]], "6100"), move([[4, 1]], "1500")], BOOKS);
    const { figures } = runReport(books, { name: "cash-flow", ...JANUARY });
    expect([figures.get("operating"), figures.get("investing")]).toEqual([0n, -10000n]);
  });

  test("names a line or an account that isn't there", () => {
    expect(codesOf(BOOKS, move([[1, 3]], "6100"))).toEqual(["unknown-entry"]);
    expect(codesOf(BOOKS, move([[1, 1]], "9"))).toEqual(["unknown-account"]);
  });

  test("is undone with the import that it corrected", () => {
    const record = { do: "recordImport", name: "old.csv", entries: 3 };
    const undone = booksAfter(
      [record, move([[1, 1]], "6100"), move([[4, 1]], "6200"), { do: "undoImport", import: 1 }],
      BOOKS,
    );
    for (const code of ["1000", "6000", "6100", "6200"]) expect(byMonth(undone, code)).toEqual([0n, 0n]);
  });
});

describe("a move's entry", () => {
  test("is recorded with the number of lines, passing over those already in the account", () => {
    expect(
      sentenceOf(
        BOOKS,
        move(
          [
            [1, 1],
            [2, 1],
          ],
          "6100",
        ),
      ),
    ).toBe("Reclassified 2 lines to 6100 Storage");
    expect(
      sentenceOf(
        BOOKS,
        move(
          [
            [1, 1],
            [2, 2],
          ],
          "6000",
        ),
      ),
    ).toBe("Reclassified 1 line to 6000 Rent");
  });

  test("keeps the line's project and foreign amount, but not its memo", () => {
    const foreign = { amount: "10", currency: "EUR", rate: "1.2" };
    const lines = [
      { account: "1000", credit: "12" },
      { account: "6000", side: "debit", foreign, project: "barn", memo: "Private" },
    ];
    const earlier = [
      { do: "addProject", id: "barn", name: "Barn" },
      { do: "post", date: "2026-02-01", lines },
    ];
    const made = booksAfter([...earlier, moveLine(4, 2, "6100")], BOOKS).entries.last();
    expect(made).toMatchObject({
      memo: "Reclassification of entry 4, line 2",
      origin: "reclassification:4.2",
    });
    expect(made.lines).toEqual([
      { account: "6100", debit: 12_00n, credit: 0n, project: "barn", foreign },
      { account: "6000", debit: 0n, credit: 12_00n, project: "barn", foreign },
    ]);
  });

  test.each(["adjusting", "opening"])("is %s when the moved entry is", (mark) => {
    const marked = entry("2026-02-01", "1000", "3000", "5", { [mark]: true });
    expect(booksAfter([marked, moveLine(4, 1, "1010")], BOOKS).entries.last()[mark]).toBe(true);
  });
});
