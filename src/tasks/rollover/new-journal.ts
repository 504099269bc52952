import type { Entry } from "../../books/entries/model";
import { LATEST_FORMAT } from "../../books/formats";
import { Refused } from "../../books/refusal";
import type { Stamp } from "../../books/stamp";
import { appendAsRecorded, type Clerk } from "../../journal/append";
import type { Row } from "../../journal/row";
import { EMPTY_TIP } from "../../journal/empty-tip";
import type { Recording } from "../../subjects/carry";
import { makeCommand } from "../../subjects/make-command";
import type { Fields } from "../../values/json";
import { finish } from "../../values/progress";

export function cannotCarry(what: string): Refused {
  return new Refused(
    "cannot-carry",
    `The books can't be rolled forward exactly, so nothing was changed. ${what} Settle or reverse that item, or close a later year and roll forward from there.`,
  );
}

/** The new workbook's Journal as it is written. */
export class NewJournal {
  tip = EMPTY_TIP;
  readonly rows: Row[] = [];

  constructor(private readonly clerk: Clerk) {}

  /** Records a command of the roll-forward itself, and gives the entries that it posts. Throws Refused. */
  record(command: Fields, what: string): readonly Entry[] {
    return this.append(command, what, this.clerk.stamp);
  }

  /** The same for a command that keeps who made it and when, and is judged by the format of its day. */
  recordAgain(command: Fields, { sentence, stamp, format }: Recording): readonly Entry[] {
    if (format !== this.tip.books.format) this.record(makeCommand({ do: "carryFormat", format }), sentence);
    return this.append(command, sentence, stamp);
  }

  /** For a command of the roll-forward's own, which the format of the records before it may lack. */
  recordInLatestFormat(command: Fields): void {
    const sentence = "The end of the roll-forward";
    this.recordAgain(command, { sentence, stamp: this.clerk.stamp, format: LATEST_FORMAT });
  }

  private append(command: Fields, what: string, stamp: Stamp): readonly Entry[] {
    const appended = finish(appendAsRecorded(this.tip, [command], { ...this.clerk, stamp }));
    if (!appended.ok) {
      throw cannotCarry(`The new workbook refuses “${what}”: ${appended.refusals[0]?.message}`);
    }
    this.tip = appended.tip;
    for (const row of appended.rows) this.rows.push(row);
    return appended.entries;
  }
}
