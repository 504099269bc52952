import type { Books } from "../books/books";
import { Refused } from "../books/refusal";
import { runReport } from "../reports/catalog";
import { heldPeriod, linesOf } from "../reports/lines/lines";
import { plainRows } from "../reports/plain";
import { quotientNumber } from "../reports/quotient";
import type { DatedReport, Report } from "../reports/report";
import type { Value } from "../values/cell";
import { shorten } from "../values/text";
import { optionalText, periodOf, requiredText } from "./arguments";
import { booksOf, type Context } from "./context";
import { traceOfFigure } from "./figure-trace";
import { narrowingOf, whereOf } from "./filter";
import type { Formula } from "./formula";
import { amountCell, dateCell } from "./results";

const KEYS_SUGGESTED = 6;

/** A sheet of WB.FIGURE cells asks for the same few reports many times over. */
const reports = new WeakMap<Books, Map<string, DatedReport>>();

export function reportOf(context: Context, [name, from, to, of, filter]: readonly unknown[]): DatedReport {
  const books = booksOf(context);
  const request = {
    name: requiredText(name, "name"),
    ...periodOf(from, to, context.dateSystem),
    of: optionalText(of, "of"),
    where: whereOf(books, filter),
  };
  const made = reports.get(books) ?? new Map<string, DatedReport>();
  const asked = JSON.stringify(request);
  const found = made.get(asked) ?? runReport(books, request);
  reports.set(books, made.set(asked, found));
  return found;
}

function spilled(context: Context, made: Report): Value[][] {
  return plainRows<Value>(made, {
    text: (text) => text,
    count: (count) => count,
    day: (day) => dateCell(day, context.dateSystem),
    money: (amount) => amountCell(booksOf(context), amount),
    quotient: quotientNumber,
    indent: "  ",
  });
}

export const report: Formula = {
  compute: (context, given) => spilled(context, reportOf(context, given)),
};

/** Unlike a report, it leaves an end of the period open when no date is given for it. */
export function linesAsked(context: Context, [from, to, filter]: readonly unknown[]): Report {
  const books = booksOf(context);
  const period = heldPeriod(books, periodOf(from, to, context.dateSystem));
  return linesOf(books, { ...period, ...narrowingOf(books, filter) });
}

export const lines: Formula = {
  compute: (context, given) => spilled(context, linesAsked(context, given)),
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
