import type { Books } from "../../books/books";
import { accountsOf } from "../../books/chart/model";
import { withoutBlanks } from "../../books/dimensions/field";
import type { Dimensions } from "../../books/dimensions/model";
import type { Entry, Line } from "../../books/entries/model";
import { MEMO_LENGTH } from "../../books/fields";
import { balancesByTags, type TaggedBalance } from "../../books/ledger/by-tags";
import { BROUGHT_FORWARD } from "../../books/rollover/model";
import { columns } from "../../kernel/balance";
import type { Carrier } from "../../subjects/carry";
import { makeCommand } from "../../subjects/make-command";
import type { CommandNamed } from "../../subjects/registry";
import { longDay, type Day } from "../../values/day";
import { canonicalJson, type Fields } from "../../values/json";
import { toDecimal } from "../../values/money";
import { shorten } from "../../values/text";
import { carriesOf } from "./declarations";

const MENTION = /\bentry (\d+)\b(?! of the earlier workbook)/;
/** A longer mention can push so many characters off the end of a memo. */
const MENTION_ROOM = 40;

/** A reversal's or a move's memo mentions the entry that it is about. */
function renumberedMemo({ memo }: Entry, numbers: Carrier["numbers"]): string {
  const renumbered = (_: string, digits: string): string =>
    `entry ${numbers.get(Number(digits)) ?? `${digits} of the earlier workbook`}`;
  return shorten(memo.replace(MENTION, renumbered), MEMO_LENGTH);
}

/** What of a memo is the same in both workbooks. */
export function withoutEntryNumber(memo: string): string {
  return memo.replace(/\bentry \d+( of the earlier workbook)?/, "entry").slice(0, MEMO_LENGTH - MENTION_ROOM);
}

/** The command that posts one old entry by itself, with the entries that it names under their new numbers. */
export function entryCommand({ old, numbers }: Carrier, recorded: Fields, entry: Entry): Fields {
  // Every entry's record reads as the fields of `carryEntry`, whichever command made it.
  const { key, ...fields } = recorded as CommandNamed<"carryEntry">;
  if (entry.reverses !== undefined) {
    const memo = renumberedMemo(entry, numbers);
    return makeCommand({
      do: "reverse",
      entry: numbers.get(entry.reverses) ?? 0,
      date: entry.date,
      memo,
      key,
    });
  }
  const [origin] = carriesOf(old).flatMap(({ renumberOrigin }) => renumberOrigin?.(entry, numbers) ?? []);
  return makeCommand({
    ...fields,
    do: "carryEntry",
    ...(origin && { origin, memo: renumberedMemo(entry, numbers) }),
  });
}

/** The tags as the new books spell them so far, since a rename may be yet to come. */
function spelledIn(now: Books, old: Books, tags: Dimensions | undefined): Dimensions | undefined {
  const earlier = [...now.dimensions.values()];
  const respelled = [...old.dimensions.values()].flatMap(({ name, values }, place) => {
    const value = earlier[place]?.values[values.indexOf(tags?.[name] ?? "")];
    return value === undefined ? [] : [[earlier[place]?.name, value]];
  });
  return withoutBlanks(Object.fromEntries(respelled));
}

function linesLacking(old: Books, now: Books, code: string, to: Day): Line[] {
  const lacking = new Map<string, TaggedBalance>();
  const add = ({ netDebit, ...tags }: TaggedBalance): void => {
    const key = canonicalJson(tags);
    lacking.set(key, { ...tags, netDebit: (lacking.get(key)?.netDebit ?? 0n) + netDebit });
  };
  for (const had of balancesByTags(old, code, to))
    add({ ...had, dimensions: spelledIn(now, old, had.dimensions) });
  for (const has of balancesByTags(now, code, to)) add({ ...has, netDebit: -has.netDebit });
  return [...lacking.values()]
    .filter(({ netDebit }) => netDebit !== 0n)
    .map(({ netDebit, ...tags }) => ({ ...columns(code, netDebit), ...tags }));
}

/** What the entries that stay behind add up to, by account, project and tags. Undefined when that is nothing. */
export function openingCommand(old: Books, now: Books, through: Day): Fields | undefined {
  const { digits } = old.company;
  const lines = accountsOf(old.chart)
    .flatMap(({ code }) => linesLacking(old, now, code, through))
    .map(({ account, debit, credit, project, dimensions }) =>
      debit > 0n
        ? { account, project, dimensions, debit: toDecimal(debit, digits) }
        : { account, project, dimensions, credit: toDecimal(credit, digits) },
    );
  if (lines.length === 0) return undefined;
  const memo = `Balances brought forward at ${longDay(through)}, less the entries that were carried whole`;
  return makeCommand({
    do: "carryEntry",
    date: through,
    memo,
    lines,
    opening: true,
    origin: BROUGHT_FORWARD,
  });
}
