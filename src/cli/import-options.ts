import { InvalidArgumentError, Option, type Command } from "commander";
import type { Books } from "../books/books";
import { SECTIONS, type Section } from "../books/chart/sections";
import { ACCOUNT_TYPES, type AccountType } from "../books/chart/model";
import type { Source } from "../interchange/open-file";
import type { AccountChoice } from "../tasks/import/accounts/plan";
import type { ImportChoices } from "../tasks/import/request";
import { dimensionNamesOf } from "../tasks/import/tags";
import type { Question } from "../interchange/source";
import type { TableChoices } from "../interchange/table/reading";
import { addLayoutOptions, type LayoutOptions, sheetChoices } from "./import-layout";
import { dayArgument } from "./report";

type Pair<Value> = readonly [account: string, value: Value];

export interface ImportOptions extends Omit<TableChoices, "sheets" | "isChart">, LayoutOptions {
  readonly out: string;
  readonly books?: string;
  readonly accounts?: string;
  readonly name?: string;
  readonly currency?: string;
  readonly fiscalYearStart?: string;
  readonly encoding?: string;
  readonly type?: readonly Pair<AccountType>[];
  readonly match?: readonly Pair<string>[];
  readonly mark?: readonly Pair<"cash" | "card" | "none">[];
  readonly section?: readonly Pair<Section>[];
  readonly dimension?: readonly Pair<string>[];
  readonly by?: string;
}

/** The flag that answers each question. */
export const FLAGS: Record<Question["choice"], string> = {
  dayOrder: "--day-order",
  decimalMark: "--decimal-mark",
  year: "--year",
  openingDate: "--opening-date",
  outflows: "--outflows",
  debits: "--debits",
  figures: "--figures",
  trialBalance: "--trial-balance",
  summaries: "--summaries",
  voids: "--voids",
  fractions: "--fractions",
  realDates: "--real-dates",
};

/** The questions that are answered by one of a few words. */
const WORDED: readonly (readonly [Question["choice"], about: string, answers: readonly string[]])[] = [
  ["dayOrder", "how to read 01/02/26", ["mdy", "dmy", "ymd"]],
  ["realDates", "dates whose day and month Excel may have swapped", ["swap", "keep"]],
  ["decimalMark", "how to read 1,234", [".", ","]],
  ["fractions", "what to do with fractions of a cent", ["round"]],
  ["outflows", "the sign of a cashbook's money out", ["negative", "positive", "category"]],
  ["debits", "the sign of debits in one column of amounts", ["positive", "negative"]],
  ["summaries", "undated rows that may only sum up others", ["post", "skip"]],
  ["voids", "void rows that still have an amount", ["post", "skip"]],
  ["trialBalance", "one that the journal beside it doesn't explain", ["post", "skip"]],
];

const QUESTIONS = Object.keys(FLAGS) as Question["choice"][];

function yearArgument(text: string): number {
  if (/^\d{4}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give four digits, such as 2026.");
}

export function encodingArgument(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError("Name an encoding such as windows-1252 or utf-16le.");
  }
}

/** Reads a repeatable ACCOUNT=VALUE. */
function pairArgument(
  allowed?: readonly string[],
): (text: string, earlier?: Pair<string>[]) => Pair<string>[] {
  return (text, earlier = []) => {
    const [, account, value] = /^(.+)=([^=]+)$/.exec(text) ?? [];
    if (account && value && (!allowed || allowed.includes(value))) return [...earlier, [account, value]];
    throw new InvalidArgumentError(
      `Write the account, "=", and ${allowed ? `one of ${allowed.join(", ")}` : "a code"}.`,
    );
  };
}

function dimensionArgument(text: string, earlier: Pair<string>[] = []): Pair<string>[] {
  const [, source, name] = /^(.+)=([^=]+)$/.exec(text) ?? [];
  if (source && name) return [...earlier, [source.trim(), name.trim()]];
  throw new InvalidArgumentError(
    'Write the source\'s name for it, "=", and a name or none: Class=Store. To read another column as a dimension, use --column dimension=HEADING.',
  );
}

export function addImportOptions(command: Command): Command {
  const marks = ["cash", "card", "none"];
  command
    .option("--books <file>", "the books to add to (.xlsx)")
    .option("--accounts <chart>", "a chart of accounts, with each account's type")
    .requiredOption("--out <file>", "where to write the books (.xlsx)")
    .addOption(new Option("--name <name>", "the new books' name (default: the file's)").conflicts("books"))
    .addOption(
      new Option("--currency <code>", "their currency (default: the file's, or USD)").conflicts("books"),
    )
    .addOption(
      new Option("--fiscal-year-start <MM-DD>", "their year's first day (default: 01-01)").conflicts("books"),
    )
    .option(`${FLAGS.year} <year>`, "the first entry's year, for dates without one", yearArgument)
    .option(`${FLAGS.openingDate} <day>`, "the date of a trial balance", dayArgument)
    .option(`${FLAGS.figures} <heading>`, "which amounts to read, where there are several sets")
    .option("--cash-account <account>", "the account that a cashbook follows (default: Cash)")
    .option("--encoding <name>", "a text file's encoding (default: UTF-8)", encodingArgument)
    .option("--type <account=type>", "an account's type; repeatable", pairArgument(ACCOUNT_TYPES))
    .option("--match <account=code>", "the code that an account goes to; repeatable", pairArgument())
    .option("--mark <account=mark>", "cash, card or none; repeatable", pairArgument(marks))
    .option("--section <account=section>", "an account's section; repeatable", pairArgument(SECTIONS))
    .option(
      "--dimension <source=name>",
      "the dimension that a source's Class or the like becomes, or none; repeatable",
      dimensionArgument,
    )
    .option("--by <name>", "who is posting, for the Journal's By column");
  for (const [choice, about, answers] of WORDED) {
    command.addOption(new Option(`${FLAGS[choice]} <answer>`, about).choices(answers));
  }
  return addLayoutOptions(command);
}

export function choicesOf(options: ImportOptions, source: Source, books: Books): ImportChoices {
  const accounts = new Map<string, AccountChoice>();
  const choose = (account: string, choice: AccountChoice): void => {
    accounts.set(account, { ...accounts.get(account), ...choice });
  };
  for (const [account, type] of options.type ?? []) choose(account, { type });
  for (const [account, section] of options.section ?? []) choose(account, { section });
  for (const [account, code] of options.match ?? []) choose(account, { code });
  for (const [account, mark] of options.mark ?? [])
    choose(account, { cash: mark === "cash", card: mark === "card" });

  const answers: TableChoices = Object.fromEntries(QUESTIONS.map((choice) => [choice, options[choice]]));
  const { name, currency, fiscalYearStart, cashAccount } = options;
  const company = { name, currency, fiscalYearStart };
  const dimensions = new Map(
    options.dimension?.map(([own, given]) => [own, given === "none" ? null : given]),
  );
  const sheets = sheetChoices(source, options, dimensionNamesOf(books));
  return { ...answers, cashAccount, sheets, company, accounts, dimensions };
}
