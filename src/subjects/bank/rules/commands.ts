import * as v from "valibot";
import { canonicalJson } from "../../../values/json";
import { moneyOf, type Books } from "../../../books/books";
import { labelOf, type Account } from "../../../books/chart/model";
import { entryNumbered } from "../../../books/entries/lookup";
import * as field from "../../../books/fields";
import { refusal, type Refusal } from "../../../books/refusal";
import { defineRule, NOTHING_DUE } from "../../../books/rule";
import { markOfKey } from "./line-key";
import { feedOf, idOf, inflowOf, lineNumbered, linesOn, statementAccount } from "./lookup";
import { type BankColumn, type Feed, type LineNumber } from "./model";
import * as say from "./wording";

function withFeed(books: Books, code: string, changes: Partial<Feed>): Books {
  return { ...books, feeds: books.feeds.set(code, { ...feedOf(books, code), ...changes }) };
}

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

function faultOf(books: Books, account: Account, match: Match): string | undefined {
  const mark = markOfKey(match.bankLine);
  if (mark?.accountId !== account.id) {
    return `“${match.bankLine}” isn't the key of a bank line for ${labelOf(account)}. Match it under Bank files.`;
  }
  const posted = lineNumbered(books, account.code, match);
  if (posted && inflowOf(posted) === mark.amount) return undefined;
  return `Line ${match.line} of entry ${match.entry} doesn't move ${moneyOf(books, mark.amount)} on ${labelOf(account)}, as the bank's line does. Match another entry.`;
}

/** The lines of those among the entries that were themselves posted from the account's files. */
function importedLines(books: Books, { id, code }: Account, entries: ReadonlySet<number>): string[] {
  const lines: string[] = [];
  books.keys.forEach(({ entry = 0 }, key) => {
    if (!entries.has(entry) || markOfKey(key)?.accountId !== id) return;
    lines.push(...linesOn(entryNumbered(books, entry), code).map(idOf));
  });
  return lines;
}

function checkMatches(books: Books, account: Account, matches: readonly Match[]): Refusal[] {
  const earlier = feedOf(books, account.code).matches;
  const place = ({ entry, line }: LineNumber): string => `${entry}.${line}`;
  const imported = importedLines(books, account, new Set(matches.map(({ entry }) => entry)));
  const taken = new Set([...earlier.keys(), ...[...earlier.values()].map(place), ...imported]);
  return matches.flatMap((match, index) => {
    const fault = faultOf(books, account, match);
    if (fault) return [refusal("no-match", fault, `matches.${index}`)];
    const isTaken = taken.has(match.bankLine) || taken.has(place(match)) || books.keys.has(match.bankLine);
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

export const unmatchBankLine = defineRule(
  "unmatchBankLine",
  { account: field.name, bankLine: field.name },
  (books, { account, bankLine }) => {
    const { matches } = feedOf(books, account);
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
