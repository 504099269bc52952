import { expect, test } from "vitest";
import { isTemporary } from "../../../src/books/chart/model";
import { divisionNamed } from "../../../src/books/dimensions/divisions";
import { partsOfLine } from "../../../src/books/dimensions/parts";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { runReport } from "../../../src/reports/catalog";
import { addDays } from "../../../src/values/day";
import { seedsOf } from "../../support/seeds";
import { RandomBooks } from "../../tasks/rollover/random-books";
import { roll } from "../../tasks/rollover/support";
import { DRAW } from "./run";

const TAGGING =
  /^(post|reverse|retag|splitLine|reclassify|invoice|pay|set(Parties|Members)|add(Party|Project)|\w+Dimension\w*)$/;
const MAKERS = DRAW.filter(([name]) => TAGGING.test(name));

const total = (amounts) => amounts.reduce((sum, amount) => sum + amount, 0n);
const valuesOf = (books, name) => [...divisionNamed(books, name).valuesOf(books), ""];

/** Each account's balance for each value of each dimension, from the index. */
function balancesOf(books, to) {
  return [...books.dimensions.keys()].flatMap((name) =>
    valuesOf(books, name).flatMap((value) =>
      [...books.chart.keys()].sort().map((code) => {
        const netDebit = netDebitOf(books, code, { to, filter: [{ name, values: [value] }] });
        return { name, value, code, netDebit };
      }),
    ),
  );
}

function expectIndexTrue(books) {
  const parts = books.entries.toArray().flatMap(({ lines }) => lines.flatMap(partsOfLine));
  const balances = balancesOf(books);
  const byHand = balances.map(({ name, value, code }) => {
    const own = parts.filter(
      ({ account, dimensions }) => account === code && (dimensions?.[name] ?? "") === value,
    );
    return { name, value, code, netDebit: total(own.map(({ debit, credit }) => debit - credit)) };
  });
  expect(balances).toEqual(byHand);
}

function expectColumnsToAddUp(books, period) {
  const whole = [...runReport(books, { name: "profit-and-loss", ...period }).figures];
  for (const of of [...books.dimensions.keys(), "Project", "Party"]) {
    const { figures } = runReport(books, { name: "profit-and-loss-by", of, ...period });
    const partsOf = (key) => valuesOf(books, of).map((value) => figures.get(`${value || "untagged"}.${key}`));
    expect(
      whole.map(([key]) => [key, total(partsOf(key))]),
      of,
    ).toEqual(whole);
  }
}

test.each(seedsOf(2))(
  "a dimension's columns add up to the whole, and a close leaves none of them open (seed %i)",
  (seed) => {
    // Every third seed would start in format 1, which has no dimensions.
    const random = new RandomBooks(seed * 3 + 1, new Set());
    random.give({ do: "addDimension", name: "Location", values: ["North", "South"] });
    const through = random.nextYearEnd();
    const [year, later] = [
      { from: "2025-01-01", to: through },
      { from: addDays(through, 1), to: addDays(through, 365) },
    ];
    const work = (period) => {
      for (let step = 1; step <= 60; step++) {
        random.attempt(random.dice.pick(MAKERS));
        if (step % 20 !== 0) continue;
        expectIndexTrue(random.books);
        expectColumnsToAddUp(random.books, period);
      }
    };

    work(year);
    random.close();
    const isOpen = ({ code, netDebit }) => netDebit !== 0n && isTemporary(random.books.chart.get(code).type);
    expect(balancesOf(random.books, through).filter(isOpen)).toEqual([]);
    expect(random.books.entries.last().lines.some(({ dimensions }) => dimensions)).toBe(true);
    work(later);

    const { books } = roll(random.journal).rolled.tip;
    expect(balancesOf(books)).toEqual(balancesOf(random.books));
    expectColumnsToAddUp(books, later);
  },
);
