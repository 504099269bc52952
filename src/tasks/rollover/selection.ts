import { positionOf } from "../../subjects/assets/rules/figures";
import { assetsOf } from "../../subjects/assets/rules/lookup";
import { isHeld, readAssetOrigin } from "../../subjects/assets/rules/model";
import { markOfKey } from "../../subjects/bank/rules/line-key";
import { bookedLines, idOf } from "../../subjects/bank/rules/lookup";
import { bankAccounts } from "../../subjects/reconciliations/accounts";
import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { documentOf, openAmount } from "../../subjects/documents/rules/lookup";
import { entryNumbered, findEntry } from "../../books/entries/lookup";
import type { Entry } from "../../books/entries/model";
import { paymentsOf } from "../../subjects/form1099/payments";
import { firstSalesHeld } from "../../subjects/form1099/refunds";
import { postingsOf } from "../../books/ledger/queries";
import { propertyContributions } from "../../subjects/members/tax-capital";
import { movedEntryOf } from "../../subjects/reclassification/rules/moves";
import { reconciledOf } from "../../subjects/reconciliations/rules/items";
import type { Reconciliation } from "../../subjects/reconciliations/rules/model";
import { balanceOn, paidOn, releasesOf } from "../../subjects/schedules/rules/figures";
import { readScheduleOrigin } from "../../subjects/schedules/rules/model";
import { addDays, dayOf, LAST_DAY, partsOf, type Day } from "../../values/day";
import type { PastCommand } from "./history";
import { TREATMENTS } from "./treatments";

/** An entry by its number, or a document, an asset or a schedule, as in "asset:van". */
export type Thing = number | string;

/** The fields in which a command names an entry. */
export const ENTRY_FIELDS = ["entry", "acquiredBy", "paidBy", "corrects"];

/** Banks may refuse a check that is more than six months old. */
const DAYS_TO_CLEAR = 180;
const DAYS_OF_KEYS = 31;

export function entryNamed(books: Books, reference: unknown): number | undefined {
  const isReference = typeof reference === "number" || typeof reference === "string";
  return isReference ? findEntry(books, reference)?.number : undefined;
}

/** What a command that is given again whole is about. Any other command has nothing. */
export function thingsOf(books: Books, { name, command, entries }: PastCommand): Thing[] {
  const kind = TREATMENTS.get(name) ?? "";
  if (!["document", "asset", "schedule", "entries"].includes(kind)) return [];
  const ids = [command.id, command[kind], command.credit].filter((id) => typeof id === "string");
  return [
    ...ids.map((id) => `${kind}:${id}`),
    ...entries.map(({ number }) => number),
    ...ENTRY_FIELDS.flatMap((name) => entryNamed(books, command[name]) ?? []),
  ];
}

/** The entry, with whatever it makes no sense without. */
function tiesOf(books: Books, entry: Entry): Thing[] {
  const document = documentOf(books, entry);
  const [asset, schedule] = [readAssetOrigin(entry.origin), readScheduleOrigin(entry.origin)];
  return [
    entry.number,
    entry.reverses,
    movedEntryOf(entry),
    document && `document:${document.id}`,
    asset && `asset:${asset.id}`,
    schedule && `schedule:${schedule.id}`,
  ].filter((thing) => thing !== undefined);
}

function latestOfEach<Item>(items: readonly Item[], groupOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [groupOf(item), item])).values()];
}

/** The latest of each kind goes too, so that its numbering and its control account go on. */
function openDocuments(books: Books, through: Day): Thing[] {
  const all = [...books.documents.byId.values()];
  const open = all.filter(
    (each) => openAmount(books, each, through) !== 0n || (each.listedOn ?? "") > through,
  );
  return [...open, ...latestOfEach(all, ({ kind }) => kind)].map(({ id }) => `document:${id}`);
}

