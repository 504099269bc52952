import { assetTieOuts } from "../../../src/subjects/assets/positions";
import { netDebitOf } from "../../../src/books/ledger/queries";
import { account, booksAfter, entry, STARTED } from "../../support/books";

/** Entry 1 buys the press. */
export const CHART = booksAfter([
  ...STARTED,
  account("1500", "Equipment", "asset"),
  account("1510", "Accumulated depreciation", "asset"),
  account("1600", "Vehicles", "asset"),
  account("1610", "Vehicle depreciation", "asset"),
  account("6200", "Depreciation", "expense"),
  account("7100", "Gain or loss", "revenue"),
  entry("2026-01-01", "1500", "1000", "1200"),
]);

/** 100.00 a month through 2026. */
export const PRESS = {
  do: "addAsset",
  id: "press",
  name: "Press",
  cost: "1200",
  salvage: "0",
  months: 12,
  inService: "2026-01-01",
  costAccount: "1500",
  accumulatedAccount: "1510",
  expenseAccount: "6200",
  acquiredBy: 1,
};

/** 200.00 a month from February, in accounts of its own, with no purchase posted. */
export const VAN = {
  ...PRESS,
  id: "van",
  name: "Van",
  cost: "2400",
  inService: "2026-02-01",
  costAccount: "1600",
  accumulatedAccount: "1610",
  acquiredBy: undefined,
};

export const run = (month) => ({ do: "depreciate", month: `2026-${String(month).padStart(2, "0")}` });
export const sale = (date, proceeds, more) => ({
  do: "dispose",
  asset: "press",
  date,
  proceeds,
  proceedsAccount: "1000",
  gainLossAccount: "7100",
  ...more,
});
export const correction = (...given) => ({ ...sale(...given), do: "correctDisposal" });
export const undo = (date) => ({ do: "undoDisposal", asset: "press", date });
export const amend = (changes) => ({ do: "amendAsset", asset: "press", ...changes });
export const remove = (date) => ({ do: "removeAsset", asset: "press", date, reason: "Entered twice" });
export const reverse = (number, date) => ({ do: "reverse", entry: number, date });
export const lock = (through) => ({ do: "lock", through });
export const retire = (code) => ({ do: "updateAccount", code, active: false });

export const ADDED = booksAfter([PRESS], CHART);
/** Entries 2, 3 and 4 are its runs. */
export const MARCH = booksAfter([run(1), run(2), run(3)], ADDED);
/** Entry 5 charges 50.00 for half of April, and entry 6 is the sale, at a gain of 50.00. */
export const SOLD = booksAfter([sale("2026-04-15", "900")], MARCH);

export const pressIn = (books) => books.assets.byId.get("press");
export const balances = (books, to, ...codes) => codes.map((code) => netDebitOf(books, code, { to }));
export const ties = (books, ...days) =>
  days.every((day) => assetTieOuts(books, day).every(({ register, ledger }) => register === ledger));

/** Each entry that the commands post: its date, its memo, and each line's account and net debit. */
export function postedBy(books, ...commands) {
  return booksAfter(commands, books)
    .entries.skip(books.entries.size)
    .map(({ date, memo, lines }) => [
      date,
      memo,
      ...lines.map((line) => [line.account, line.debit - line.credit]),
    ])
    .toArray();
}
