import { laterOf, type Day } from "../../values/day";
import { BY_ENTRY, KEPT, type Carrier, type Carry, type Recording, type Treatment } from "../carry";
import { skipRecurring } from "./rules/commands";
import { datesDue, nextDate } from "./rules/model";

interface Progress {
  readonly through: Day;
  readonly recording: Recording;
}

/** How far each recurring entry has been run, until a record says so. Years of runs then take one record. */
const unrecorded = new WeakMap<Carrier, Map<string, Progress>>();

function progressIn(carrier: Carrier): Map<string, Progress> {
  const progress = unrecorded.get(carrier) ?? new Map<string, Progress>();
  unrecorded.set(carrier, progress);
  return progress;
}

function recordProgress(carrier: Carrier, id: string): void {
  const made = progressIn(carrier).get(id);
  if (!made) return;
  progressIn(carrier).delete(id);
  carrier.give(skipRecurring.command({ recurring: id, through: made.through }), made.recording);
}

/** A run's entries are carried as each is needed, and its dates are skipped. */
const RUNNING: Treatment = {
  carry(past, carrier) {
    const progress = progressIn(carrier);
    const { recurring: only, through: day } = past.command;
    for (const recurring of carrier.books.recurring.values()) {
      const { id } = recurring;
      if (only !== undefined && only !== id) continue;
      const through = laterOf(String(day), progress.get(id)?.through ?? "");
      progress.set(id, { through, recording: past });
      // One that has ended no longer keeps its accounts active, which the next command may rely on.
      if (!nextDate(recurring, datesDue(recurring, through, Infinity).length)) recordProgress(carrier, id);
    }
    carrier.giveParts(past);
  },
};

const CHANGING: Treatment = {
  carry(past, carrier) {
    recordProgress(carrier, String(past.command.recurring));
    carrier.giveWhole(past);
  },
};

export const carry: Carry = {
  commands: {
    addRecurring: KEPT,
    changeRecurring: CHANGING,
    stopRecurring: CHANGING,
    runRecurring: RUNNING,
    skipRecurring: RUNNING,
    accrue: BY_ENTRY,
    undoAccrual: BY_ENTRY,
  },
  finish(carrier) {
    for (const id of carrier.old.recurring.keys()) recordProgress(carrier, id);
  },
};
