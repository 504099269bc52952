import type { DateSystem } from "../values/day";
import type { Call, Calls } from "./calls";
import { askDateSystem } from "./cells";
import { lookAt, lookAtEnds, lookInDateColumns, type Sighting } from "./shown-dates";
import { WorkbookError, type DateFinding, type Place, type SheetInfo } from "./workbook";

/**
 * Learns whether dates count from 1900 or 1904, by reading wherever it can. The property for it is only in preview,
 * and Office.js sends `functions.date` as a write, which empties the undo list and fails in a read-only workbook.
 * The user can change the system with no event, so it is found afresh each time.
 */
export class DateSystemFinder {
  /** The best guess where Excel can't be got to tell. It is never given out as known. */
  assumed: DateSystem = 1900;
  /** The cell that told last time. */
  #date?: Place;

  constructor(private readonly calls: Pick<Calls, "wait" | "modes" | "noteDateSystem">) {}

  async find(call: Call, sheets: readonly SheetInfo[]): Promise<DateFinding> {
    const sighting =
      (await this.#lookAgain(call, sheets)) ??
      (await lookInDateColumns(call, sheets)) ??
      (await lookAtEnds(call, sheets));
    this.#date = sighting?.place;
    const dateSystem = sighting?.dateSystem ?? (await this.#fromFile()) ?? (await this.#byAsking(call));
    if (!dateSystem) return { dateSystem: this.assumed, isDateSystemAssumed: true };
    this.assumed = dateSystem;
    this.calls.noteDateSystem(dateSystem);
    return { dateSystem };
  }

  /** Looks only where it last found a date, which is cheap enough to do whenever the user may have changed the system. */
  async glance(call: Call): Promise<void> {
    const worksheets = call.workbook.worksheets.load("items/id");
    await call.sync();
    const sighting = await this.#lookAgain(call, worksheets.items);
    if (sighting) this.calls.noteDateSystem(sighting.dateSystem);
  }

  #lookAgain(call: Call, sheets: readonly Pick<SheetInfo, "id">[]): Promise<Sighting | undefined> {
    const date = this.#date;
    return lookAt(call, date && sheets.some(({ id }) => id === date.sheetId) ? [date] : []);
  }

  async #fromFile(): Promise<DateSystem | undefined> {
    try {
      return await (await import("./saved-date-system")).savedDateSystem(this.calls);
    } catch (error) {
      if (error instanceof WorkbookError) return undefined;
      throw error;
    }
  }

  async #byAsking(call: Call): Promise<DateSystem | undefined> {
    if (this.calls.modes.isReadOnly) return undefined;
    const answer = askDateSystem(call);
    await call.sync();
    return answer();
  }
}
