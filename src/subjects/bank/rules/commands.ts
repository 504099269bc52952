import * as v from "valibot";
import { canonicalJson } from "../../../values/json";
import { moneyOf, type Books } from "../../../books/books";
import { labelOf, type Account } from "../../../books/chart/model";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { markOfKey } from "./line-key";
import { feedOf, inflowOf, lineNumbered, statementAccount, withFeed } from "./lookup";
import { isKeyUsed, takenLines } from "./matched-lines";
import type { BankColumn, LineNumber } from "./model";
import * as say from "./wording";

const heading = v.optional(field.name);
const headingOrNone = v.optional(field.since(2, v.union([v.literal(""), field.name])));

const columns = v.strictObject({
  date: heading,
  description: heading,
  payee: headingOrNone,
  amount: heading,
  moneyIn: heading,
  moneyOut: heading,
  side: heading,
  fee: headingOrNone,
  check: heading,
  status: heading,
  balance: heading,
  account: headingOrNone,
  currency: headingOrNone,
} satisfies Record<BankColumn, v.GenericSchema>);

const layout = v.strictObject({
  headings: v.optional(v.array(field.name)),
  columns,
  outflows: v.optional(v.picklist(["negative", "positive"])),
  fees: v.optional(field.since(2, v.picklist(["included", "separate"]))),
  dayOrder: v.optional(v.picklist(["mdy", "dmy", "ymd"])),
  decimalMark: v.optional(v.picklist([".", ","])),
});

/** A part that is left out stays as it was. */
export const rememberBankFile = defineRule(
  "rememberBankFile",
  {
    account: field.name,
    layout: v.optional(layout),
    endsIn: field.optionalName,
    fileAccount: v.optional(field.since(2, field.name)),
  },
  (books, command) => {
    const account = statementAccount(books, command.account);
    if (Array.isArray(account)) return account;
    const { layout, endsIn, fileAccount } = feedOf(books, account.code);
    const after = {
      layout: command.layout ?? layout,
      endsIn: command.endsIn ?? endsIn,
      fileAccount: command.fileAccount ?? fileAccount,
    };
    if (canonicalJson(after) === canonicalJson({ layout, endsIn, fileAccount })) return NOTHING_DUE;
    return {
      sentence: say.remembered(books, account),
      apply: (now) => withFeed(now, account.code, after),
    };
  },
);

export const lineNumber = { entry: field.entryNumber, line: field.wholeNumber };

interface Match extends LineNumber {
  readonly bankLine: string;
}

function notABankLine(account: Account, key: string): string {
  return `“${key}” isn't the key of a bank line for ${labelOf(account)}. Match it under Bank files.`;
}

/** Each must be a line of the account's that nothing has been done with. */
export function checkBankLines(
  books: Books,
  account: Account,
  keys: readonly string[],
  at: string,
): Refusal[] {
  const seen = new Set<string>();
  return keys.flatMap((key) => {
    if (markOfKey(key)?.accountId !== account.id)
      return [refusal("no-match", notABankLine(account, key), at)];
    const isUsed = seen.has(key) || isKeyUsed(books, account.code, key);
    seen.add(key);
    const message = `The bank line “${key}” is imported, matched or skipped already. Undo that first.`;
    return isUsed ? [refusal("duplicate", message, at)] : [];
  });
}

function faultOf(books: Books, account: Account, match: Match): string | undefined {
  const mark = markOfKey(match.bankLine);
  if (mark?.accountId !== account.id) return notABankLine(account, match.bankLine);
  const posted = lineNumbered(books, account.code, match);
  if (posted && inflowOf(posted) === mark.amount) return undefined;
  return `Line ${match.line} of entry ${match.entry} doesn't move ${moneyOf(books, mark.amount)} on ${labelOf(account)}, as the bank's line does. Match another entry.`;
}

function checkMatches(books: Books, account: Account, matches: readonly Match[]): Refusal[] {
  const place = ({ entry, line }: LineNumber): string => `${entry}.${line}`;
  const taken = takenLines(books, account);
  return matches.flatMap((match, index) => {
    const fault = faultOf(books, account, match);
    if (fault) return [refusal("no-match", fault, `matches.${index}`)];
    const isTaken =
      taken.has(match.bankLine) || taken.has(place(match)) || isKeyUsed(books, account.code, match.bankLine);
    taken.add(match.bankLine).add(place(match));
    const message = `Entry ${match.entry}, or its bank line, is imported or matched already. Match another entry, or undo that match first.`;
    return isTaken ? [refusal("duplicate", message, `matches.${index}`)] : [];
  });
}

/** Records that lines of a bank's file were in the books already, so that no later file brings them in. */
export const matchBankLines = defineRule(
  "matchBankLines",
  { account: field.name, matches: v.array(v.strictObject({ bankLine: field.name, ...lineNumber })) },
  (books, { account: code, matches }) => {
    const account = statementAccount(books, code);
    if (Array.isArray(account)) return account;
    if (matches.length === 0) return NOTHING_DUE;
    const refusals = checkMatches(books, account, matches);
    if (refusals.length > 0) return refusals;
    const added = matches.map(({ bankLine, entry, line }): [string, LineNumber] => [
      bankLine,
      { entry, line },
    ]);
    return {
      sentence: say.matched(books, { lines: matches.length, account }),
      apply: (now) => withFeed(now, code, { matches: feedOf(now, code).matches.merge(added) }),
    };
  },
);

/** A line that was matched in a group frees the whole group. */
export const unmatchBankLine = defineRule(
  "unmatchBankLine",
  { account: field.name, bankLine: field.name },
  (books, { account, bankLine }) => {
    const { matches, groups } = feedOf(books, account);
    const group = groups.get(bankLine);
    if (group) {
      return {
        sentence: say.groupUnmatched(
          books,
          group.bankLines.flatMap((key) => markOfKey(key)?.date ?? []),
        ),
        apply: (now) => withFeed(now, account, { groups: groups.deleteAll(group.bankLines) }),
      };
    }
    const [match, mark] = [matches.get(bankLine), markOfKey(bankLine)];
    if (!match || !mark) {
      const message = "That bank line isn't matched to an entry. Choose one of the matches under Bank files.";
      return [refusal("no-match", message, "bankLine")];
    }
    return {
      sentence: say.unmatched(books, { entry: match.entry, date: mark.date }),
      apply: (now) => withFeed(now, account, { matches: matches.delete(bankLine) }),
    };
  },
);
