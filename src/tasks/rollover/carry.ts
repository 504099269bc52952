import type { Books } from "../../books/books";
import { takeoverDay } from "../../books/periods/opening";
import type { Stamp } from "../../books/stamp";
import { laterOf, type Day } from "../../values/day";
import { isFields, type Fields } from "../../values/json";
import { entryCommand, openingCommand } from "./entries";
import type { PastCommand, PastRecord } from "./history";
import { cannotCarry, type NewJournal } from "./new-journal";
import { ENTRY_FIELDS, entryNamed, thingsOf, type Thing } from "./selection";
import { carryStanding } from "./standing";
import { TREATMENTS } from "./treatments";

interface Cut {
  readonly old: Books;
  /** The old workbook's checkpoint, as text. */
  readonly from: string;
  readonly through: Day;
  readonly selected: ReadonlySet<Thing>;
}

/**
 * Gives the old Journal's commands to the new one in their order, less those about what is over and done with.
 * Each subject's own rules then rebuild its state, so there is no second form of that state to keep true.
 */
export class Carrier {
  /** The sentences of review work on later periods, which isn't carried. */
  readonly toRedo: string[] = [];
  /** How far each recurring entry has been run, until a record says so. */
  private readonly runThrough = new Map<string, Day>();
  private imports = 0;

  constructor(
    private readonly cut: Cut,
    private readonly journal: NewJournal,
  ) {}

  take(past: PastCommand): void {
    const { old, selected, through } = this.cut;
    const treatment = TREATMENTS.get(past.name);
    if (!treatment) throw cannotCarry(`This version can't carry “${past.sentence}”.`);
    if (treatment === "special") this.takeSpecial(past);
    else if (thingsOf(old, past).some((thing) => selected.has(thing))) this.giveWhole(past);
    else this.takeApart(past);
    if (treatment === "review" && String(past.command.through) > through) this.toRedo.push(past.sentence);
  }

  finish(): void {
    for (const id of this.cut.old.recurring.keys()) this.passOverRuns(id);
    carryStanding(this.cut.old, this.journal, this.cut.through);
    this.journal.give({ do: "finishCarry" }, "The end of the roll-forward");
  }

  private giveWhole({ command, sentence, stamp, entries }: PastCommand, changes?: Fields): void {
    const renumbered = ENTRY_FIELDS.flatMap((name) => {
      const number = entryNamed(this.cut.old, command[name]);
      return number === undefined ? [] : [[name, this.journal.numbers.get(number)] as const];
    });
    const again = { ...command, ...Object.fromEntries(renumbered), ...changes };
    this.journal.giveAgain(again, sentence, stamp, entries);
  }

  /** A command that stays behind may still have added an account, or posted an entry that is carried. */
  private takeApart({ records, stamp }: PastCommand): void {
    for (const record of records) this.takeRecord(record, stamp);
  }

  private takeRecord(record: PastRecord, stamp: Stamp): void {
    const { command, sentence, entry } = record;
    if (entry && this.cut.selected.has(entry.number)) {
      this.journal.giveAgain(entryCommand(record, this.journal.numbers), sentence, stamp, [entry]);
    } else if (TREATMENTS.get(String(command.do)) === "kept") {
      this.journal.give(command, sentence, stamp);
    }
  }

  private takeSpecial(past: PastCommand): void {
    const { name, command } = past;
    if (name === "create") return this.begin(past);
    if (name === "close" || name === "carryClose") return this.takeClose(past);
    if (name === "listOpenItems") return this.takeOpenItems(past);
    if (name === "recordImport") return this.takeImport(past);
    if (name === "runRecurring" || name === "skipRecurring") return this.takeRun(past);
    this.passOverRuns(String(command.recurring));
    this.giveWhole(past);
  }

  private begin(create: PastCommand): void {
    const { old, from, through } = this.cut;
    this.journal.give(create.command, create.sentence);
    this.journal.give({ do: "beginCarry", from, through, tookOver: takeoverDay(old) }, create.sentence);
  }

  /** Nothing could be posted to the year once it was closed, so its balances are brought forward just here. */
  private takeClose(close: PastCommand): void {
    const { old, through } = this.cut;
    const day = String(close.command.through);
    if (day > through) return this.giveWhole(close);
    this.takeApart(close);
    const opening = day === through ? openingCommand(old, this.journal.books, through) : undefined;
    if (opening) [this.journal.opening] = this.journal.give(opening, "The balances brought forward");
    const stakes = old.members.closes
      .find((each) => each.through === day)
      ?.stakes.map(({ account, weight, given }) => ({
        account,
        weight: String(weight),
        given: String(given),
      }));
    this.journal.give({ do: "carryClose", through: day, stakes }, close.sentence, close.stamp);
  }

  private takeOpenItems(listing: PastCommand): void {
    const listed: unknown[] = Array.isArray(listing.command.items) ? listing.command.items : [];
    const items = listed.filter((item) => isFields(item) && this.cut.selected.has(`document:${item.id}`));
    if (items.length > 0) this.giveWhole(listing, { items });
    else this.takeApart(listing);
  }

  private takeImport(record: PastCommand): void {
    const { old, selected } = this.cut;
    const made = old.imports.get(this.imports++);
    if (!made || made.isUndone) return;
    const entries = old.entries.slice(made.first - 1, made.last).count(({ number }) => selected.has(number));
    if (entries > 0) this.giveWhole(record, { entries });
  }

  private takeRun(run: PastCommand): void {
    const { recurring, through } = run.command;
    for (const id of typeof recurring === "string" ? [recurring] : this.journal.books.recurring.keys()) {
      this.runThrough.set(id, laterOf(String(through), this.runThrough.get(id) ?? ""));
    }
    this.takeApart(run);
  }

  private passOverRuns(id: string): void {
    const through = this.runThrough.get(id);
    if (!through) return;
    this.runThrough.delete(id);
    this.journal.give({ do: "skipRecurring", recurring: id, through }, `The recurring entry ${id}`);
  }
}
