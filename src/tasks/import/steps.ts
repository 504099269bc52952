import { type Books, hasStarted } from "../../books/books";
import { sourceOf } from "../../books/entries/lookup";
import { runsOf } from "../../subjects/imports/rules/model";
import { standingFor } from "../../subjects/imports/rules/standing";
import { makeCommand } from "../../subjects/make-command";
import type { Command } from "../../subjects/registry";
import { shorten } from "../../values/text";
import { maskTins } from "../../values/tin";
import { accountCommands, type AccountsPlan } from "./accounts/plan";
import type { Comparison } from "./again/compare";
import type { Details } from "./again/details";
import type { Closed } from "./closings/settle";
import { isNew, type PlannedEntry, postCommand } from "./entries";
import { NAME_LENGTH } from "./marks";
import { inPostingOrder } from "./posting-order";
import type { ImportRequest } from "./request";
import type { Step } from "./rehearsal";
import { tagCommands } from "./tags";

interface Settled {
  readonly request: ImportRequest;
  readonly currency: string;
  readonly digits: number;
  readonly charted: AccountsPlan;
  readonly closed: Closed;
  readonly comparison: Comparison;
  readonly details: Details;
  /** They add the parties that the entries name. */
  readonly parties: readonly Command[];
}

/** With the role assigned, closing the year here puts its profit where the source had it. */
function closingSteps(books: Books, { accounts, retained: account }: Closed): Step[] {
  const added = accounts.map((each) => ({ command: makeCommand({ do: "addAccount", ...each }) }));
  if (account === undefined || books.roles.has("retainedEarnings")) return added;
  return [...added, { command: makeCommand({ do: "assignRole", role: "retainedEarnings", account }) }];
}

/** Reclassifies the lines that take over a move. The entries are numbered from `first`. */
function moveSteps(entries: readonly PlannedEntry[], first: number): Step[] {
  return entries.flatMap(({ moves = [], place }, at) =>
    moves.map(({ index, to }) => ({
      command: makeCommand({ do: "reclassify", lines: [{ entry: first + at, line: index + 1 }], to }),
      place,
    })),
  );
}

/** A list is left out of the record when it is empty. */
const ifAny = <Item>(items: readonly Item[]): readonly Item[] | undefined =>
  items.length > 0 ? items : undefined;

/** The commands that carry an import out, in order. */
export function stepsOf(settled: Settled): Step[] {
  const { request, currency, digits, charted, closed, comparison, details, parties } = settled;
  const { source, books, choices } = request;
  const name = shorten(maskTins(source.name), NAME_LENGTH);
  const { name: company = name.replace(/(.)\.\w{1,8}$/, "$1"), fiscalYearStart } = choices?.company ?? {};
  const create = makeCommand({ do: "create", name: company, currency, fiscalYearStart });

  const places = new Map(comparison.removals.map(({ number, place }) => [number, place]));
  const going = places.size > 0 ? standingFor(books, places.keys()) : [];
  const originals = going.map((entry) => sourceOf(books, entry).original.number);
  const entries = inPostingOrder(books, comparison.entries.filter(isNew), digits);
  const declined = [...closed.declined, ...comparison.declined, ...details.declined];
  const tags = [...details.retags, ...entries.flatMap(({ lines }) => lines)];
  const marks = entries.map(({ mark }) => mark);
  const record = makeCommand({
    do: "recordImport",
    name,
    entries: entries.length,
    matches: ifAny(charted.matches),
    sources: marks.some((mark) => mark.some(Boolean)) ? marks : undefined,
    repeats: ifAny(runsOf(comparison.shared)),
    reversed: ifAny([...comparison.stillOut, ...originals]),
    declined: ifAny([...declined, ...comparison.passedOver]),
  });
  const recordsAnything = entries.length + originals.length + declined.length > 0;
  return [
    ...(hasStarted(books) ? [] : [{ command: create }]),
    ...charted.accounts.flatMap((account) =>
      accountCommands(books, account).map((command) => ({ command, place: account.place })),
    ),
    ...closingSteps(books, closed),
    ...[...tagCommands(books, tags), ...parties].map((command) => ({ command })),
    ...details.retags.map(({ entry, index, dimensions, place }) => ({
      command: makeCommand({ do: "retag", entry: entry.number, line: index + 1, dimensions }),
      place,
    })),
    ...details.namings,
    ...going.map(({ number, date }) => ({
      command: makeCommand({ do: "reverse", entry: number, date }),
      place: places.get(number),
    })),
    ...entries.map((entry) => ({
      command: postCommand(entry, digits),
      place: entry.place,
      linePlaces: entry.lines.map(({ place }) => place),
    })),
    ...(recordsAnything ? [{ command: record }] : []),
    ...moveSteps(entries, books.entries.size + going.length + 1),
  ];
}
