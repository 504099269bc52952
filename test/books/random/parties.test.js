import fc from "fast-check";
import { expect, test } from "vitest";
import { entry } from "../../support/books";
import { after, figuresOf, MASON, shared } from "../../subjects/parties/example";

test("law 24: a reversal nets every party and 1099 figure to zero", () => {
  const code = fc.constantFrom("1000", "1400", "2050", "2100", "2500", "3000", "4000", "6000");
  const pairs = fc.array(fc.tuple(code, code, fc.integer({ min: 1, max: 5000 })), {
    minLength: 1,
    maxLength: 3,
  });
  const dealing = fc.constantFrom(MASON, shared(), shared({ percent: "33.3" }));
  const method = fc.constantFrom(undefined, "Debit card", "Member's check");
  const netsToZero = (given, named, paidBy) => {
    const lines = given.flatMap(([debit, credit, amount]) => entry("", debit, credit, `${amount}.01`).lines);
    const books = after(
      { do: "setMembers", members: [{ name: "Mason", capital: "3000", share: "1" }] },
      { do: "decide1099", ...MASON, from: "2026-07-01", decision: "notReportable" },
      { do: "post", date: "2026-03-01", lines, ...named, method: paidBy },
      { do: "reverse", entry: 1, date: "2026-08-01" },
    );
    const { threshold, ...figures } = { ...figuresOf(books, "parties"), ...figuresOf(books, "1099") };
    expect(new Set(Object.values(figures).filter((figure) => typeof figure === "bigint"))).toEqual(
      new Set([0n]),
    );
  };
  fc.assert(fc.property(pairs, dealing, method, netsToZero), { seed: 24, numRuns: 200 });
});
