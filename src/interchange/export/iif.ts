import type { Books } from "../../books/books";
import {
  flatten,
  outline,
  type Account,
  type AccountType,
  type Branch,
  type Chart,
} from "../../books/chart/model";
import { sectionOf, type Section } from "../../books/chart/sections";
import { findDimension } from "../../books/dimensions/lookup";
import type { Entry } from "../../books/entries/model";
import { toDecimal } from "../../values/money";
import { asInertText } from "./csv-text";
import { accountPaths, numberOf, plainLine } from "./names";
import { linesToExport } from "./parts";
import type { Writer } from "./writer";

/** QuickBooks Desktop's limits on an account's name and number. */
const NAME_LENGTH = 31;
const ACCOUNT_NUMBER = /^\d{1,7}$/;

/** Receivables and payables aren't AR and AP, whose every line would need a customer or a vendor. */
const TYPES: Record<AccountType, string> = {
  asset: "OCASSET",
  liability: "OCLIAB",
  equity: "EQUITY",
  revenue: "INC",
  expense: "EXP",
};

const TYPES_OF_SECTIONS: Partial<Record<Section, string>> = {
  fixedAsset: "FIXASSET",
  otherAsset: "OASSET",
  longTermLiability: "LTLIAB",
  otherIncome: "EXINC",
  costOfSales: "COGS",
  otherExpense: "EXEXP",
  incomeTax: "EXEXP",
};

const row = (...cells: string[]): string => cells.join("\t");

/** IIF has no way to escape a quotation mark. */
const asField = (text: string): string => asInertText(plainLine(text).replaceAll('"', "'"));

/** In QuickBooks, subaccounts have the type of their top account, so a finer type must suit them all. */
function typeOf(chart: Chart, top: Branch): string {
  const { type } = top.account;
  const all = (test: (account: Account) => boolean): boolean => {
    const postable = flatten([top]).filter(({ header }) => !header);
    return postable.length > 0 && postable.every(test);
  };
  if (type === "asset" && all(({ flow }) => flow === "cash")) return "BANK";
  if (all(({ card }) => card)) return "CCARD";
  const finer = Object.entries(TYPES_OF_SECTIONS).find(([section]) =>
    all((each) => sectionOf(chart, each) === section),
  );
  return finer?.[1] ?? TYPES[type];
}

/** QuickBooks Desktop has only the one dimension, Class. The books' own of that name goes there, or else their first. */
function classOf(books: Books): string | undefined {
  return (findDimension(books, "Class") ?? books.dimensions.first())?.name;
}

/** What an IIF file can't hold of the books' dimensions, for the user to be told. */
export function leftOutOfIif(books: Books): string | undefined {
  const others = [...books.dimensions.keys()].filter((name) => name !== classOf(books));
  if (others.length === 0) return undefined;
  return `QuickBooks Desktop has one Class, which takes ${classOf(books)}. Left out: ${others.join(", ")}. The CSV and Ledger exports hold every dimension.`;
}

/** The account list, and each entry as a general journal entry. */
export function iifWriter(books: Books): Writer {
  const {
    chart,
    company: { digits },
  } = books;
  const className = classOf(books);
  const paths = accountPaths(chart, { longest: NAME_LENGTH });
  const nameOf = (code: string): string => paths.get(code) ?? "";
  const accounts = outline(chart).flatMap((top) => {
    const type = typeOf(chart, top);
    return flatten([top]).map((account) => {
      const number = ACCOUNT_NUMBER.exec(numberOf(account) ?? "")?.[0] ?? "";
      return row("ACCNT", nameOf(account.code), type, number);
    });
  });

  function linesOf(entry: Entry): string[] {
    const { date, ref = "", memo } = entry;
    const day = date.replace(/(\d+)-(\d+)-(\d+)/, "$2/$3/$1");
    const rows = linesToExport(books, entry).map((line, index) => {
      const words = index === 0 ? [memo, line.memo].filter(Boolean).join(" - ") : (line.memo ?? memo);
      const amount = toDecimal(line.debit - line.credit, digits);
      const kind = index === 0 ? "TRNS" : "SPL";
      const tags = className
        ? [line.party, line.dimensions?.[className]].map((text = "") => asField(text))
        : [];
      return row(
        kind,
        "GENERAL JOURNAL",
        day,
        nameOf(line.account),
        ...tags,
        amount,
        asField(ref),
        asField(words),
      );
    });
    return [...rows, "ENDTRNS"];
  }

  const columns = [
    "TRNSTYPE",
    "DATE",
    "ACCNT",
    ...(className ? ["NAME", "CLASS"] : []),
    "AMOUNT",
    "DOCNUM",
    "MEMO",
  ];
  const headings = [row("!TRNS", ...columns), row("!SPL", ...columns), "!ENDTRNS"];
  return { opening: [row("!ACCNT", "NAME", "ACCNTTYPE", "ACCNUM"), ...accounts, ...headings], linesOf };
}
