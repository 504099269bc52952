import type { NewDraftRow } from "../../sheets/drafts-sheet";
import type { Drafts } from "./drafts";

type Entries = readonly (readonly NewDraftRow[])[];

/** Entries that were typed into the Journal or lost from it. They go to Drafts once the books verify. */
export class RescuedEntries {
  private waiting: Entries = [];

  /** When putting the Journal back fails part way, the next attempt finds the same rows again. */
  add(entries: Entries): void {
    const known = new Set(this.waiting.map((rows) => JSON.stringify(rows)));
    this.waiting = this.waiting.concat(entries.filter((rows) => !known.has(JSON.stringify(rows))));
  }

  /** What Drafts can't take waits for the next verification, since it may be held nowhere else by now. */
  async moveTo(drafts: Drafts): Promise<void> {
    const entries = this.waiting;
    if (entries.length === 0) return;
    this.waiting = [];
    try {
      await drafts.add(entries);
    } catch (error) {
      this.waiting = entries.concat(this.waiting);
      throw error;
    }
  }
}
