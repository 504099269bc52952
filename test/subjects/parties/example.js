import { runReport } from "../../../src/reports/catalog";
import { account, booksAfter, entry, STARTED } from "../../support/books";

export const SET_UP = [
  ...STARTED,
  account("1400", "Deposits", "asset"),
  account("2050", "Card", "liability", { card: true }),
  account("2100", "Due to members", "liability", { flow: "financing" }),
  { do: "addParty", name: "Mason", roles: ["contractor"], form1099: "NEC" },
  { do: "addParty", name: "Painter", roles: ["contractor"], form1099: "NEC" },
  { do: "addMethod", name: "Debit card", kind: "businessCard", account: "1000" },
  { do: "addMethod", name: "Member's check", kind: "memberCheck", account: "2100" },
];

export const START = booksAfter(SET_UP);
export const after = (...commands) => booksAfter(commands, START);
export const MASON = { party: "Mason" };

export function figuresOf(books, name, to = "2026-12-31") {
  return Object.fromEntries(runReport(books, { name, to }).figures);
}

export const pay = (amount, more) => entry("2026-03-01", "6000", "1000", amount, more);

/** An entry's shares for Mason and Painter. */
export const shared = (first, second) => ({
  parties: [
    { party: "Mason", ...first },
    { party: "Painter", ...second },
  ],
});

/** Ann has 3000 and draws on 3100, and Bo has 3001 and is owed 2100. */
export const MEMBERS = [
  account("3001", "Capital, Bo", "equity"),
  account("3100", "Draws, Ann", "equity"),
  {
    do: "setMembers",
    members: [
      { name: "Ann", capital: "3000", distributions: "3100", share: "1" },
      { name: "Bo", capital: "3001", share: "1" },
    ],
  },
  { do: "addParty", name: "Bo", roles: ["member"], creditorOf: ["2100"] },
];
