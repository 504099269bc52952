import type { Books } from "../books/books";
import { Refused } from "../books/refusal";
import { runReport } from "../reports/catalog";
import { plainRows } from "../reports/plain";
import { quotientNumber } from "../reports/quotient";
import type { DatedReport } from "../reports/report";
import type { Value } from "../values/cell";
import { shorten } from "../values/text";
import { optionalText, periodOf, requiredText } from "./arguments";
import { booksOf, type Context } from "./context";
import { traceOfFigure } from "./figure-trace";
import type { Formula } from "./formula";
import { amountCell, dateCell } from "./results";

const KEYS_SUGGESTED = 6;

/** A sheet of WB.FIGURE cells asks for the same few reports many times over. */
const reports = new WeakMap<Books, Map<string, DatedReport>>();

function reportOf(context: Context, [name, from, to, of]: readonly unknown[]): DatedReport {
  const books = booksOf(context);
  const request = {
    name: requiredText(name, "name"),
    ...periodOf(from, to, context.dateSystem),
    of: optionalText(of, "of"),
  };
  const made = reports.get(books) ?? new Map<string, DatedReport>();
  const asked = JSON.stringify(request);
  const found = made.get(asked) ?? runReport(books, request);
  reports.set(books, made.set(asked, found));
  return found;
}

export const report: Formula = {
  compute: (context, given) =>
    plainRows<Value>(reportOf(context, given), {
      text: (text) => text,
      count: (count) => count,
      day: (day) => dateCell(day, context.dateSystem),
      money: (amount) => amountCell(booksOf(context), amount),
      quotient: quotientNumber,
      indent: "  ",
    }),
};

function unknownFigure({ title, figures }: DatedReport, key: string): Refused {
  const keys = [...figures.keys()];
  const examples = [...keys.filter((each) => !each.includes(".")), ...keys.slice(0, 1)];
  const choices = [...new Set(examples)].slice(0, KEYS_SUGGESTED).join(", ");
  return new Refused(
    "unknown-figure",
    `${title} has no figure “${shorten(key, 60)}”. Use one such as ${choices}.`,
  );
}

function valueOf(books: Books, made: DatedReport, key: string): Value {
  const value = made.figures.get(key);
  if (value === undefined) throw unknownFigure(made, key);
  return typeof value === "bigint" ? amountCell(books, value) : value;
}

export const figure: Formula = {
  compute(context, [name, key, ...rest]) {
    return valueOf(booksOf(context), reportOf(context, [name, ...rest]), requiredText(key, "key"));
  },
  trace(context, [name, givenKey, ...rest]) {
    const [books, made, key] = [
      booksOf(context),
      reportOf(context, [name, ...rest]),
      requiredText(givenKey, "key"),
    ];
    const traced = traceOfFigure(books, made, key);
    return traced ? [{ ...traced, value: valueOf(books, made, key) }] : [];
  },
};
