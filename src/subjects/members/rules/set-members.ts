import * as v from "valibot";
import { canApportion } from "../../../kernel/apportion";
import { addDays, longDay, type Day } from "../../../values/day";
import { canonicalJson } from "../../../values/json";
import { toFraction, toWeights } from "../../../values/money";
import { sameIgnoringCase } from "../../../values/text";
import type { Books } from "../../../books/books";
import { anAccountOf, checkPostable } from "../../../books/chart/checks";
import { labelOf, type AccountType } from "../../../books/chart/model";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE, type AccountGuard } from "../../../books/rule";
import { withMemberAsParty } from "../../parties/rules/directory";
import { findParty } from "../../parties/rules/lookup";
import {
  holdersOf,
  MEMBER_ACCOUNTS,
  NO_MEMBERS,
  type Agreement,
  type Member,
  type MemberAccount,
} from "./model";
import * as say from "./wording";

const MOST_MEMBERS = 200;

const USES: Record<MemberAccount, { readonly words: string; readonly type: AccountType }> = {
  capital: { words: "capital", type: "equity" },
  distributions: { words: "distributions", type: "equity" },
  guaranteedPayments: { words: "guaranteed payments", type: "expense" },
};

const givenMember = v.strictObject({
  name: field.name,
  capital: field.name,
  share: field.decimal,
  distributions: field.optionalName,
  guaranteedPayments: field.optionalName,
});

const EQUITY_USES = ["capital", "distributions"] as const;

/** An equity account holds one thing of one member. `others` have the first claim. */
function checkOwnAccounts(member: Member, others: readonly Member[], at: string): Refusal[] {
  return EQUITY_USES.flatMap((use) => {
    const code = member[use];
    const taken = (whose: string): Refusal[] => {
      const message = `Account ${code} already holds ${whose}. Choose another for ${member.name}'s ${use}, or add one under Accounts.`;
      return [refusal("account-in-use", message, `${at}.${use}`)];
    };
    if (code === undefined) return [];
    if (use === "distributions" && code === member.capital) return taken(`${member.name}'s capital`);
    const other = others.find(({ capital, distributions }) => code === capital || code === distributions);
    return other ? taken(`${other.name}'s ${code === other.capital ? "capital" : "distributions"}`) : [];
  });
}

/** The earlier members who aren't this one. Without a date, a new name on a capital account corrects the old. */
function formerOthers(kept: readonly Agreement[], member: Member, isDated: boolean): Member[] {
  const own = holdersOf({ agreements: kept })
    .filter(
      ({ name, capital }) =>
        sameIgnoringCase(name, member.name) || (!isDated && capital.includes(member.capital)),
    )
    .flatMap(({ capital }) => capital);
  const isThisOne = ({ capital, distributions }: Member): boolean =>
    own.includes(capital) && capital !== member.distributions && distributions !== member.capital;
  return kept.flatMap(({ members }) => members).filter((other) => !isThisOne(other));
}

/** A party keeps its former names, so two names may be one person's. */
function checkListedOnce(books: Books, { name }: Member, before: readonly Member[], at: string): Refusal[] {
  if (before.some((other) => sameIgnoringCase(other.name, name))) {
    return [refusal("duplicate", `${name} is listed twice. List each member once.`, at)];
  }
  const party = findParty(books, name);
  const twin = party && before.find((other) => findParty(books, other.name) === party);
  if (!twin) return [];
  const message = `${twin.name} and ${name} are both names of the party ${party.name}. List each member once, or give one of them another name.`;
  return [refusal("duplicate", message, at)];
}

function checkMember(books: Books, member: Member, before: readonly Member[], at: string): Refusal[] {
  const refusals = MEMBER_ACCOUNTS.flatMap((use) => {
    const code = member[use];
    return code === undefined ? [] : checkPostable(books.chart, code, `${at}.${use}`, USES[use].type);
  });
  refusals.push(...checkListedOnce(books, member, before, `${at}.name`));
  if (toFraction(member.share).numerator < 0n) {
    const message = `${member.name}'s share is negative. Enter zero or more.`;
    refusals.push(refusal("amount-not-positive", message, `${at}.share`));
  }
  return refusals;
}

