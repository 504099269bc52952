import { account, booksAfter, entry } from "../../support/books";
import { PARTNERSHIP } from "../../support/members";

export const CHART = booksAfter([...PARTNERSHIP, account("3101", "Draws B", "equity")]);

export const A = {
  name: "A",
  capital: "3000",
  distributions: "3100",
  guaranteedPayments: "7500",
  share: "1",
};
export const B = { name: "B", capital: "3001", share: "1" };
export const C = { name: "C", capital: "3002", share: "1" };

export const agree = (members, from) => ({ do: "setMembers", members, from });
export const sale = (date, amount) => entry(date, "1000", "4000", amount);
export const close = (through, into = "members") => ({ do: "close", through, into });
export const reverse = (number, date = "2026-04-01") => ({ do: "reverse", entry: number, date });

/** A and B share equally. */
export const HALVES = booksAfter([agree([A, B])], CHART);
export const after = (...commands) => booksAfter(commands, HALVES);
