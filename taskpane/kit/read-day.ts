import { partsOf, readDay, type TypedDay } from "../../src/api";
import { today } from "./days";
import { dayOrder } from "./preferences";

/** A date without a year is in this one, and 1/2/2026 is read the way that the user once chose. */
export function readTypedDay(text: string): TypedDay {
  // Five bare figures are a slip of the finger here, not a cell's serial number.
  if (/^\s*\d{5}([.,]\d+)?\s*$/.test(text)) {
    return { kind: "unreadable", message: `"${text}" is not a date. Write it like January 31, 2026.` };
  }
  const read = readDay(text, { dateSystem: 1900, year: partsOf(today()).year });
  const chosen = read.kind === "ambiguous" && read.readings.find(({ order }) => order === dayOrder.get());
  return chosen ? { kind: "day", day: chosen.day } : read;
}
