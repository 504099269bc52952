import { describe, expect, test } from "vitest";
import { booksAfter, entry, STARTED } from "../support/books";
import { figuresOf, rowsOf } from "../support/corporation";

const PRIOR = "Prior years' earnings, not yet closed";
const close = (through) => ({ do: "close", through });

const books = booksAfter([
  ...STARTED,
  entry("2024-05-01", "1000", "4000", "900"),
  entry("2024-06-01", "6000", "1000", "200"),
  entry("2025-02-01", "1000", "4000", "50"),
]);

describe("the trial balance, in a year after an unclosed one", () => {
  test("shows this year's revenue and expenses, and the earlier ones as one line", () => {
    expect(rowsOf(books, "trial-balance")).toEqual([
      "1000 | Bank | 750",
      `${PRIOR} | 700`,
      "4000 | Sales | 50",
      "Total | 750 | 750",
    ]);
  });

  test("keeps the meaning of its figures", () => {
    expect(figuresOf(books, "trial-balance")).toMatchObject({
      "account.4000": -950,
      "account.6000": 200,
      debits: 950,
      credits: 950,
      priorEarnings: -700,
    });
  });

  test.each(["2024-12-31", "2025-01-31", "2025-12-31"])(
    "has no such line after a close through %s",
    (day) => {
      expect(rowsOf(booksAfter([close(day)], books), "trial-balance").join()).not.toContain(PRIOR);
    },
  );

  test("has it for the days before a later close", () => {
    const closed = booksAfter([close("2025-12-31")], books);
    expect(rowsOf(closed, "trial-balance", { to: "2025-12-30" })).toContain(`${PRIOR} | 700`);
  });
});

describe("the general ledger", () => {
  const HEADING = `${PRIOR}, in these accounts`;
  const ledger = (some, request) => rowsOf(some, "general-ledger", { of: "4000", ...request });

  test("starts each year of its period at nothing", () => {
    expect(ledger(books, { from: "2024-01-01" })).toEqual([
      ...[HEADING, "2024-01-01 | Opening balance | 0", "2025-01-01 | With the year just ended | 900"],
      ...["4000 Sales", "2024-01-01 | Opening balance | 0", "2024-05-01 | 1 | Entry | 1000 Bank | 900 | 900"],
      "2025-01-01 | Carried to prior years' earnings | 0",
      "2025-02-01 | 3 | Entry | 1000 Bank | 50 | 50",
      ...["Total 4000 Sales | 0 | 950 | 50", "Total | 0 | 950"],
    ]);
  });

  test("opens part of the way through a year with that year's balance", () => {
    expect(ledger(books, { from: "2025-03-01" })).toContain("2025-03-01 | Opening balance | 50");
  });

  test("brings the earlier years back for a close that sweeps them, and ends at nothing", () => {
    const rows = ledger(booksAfter([close("2025-12-31")], books));
    expect(rows.slice(0, 3)).toEqual([
      HEADING,
      "2025-01-01 | Opening balance | 900",
      "2025-12-31 | Closed with this year's | 0",
    ]);
    expect(rows.slice(-4, -1)).toEqual([
      "2025-12-31 | With prior years' earnings, to be closed | 950",
      expect.stringMatching(/Closing entry .* 950 \| 0$/),
      "Total 4000 Sales | 950 | 50 | 0",
    ]);
  });
});
