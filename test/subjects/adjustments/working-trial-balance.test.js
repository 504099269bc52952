import { expect, test } from "vitest";
import { booksAfter, entry } from "../../support/books";
import { PARTNERSHIP, reportOn } from "../../support/members";

const YEARS = [
  entry("2025-03-01", "1000", "4000", "500"),
  entry("2025-12-31", "6000", "2000", "40", { adjusting: true }),
  { do: "reverse", entry: 2, date: "2026-01-01" },
  entry("2026-03-01", "1000", "4000", "800"),
  entry("2026-04-01", "6000", "1000", "140"),
  entry("2026-12-31", "6000", "2000", "25", { adjusting: true }),
];
const closes = ["2025-12-31", "2026-12-31"].map((through) => ({ do: "close", through }));
const worksheet = (commands) => reportOn(booksAfter([...PARTNERSHIP, ...commands]), "working-trial-balance");

test.each([
  ["open", []],
  ["closed", closes],
])("sets this year's adjustments between unadjusted and adjusted, with the years %s", (_, commands) => {
  expect(worksheet([...YEARS, ...commands]).figures).toMatchObject({
    "prior.4000": -500,
    "prior.6000": 40,
    "unadjusted.6000": 100,
    "adjustments.6000": 25,
    "adjusted.6000": 125,
    "adjusted.1000": 1160,
    adjustmentDebits: 25,
    adjustmentCredits: 25,
    unadjustedNetIncome: 700,
    netIncome: 675,
  });
});

test("carries last year's earnings in retained earnings, or on a line of their own until they are closed", () => {
  expect(worksheet([...YEARS, ...closes]).figures).toMatchObject({ "prior.3999": 0, "adjusted.3999": -460 });
  expect(worksheet(YEARS).text).toContain("Earlier earnings, not yet closed");
});
