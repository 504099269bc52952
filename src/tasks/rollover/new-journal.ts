import type { Books } from "../../books/books";
import type { Entry } from "../../books/entries/model";
import { Refused } from "../../books/refusal";
import type { Stamp } from "../../books/stamp";
import { append, type Clerk } from "../../journal/append";
import type { Row } from "../../journal/row";
import { EMPTY_TIP } from "../../journal/tip";
import type { Fields } from "../../values/json";
import { finish } from "../../values/progress";

export function cannotCarry(what: string): Refused {
  return new Refused(
    "cannot-carry",
    `The books can't be rolled forward exactly, so nothing was changed. ${what} Settle or reverse that item, or close a later year and roll forward from there.`,
  );
}

/** The new workbook's Journal as it is written, and where the old one's entries went. */
export class NewJournal {
  tip = EMPTY_TIP;
  readonly rows: Row[] = [];
  /** From an entry's old number to its new one. */
  readonly numbers = new Map<number, number>();
  /** The entry that brought the balances forward, unless there were none. */
  opening?: Entry;

  constructor(private readonly clerk: Clerk) {}

  get books(): Books {
    return this.tip.books;
  }

  /** `stamp` is the old record's, which keeps who made it and when. Throws Refused. */
  give(command: Fields, what: string, stamp: Stamp = this.clerk.stamp): readonly Entry[] {
    const appended = finish(append(this.tip, [command], { ...this.clerk, stamp }));
    if (!appended.ok)
      throw cannotCarry(`The new workbook refuses “${what}”: ${appended.refusals[0]?.message}`);
    this.tip = appended.tip;
    for (const row of appended.rows) this.rows.push(row);
    return appended.entries;
  }

  /** For a command that must post these entries of the old workbook again. */
  giveAgain(command: Fields, what: string, stamp: Stamp, old: readonly Entry[]): void {
    const made = this.give(command, what, stamp);
    if (made.length !== old.length) throw cannotCarry(`“${what}” would post other entries than it did.`);
    old.forEach(({ number }, index) => this.numbers.set(number, made[index]?.number ?? 0));
  }
}
