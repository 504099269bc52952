import * as v from "valibot";
import { sum } from "../../../kernel/balance";
import { moneyOf, type Books } from "../../../books/books";
import { labelOf, type Account } from "../../../books/chart/model";
import { AmountReader } from "../../../books/entries/amounts";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { checkBankLines, lineNumber } from "./commands";
import { markOfKey } from "./line-key";
import { feedOf, idOf, inflowOf, lineNumbered, statementAccount, withFeed } from "./lookup";
import { linesKeyed, takenLines } from "./matched-lines";
import type { MatchGroup } from "./model";
import * as say from "./wording";

const givenGroup = v.strictObject({
  bankLines: v.pipe(v.array(field.name), v.nonEmpty("are missing. Give at least one.")),
  lines: v.optional(v.array(v.strictObject(lineNumber))),
  keyed: v.optional(v.array(v.strictObject({ key: field.name, amount: field.decimal }))),
});

/** Adds the group's posted lines to `taken`. An entry that isn't posted yet is taken at its word. */
function checkGroup(
  books: Books,
  account: Account,
  group: MatchGroup,
  taken: Set<string>,
  at: string,
): Refusal[] {
  const { code } = account;
  const numbered = group.lines.flatMap((number) => lineNumbered(books, code, number) ?? []);
  const choices = [
    ...numbered.map((line) => [[line]]),
    ...group.keyed.filter(({ key }) => books.keys.has(key)).map((keyed) => linesKeyed(books, code, keyed)),
  ];
  const isEmpty = group.lines.length + group.keyed.length === 0;
  if (isEmpty || numbered.length < group.lines.length || choices.some((lines) => lines.length === 0)) {
    return [
      refusal("no-match", `A match needs lines that are on ${labelOf(account)}. Match other entries.`, at),
    ];
  }
  const atBank = sum(group.bankLines.map((key) => markOfKey(key)?.amount ?? 0n));
  const inBooks = sum([...numbered.map(inflowOf), ...group.keyed.map(({ amount }) => amount)]);
  if (atBank !== inBooks) {
    const message = `The entries move ${moneyOf(books, inBooks)} on ${labelOf(account)}, and the bank's lines ${moneyOf(books, atBank)}. Match entries that add up to the bank's lines.`;
    return [refusal("no-match", message, at)];
  }
  return choices.flatMap((choice) => {
    const free = choice.find((together) => together.every((line) => !taken.has(idOf(line))));
    for (const line of free ?? []) taken.add(idOf(line));
    const message = `Entry ${choice[0]?.[0]?.entry.number} is imported or matched already. Match another entry, or undo that match first.`;
    return free ? [] : [refusal("duplicate", message, at)];
  });
}

/** Records the matches that `matchBankLines` can't: of several lines on either side, or to entries on Drafts. */
export const matchBankGroups = defineRule(
  "matchBankGroups",
  { account: field.name, groups: v.array(givenGroup) },
  (books, command) => {
    const account = statementAccount(books, command.account);
    if (Array.isArray(account)) return account;
    if (command.groups.length === 0) return NOTHING_DUE;
    const amounts = new AmountReader(books);
    const groups = command.groups.map(({ bankLines, lines = [], keyed = [] }, index): MatchGroup => ({
      bankLines,
      lines,
      keyed: keyed.map(({ key, amount }) => ({ key, amount: amounts.signed(amount, `groups.${index}`) })),
    }));
    const bankLines = groups.flatMap((group) => group.bankLines);
    const unread = [...amounts.refusals, ...checkBankLines(books, account, bankLines, "groups")];
    if (unread.length > 0) return unread;
    const taken = takenLines(books, account);
    const refusals = groups.flatMap((group, at) => checkGroup(books, account, group, taken, `groups.${at}`));
    if (refusals.length > 0) return refusals;
    const added = groups.flatMap((group) => group.bankLines.map((key): [string, MatchGroup] => [key, group]));
    return {
      sentence: say.matched(books, { lines: bankLines.length, account }),
      apply: (now) => withFeed(now, account.code, { groups: feedOf(now, account.code).groups.merge(added) }),
    };
  },
  { since: 2 },
);
