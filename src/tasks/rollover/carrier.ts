import type { Books } from "../../books/books";
import { findEntry } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { changeMarked } from "../../books/field-marks";
import { takeoverDay } from "../../books/periods/opening";
import {
  KEPT,
  type Carrier,
  type Item,
  type PastCommand,
  type Recording,
  type Treatment,
} from "../../subjects/carry";
import { makeCommand } from "../../subjects/make-command";
import type { Day } from "../../values/day";
import { isFields, type Fields } from "../../values/json";
import { carriesOf, treatmentsOf } from "./declarations";
import { entryCommand, openingCommand } from "./entries";
import { keysLeftOver } from "./keys";
import { cannotCarry, type NewJournal } from "./new-journal";

interface Cut {
  readonly old: Books;
  /** The old workbook's checkpoint, as text. */
  readonly from: string;
  readonly through: Day;
  readonly selected: ReadonlySet<Item>;
}

/** Gives the old Journal's commands to the new one in their order, each as its subject declares. */
export class JournalCarrier implements Carrier {
  readonly old: Books;
  readonly through: Day;
  readonly numbers = new Map<number, number>();
  opening?: Entry;
  /** The sentences of the records that the user must make again. */
  readonly toRedo: string[] = [];
  private readonly treatments: ReadonlyMap<string, Treatment>;
  private readonly taken = new Map<string, PastCommand[]>();

  constructor(
    private readonly cut: Cut,
    private readonly journal: NewJournal,
  ) {
    [this.old, this.through] = [cut.old, cut.through];
    this.treatments = treatmentsOf(cut.old);
  }

  get books(): Books {
    return this.journal.tip.books;
  }

  take(past: PastCommand): void {
    const treatment = this.treatments.get(past.name);
    if (!treatment) throw cannotCarry(`This version can't carry “${past.sentence}”.`);
    if (past.entries.length === 0) this.remember(past);
    if (past.name === "create") this.begin(past);
    else treatment.carry(past, this);
  }

  finish(): void {
    const what = "The end of the roll-forward";
    for (const { finish } of carriesOf(this.old)) finish?.(this);
    const keys = keysLeftOver(this);
    if (keys.length > 0) this.journal.record(makeCommand({ do: "carryKeys", keys }), what);
    this.journal.record(makeCommand({ do: "finishCarry" }), what);
  }

  isCarried(item: Item): boolean {
    return this.cut.selected.has(item);
  }

  pastOf(name: string): readonly PastCommand[] {
    return this.taken.get(name) ?? [];
  }

  giveWhole(past: PastCommand, changes?: Fields): void {
    this.postAgain(this.renumbered(past, { ...past.command, ...changes }), past, past.entries);
  }

  giveParts(past: PastCommand): void {
    for (const { command, sentence, entry } of past.records) {
      const recording = { ...past, sentence };
      if (entry && this.isCarried(entry.number)) {
        this.postAgain(entryCommand(this, command, entry), recording, [entry]);
      } else if (this.treatments.get(String(command.do)) === KEPT) {
        this.give(command, recording);
      }
    }
  }

  /** Nothing could be posted to the year once it was closed, so its balances are brought forward just here. */
  giveClose(past: PastCommand): void {
    const { old, through } = this;
    const day = String(past.command.through);
    if (day > through) return this.giveWhole(past);
    this.giveParts(past);
    const opening = day === through ? openingCommand(old, this.books, through) : undefined;
    if (opening) [this.opening] = this.journal.record(opening, "The balances brought forward");
    const fields = carriesOf(old).map(({ closeFields }) => closeFields?.(old, day));
    this.give(Object.assign(makeCommand({ do: "carryClose", through: day }), ...fields), past);
  }

  give(command: Fields, recording: Recording): void {
    this.journal.recordAgain(command, recording);
  }

  giveNew(command: Fields): void {
    this.journal.recordInLatestFormat(command);
  }

  askToRedo({ sentence }: PastCommand): void {
    this.toRedo.push(sentence);
  }

  private remember(past: PastCommand): void {
    const earlier = this.taken.get(past.name) ?? [];
    earlier.push(past);
    this.taken.set(past.name, earlier);
  }

  private begin({ command, sentence }: PastCommand): void {
    const { old, from, through } = this.cut;
    this.journal.record(command, sentence);
    const begin = makeCommand({ do: "beginCarry", from, through, tookOver: takeoverDay(old) });
    this.journal.record(begin, sentence);
  }

  /** A key stays where it names the same entry in the new books, so that a repeat of the command is still one. */
  private renumbered({ name, named }: PastCommand, command: Fields): Fields {
    const schema = this.old.rulebook.rules.get(name)?.schema;
    if (!schema || named.size === 0) return command;
    const changed = changeMarked(schema, command, "namesEntry", (reference) => {
      const number = this.numbers.get(named.get(reference) ?? 0);
      const isSame = typeof reference === "string" && findEntry(this.books, reference)?.number === number;
      return isSame ? reference : number;
    });
    return isFields(changed) ? changed : command;
  }

  private postAgain(command: Fields, recording: Recording, old: readonly Entry[]): void {
    const made = this.journal.recordAgain(command, recording);
    if (made.length !== old.length) {
      throw cannotCarry(`“${recording.sentence}” would post other entries than it did.`);
    }
    old.forEach(({ number }, index) => this.numbers.set(number, made[index]?.number ?? 0));
  }
}
