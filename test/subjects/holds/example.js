import { account, booksAfter, entry, STARTED } from "../../support/books";

/** A law firm with a trust account, whose clients' money may never be overdrawn. */
export const FIRM = [
  ...STARTED,
  account("2300", "Held in trust", "liability"),
  { do: "addDimension", name: "Client", values: ["Ash", "Birch"] },
];

export const limit = (code, bounds) => ({ do: "setLimit", account: code, ...bounds });
export const PER_CLIENT = limit("2300", { floor: "0", per: "Client" });

function forClient(client, command) {
  const dimensions = client ? { Client: client } : undefined;
  return { ...command, lines: command.lines.map((line) => ({ ...line, dimensions })) };
}

export const receive = (date, client, amount, more) =>
  forClient(client, entry(date, "1000", "2300", amount, more));
export const pay = (date, client, amount, more) =>
  forClient(client, entry(date, "2300", "1000", amount, more));
export const held = (id, command) => ({ ...command, do: "hold", id });
export const release = (id, date) => ({ do: "releaseHold", id, date });

export const TRUST_COMMANDS = [
  ...FIRM,
  PER_CLIENT,
  receive("2026-01-05", "Ash", "1000"),
  receive("2026-01-05", "Birch", "5000"),
];
export const TRUST = booksAfter(TRUST_COMMANDS);
