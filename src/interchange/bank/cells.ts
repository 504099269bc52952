import type { Value } from "../../values/cell";
import type { DateSystem, Day } from "../../values/day";
import { toMoney, type Money } from "../../values/money";
import { amountReader, type TypedAmount } from "../../values/typed-amount";
import { readDay, type DayOrder } from "../../values/typed-day";
import { isUnusable, whyUnusable } from "../formulas/unusable";
import type { Place } from "../source";
import { decimalMarkQuestion } from "../table/amounts";
import { Collector } from "../table/collector";
import { Dates } from "../table/dates";
import type { Table } from "../table/table";
import type { Notes } from "./notes";
import type { BankChoices } from "./statement";

type Spelling = Pick<BankChoices, "dayOrder" | "decimalMark">;

export interface Written {
  /** Every date and every amount of the file, since one that is plain settles the others. */
  readonly dates: readonly Value[];
  readonly amounts: readonly Value[];
  /** What stands above the lines, which may give the year. */
  readonly titles: readonly Value[];
  readonly dateSystem: DateSystem;
  readonly digits: number;
}

/** The one order that the dates allow, so that a later file with no day past the 12th needs no question. */
function provenOrder({ dates, dateSystem }: Written): DayOrder | undefined {
  const [monthFirst = 0, dayFirst = 0] = (["mdy", "dmy"] as const).map(
    (order) =>
      [...new Set(dates)].filter((value) => readDay(value, { dateSystem, order }).kind === "day").length,
  );
  if (monthFirst === dayFirst) return undefined;
  return monthFirst > dayFirst ? "mdy" : "dmy";
}

function tableOfDates({ titles, dates }: Written): Table {
  return {
    name: "",
    rows: [titles, [], ...dates.map((date) => [date])],
    origin: { row: 0 },
    layout: { shape: "cashbook", grouping: "entry", headerRow: 1, roles: ["date"] },
  };
}

/**
 * Reads dates and amounts that a bank may spell in any way. What the user chose comes first, then what the file
 * itself shows, and only then the bank's habits. Undefined means that a problem or a question was raised.
 */
export class CellReader {
  readonly spelling: Spelling;
  private readonly found: Collector;
  private readonly dates: Dates;
  private readonly typed: (value: Value) => TypedAmount;

  constructor(
    written: Written,
    { chosen, habits }: { readonly chosen?: Spelling; readonly habits?: Spelling },
    private readonly notes: Notes,
  ) {
    const { amounts, dateSystem, digits } = written;
    const dayOrder = chosen?.dayOrder ?? provenOrder(written) ?? habits?.dayOrder;
    this.spelling = { dayOrder, decimalMark: chosen?.decimalMark ?? habits?.decimalMark };
    const table = tableOfDates(written);
    this.found = new Collector(digits);
    this.dates = new Dates([table], this.found, { dateSystem, order: dayOrder });
    this.dates.start(table);
    const unaided = amountReader(amounts, { digits, mark: chosen?.decimalMark });
    const isOpen = amounts.some((value) => unaided(value).kind === "ambiguous");
    this.typed = isOpen ? amountReader(amounts, { digits, mark: habits?.decimalMark }) : unaided;
  }

  isDate(value: Value): boolean {
    return this.dates.isDate(value);
  }

  day(value: Value, place: Place): Day | undefined {
    if (this.refuses(value, place)) return undefined;
    const day = this.dates.at(value, place);
    const { findings, questions } = this.found;
    for (const finding of findings.splice(0))
      this.notes.report(finding.severity, finding.message, finding.place);
    for (const { choice, ...question } of questions.values()) {
      if (choice === "dayOrder") this.notes.ask({ ...question, choice });
      else this.notes.report("problem", "This date has no year. Write the dates in full.", question.place);
    }
    questions.clear();
    return day;
  }

  /** A blank is zero. */
  money(value: Value, digits: number, place: Place): Money | undefined {
    if (this.refuses(value, place)) return undefined;
    const typed = this.typed(value);
    if (typed.kind === "blank") return 0n;
    if (typed.kind === "amount") {
      const amount = toMoney(typed.decimal, digits);
      const message = `${typed.decimal} has more than ${digits} decimal places. Round it in the file.`;
      if (amount === undefined) this.notes.report("problem", message, place);
      return amount;
    }
    if (typed.kind === "unreadable") this.notes.report("problem", typed.message, place);
    else this.notes.ask(decimalMarkQuestion(typed, place));
    return undefined;
  }

  /** A figure that is only compared, so that one which can't be read is no problem. */
  figure(value: Value, digits: number): Money | undefined {
    const typed = this.typed(value);
    return typed.kind === "amount" ? toMoney(typed.decimal, digits) : undefined;
  }

  /** The sign or code that is written with an amount. */
  currencyOf(value: Value): string | undefined {
    const typed = this.typed(value);
    return typed.kind === "amount" ? typed.currency : undefined;
  }

  private refuses(value: Value, place: Place): boolean {
    if (isUnusable(value)) this.notes.report("problem", whyUnusable(value), place);
    return isUnusable(value);
  }
}
