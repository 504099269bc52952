import type { Books } from "../books/books";
import type { Entry } from "../books/entries/model";
import type { Format } from "../books/formats";
import type { CheckedCommand } from "../books/rule";
import type { Stamp } from "../books/stamp";
import type { Day } from "../values/day";
import type { Fields } from "../values/json";
import type { Money } from "../values/money";

/** What is carried whole or not at all: an entry by its number, or something of a subject's, as in "asset:van". */
export type Item = number | string;

/** How a command was first recorded, which stays so in the new workbook. */
export interface Recording {
  readonly sentence: string;
  readonly stamp: Stamp;
  readonly format: Format;
}

/** One record of the old Journal: an entry, or a command's own record. */
export interface PastRecord {
  /** The command that the record reads as. */
  readonly command: Fields;
  readonly sentence: string;
  readonly entry?: Entry;
}

export interface PastCommand extends PastRecord, Recording {
  readonly name: string;
  /** Its own record first. */
  readonly records: readonly PastRecord[];
  /** Those that it posted. */
  readonly entries: readonly Entry[];
  /** The number of each entry that a field names, by what the field holds: a number or a key. */
  readonly named: ReadonlyMap<unknown, number>;
}

/** A roll-forward that is under way. The old Journal's commands come to it in their order. */
export interface Carrier {
  readonly old: Books;
  /** The year end whose balances are brought forward. */
  readonly through: Day;
  /** The new books so far. */
  readonly books: Books;
  /** From an entry's old number to its new one, for those carried so far. */
  readonly numbers: ReadonlyMap<number, number>;
  /** The entry that brought the balances forward, once the year end is reached and unless there were none. */
  readonly opening?: Entry;
  isCarried(item: Item): boolean;
  /** The commands of that name so far that posted no entry, whether or not they were carried. */
  pastOf(name: string): readonly PastCommand[];
  /** Gives the command again, with the entries that it names under their new numbers. `changes` name old ones. */
  giveWhole(past: PastCommand, changes?: Fields): void;
  /** Leaves the command behind, but for its entries that are carried and the set-up that it brought about. */
  giveParts(past: PastCommand): void;
  /** Gives a close again. One through the year end or earlier posts no entry, since the balances hold it. */
  giveClose(past: PastCommand): void;
  /** Gives another command, which names entries by their new numbers. */
  give(command: CheckedCommand, recording: Recording): void;
  /** Records a command of the roll-forward's own, in the latest format. It is only for `finish`. */
  giveNew(command: CheckedCommand): void;
  /** Tells the user to make the record again in the new workbook. */
  askToRedo(past: PastCommand): void;
}

/** What becomes of a command. */
export interface Treatment {
  /** What is carried with it or not at all. */
  readonly concerns?: (past: PastCommand) => Item[];
  readonly carry: (past: PastCommand, carrier: Carrier) => void;
}

export type Figure = readonly [label: string, amount: Money];

/** Its value is anything that JSON holds. */
export type Setting = readonly [label: string, value: unknown];

/**
 * What a subject carries forward. Its own rules rebuild its state from the commands that are given again, so
 * there is no second form of that state to keep true.
 */
export interface Carry {
  /** One for each of its commands, by name. */
  readonly commands?: Readonly<Record<string, Treatment>>;
  /** What is still needed after the year end. Entries dated after it always are. */
  readonly inPlay?: (old: Books, through: Day) => Item[];
  /** Work that needs the days through the year end, and that neither workbook can do afterwards, a sentence each. */
  readonly unfinished?: (old: Books, through: Day) => string[];
  /** Whether a key of its own making holds its entry's date, so that it is never sent again with a later one. */
  readonly keyHoldsDate?: (key: string) => boolean;
  /** What an entry makes no sense without, and which makes none without the entry. */
  readonly tiesOf?: (old: Books, entry: Entry) => Item[];
  /** For an origin that holds an entry's number: the origin under the new numbers. */
  readonly renumberOrigin?: (entry: Entry, numbers: Carrier["numbers"]) => string | undefined;
  /** What the record of a carried close must hold of its state. */
  readonly closeFields?: (old: Books, through: Day) => Fields;
  /** Gives what is carried as it stands, without what was since taken back, after the last old command. */
  readonly finish?: (carrier: Carrier) => void;
  /** These must be the same in both workbooks at the year end, at each later month end, and in the end. */
  readonly figuresOn?: (books: Books, day: Day) => Figure[];
  /** So must these, for each calendar year after the year end. */
  readonly figuresOfYear?: (books: Books, year: number) => Figure[];
  /** So must these, which later work starts from. */
  readonly runningTotals?: (books: Books) => Figure[];
  /** What is no figure, and must be the same in both workbooks too. */
  readonly settings?: (books: Books) => Setting[];
}

/** Set-up, which is always given again, also where another command brought it about. */
export const KEPT: Treatment = { carry: (past, carrier) => carrier.giveWhole(past) };

/** Its entries are carried one by one, as each is needed. */
export const BY_ENTRY: Treatment = { carry: (past, carrier) => carrier.giveParts(past) };

/** It posts nothing, and is about the old Journal itself, or is made up for by its subject's `finish`. */
export const LEFT: Treatment = { carry: () => {} };

export const CLOSE: Treatment = { carry: (past, carrier) => carrier.giveClose(past) };

/** Given again if any of these is carried, and then all are: its items, and the entries that it posts or names. */
export function whole(itemsOf: (command: Fields) => Item[] = () => []): Treatment {
  const concerns = ({ command, entries, named }: PastCommand): Item[] => [
    ...itemsOf(command),
    ...entries.map(({ number }) => number),
    ...named.values(),
  ];
  return {
    concerns,
    carry(past, carrier) {
      if (concerns(past).some((item) => carrier.isCarried(item))) carrier.giveWhole(past);
      else carrier.giveParts(past);
    },
  };
}

/** The last of each group. */
export function latestOfEach<Each>(all: readonly Each[], groupOf: (each: Each) => string): Each[] {
  return [...new Map(all.map((each) => [groupOf(each), each])).values()];
}
