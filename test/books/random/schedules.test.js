import fc from "fast-check";
import { test } from "vitest";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { addDays, monthStart } from "../../../src/values/day";
import { toDecimal } from "../../../src/values/money";
import { booksAfter, codesOf } from "../../support/books";
import { CHART, PLAN, run } from "../../subjects/schedules/example";

test("a schedule sums to its total, however its runs and locks fall", () => {
  const day = fc.integer({ min: 0, max: 500 }).map((days) => addDays("2026-01-01", days));
  const steps = fc.array(fc.tuple(fc.constantFrom("runSchedules", "lock"), day), { maxLength: 5 });
  const law = (total, start, months, by, taken) => {
    const terms = {
      total: toDecimal(total, 2),
      start: by === "month" ? monthStart(start) : start,
      months,
      by,
    };
    let books = booksAfter([{ ...PLAN, ...terms }], CHART);
    for (const [name, through] of taken) {
      if (codesOf(books, { do: name, through }).length === 0)
        books = booksAfter([{ do: name, through }], books);
    }
    return netDebitOf(booksAfter([run("2030-12-31")], books), "4000") === -total;
  };
  const terms = [
    fc.bigInt({ min: 1n, max: 10n ** 7n }),
    day,
    fc.integer({ min: 1, max: 14 }),
    fc.constantFrom("day", "month"),
  ];
  fc.assert(fc.property(...terms, steps, law), { seed: 16, numRuns: 60 });
});
