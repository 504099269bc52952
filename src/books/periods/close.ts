import * as v from "valibot";
import { closingEntry, netIncome } from "../../kernel/closing";
import { reopens } from "../../kernel/periods";
import { dayNumber, longDay, type Day } from "../../values/day";
import { toDecimal } from "../../values/money";
import type { Books } from "../books";
import { accountsOf } from "../chart/model";
import { ensureRole, roleAccount } from "../chart/roles";
import type { Line } from "../entries/model";
import * as field from "../fields";
import { checkEarningsNotGiven } from "../input-checks/earnings-given";
import { netDebitOf, turnoverOf } from "../ledger/queries";
import { refusal, type Refusal } from "../refusal";
import { carriedPartOf } from "../rollover/cut-over";
import { defineRule, NOTHING_DUE, type Effect, type Plan } from "../rule";
import { closingByTags } from "./closing-by-tags";
import { distributionBalances, unclosedBalances } from "./earnings";
import { explanation, recording } from "./lock";
import { sealBalances, type Seal } from "./seal";
import * as say from "./wording";

function posting(books: Books, lines: readonly Line[], through: Day): Effect[] {
  const memo = say.closingMemo(books, through);
  return lines.length === 0 ? [] : [{ entry: { date: through, memo, lines, closing: true } }];
}

function linesIntoRetainedEarnings(books: Books, through: Day): Line[] {
  const retained = roleAccount(books, "retainedEarnings");
  const memo = say.distributionsMemo(books);
  return [
    ...closingEntry(unclosedBalances(books, through), retained),
    ...closingEntry(distributionBalances(books, through), retained).map((line) => ({ ...line, memo })),
  ];
}

function intoRetainedEarnings(books: Books, through: Day): Effect[] {
  const lines = closingByTags(books, (part) => linesIntoRetainedEarnings(part, through));
  const movesAny = [unclosedBalances, distributionBalances].some(
    (of) => netIncome(of(books, through)) !== 0n,
  );
  const retained = roleAccount(books, "retainedEarnings");
  const isUsed = movesAny || lines.some(({ account, dimensions }) => dimensions && account === retained);
  return [...(isUsed ? ensureRole(books, "retainedEarnings") : []), ...posting(books, lines, through)];
}

function intoMembers(books: Books, through: Day): Effect[] {
  const lines = closingByTags(books, (part) => books.rulebook.owners.close(part, through).lines);
  return posting(books, lines, through);
}

/**
 * Seals the closing trial balance. The rules have no randomness, so the salts rest on the command's
 * `secret` and on those of earlier closes, and failing any, on every account's turnover.
 */
function sealOf(books: Books, through: Day, secret: string | undefined): Seal {
  const { name: company, currency, digits } = books.company;
  const accounts = accountsOf(books.chart);
  const balances = accounts.map(({ code, name }) => {
    const netDebit = toDecimal(netDebitOf(books, code, { to: through }), digits);
    return { company, currency, through, account: code, name, netDebit };
  });
  // It only has to be hard to guess.
  const held = carriedPartOf(books);
  const turnover = accounts.map(({ code }) => String(turnoverOf(held, code, { to: through }).debits));
  const recorded = [books.entries.first(), books.entries.last()].map((entry) => entry?.stamp.at ?? "");
  return sealBalances(through, balances, [secret ?? "", books.seals.last()?.key ?? "", turnover, recorded]);
}

function checkClose(books: Books, through: Day, isIntoMembers: boolean): Refusal[] {
  const { periods, rulebook } = books;
  const refusals: Refusal[] = [];
  if (periods.closedThrough && reopens(dayNumber(through), dayNumber(periods.closedThrough))) {
    const message = `The books are already closed through ${longDay(periods.closedThrough)}. Periods close in order, so choose a later day.`;
    refusals.push(refusal("period-closed", message, "through"));
  }
  if (isIntoMembers && rulebook.owners.list(books).length === 0) {
    const message =
      "These books have no members to close into. Set them under Members, or close into retained earnings.";
    refusals.push(refusal("no-members", message, "into"));
  }
  return refusals;
}

/** Repeating the last close does nothing, so asking for other accounts must not seem to succeed. */
function closeAgain(books: Books, through: Day, isIntoMembers: boolean): Plan | Refusal[] {
  const wasIntoMembers = books.rulebook.owners.closedThrough(books) === through;
  if (wasIntoMembers === isIntoMembers) return NOTHING_DUE;
  const where = wasIntoMembers ? "the members' capital" : "retained earnings";
  const message = `The books were closed through ${longDay(through)} into ${where}, and a close is final. Move the earnings with an entry in an open period.`;
  return [refusal("period-closed", message, "into")];
}

const shape = {
  through: field.day,
  into: v.optional(v.picklist(["members", "retainedEarnings"])),
  secret: field.optionalName,
  ...explanation,
};

export const close = defineRule("close", shape, (books, { into, secret, ...command }, ifNew) => {
  const { through } = command;
  if (through === books.periods.closedThrough) return closeAgain(books, through, into === "members");
  const refusals = checkClose(books, through, into === "members");
  if (into === "members") refusals.push(...ifNew(() => checkEarningsNotGiven(books, through)));
  if (refusals.length > 0) return refusals;

  const toMembers = into === "members" ? books.rulebook.owners.close(books, through) : undefined;
  const recordClose = recording({ action: "close", ...command });
  return {
    sentence: say.closed(books, { ...command, isIntoMembers: into === "members" }),
    effects: toMembers ? intoMembers(books, through) : intoRetainedEarnings(books, through),
    attest: (now) => ({ seal: sealOf(now, through, secret).root, accounts: now.chart.size }),
    apply(now, outcome) {
      const closed = { ...recordClose(now, outcome), seals: now.seals.push(sealOf(now, through, secret)) };
      return toMembers ? now.rulebook.owners.withClose(closed, through, toMembers.stakes) : closed;
    },
  };
});
