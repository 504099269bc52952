import type { Value } from "../../values/cell";
import { type Day, dayOf, daysBetween, isDay, longDay, monthEnd, partsOf } from "../../values/day";
import { type DayOrder, dayReader, type DayStyle, monthOfName, type TypedDay } from "../../values/typed-day";
import { isUnusable, whyUnusable } from "../formulas/unusable";
import type { Place } from "../source";
import type { Collector } from "./collector";
import { HALF_CONVERTED, halfConvertedDay, realDatesQuestion, swapped } from "./swapped-dates";
import { yearsIn } from "./headings";
import { headerPlaceOf, type Row, type Table, titlesOf, valuesIn } from "./table";

const ORDER_NAMES: Record<DayOrder, string> = { mdy: "Month first", dmy: "Day first", ymd: "Year first" };
const ADDRESS = /^\d{4} .*\b(st|street|rd|road|ave|avenue|drive|blvd|boulevard|lane|way|suite)\b/i;
/** A year that takes in parts of two, such as "2025-26" or "year ended 31 March 2026". */
const FISCAL_YEAR =
  /\b(19|20)\d\d ?[-/–] ?([2-9]\d|1[3-9])\b(?![-/.]\d)|\bfy ?\d|\byear end(ed|ing)\b(?!.*\b(dec|12\/31|31\/12))/i;
const MONTH_IN_FIGURES = /^(0?[1-9]|1[0-2])[,/-] ?(19|20)\d\d$/;
const DAY_OF_MONTH = /^\d\d?$/;
/** A date without a year that falls this far before the last one belongs to the next year. */
const NEW_YEAR_DAYS = 183;

function onlyYearIn(texts: readonly Value[]): number | undefined {
  const years = new Set(yearsIn(texts.join(" ")));
  return years.size === 1 ? Number([...years][0]) : undefined;
}

function monthIn(text: string): number | undefined {
  const [word = "", ...others] = text.match(/\p{L}+/gu) ?? [];
  return others.length === 0 ? monthOfName(word) : undefined;
}

