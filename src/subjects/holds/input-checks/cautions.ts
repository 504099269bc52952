import type { Books } from "../../../books/books";
import { caution, cautionOn, type Caution, type CautionCheck } from "../../../books/caution";
import { isDebitNormal, labelOf } from "../../../books/chart/model";
import { openDayFrom } from "../../../books/periods/open-day";
import { FIRST_DAY, laterOf } from "../../../values/day";
import { countOf } from "../../../values/text";
import { mergeAccount } from "../../reclassification/rules/commands";
import { balanceName, howFarPast } from "../rules/breach";
import { breachesBy, tightestOf, type Tightest } from "../rules/count";
import { holdReleasedBy } from "../rules/holds";
import { boundsOf, type KeptLimit } from "../rules/model";
import { setLimit } from "../rules/set-limit";
import { limitsOver, sharesOf, usesOf } from "../rules/uses";

/** Each value that is past the limit on an open day, once it has any posting or hold. */
function breachesOf(books: Books, limit: KeptLimit): Tightest[] {
  const firstOpen = openDayFrom(books.periods, FIRST_DAY);
  return boundsOf(limit)
    .flatMap((bound) =>
      [...limit.courses[bound].sortBy((_, value) => value)].flatMap(
        ([value, { first }]) => tightestOf({ limit, bound, value }, laterOf(first, firstOpen)) ?? [],
      ),
    )
    .filter(({ room }) => room < 0n);
}

function aboutBreaches(books: Books, verb: string, [first, ...others]: readonly Tightest[]): Caution[] {
  if (!first) return [];
  const more = others.length > 0 ? ` The same goes for ${countOf(others.length, "more balance")}.` : "";
  const message = `${balanceName(books, first.limit, first.value)} ${verb} ${howFarPast(books, first)}.${more} Entries that bring it back will be accepted, and those that take it further will be refused.`;
  return [caution("past-limit", message)];
}

const alreadyPast = cautionOn(setLimit, ({ after }, { account }) => {
  const limit = after.limits.get(account);
  return limit ? aboutBreaches(after, "is already", breachesOf(after, limit)) : [];
});

const closedUnderLimit: CautionCheck = ({ after, entries }) => {
  const closing = entries.filter((entry) => entry.closing);
  if (closing.length === 0 || after.limits.isEmpty()) return [];
  const breaches = breachesBy(after, usesOf(after, { entries: closing }));
  const moved = closing.flatMap(({ lines }) => sharesOf(after, lines)).filter(({ amount }) => amount !== 0n);
  const names = new Set(moved.map(({ limit }) => balanceName(after, { account: limit.account }, "")));
  if (breaches.length > 0 || names.size === 0) return aboutBreaches(after, "will be", breaches);
  const message = `The closing entry changes the balance of ${[...names].join(", ")}. A limit is on the balance, so one on revenue or expenses starts afresh after a close, except for each project, whose total runs on. Change it under Limits and holds if it was meant for more than this period.`;
  return [caution("limit-restarts", message)];
};

/** A move, a merge or a new type can take postings out from under a limit, with no entry to refuse. */
const limitLeftBehind: CautionCheck = ({ before, after }) => {
  if (before.chart === after.chart || before.limits.isEmpty()) return [];
  return [...before.chart.values()].flatMap((was) => {
    const now = after.chart.get(was.code, was);
    if (after.limits.has(now.code) && isDebitNormal(now.type) !== isDebitNormal(was.type)) {
      const side = isDebitNormal(now.type) ? "debit" : "credit";
      const message = `The limit on ${labelOf(now)} will be on its ${side} balance, the other way round from now. Check it under Limits and holds.`;
      return [caution("limit-turned", message, "type")];
    }
    return now.parent === was.parent ? [] : aboutLeaving(before, was.code, after, now.code);
  });
};

function aboutLeaving(before: Books, from: string, after: Books, to: string): Caution[] {
  const kept = limitsOver(after, to).map(({ account }) => account);
  const lost = limitsOver(before, from).find(({ account }) => !kept.includes(account));
  if (!lost) return [];
  const [limited, home] = [lost.account, to].map((account) => balanceName(after, { account }, ""));
  const message = `The limit on ${limited} will no longer cover what is in ${home}. If that needs one, set it under Limits and holds.`;
  return [caution("limit-left", message)];
}

const mergedOutOfLimit = cautionOn(mergeAccount, ({ before, after }, { from, into }) =>
  aboutLeaving(before, from, after, into),
);

const holdStaysEnded: CautionCheck = ({ after, entries }) =>
  entries.flatMap(({ hold: id, reverses }) => {
    if (reverses === undefined || after.holds.get(id ?? "")?.postedAs !== reverses) return [];
    const message = `Entry ${reverses} released the hold ${id}, and reversing it doesn't bring the hold back. If the money is still committed, place a new hold.`;
    return [{ ...caution("hold-ended", message), unlessCorrected: true }];
  });

const holdOfOtherAccounts: CautionCheck = ({ after, entries }) =>
  entries.flatMap((entry) => {
    const hold = after.holds.get(holdReleasedBy(entry) ?? "");
    const isPosted = (code: string): boolean => entry.lines.some(({ account }) => account === code);
    if (!hold || hold.lines.some(({ account }) => isPosted(account))) return [];
    const message = `This releases all of the hold ${hold.id}, but posts to none of its accounts. Check that it is the right hold.`;
    return [caution("other-hold", message, "hold")];
  });

export const HOLD_CAUTIONS: readonly CautionCheck[] = [
  alreadyPast,
  closedUnderLimit,
  limitLeftBehind,
  mergedOutOfLimit,
  holdStaysEnded,
  holdOfOtherAccounts,
];
