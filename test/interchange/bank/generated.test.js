import fc from "fast-check";
import { expect, test } from "vitest";
import { isSound } from "../../../src/interchange/bank/statement";
import { addDays } from "../../../src/values/day";
import { camt, camtStatement, ofx, readingOf } from "./files";

const size = (cents) => Math.abs(cents);
const plain = (cents) => (cents / 100).toFixed(2);

const DATES = {
  iso: (day) => day,
  mdy: (day) => day.replace(/(.*)-(.*)-(.*)/, "$2/$3/$1"),
  dmy: (day) => day.replace(/(.*)-(.*)-(.*)/, "$3.$2.$1"),
};
const grouped = (cents) => plain(size(cents)).replace(/\B(?=(\d{3})+\.)/g, ",");
const FIGURES = [
  plain,
  (cents) => (cents < 0 ? `($${grouped(cents)})` : `$${grouped(cents)}`),
  (cents) =>
    `${cents < 0 ? "-" : ""}${grouped(cents).replace(/[.,]/g, (mark) => (mark === "." ? "," : "."))}`,
];

/** The ways to write an amount: their headings, and the cells of a line. */
const AMOUNTS = {
  negative: [["Amount"], ({ cents }, write) => [write(cents)]],
  positive: [["Amount"], ({ cents }, write) => [write(-cents)]],
  pair: [
    ["Withdrawals", "Deposits"],
    ({ cents }, write) => (cents < 0 ? [write(-cents), ""] : ["", write(cents)]),
  ],
  signedPair: [
    ["Credit", "Debit"],
    ({ cents }, write) => (cents < 0 ? ["", write(cents)] : [write(cents), ""]),
  ],
  side: [["Amount", "Type"], ({ cents }, write) => [write(size(cents)), cents < 0 ? "Debit" : "Credit"]],
  suffix: [["Amount"], ({ cents }, write) => [`${write(size(cents))} ${cents < 0 ? "DR" : "CR"}`]],
  net: [["Gross", "Fee", "Net"], ({ cents, fee }, write) => [write(cents + fee), write(-fee), write(cents)]],
};

const statements = fc
  .record({
    opening: fc.integer({ min: -50_000, max: 900_000 }),
    steps: fc.array(
      fc.record({
        days: fc.nat(9),
        cents: fc.oneof(
          fc.constantFrom(-275, 275, -100_000),
          fc.integer({ min: -300_000, max: 200_000 }).filter(Boolean),
        ),
        fee: fc.nat(300),
        name: fc.constantFrom("Heron Deli", "Total Wine", "Barn, Inc.", "Deposit", "Fuel 24"),
      }),
      { minLength: 1, maxLength: 8 },
    ),
  })
  .map(({ opening, steps }) => {
    let [day, balance] = ["2026-01-01", opening];
    const lines = steps.map((step) => ({
      ...step,
      day: (day = addDays(day, step.days)),
      balance: (balance += step.cents),
    }));
    return { opening, lines, closing: balance };
  });

const layouts = fc.record({
  format: fc.constantFrom("table", "table", "table", "table", "table", "ofx", "qif", "camt"),
  dates: fc.constantFrom(...Object.keys(DATES)),
  write: fc.constantFrom(...FIGURES),
  amounts: fc.constantFrom(...Object.keys(AMOUNTS)),
  separator: fc.constantFrom(",", ";", "\t"),
  ...Object.fromEntries(
    ["hasHeadings", "hasBalance", "hasSummary", "hasPending", "isNewestFirst"].map((flag) => [
      flag,
      fc.boolean(),
    ]),
  ),
});

function tableOf({ opening, lines, closing }, layout) {
  const { write, hasBalance, hasHeadings } = layout;
  const [headings, cellsOf] = AMOUNTS[layout.amounts];
  const rows = lines.map((line) => [
    DATES[layout.dates](line.day),
    line.name,
    ...cellsOf(line, write),
    ...(hasBalance ? [write(line.balance)] : []),
  ]);
  if (layout.hasPending && hasHeadings)
    rows.push(["Pending", "Not yet", ...cellsOf(lines[0], write), ...(hasBalance ? [""] : [])]);
  if (layout.isNewestFirst) rows.reverse();
  const summary = layout.hasSummary
    ? [["Opening balance", write(opening)], ["Closing balance", write(closing)], []]
    : [];
  const top = hasHeadings
    ? [...summary, ["Date", "Description", ...headings, ...(hasBalance ? ["Balance"] : [])]]
    : [];
  return [...top, ...rows].map((row) => row.map((cell) => `"${cell}"`).join(layout.separator)).join("\r\n");
}

const WRITERS = {
  table: tableOf,
  ofx: ({ lines }) => ofx(lines.map(({ day, cents, name }) => [day.replaceAll("-", ""), plain(cents), name])),
  qif: ({ lines }, { dates, write }) =>
    `!Type:Bank\n${lines.map(({ day, cents, name }) => `D${DATES[dates](day)}\nT${write(cents)}\nP${name}\n^\n`).join("")}`,
  camt: ({ opening, lines, closing }) =>
    camt(
      camtStatement(
        lines.map(({ day, cents, name }) => [day, plain(cents), `<AddtlNtryInf>${name}</AddtlNtryInf>`]),
        {
          balances: [
            ["OPBD", plain(opening), "2026-01-01"],
            ["CLBD", plain(closing), "2026-03-31"],
          ],
        },
      ),
    ),
};

/** Answers as a user would, who knows which way the line in question went. */
function outflowsFor({ place, answers }, text, { lines }, { isNewestFirst, hasPending, hasHeadings }) {
  const rowsBelow = text.split("\n").length - 1 - place.row;
  const at = isNewestFirst ? rowsBelow : lines.length - 1 - rowsBelow + Number(hasPending && hasHeadings);
  return answers.find(({ label }) => label === (lines[at].cents < 0 ? "Money out" : "Money in")).value;
}

test("a generated statement, in any layout, gives its lines or stops, and gives them once its questions are answered", () => {
  let [runs, read] = [0, 0];
  const property = fc.property(statements, layouts, (statement, layout) => {
    const { lines } = statement;
    const isTurned = layout.format === "table" && layout.amounts === "positive";
    // Where nothing else settles the signs, most amounts being negative does, by rule.
    fc.pre(!isTurned || lines.filter(({ cents }) => cents > 0).length * 2 <= lines.length);
    const text = WRITERS[layout.format](statement, layout);

    const chosen = {};
    let reading = readingOf(text);
    while (reading.questions.length > 0) {
      const [question] = reading.questions;
      const { choice } = question;
      expect(chosen, text).not.toHaveProperty(choice);
      chosen[choice] = choice === "outflows" ? outflowsFor(question, text, statement, layout) : layout.dates;
      reading = readingOf(text, { chosen });
    }
    runs++;
    if (!isSound(reading)) {
      expect([layout.format, layout.hasHeadings], text).toEqual(["table", false]);
      return;
    }
    read++;
    const [{ lines: found, ties }, ...others] = reading.statements;
    expect(
      [found.map(({ date, amount, description }) => `${date} ${amount} ${description}`).sort(), others],
      text,
    ).toEqual([lines.map(({ day, cents, name }) => `${day} ${cents} ${name}`).sort(), []]);
    expect(ties, text).not.toBe(false);
  });
  fc.assert(property, {
    seed: Number(process.env.WB_SEED ?? 12),
    numRuns: Number(process.env.WB_RUNS ?? 400),
  });
  expect(read / runs).toBeGreaterThan(0.8);
});