/** The end of the month that a heading such as "Dec 2025" or "Dec-25" names. */
export function lastDayOfMonthIn(heading: string): Day | undefined {
  const [, name = "", year = ""] = /^(\p{L}+)[.,\s'-]+(\d{4}|\d\d)$/u.exec(heading) ?? [];
  const month = monthOfName(name);
  return month === undefined ? undefined : monthEnd(dayOf(Number(year.padStart(4, "20")), month, 1));
}

/** Reads the tables' dates from the top down, since a hand-kept date leaves out what the one above it says. */
export class Dates {
  private readonly read: (value: Value, year?: number) => TypedDay;
  private readonly known = new Map<Value, TypedDay>();
  private year: number | undefined;
  private month: number | undefined;
  private last: Day | undefined;
  private titleYear: number | undefined;
  private swapsRealDates = false;

  constructor(
    tables: readonly Table[],
    private readonly found: Collector,
    /** Without `realDates`, those that Excel may have turned round get only a warning. */
    private readonly style: DayStyle & { readonly realDates?: "swap" | "keep" | "ask" },
  ) {
    const column = [...new Set(valuesIn(tables, ["date"]))];
    this.read = dayReader(column, { ...style, year: undefined });
    this.year = style.year;
  }

  start(table: Table): void {
    this.settleRealDates(table);
    const titles = titlesOf(table).filter((title) => !ADDRESS.test(String(title)));
    const year = titles.some((title) => FISCAL_YEAR.test(String(title))) ? undefined : onlyYearIn(titles);
    if (year !== undefined && year !== this.titleYear && this.style.year === undefined) {
      [this.year, this.titleYear, this.last] = [year, year, undefined];
    }
    this.month = monthIn(table.name);
  }

  /** Whether the row is a heading such as "2026" or "March 2026", which the dates below it then lean on. */
  takeHeading(row: Row): boolean {
    const [text = "", ...others] = row.texts();
    const inFigures = MONTH_IN_FIGURES.exec(text)?.[1];
    const [year, month] = [onlyYearIn([text]), inFigures ? Number(inFigures) : monthIn(text)];
    const isInWords = /^[\p{L}.,]*\s*(\d{4})?$/u.test(text) && (month !== undefined || text === String(year));
    const isHeading = isInWords || inFigures !== undefined;
    if (others.length > 0 || !isHeading) return false;
    if (year !== undefined) [this.year, this.last] = [year, undefined];
    this.month = month ?? this.month;
    return true;
  }

  isFilled(row: Row): boolean {
    return row.text("date") !== "" || DAY_OF_MONTH.test(row.beside("date"));
  }

  /** Whether the row has a date, or the day of the month alone. */
  isDated(row: Row): boolean {
    return this.isDate(row.value("date")) || DAY_OF_MONTH.test(row.text("date") || row.beside("date"));
  }

  isDate(value: Value): boolean {
    return !["blank", "unreadable"].includes(this.typed(value).kind);
  }

  /** The row's date. Undefined means that a problem or a question was raised. */
  of(row: Row): Day | undefined {
    const [text, beside] = [row.text("date"), row.beside("date")];
    if (row.has("month") && DAY_OF_MONTH.test(text)) this.takeMonth(row);
    const isSplit = DAY_OF_MONTH.test(beside) && !/\d/.test(text);
    return this.at(isSplit ? `${text} ${beside}`.trim() : row.value("date"), row.place(row.column("date")));
  }

  at(value: Value, place: Place): Day | undefined {
    const typed = this.complete(value, place);
    if (typed.kind === "day") {
      if (this.last === undefined && this.year === this.titleYear && this.typed(value).kind !== "day") {
        this.found.report(
          "notice",
          `Dates without a year are read as in ${this.year}, from the title.`,
          place,
        );
      }
      const { year, month } = partsOf(typed.day);
      [this.year, this.month, this.last] = [year, month, typed.day];
      return typed.day;
    }
    if (typed.kind === "ambiguous") {
      const answers = typed.readings.map(({ order, day }) => ({
        value: order,
        label: `${ORDER_NAMES[order]}: ${longDay(day)}`,
      }));
      this.found.ask({ choice: "dayOrder", message: `${typed.message} Which is it?`, answers, place });
    } else if (typed.kind === "yearless") this.askYear(typed.message, place);
    else if (typed.kind === "unreadable") {
      this.found.report("problem", isUnusable(value) ? whyUnusable(value) : typed.message, place);
    }
    return undefined;
  }

  /** The month and the year may have columns of their own, beside the day. */
  private takeMonth(row: Row): void {
    const [month, year] = [row.text("month"), onlyYearIn([row.text("year")])];
    this.month = DAY_OF_MONTH.test(month) ? Number(month) : (monthIn(month) ?? this.month);
    this.year = year ?? this.year;
    if (month !== "") this.last = undefined;
  }

  private settleRealDates(table: Table): void {
    const { found, style } = this;
    const column = [...new Set(valuesIn([table], ["date"]))];
    const turned = halfConvertedDay(column, (value) => this.typed(value));
    this.swapsRealDates = turned !== undefined && style.realDates === "swap";
    if (turned && style.realDates === "ask") found.ask(realDatesQuestion(turned, headerPlaceOf(table)));
    else if (turned && !style.realDates) found.report("warning", `${HALF_CONVERTED} Check them.`);
  }

  private typed(value: Value): TypedDay {
    const typed = this.known.get(value) ?? this.read(value);
    this.known.set(value, typed);
    return typed;
  }

  private complete(value: Value, place: Place): TypedDay {
    const text = String(value).trim();
    if (DAY_OF_MONTH.test(text) && this.month !== undefined) {
      if (this.year === undefined) return { kind: "yearless", message: `"${text}" has no year.` };
      const day = dayOf(this.year, this.month, Number(text));
      if (isDay(day) && day >= (this.last ?? day)) return { kind: "day", day };
      return {
        kind: "unreadable",
        message: `"${text}" does not say which month it is in. Write the date in full.`,
      };
    }
    const typed = this.typed(value);
    if (typed.kind === "day" && typeof value === "number" && this.swapsRealDates) {
      return { kind: "day", day: swapped(typed.day) };
    }
    if (typed.kind !== "yearless" || this.year === undefined) return typed;
    const dated = this.read(value, this.year);
    if (dated.kind !== "day" || !this.last || daysBetween(dated.day, this.last) < NEW_YEAR_DAYS) return dated;
    if (this.year === this.titleYear) {
      this.askYear(`The dates have no year, and run past the end of one at "${text}".`, place);
    }
    return this.read(value, this.year + 1);
  }

  private askYear(reason: string, place: Place): void {
    this.found.ask({
      choice: "year",
      message: `${reason} In which year is the first entry?`,
      answers: [],
      place,
    });
  }
}
