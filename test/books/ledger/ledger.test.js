import { expect, test } from "vitest";
import { preview } from "../../../src/subjects/preview";
import { indexInSteps } from "../../../src/books/ledger/ledger";
import { netDebitOf, postingsOf, turnoverOf } from "../../../src/books/ledger/queries";
import { booksAfter, codesOf, entry, STARTED } from "../../support/books";

const books = booksAfter(STARTED);
const sale = entry("2026-01-10", "1000", "4000", "100.00");
const withLines = (...lines) => ({ ...sale, lines });

test("answers for each version of the books, whichever was asked about last", () => {
  const one = booksAfter([sale], books);
  const previewed = preview(one, [entry("2026-01-05", "1000", "3000", "7")]).books;
  const other = booksAfter([entry("2026-01-20", "6000", "1000", "30")], one);
  const asked = [previewed, other, one, previewed, books].map((each) => netDebitOf(each, "1000"));
  expect(asked).toEqual([10700n, 7000n, 10000n, 10700n, 0n]);
  expect(postingsOf(previewed, ["1000"]).map((line) => line.entry.date)).toEqual([
    "2026-01-05",
    "2026-01-10",
  ]);
});

test("counts a project's lines apart", () => {
  const tagged = withLines(sale.lines[0], { ...sale.lines[1], project: "p" });
  expect(codesOf(books, tagged)).toEqual(["unknown-project"]);
  const posted = booksAfter([{ do: "addProject", id: "p", name: "Pier" }, tagged, sale], books);
  expect(netDebitOf(posted, "4000", { project: "p" })).toBe(-10000n);
  expect(netDebitOf(posted, "1000", { project: "p" })).toBe(0n);
});

test("an entry dated on or before days that were already added up changes the later balances", () => {
  let now = books;
  const balances = ["2026-01-10", "2026-01-20", "2026-01-15", "2026-01-15", "2026-01-05"].map((date) => {
    now = booksAfter([{ ...sale, date }], now);
    return [netDebitOf(now, "1000", { to: "2026-01-15" }), netDebitOf(now, "1000")];
  });
  expect(balances).toEqual([
    [100_00n, 100_00n],
    [100_00n, 200_00n],
    [200_00n, 300_00n],
    [300_00n, 400_00n],
    [400_00n, 500_00n],
  ]);
});

test("a previewed close, and a project's previewed lines, leave no trace", () => {
  const tagged = withLines(sale.lines[0], { ...sale.lines[1], project: "p" });
  const one = booksAfter([{ do: "addProject", id: "p", name: "Pier" }, tagged], books);
  const previewed = preview(one, [tagged, { do: "close", through: "2026-01-31" }]).books;
  expect(turnoverOf(previewed, "4000")).toEqual({ debits: 0n, credits: 200_00n, closing: 200_00n });
  expect(netDebitOf(previewed, "4000", { project: "p" })).toBe(-200_00n);
  expect(turnoverOf(one, "4000")).toEqual({ debits: 0n, credits: 100_00n, closing: 0n });
  expect(netDebitOf(one, "4000", { project: "p" })).toBe(-100_00n);
  expect(postingsOf(one, ["4000"])).toHaveLength(1);
});

test("only the entries that differ are added up again", () => {
  const one = booksAfter([sale], books);
  const [first] = postingsOf(one, ["1000"]);
  expect(postingsOf(booksAfter([sale], one), ["1000"])[0]).toBe(first);
  expect(postingsOf(one, ["1000"])[0]).toBe(first);
});

test("books that were added up in steps answer without reading their entries again", () => {
  const one = booksAfter([...STARTED, sale]);
  const posted = one.entries.first();
  let reads = 0;
  const watched = {
    ...posted,
    get lines() {
      reads++;
      return posted.lines;
    },
  };
  const stepped = { ...one, entries: one.entries.set(0, watched) };
  const steps = indexInSteps(stepped);
  steps.next();
  expect(reads).toBe(0);
  steps.next();
  const inFirstStep = reads;
  expect(netDebitOf(stepped, "1000")).toBe(100_00n);
  expect(reads).toBe(inFirstStep);
});

test.each([
  [500, [0]],
  [501, [0, 500]],
])("%i entries are added up 500 at a time, and then an account at a time", (total, steps) => {
  const one = booksAfter([...STARTED, sale]);
  const copies = Array.from({ length: total - 1 }, (_, index) => ({
    ...one.entries.first(),
    number: index + 2,
  }));
  const large = { ...one, entries: one.entries.concat(copies) };
  expect([...indexInSteps(large)]).toEqual(
    [...steps, ...Array(5).fill(total)].map((done) => ({ label: "Adding up the accounts", done, total })),
  );
  expect(netDebitOf(large, "1000")).toBe(BigInt(total) * 100_00n);
});