function checkMembers(books: Books, members: readonly Member[], kept: Agreement[], from?: Day): Refusal[] {
  const refusals = members.flatMap((member, index) => {
    const [before, at] = [members.slice(0, index), `members.${index}`];
    const others = [...before, ...formerOthers(kept, member, from !== undefined)];
    return [...checkMember(books, member, before, at), ...checkOwnAccounts(member, others, at)];
  });
  if (refusals.length > 0 || canApportion(toWeights(members.map(({ share }) => share)))) return refusals;
  return [refusal("no-shares", "Nobody would get the income. Give a member a share above zero.", "members")];
}

/** A corrected name takes along the accounts that went with its capital, so nobody else may keep one of them. */
function checkHeldOnce(agreements: readonly Agreement[]): Refusal[] {
  const holders = holdersOf({ agreements });
  return holders.flatMap((holder, index) =>
    holder.distributions.flatMap((code) => {
      const other = holders.slice(0, index).find(({ distributions }) => distributions.includes(code));
      if (!other) return [];
      const message = `Account ${code} would hold the distributions of both ${other.name} and ${holder.name}. Keep it with the capital account that it went with before.`;
      return [refusal("account-in-use", message, "members")];
    }),
  );
}

function checkFrom({ members, periods }: Books, from: Day | undefined): Refusal[] {
  if (from === undefined) return [];
  if (members.agreements.length === 0) {
    const message = "The first members hold from the start of the books. Set them without a date.";
    return [refusal("no-members", message, "from")];
  }
  if (!periods.closedThrough || from > periods.closedThrough) return [];
  const message = `The books are closed through ${longDay(periods.closedThrough)}, and a close is final. Change the shares from a later day.`;
  return [refusal("period-closed", message, "from")];
}

/** Each member becomes a party too, so that an entry can name them. */
function withAgreements(books: Books, agreements: readonly Agreement[]): Books {
  const holders = holdersOf({ agreements });
  const dropped = holdersOf(books.members).filter((old) => !holders.some(({ name }) => name === old.name));
  return holders.reduce(
    (now, { name, capital }) => {
      const corrected = dropped.find((old) => old.capital.some((code) => capital.includes(code)));
      return withMemberAsParty(now, name, corrected?.name);
    },
    { ...books, members: { ...books.members, agreements } },
  );
}

/** It replaces every agreement from its day on. Without a day, that is every one that no close has covered. */
export const setMembers = defineRule(
  "setMembers",
  {
    members: v.pipe(v.array(givenMember), v.maxLength(MOST_MEMBERS, `can be at most ${MOST_MEMBERS}.`)),
    from: v.optional(field.day),
  },
  (books, { members, from }) => {
    const { agreements, closes } = books.members;
    if (members.length === 0 && !from && agreements.length > 0 && closes.isEmpty()) {
      return { sentence: say.removed(books), apply: (now) => ({ ...now, members: NO_MEMBERS }) };
    }
    const closed = agreements.length > 0 ? books.periods.closedThrough : undefined;
    const start = from ?? (closed && addDays(closed, 1));
    const kept = agreements.filter((agreement) => start !== undefined && (agreement.from ?? "") < start);
    const refusals = [...checkFrom(books, from), ...checkMembers(books, members, kept, from)];
    if (refusals.length > 0) return refusals;

    const isRestated = canonicalJson(kept.at(-1)?.members ?? []) === canonicalJson(members);
    const next = isRestated ? kept : [...kept, { from: start, members }];
    if (canonicalJson(next) === canonicalJson(agreements)) return NOTHING_DUE;
    const shared = checkHeldOnce(next);
    if (shared.length > 0) return shared;
    return {
      sentence: say.sharesSet(books, { from: start, members }),
      apply: (now) => withAgreements(now, next),
    };
  },
);

/** A close posts to a member's accounts by itself, so they keep their type. */
export const memberAccountsStayFit: AccountGuard = (books, account) =>
  holdersOf(books.members).flatMap((holder) => {
    const use = MEMBER_ACCOUNTS.find((each) => holder[each].includes(account.code));
    if (!use || account.type === USES[use].type) return [];
    const message = `${labelOf(account)} holds ${holder.name}'s ${USES[use].words}, so it must stay ${anAccountOf(USES[use].type)}. Give them another account under Members first.`;
    return [refusal("account-in-use", message)];
  });
