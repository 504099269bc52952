import fc from "fast-check";
import { expect, test } from "vitest";
import { capitalOn } from "../../../src/subjects/members/capital";
import { holdersOf } from "../../../src/subjects/members/rules/model";
import { dayOf } from "../../../src/values/day";
import { booksAfter } from "../../support/books";
import { compound, PARTNERSHIP, setMembers } from "../../support/members";

const chart = booksAfter(PARTNERSHIP);
const close = (through) => ({ do: "close", through, into: "members" });

test("laws 21 and 22: nobody drifts a cent, and closing moves nobody's capital on any day", () => {
  const months = fc.array(fc.tuple(fc.integer({ min: -99, max: 99 }).filter(Boolean), fc.boolean()), {
    maxLength: 9,
  });
  const shares = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 3, maxLength: 3 });
  const check = (weights, run) => {
    const start = booksAfter([setMembers(weights.map(String))], chart);
    const posts = run.map(([cents], at) =>
      compound(dayOf(2026, at + 1, 9), { 1000: cents / 100, 4000: -cents / 100 }),
    );
    const open = booksAfter(posts, start);
    const closed = booksAfter(
      run.flatMap(([, closes], at) => (closes ? close(dayOf(2026, at + 1, 28)) : [])),
      open,
    );
    const whole = weights[0] + weights[1] + weights[2];
    let total = 0;
    run.forEach(([cents], at) => {
      total += cents;
      for (const day of [dayOf(2026, at + 1, 15), dayOf(2026, at + 1, 28)]) {
        const [before, after] = [open, closed].map((books) =>
          holdersOf(books.members).map(capitalOn(books, day)),
        );
        expect(after).toEqual(before);
        after.forEach((capital, who) =>
          expect(Math.abs(Number(capital) * whole - total * weights[who])).toBeLessThan(whole),
        );
      }
    });
  };
  fc.assert(fc.property(shares, months, check), { seed: 21, numRuns: 40 });
});