/** The latest in each account goes too, so that the account is still tied to its register. */
function runningRegisters(books: Books, through: Day): Thing[] {
  const [assets, schedules] = [assetsOf(books), [...books.schedules.values()]];
  const held = [...books.assets.byId.values()].filter((asset) => {
    const { cost, accumulated } = positionOf(books, asset, through);
    return isHeld(asset) || asset.basis !== undefined || cost !== 0n || accumulated !== 0n;
  });
  const running = schedules.filter(
    (each) =>
      balanceOn(books, each, through) !== 0n ||
      [paidOn(books, each), ...releasesOf(each).map(({ date }) => date)].some((day) => day > through),
  );
  const latestAssets = latestOfEach(assets, (each) => `${each.costAccount}\n${each.accumulatedAccount}`);
  const begun = schedules.filter((each) => paidOn(books, each) <= through);
  const latestSchedules = latestOfEach(begun, (each) => each.balanceAccount);
  return [
    ...[...held, ...latestAssets].map(({ id }) => `asset:${id}`),
    ...[...running, ...latestSchedules].map(({ id }) => `schedule:${id}`),
  ];
}

/** The statement that the new workbook starts from. What it and earlier ones cleared needn't be carried. */
export function baseStatement(books: Books, code: string, through: Day): Reconciliation | undefined {
  const { history } = reconciledOf(books, code);
  return history.findLast(({ date }) => date <= through) ?? history.first();
}

/** What the bank has yet to show, or showed only after the year end. */
function outstandingIn(books: Books, account: Account, through: Day): Thing[] {
  const { clearedOn } = reconciledOf(books, account.code);
  const base = baseStatement(books, account.code, through);
  const booked = bookedLines(books, account);
  const seen = new Set(booked.flatMap(({ postings }) => postings.map(idOf)));
  const lines = postingsOf(books, [account.code], { to: through }).filter((line) =>
    base
      ? (clearedOn.get(idOf(line)) ?? LAST_DAY) > base.date
      : !seen.has(idOf(line)) && line.entry.date > addDays(through, -DAYS_TO_CLEAR),
  );
  return [...lines, ...booked.filter(({ date }) => date > through)].map(({ entry }) => entry.number);
}

/** An import keeps its first closed entry, which carries its account matches and shows that it can't be undone. */
function importMarkers(books: Books, through: Day): Thing[] {
  return books.imports.toArray().flatMap(({ first, last, isUndone }) => {
    const marker = books.entries.slice(first - 1, last).find(({ date }) => date <= through);
    return marker && !isUndone ? [marker.number] : [];
  });
}

/** Forms 1099 go by the calendar year, and a member's tax capital by every contribution of property. */
function neededForTax(books: Books, through: Day): Thing[] {
  const from = dayOf(partsOf(addDays(through, 1)).year, 1, 1);
  const payments = from <= through ? paymentsOf(books, { from, to: through }, () => true) : [];
  const entries = [...payments, ...propertyContributions(books, through)].map(({ entry }) => entry);
  return [...entries, ...firstSalesHeld(books)].map(({ number }) => number);
}

/** A program that sends an entry again may date it after the year end. Its key then still refuses it. */
function recentlyKeyed(books: Books, through: Day): Thing[] {
  return [...books.keys].flatMap(([key, use]) => {
    const entry = markOfKey(key) ? undefined : entryNumbered(books, use.entry ?? 0);
    return entry && entry.date > addDays(through, -DAYS_OF_KEYS) ? [entry.number] : [];
  });
}

/** Everything that is still in play after the year end, with all that it is tied to. */
export function select(books: Books, history: Iterable<PastCommand>, through: Day): ReadonlySet<Thing> {
  const neighbours = new Map<Thing, Thing[]>();
  const link = (from: Thing, to: Thing): void => {
    const known = neighbours.get(from) ?? [];
    known.push(to);
    neighbours.set(from, known);
  };
  const tie = ([first = "", ...others]: readonly Thing[]): void => {
    for (const other of others) {
      link(first, other);
      link(other, first);
    }
  };
  for (const past of history) tie(thingsOf(books, past));
  for (const entry of books.entries) tie(tiesOf(books, entry));

  const selected = new Set<Thing>([
    ...books.entries.filter(({ date }) => date > through).map(({ number }) => number),
    ...openDocuments(books, through),
    ...runningRegisters(books, through),
    ...bankAccounts(books).flatMap((account) => outstandingIn(books, account, through)),
    ...importMarkers(books, through),
    ...recentlyKeyed(books, through),
    ...neededForTax(books, through),
  ]);
  // A Set's iterator also visits what is added on the way.
  for (const thing of selected) for (const other of neighbours.get(thing) ?? []) selected.add(other);
  return selected;
}
