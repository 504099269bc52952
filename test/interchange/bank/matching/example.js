import { isSure } from "../../../../src/interchange/bank/matching/match";
import { surveyOf } from "../../../../src/interchange/bank/plan";
import { toMoney } from "../../../../src/values/money";
import { finish } from "../../../../src/values/progress";
import { account, booksAfter, entry, STARTED } from "../../../support/books";

export const CHART = [
  ...STARTED,
  account("2100", "Card", "liability", { card: true }),
  account("6100", "Travel", "expense"),
];

/** Each line is a day of 2026, a description, an amount, and perhaps { check, fee }. */
export function statementOf(...lines) {
  return {
    format: "table",
    digits: 2,
    lines: lines.map(([day, description, amount, { check, fee } = {}], row) => ({
      date: `2026-${day}`,
      description,
      amount: toMoney(amount, 2),
      check,
      fee: fee && toMoney(fee, 2),
      place: { row },
    })),
  };
}

export const paid = (day, memo, amount, more) =>
  entry(`2026-${day}`, "6000", "1000", amount, { memo, ...more });
export const received = (day, memo, amount, more) =>
  entry(`2026-${day}`, "1000", "4000", amount, { memo, ...more });

/** What Acme owes. */
export const OWING = [
  account("1200", "Receivables", "asset"),
  { do: "assignRole", role: "receivables", account: "1200" },
  { do: "addParty", name: "Acme Tools", roles: ["customer"] },
  { do: "addParty", name: "Birch Dental", roles: ["customer"] },
];

export function invoice(id, amount, party = "Acme Tools") {
  return {
    do: "invoice",
    id,
    party,
    date: "2026-01-02",
    terms: "Net 30",
    lines: [{ account: "4000", amount }],
  };
}

export function surveyAfter(commands, statement, { waiting = [], code = "1000" } = {}) {
  const books = booksAfter([...CHART, ...commands]);
  return finish(surveyOf({ books, waiting, rules: [] }, books.chart.get(code), statement));
}

/** Each proposal as "0+1 to 3.1: ticked, payee", by the places of its lines and the ids of its counterparts. */
export function proposals(commands, lines, options) {
  return surveyAfter(commands, statementOf(...lines), options).proposed.map((match) => {
    const [places, ids] = [match.lines.map(({ place }) => place.row), match.counterparts.map(({ id }) => id)];
    return `${places.join("+")} to ${ids.join("+")}: ${isSure(match) ? "ticked" : "unticked"}, ${match.reason}`;
  });
}
