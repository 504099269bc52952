import fc from "fast-check";
import { expect, it } from "vitest";
import { UnreadableFile } from "../../../src/values/unreadable";
import { booksAfter } from "../../support/books";
import { planOf, said } from "../importing";
import * as samples from "./samples";

const junk = fc.oneof(
  fc.constantFrom(
    '"',
    ",",
    "\n",
    "\t",
    ":",
    " · ",
    "-",
    "(",
    "\0",
    "\ud800",
    "1e99",
    "9".repeat(45),
    "Total",
  ),
  fc.string({ unit: "binary", maxLength: 4 }),
);
const damage = fc.array(fc.tuple(fc.nat(), fc.nat(12), junk), { minLength: 1, maxLength: 4 });

function planOrMessage(text) {
  try {
    return planOf(text);
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw error;
  }
}

it("answers a damaged file with a message, or with commands that the books accept", () => {
  const files = [...Object.values(samples.LAYOUTS), ...Object.values(samples)];
  const sample = fc.constantFrom(...files.filter((file) => typeof file === "string"));
  const property = fc.property(sample, damage, (whole, cuts) => {
    const text = cuts.reduce((rest, [position, length, inserted]) => {
      const at = position % (rest.length + 1);
      return rest.slice(0, at) + inserted + rest.slice(at + length);
    }, whole);
    const plan = planOrMessage(text);
    if (plan?.commands) expect(booksAfter(plan.commands).entries.size).toBe(plan.adds.entries);
    else if (plan) expect(said(plan, "problem").length + plan.questions.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 31, numRuns: Number(process.env.WB_TABLE_RUNS ?? 600) });
});
