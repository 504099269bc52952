// What the dates on the sheets tell of whether Excel counts from 1900 or 1904. All of it only reads.
import { fromSerial, partsOf, type DateSystem } from "../values/day";
import type { Call } from "./calls";
import { codeOf } from "./errors";
import { rangeOf } from "./ranges";
import { CORNER, type Place, type SheetInfo } from "./workbook";

const SYSTEMS = [1900, 1904] as const;

/** How many of a sheet's last rows are searched first. Outside a Date column, no more are. */
const LAST_ROWS = 20;
const ROWS_AT_ONCE = 5_000;
const DATE_HEADING = "Date";

/** A cell that showed which system is in use. */
export interface Sighting {
  readonly place: Place;
  readonly dateSystem: DateSystem;
}

type TellingPart = "year" | "day";

/** Only a language, year, month, day and separators, so that no digit of what it shows comes from the format itself. */
const DATE_FORMAT = /^(?:\[\$-(?:[\da-f]{1,4}|[a-z]+-[a-z]+)\])?([ymd\\/., -]+)(?:;@)?$/i;

function tellingPartOf(numberFormat: unknown): TellingPart | undefined {
  const codes = DATE_FORMAT.exec(String(numberFormat))?.[1] ?? "";
  if (/yy/i.test(codes)) return "year";
  return /\bdd?\b/i.test(codes) ? "day" : undefined;
}

/** The same serial number is four years and a day later when dates count from 1904, so what it shows tells. */
export function systemShownBy(
  serial: unknown,
  text: string,
  part: TellingPart = "year",
): DateSystem | undefined {
  if (typeof serial !== "number") return undefined;
  const numbers = text.match(/\d+/g)?.map(Number) ?? [];
  const days = SYSTEMS.map((system) => fromSerial(serial, system));
  const fitting = SYSTEMS.filter((_, index) => {
    const day = days[index];
    if (!day) return false;
    const expected = partsOf(day)[part];
    return numbers.includes(expected) || numbers.includes(expected % 100);
  });
  return fitting.length === 1 && !days.includes(undefined) ? fitting[0] : undefined;
}

function cellOf({ sheetId, area }: Place, down: number, across: number): Place {
  return { sheetId, area: { row: area.row + down, column: area.column + across, rows: 1, columns: 1 } };
}

/** The first cell that tells, in places that are one column wide. */
export async function lookAt(call: Call, places: readonly Place[]): Promise<Sighting | undefined> {
  if (places.length === 0) return undefined;
  const asked = places.map((place) => ({
    place,
    range: rangeOf(call, place).load(["values", "text", "numberFormat"]),
  }));
  try {
    await call.sync();
  } catch (error) {
    // So much text is no column of dates.
    if (codeOf(error) === Excel.ErrorCodes.responsePayloadSizeLimitExceeded) return undefined;
    throw error;
  }
  for (const { place, range } of asked) {
    for (const [down, [serial]] of range.values.entries()) {
      const part = tellingPartOf(range.numberFormat[down]?.[0]);
      const dateSystem = part && systemShownBy(serial, range.text[down]?.[0] ?? "", part);
      if (dateSystem) return { place: cellOf(place, down, 0), dateSystem };
    }
  }
  return undefined;
}

async function lookUpColumn(call: Call, sheet: SheetInfo, column: number): Promise<Sighting | undefined> {
  let [end, rowsAtOnce] = [sheet.rows, LAST_ROWS];
  while (end > 0) {
    const row = Math.max(0, end - rowsAtOnce);
    const sighting = await lookAt(call, [
      { sheetId: sheet.id, area: { row, column, rows: end - row, columns: 1 } },
    ]);
    if (sighting) return sighting;
    [end, rowsAtOnce] = [row, ROWS_AT_ONCE];
  }
  return undefined;
}

/** Searches each column that is headed Date, as the Journal's is, from the bottom up until a date tells. */
export async function lookInDateColumns(
  call: Call,
  sheets: readonly SheetInfo[],
): Promise<Sighting | undefined> {
  for (const sheet of sheets) {
    const column = sheet.corner.find((cells) => cells.includes(DATE_HEADING))?.indexOf(DATE_HEADING);
    const sighting = column === undefined ? undefined : await lookUpColumn(call, sheet, column);
    if (sighting) return sighting;
  }
  return undefined;
}

/** Tries the last date of each sheet that has one near its end. It reads no other cell's text, which may be long. */
export async function lookAtEnds(call: Call, sheets: readonly SheetInfo[]): Promise<Sighting | undefined> {
  const ends = sheets
    .filter(({ rows }) => rows > 0)
    .map(({ id: sheetId, rows, columns }) => {
      const row = Math.max(0, rows - LAST_ROWS);
      const area = { row, column: 0, rows: rows - row, columns: Math.min(columns, CORNER.columns) };
      const place = { sheetId, area };
      return { place, range: rangeOf(call, place).load(["valueTypes", "numberFormat"]) };
    });
  if (ends.length > 0) await call.sync();
  const lastDates = ends.flatMap(({ place, range }) =>
    range.valueTypes
      .flatMap((types, down) =>
        types.flatMap((type, across) =>
          type === Excel.RangeValueType.double && tellingPartOf(range.numberFormat[down]?.[across])
            ? [cellOf(place, down, across)]
            : [],
        ),
      )
      .slice(-1),
  );
  return lookAt(call, lastDates);
}
