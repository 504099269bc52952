import type { Books } from "../books/books";
import { AmountReader } from "../books/entries/amounts";
import type { Scope } from "../books/ledger/queries";
import { checkSpan, type Span } from "../books/proration";
import { Refused, type Refusal } from "../books/refusal";
import type { Value } from "../values/cell";
import { longDay, type DateSystem, type Day } from "../values/day";
import type { Money } from "../values/money";
import { readAmount } from "../values/typed-amount";
import { readDay } from "../values/typed-day";

/** Past its first fifteen digits a number is noise, so counts and weights are read to this many places and more. */
const PLACES = 8;

type Period = Pick<Scope, "from" | "to">;

export function badArgument(message: string): Refused {
  return new Refused("bad-argument", message);
}

function refuseAny([first]: readonly Refusal[]): void {
  if (first) throw new Refused(first.code, first.message);
}

function valueOf(cell: unknown, name: string): Value {
  if (cell === null || cell === undefined) return "";
  if (typeof cell === "string") return cell.trim();
  if (typeof cell === "boolean" || (typeof cell === "number" && Number.isFinite(cell))) return cell;
  throw badArgument(`“${name}” holds an error, or something other than text or a number. Mend that first.`);
}

/** A range, or one value as a range of one cell. A blank cell is "". */
export function gridOf(given: unknown, name: string): Value[][] {
  const list: unknown[] = Array.isArray(given) ? given : [given];
  const rows = list.every((row) => Array.isArray(row)) ? list : [list];
  const width = rows[0]?.length;
  if (!width || rows.some((row) => row.length !== width)) {
    throw badArgument(`“${name}” must be a block of cells, with as many in each row.`);
  }
  return rows.map((row) => row.map((cell: unknown) => valueOf(cell, name)));
}

/** Whether it is one value, or a range of one cell. */
export function isSingle(given: unknown): boolean {
  return !Array.isArray(given) || (given.length === 1 && isSingle(given[0]));
}

export function singleOf(given: unknown, name: string): Value {
  if (!Array.isArray(given)) return valueOf(given, name);
  const [value = "", ...more] = gridOf(given, name).flat();
  if (more.length > 0) throw badArgument(`“${name}” takes one value, not a range. Choose one cell.`);
  return value;
}

/** Older desktop builds of Excel pass a blank cell as 0. */
export function isBlank(value: Value): boolean {
  return value === "" || value === 0;
}

export function optionalText(given: unknown, name: string): string | undefined {
  const value = singleOf(given, name);
  return isBlank(value) ? undefined : String(value);
}

function missing(name: string): never {
  throw badArgument(`“${name}” is blank. Fill it in.`);
}

export function requiredText(given: unknown, name: string): string {
  return optionalText(given, name) ?? missing(name);
}

/** As serial numbers these are days in 1905, and a balance on one of them would quietly be 0. */
function looksLikeAYear(value: Value): boolean {
  return typeof value === "number" && Number.isInteger(value) && value >= 1900 && value <= 2100;
}

export function optionalDay(given: unknown, name: string, dateSystem: DateSystem): Day | undefined {
  const value = singleOf(given, name);
  if (isBlank(value)) return undefined;
  if (looksLikeAYear(value)) {
    throw badArgument(
      `“${name}” is the number ${value}, not a date. Use DATE(year, month, day), or text in quotes, like "2026-01-31".`,
    );
  }
  const typed = readDay(value, { dateSystem });
  if (typed.kind === "blank") return undefined;
  if (typed.kind === "day") return typed.day;
  const advice = typed.kind === "unreadable" ? "" : " Write it like 2026-01-31.";
  throw new Refused("bad-date", `In “${name}”, ${typed.message}${advice}`);
}

export function requiredDay(given: unknown, name: string, dateSystem: DateSystem): Day {
  return optionalDay(given, name, dateSystem) ?? missing(name);
}

export function orderedPeriod(from: Day | undefined, to: Day | undefined): Period {
  if (from !== undefined && to !== undefined && from > to) {
    throw badArgument(
      `The period starts on ${longDay(from)}, after it ends on ${longDay(to)}. Swap the dates.`,
    );
  }
  return { from, to };
}

export function periodOf(from: unknown, to: unknown, dateSystem: DateSystem): Period {
  return orderedPeriod(optionalDay(from, "from", dateSystem), optionalDay(to, "to", dateSystem));
}

/** A number, or text that is one, without a formula's float noise. Blank is 0, as it is to Excel. */
export function decimalOf(value: Value, name: string, digits = PLACES): string {
  const typed = readAmount(value, { digits });
  if (typed.kind === "blank") return "0";
  if (typed.kind === "amount") return typed.decimal;
  throw badArgument(`In “${name}”, ${typed.message}`);
}

export function amountOf(books: Pick<Books, "company">, given: unknown, name: string): Money {
  const amounts = new AmountReader(books);
  const amount = amounts.signed(decimalOf(singleOf(given, name), name, books.company.digits), name);
  refuseAny(amounts.refusals);
  return amount;
}

/** A total that is spread over some months. */
export function spanOf(total: Money, start: Day, months: unknown): Span {
  const span = { total, start, months: Number(decimalOf(singleOf(months, "months"), "months")) };
  refuseAny(checkSpan(span));
  return span;
}
