import { isDay, type Day } from "../../../values/day";
import type { Money } from "../../../values/money";

const BANK_FORMATS = ["table", "ofx", "qif", "camt"] as const;
export type BankFormat = (typeof BANK_FORMATS)[number];

/**
 * What is kept of a bank's line, to know it again. It has no FITID, since a CSV has none and banks renumber
 * them, and no description, which would put a private detail outside the memo.
 */
export interface LineMark {
  readonly accountId: number;
  readonly date: Day;
  /** Money in is positive, on a card as on a bank account. */
  readonly amount: Money;
  readonly format: BankFormat;
  /** A short digest of the payee. */
  readonly payee: string;
}

const KEY = /^bank:(\d+):(\d{4}-\d\d-\d\d):(-?\d+):([a-z]+):([\da-f]+):\d+$/;

/** The key of the entry that a line posts as. `serial` tells identical lines apart. */
export function lineKey({ accountId, date, amount, format, payee }: LineMark, serial: number): string {
  return ["bank", accountId, date, amount, format, payee, serial].join(":");
}

/** Undefined for a key that isn't a bank line's. */
export function markOfKey(key: string): LineMark | undefined {
  const [, id, date = "", amount = "", written, payee = ""] = KEY.exec(key) ?? [];
  const format = BANK_FORMATS.find((each) => each === written);
  if (!format || !isDay(date)) return undefined;
  return {
    accountId: Number(id),
    date,
    amount: BigInt(amount),
    format,
    payee,
  };
}
