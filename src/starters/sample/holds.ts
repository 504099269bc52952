import { makeCommand } from "../../subjects/make-command";
import { CARD, CHECKING, givenOn, on, pair, type Dated } from "./year";

const order = (id: string, date: string, memo: string, account: string, cents: bigint): Dated => ({
  day: date,
  command: makeCommand({ do: "hold", id, date, memo, lines: pair(account, CHECKING, cents) }),
});

/** Two limits, an order that was cancelled, and two that are still open at the year end. */
export function holds(): Dated[] {
  return [
    ...givenOn(on(8, 1), [
      makeCommand({ do: "setLimit", account: CARD, ceiling: "15000" }),
      makeCommand({ do: "setLimit", account: "6010", ceiling: "12000" }),
    ]),
    order("PO-101", on(8, 12), "Paving stone, ordered for a patio", "5010", 2_150_00n),
    ...givenOn(on(8, 26), [makeCommand({ do: "releaseHold", id: "PO-101", date: on(8, 26) })]),
    order("PO-102", on(11, 17), "Bare-root trees for spring", "5010", 1_840_00n),
    order("PO-103", on(12, 9), "Stand at the spring garden show", "6010", 950_00n),
  ];
}
