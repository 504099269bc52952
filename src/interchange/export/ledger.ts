import type { Books } from "../../books/books";
import { flatten, outline, type Account, type AccountType } from "../../books/chart/model";
import type { Entry, Line } from "../../books/entries/model";
import { toDecimal } from "../../values/money";
import { accountPaths, plainLine } from "./names";
import { linesToExport } from "./parts";
import type { Writer } from "./writer";

/** hledger's letters for the types. */
const TYPE_LETTERS: Record<AccountType, string> = {
  asset: "A",
  liability: "L",
  equity: "E",
  revenue: "R",
  expense: "X",
};

const letterOf = ({ type, flow }: Account): string =>
  type === "asset" && flow === "cash" ? "C" : TYPE_LETTERS[type];

/** In a comment a colon makes a tag and a square bracket a date, so the first becomes its wide twin. */
function asComment(text: string): string {
  return plainLine(text).replaceAll(":", "：").replaceAll("[", "(").replaceAll("]", ")");
}

/** Ledger or hledger gives these tags a meaning of its own. */
const KEPT_TAG = /^(date2?|payee|value|uuid|type)$/i;

/** A tag's name is one word. */
function tagNameOf(name: string): string {
  const word = name.replace(/[^\p{L}\p{N}]+/gu, "_");
  return KEPT_TAG.test(word) ? `${word}_` : word;
}

/** hledger ends a tag's value at a comma, which becomes its wide twin. */
function tagOf(name: string, value: string): string {
  const text = plainLine(value).replaceAll(",", "，").replaceAll("[", "(").replaceAll("]", ")");
  return `        ; ${tagNameOf(name)}: ${text}`;
}

function headingOf({ date, ref = "", memo }: Entry): string {
  const [code, description] = [plainLine(ref.replace(/[()]/g, " ")), plainLine(memo)];
  // After a code, even an empty one, the description can't be taken for a mark or a code.
  const needsCode = code !== "" || /^[*!(=]/.test(description);
  return [date, needsCode && `(${code})`, description].filter(Boolean).join(" ");
}

/** A journal that Ledger and hledger read alike. */
export function ledgerWriter(books: Books): Writer {
  const {
    chart,
    company: { currency, digits },
  } = books;
  const paths = accountPaths(chart, { isNumbered: true });
  // A sample amount says that 1.234 KWD has three decimals and no thousands.
  const sample = `    format ${toDecimal(1000n * 10n ** BigInt(digits), digits)} ${currency}`;
  const accounts = flatten(outline(chart)).flatMap((account) => [
    `account ${paths.get(account.code)}`,
    `    ; type: ${letterOf(account)}`,
  ]);
  const postingOf = ({ account, debit, credit, memo = "" }: Line): string => {
    const [name = "", amount, comment] = [
      paths.get(account),
      toDecimal(debit - credit, digits),
      asComment(memo),
    ];
    return `    ${name.padEnd(48)}  ${amount.padStart(14)} ${currency}${comment && `  ; ${comment}`}`;
  };
  const tagsOf = ({ dimensions }: Line): string[] =>
    [...books.dimensions.keys()].flatMap((name) => (dimensions?.[name] ? tagOf(name, dimensions[name]) : []));
  // Under --pedantic, Ledger refuses a tag that isn't declared.
  const tags = [...books.dimensions.keys()].map((name) => `tag ${tagNameOf(name)}`);
  return {
    opening: [`commodity ${currency}`, ...(digits > 0 ? [sample] : []), "", ...tags, ...accounts],
    linesOf: (entry) => [
      "",
      headingOf(entry),
      ...linesToExport(books, entry).flatMap((line) => [postingOf(line), ...tagsOf(line)]),
    ],
  };
}
