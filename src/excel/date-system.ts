import { fromSerial, partsOf, type DateSystem } from "../values/day";
import type { Call, Calls } from "./calls";
import { askDateSystem } from "./cells";
import { rangeOf } from "./ranges";
import { CORNER, WorkbookError, type Place, type SheetInfo } from "./workbook";

const SYSTEMS = [1900, 1904] as const;

/** How many of each sheet's last rows are searched for a date. */
const LAST_ROWS = 20;
/** A copy of a larger workbook would hold up its opening. */
const MOST_CELLS_TO_COPY = 500_000;

/** Only year, month, day and separators, so that no digit of what it shows comes from the format itself. */
function showsYear(numberFormat: unknown): boolean {
  return typeof numberFormat === "string" && /^[ymd\\/., -]*yy[ymd\\/., -]*(;@)?$/i.test(numberFormat);
}

/** The same serial number is four years later when dates count from 1904, so the year that it shows tells. */
export function systemShownBy(serial: unknown, text: string): DateSystem | undefined {
  if (typeof serial !== "number") return undefined;
  const numbers: readonly string[] = text.match(/\d+/g) ?? [];
  const days = SYSTEMS.map((system) => fromSerial(serial, system));
  const fitting = SYSTEMS.filter((_, index) => {
    const day = days[index];
    if (!day) return false;
    const year = String(partsOf(day).year);
    return numbers.includes(year) || numbers.includes(year.slice(2));
  });
  return fitting.length === 1 && !days.includes(undefined) ? fitting[0] : undefined;
}

/** Queues the reading of a cell that may hold a date. */
function askCell(call: Call, place: Place): () => DateSystem | undefined {
  const cell = rangeOf(call, place).load(["values", "text", "numberFormat"]);
  return () =>
    showsYear(cell.numberFormat[0]?.[0])
      ? systemShownBy(cell.values[0]?.[0], cell.text[0]?.[0] ?? "")
      : undefined;
}

/** The last date in each sheet that has one near its end. */
async function findDates(call: Call, sheets: readonly SheetInfo[]): Promise<Place[]> {
  const ends = sheets
    .filter(({ rows }) => rows > 0)
    .map(({ id: sheetId, rows, columns }) => {
      const row = Math.max(0, rows - LAST_ROWS);
      const area = { row, column: 0, rows: rows - row, columns: Math.min(columns, CORNER.columns) };
      return { sheetId, row, range: rangeOf(call, { sheetId, area }).load(["valueTypes", "numberFormat"]) };
    });
  if (ends.length > 0) await call.sync();
  return ends.flatMap(({ sheetId, row, range }) =>
    range.valueTypes
      .flatMap((types, down) =>
        types.flatMap((type, column) =>
          type === Excel.RangeValueType.double && showsYear(range.numberFormat[down]?.[column])
            ? [{ sheetId, area: { row: row + down, column, rows: 1, columns: 1 } }]
            : [],
        ),
      )
      .slice(-1),
  );
}

/**
 * Learns whether dates count from 1900 or 1904 by reading alone. The property for it is only in preview, and
 * Office.js sends `functions.date` as a write, which empties the undo list and fails in a read-only workbook.
 */
export class DateSystemFinder {
  /** The cell that told last time. It is read afresh each time, since the user can change the system. */
  #date?: Place;
  #lastFound?: DateSystem;

  constructor(private readonly calls: Pick<Calls, "wait">) {}

  /** Queues its first question. Call what it gives after the next round trip. */
  ask(call: Call, sheetIds: readonly string[]): (sheets: readonly SheetInfo[]) => Promise<DateSystem> {
    const date = this.#date;
    const shown = date && sheetIds.includes(date.sheetId) ? askCell(call, date) : undefined;
    return async (sheets) => {
      this.#lastFound =
        shown?.() ??
        (await this.#fromAnotherDate(call, sheets)) ??
        this.#lastFound ??
        (await this.#withoutDates(call, sheets));
      return this.#lastFound;
    };
  }

  async #fromAnotherDate(call: Call, sheets: readonly SheetInfo[]): Promise<DateSystem | undefined> {
    const dates = (await findDates(call, sheets)).map((place) => ({ place, shown: askCell(call, place) }));
    if (dates.length > 0) await call.sync();
    const telling = dates.find(({ shown }) => shown() !== undefined);
    this.#date = telling?.place;
    return telling?.shown();
  }

  /** The workbook's file says it. Where Excel gives none, nothing is left but to ask as a write does. */
  async #withoutDates(call: Call, sheets: readonly SheetInfo[]): Promise<DateSystem> {
    const cells = sheets.reduce((sum, { rows, columns }) => sum + rows * columns, 0);
    try {
      if (cells <= MOST_CELLS_TO_COPY)
        return await (await import("./saved-date-system")).savedDateSystem(this.calls);
    } catch (error) {
      if (!(error instanceof WorkbookError)) throw error;
    }
    const answer = askDateSystem(call);
    await call.sync();
    return answer();
  }
}
