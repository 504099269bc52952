import fc from "fast-check";
import { expect, test } from "vitest";
import { ledgerBalances } from "../../../src/interchange/ledger/balances";
import { readLedgerSource } from "../../../src/interchange/ledger/to-source";

const entry = (...postings) => `2026-01-05 Shop\n${postings.map((posting) => `  ${posting}\n`).join("")}`;
const read = (text, options) => readLedgerSource({ name: "j", text }, options);
const amountsOf = ({ entries }) => entries.flatMap(({ lines }) => lines.map(({ amount }) => amount));
const at = (row) => ({ sheet: "j", row });

test("entries keep their text, their case and their places", () => {
  const text = `account Bank  ; type: C
2026/1/5 * (101) Acme | tools  ; urgent
  bank  12.50 EUR  ; hammer
  Bank`;
  expect(read(text)).toEqual({
    currency: "EUR",
    accounts: [{ account: "Bank", type: "cash", place: at(0) }],
    entries: [
      {
        date: "2026-01-05",
        memo: "Acme | tools; urgent",
        ref: "101",
        name: "Acme",
        place: at(1),
        lines: [
          { account: "bank", amount: "12.5", memo: "hammer", place: at(2) },
          { account: "Bank", amount: "-12.5", place: at(3) },
        ],
      },
    ],
    totals: [],
    findings: [],
    questions: [],
  });
});

test.each([
  [
    ["a  10 X @ $1.50", "b"],
    ["15", "-15"],
  ],
  [
    ["a  3 X @ $0.333", "b"],
    ["1", "-1"],
  ],
  [
    ["a  1 X @ $0.995", "b  $-0.99"],
    ["0.99", "-0.99"],
  ],
  [
    ["a  1 X", "b  1 X", "c  1 X", "d  $-1.00"],
    ["0.34", "0.33", "0.33", "-1"],
  ],
  [
    ["a  -10 X {$5} @ $7", "b  $70", "gain"],
    ["-50", "70", "-20"],
  ],
  [
    ["a  $110 @@ 100 EUR", "b"],
    ["110", "-110"],
  ],
  [
    ["a  $0.005", "b"],
    ["0.005", "-0.005"],
  ],
])("%j is worth %j", (postings, amounts) => {
  expect(amountsOf(read(entry(...postings), { currency: "USD" }))).toEqual(amounts);
});

test("what the books can't hold is refused, each at its line", () => {
  const text = [
    entry("a  5 EUR", "b"),
    entry("a  $1", "b", "(budget)  $1"),
    entry("a  $1  ; [2026-02-01]", "b"),
    "1899-12-31\n  a  $1\n  b",
  ].join("");
  const problems = read(text, { currency: "USD" }).findings.filter(({ severity }) => severity === "problem");
  expect(problems.map(({ place, message }) => [place.row, message])).toEqual([
    [1, expect.stringContaining("5 EUR has no cost in $")],
    [6, expect.stringContaining("in parentheses")],
    [8, expect.stringContaining("dates this posting 2026-02-01")],
    [10, expect.stringContaining("before March 1, 1900")],
  ]);
});

test("dollars are not taken for euros", () => {
  const { entries, findings } = read(entry("a  $5", "b"), { currency: "EUR" });
  expect(entries).toEqual([]);
  expect(findings[0].message).toContain("no cost in EUR");
});

test("it asks for the decimal mark only when the journal doesn't show it", () => {
  const text = entry("a  1,000 EUR", "b");
  expect(read(text).questions).toMatchObject([{ choice: "decimalMark", place: at(1) }]);
  expect(read(text + entry("a  2,50 EUR", "b")).questions).toHaveLength(1);
  expect(read(text + entry("a  2.50 EUR", "b")).questions).toEqual([]);
  const answered = read(text, { decimalMark: "," });
  expect([answered.questions, amountsOf(answered)]).toEqual([[], ["1", "-1"]]);
});

test("it warns when Ledger and hledger disagree", () => {
  const { findings } = read(`${entry("a  $5", "b")}2025-01-01\n  a  = $7\n  b`);
  expect(findings).toMatchObject([
    { severity: "warning", message: expect.stringContaining("Ledger's reading") },
  ]);
});

test("a damaged journal gives entries or a message with its line, and never throws", () => {
  const journal = [
    "Y 2026\nD $1,000.00\nalias /f(o+)/ = E:\\1\ndefine n=2\ncommodity X\n  format 1.0 X\napply account P\n",
    "account b  ; type: A\n  payee ^S\n= food or (@shop and not a)\n  [t]  0.1\n  [u]  -0.1\n",
    entry("food  ($1,200.50 / n)  ; date:1/5", "b"),
    entry("a  -3 X {$2} [2025-01-01] @ $2", "c  $6 = $6"),
    entry("c  = $9", "b"),
    "end apply account\n",
  ].join("");
  expect(read(journal).entries).toHaveLength(3);
  const junk = fc.string({ unit: fc.constantFrom(...'\n\t ()[]{}@=*/\\;"$-.,09eX\0'), maxLength: 4 });
  const edits = fc.array(fc.tuple(fc.nat(journal.length), fc.nat(6), junk), { minLength: 1, maxLength: 3 });
  const property = fc.property(edits, (changes) => {
    const text = changes.reduce(
      (all, [start, cut, put]) => all.slice(0, start) + put + all.slice(start + cut),
      journal,
    );
    const source = read(text);
    for (const amount of amountsOf(source)) expect(amount).toMatch(/^-?\d+(\.\d+)?$/);
    for (const { place } of source.findings) expect(place.row).toBeLessThan(text.split("\n").length);
    if (ledgerBalances({ name: "j", text }).isRejected) {
      expect(source.findings.map(({ severity }) => severity)).toContain("problem");
    }
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});
