import Papa from "papaparse";
import type { Dimensions } from "../../src/api";
import { readTypedAmount } from "../kit/read-amount";
import { readTypedDay } from "../kit/read-day";

export const BLANK_ITEM = { id: "", party: "", date: "", due: "", amount: "", account: "" };
export type TypedItem = Readonly<typeof BLANK_ITEM> & { readonly dimensions?: Dimensions };

/** What can't be read stays as it was pasted, and its field then says why. */
function dayIn(text: string): string {
  const read = readTypedDay(text);
  return read.kind === "day" ? read.day : text;
}

/** Cells copied from a sheet: number, name, date, due date and amount. A row with no digit is a heading. */
export function pastedItems(text: string, currency: string): TypedItem[] {
  const { data } = Papa.parse<string[]>(text, { delimiter: "\t" });
  return data
    .map((row) => row.map((cell) => cell.trim()))
    .filter((row) => row.slice(2).some((cell) => /\d/.test(cell)))
    .map(([id = "", party = "", date = "", due = "", amount = ""]) => {
      const read = readTypedAmount(amount, currency);
      const decimal = read.kind === "amount" ? read.decimal : amount;
      return { id, party, date: dayIn(date), due: dayIn(due), amount: decimal, account: "" };
    });
}
