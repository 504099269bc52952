import { totalDebits } from "../../kernel/entry";
import { longDay } from "../../values/day";
import { gather } from "../../values/lists";
import { moneyOf, type Books } from "../books";
import { caution, type Caution, type CautionCheck, type Deed } from "../caution";
import { stands } from "../entries/lookup";
import type { Entry, Line } from "../entries/model";
import { ANY_TIME, searchByLikeness } from "./alike";
import { areTaggedApart, effectOf } from "./effect";

export const REPEAT = "repeated-entry";

const plainly = (text = ""): string => text.trim().toLowerCase();

function textOfLine({ account, debit, credit, project = "", memo }: Line): string {
  return `${account}\t${debit - credit}\t${project}\t${plainly(memo)}`;
}

/** All that tells two entries of a day apart, but for the order of their lines and the case of their letters. */
function contentOf(_: Books, entry: Entry): string | undefined {
  if (entry.reverses !== undefined || entry.closing) return undefined;
  const parties = entry.party ?? entry.parties?.map(({ party }) => party).join();
  const heading = `${plainly(entry.memo)}\t${plainly(entry.ref)}\t${plainly(parties)}`;
  return `${heading}\n${entry.lines.map(textOfLine).sort().join("\n")}`;
}

const withSameContent = searchByLikeness(contentOf);

/** The entries that say exactly what a new one does, whether or not they were reversed. */
export function exactTwinsOf(before: Books, after: Books, entry: Entry): readonly Entry[] {
  const twins = withSameContent(before, after, entry);
  return after.dimensions.isEmpty() ? twins : twins.filter((twin) => !areTaggedApart(after, entry, twin));
}

export function repeatOf(books: Books, entry: Entry, twin: Entry): Caution {
  // One that is given along with it has no number yet.
  const other = twin.stamp === entry.stamp ? "An earlier one of these entries" : `Entry ${twin.number}`;
  const amount = moneyOf(books, totalDebits(entry.lines));
  const message = `${other} has the same date (${longDay(entry.date)}), memo, accounts and amounts, so ${amount} would be counted twice. Leave this one out or, if there really were two, tell them apart by the memo or reference.`;
  return caution(REPEAT, message);
}

/** Whether it is a line of a bank file, whose repeats the bank subject looks for. */
export function isVouchedFor({ before, key }: Deed): boolean {
  return key !== undefined && before.rulebook.keyVouchers.some((vouchesFor) => vouchesFor(key));
}

export const repeatedEntry: CautionCheck = (deed) => {
  if (isVouchedFor(deed)) return [];
  const { before, after, entries } = deed;
  return gather(entries, (entry) => {
    const twin = exactTwinsOf(before, after, entry).findLast((other) => stands(after, other));
    return twin ? [repeatOf(after, entry, twin)] : [];
  });
};

const openingsLike = searchByLikeness(
  (_, entry) => (entry.opening && entry.reverses === undefined ? effectOf(entry) : undefined),
  ANY_TIME,
);

/** Books are opened once, so neither another day nor another memo tells two such entries apart. */
export const repeatedOpening: CautionCheck = ({ before, after, entries }) =>
  gather(entries, (entry) => {
    const twin = openingsLike(before, after, entry).findLast(
      (other) => stands(after, other) && other.party === entry.party && !areTaggedApart(after, entry, other),
    );
    if (!twin || exactTwinsOf(before, after, entry).includes(twin)) return [];
    const amount = moneyOf(after, totalDebits(entry.lines));
    const message = `Entry ${twin.number} already brought in these opening balances, on ${longDay(twin.date)}, so ${amount} would be counted twice. Leave this one out or, to change the date, correct that entry.`;
    return [caution(REPEAT, message)];
  });
