import { magnitude } from "../../../kernel/amounts";
import { groupsOf } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { shorten } from "../../../values/text";
import { most } from "../guess/contents";
import type { KnownType, Reading } from "../reading";
import { bestChecks, countHolding, mostlyHold } from "../running-balance";
import { type Direction, directionOfTitle, directionReader } from "../directions";
import { sideAfterAmount, sideOfWord } from "../sides";
import { asWritten } from "../signs";
import { type Table, titlesOf } from "../table";
import { movesOfBalance, stepsOf } from "./balances";
import { type CashRow, categoryAccountOf, categoryOf, columnsOf } from "./rows";

/** A row's money in less money out. Undefined once a problem has been raised. */
type Flow = (row: CashRow) => Money | undefined;

const AS_WRITTEN: Flow = ({ written }) => written;
const NEGATED: Flow = ({ written }) => -written;
const REFUND = /\b(refund|return|rebate|reimburs)/i;
const STATES_ITS_TYPE = /\b(income|revenues?|sales|expenses?|costs?)\b/i;

const isNegative = ({ written }: CashRow): boolean => written < 0n;

/** Works out which of a cashbook's amounts are money in, and asks when nothing in it shows that. */
class Directions {
  private readonly movements: readonly CashRow[];
  private readonly types: ReadonlyMap<string, KnownType>;
  private readonly balanceMoves: ReadonlyMap<CashRow, Money>;
  private readonly unsettled = new Set<string>();

  constructor(
    private readonly table: Table,
    private readonly rows: readonly CashRow[],
    private readonly reading: Reading,
    /** Whether the rows are debits and credits, which a bookkeeper and a bank mean in opposite ways. */
    private readonly isSided: boolean,
    /** Whether it is the source's only cashbook. */
    private readonly isAlone: boolean,
  ) {
    this.movements = rows.filter(({ kind, written }) => kind === "movement" && written !== 0n);
    this.balanceMoves = movesOfBalance(rows);
    const categories = groupsOf(this.movements, ({ row }) => categoryOf(row)).map(([{ row }]) =>
      categoryAccountOf(row),
    );
    this.types = reading.typesOf(categories.filter(({ account }) => account !== ""));
  }

  /** With other sheets beside it, the user's answer may be about one of those, so its own evidence comes first. */
  settle(): Flow | undefined {
    const { isAlone } = this;
    const { outflows } = this.reading.choices;
    if (this.movements.length === 0) return AS_WRITTEN;
    const evident = outflows && isAlone ? undefined : this.evident();
    if (evident) return evident;
    if (!outflows) return this.ask();
    if (outflows === "category") return this.unsigned();
    if (!isAlone && !this.movements.some(isNegative)) this.reportAll(outflows === "negative" ? "in" : "out");
    return outflows === "negative" ? AS_WRITTEN : NEGATED;
  }

  private evident(): Flow | undefined {
    return this.byWords() ?? this.byBalance() ?? this.bySigns() ?? this.byTitle() ?? this.byCategories();
  }

  private reportAll(direction: Direction): void {
    this.reading.found.report("warning", `Every amount in ${this.table.name} is read as money ${direction}.`);
  }

  /** A column such as Deposit or Withdrawal. Beside amounts with signs of their own, it only repeats them. */
  private byWords(): Flow | undefined {
    const read = directionReader(this.movements.map(({ row }) => row.text("side")));
    if (!read) return undefined;
    const going = (way: Direction): CashRow[] =>
      this.movements.filter(({ row }) => read(row.text("side")) === way);
    if (most(going("in"), isNegative)) return undefined;
    if (most(going("out"), isNegative)) return AS_WRITTEN;
    return ({ row, written }) => {
      const direction = read(row.text("side"));
      if (direction) return direction === "in" ? written : -written;
      const message = `“${shorten(row.text("side"), 30)}” does not say whether this is money in or out. Write Deposit or Withdrawal.`;
      this.reading.found.report("problem", message, row.place(row.column("side")));
      return undefined;
    };
  }

  /** A card's balance rises with its charges, so the categories must not say otherwise. */
  private byBalance(): Flow | undefined {
    if (this.rows.every(({ balance }) => balance === undefined)) return undefined;
    const flows = [AS_WRITTEN, NEGATED, (each: CashRow) => this.balanceMoves.get(each)];
    const scores = flows.map((flow) => {
      const steps = stepsOf(this.rows, flow);
      const checks = bestChecks(steps, [1n]);
      return mostlyHold(checks) ? countHolding(checks) : 0;
    });
    const [written = 0, negated = 0, alone = 0] = scores;
    if (alone > Math.max(written, negated)) return this.byCategories();
    const flow = written > negated ? AS_WRITTEN : NEGATED;
    return written !== negated && this.contradictions(flow) === 0 ? flow : undefined;
  }

  /** Signs are taken as they are when the expenses bear them out, or when most amounts are negative. */
  private bySigns(): Flow | undefined {
    const expenses = this.ofType("expense");
    const spending =
      expenses.length > 0 ? expenses : this.movements.filter((each) => this.typeOf(each) !== "revenue");
    const isEvident = most(spending, isNegative) && (expenses.length > 0 || !this.isSided);
    return isEvident && this.contradictions(AS_WRITTEN) === 0 ? AS_WRITTEN : undefined;
  }

  /** A sheet or a block headed Expenses holds only those. Receipts and Payments may be anyone's, unless both occur. */
  private byTitle(): Flow | undefined {
    const titles = titlesOf(this.table)
      .slice(this.table.isText ? 1 : 0)
      .map(String);
    const [title, other] = new Set(titles.flatMap((each) => directionOfTitle(each) ?? []));
    const directionOf = ({ heading }: CashRow): CashRow["heading"] => heading ?? (other ? undefined : title);
    const isContrary = (each: CashRow): boolean =>
      this.typeOf(each) === (directionOf(each) === "in" ? "expense" : "revenue");
    const directions = new Set(this.movements.map(directionOf));
    if (directions.has(undefined) || directions.has("other") || this.isSided) return undefined;
    if (most(this.movements, isNegative) || this.movements.some(isContrary)) return undefined;
    if (directions.size === 1) {
      if (this.isAlone && !titles.some((each) => STATES_ITS_TYPE.test(each))) return undefined;
      this.reportAll(directions.has("in") ? "in" : "out");
    }
    return (each) => (directionOf(each) === "in" ? each.written : -each.written);
  }

  /** Amounts without signs need no question when the balance or the category of every row is plain. */
  private byCategories(): Flow | undefined {
    const isPlain = (each: CashRow): boolean => {
      const category = categoryOf(each.row);
      const { type, isGuess } = this.types.get(category) ?? {};
      const isSure =
        (type === "revenue" || type === "expense") && (!isGuess || STATES_ITS_TYPE.test(category));
      return isSure || this.balanceMoves.has(each);
    };
    // In a month without payments, a file with signs has only its refunds under the expenses.
    const expenses = this.ofType("expense").filter((each) => !this.balanceMoves.has(each));
    const mayBeRefunds =
      expenses.length === 1 || expenses.some(({ row }) => REFUND.test(row.labels().join(" ")));
    if (this.isSided || mayBeRefunds || this.movements.some(isNegative)) return undefined;
    return this.movements.every(isPlain) ? this.unsigned() : undefined;
  }

  private unsigned(): Flow {
    return (each) => {
      const { row, written } = each;
      const [category, type] = [categoryOf(row), this.typeOf(each)];
      const moved = written === 0n ? 0n : this.balanceMoves.get(each);
      if (moved !== undefined) return moved;
      if (type === "revenue" || type === "expense") return type === "revenue" ? written : -written;
      const { found } = this.reading;
      if (category !== "") found.declare(categoryAccountOf(row));
      const cause = category
        ? `${shorten(category, 60)} is not known to be revenue or an expense`
        : "This row has no category";
      const advice = type || !category ? "Write money out as a negative amount" : "Choose its type";
      const message = `${cause}, so nothing says whether this is money in or out. ${advice}.`;
      if (!this.unsettled.has(category)) found.report("problem", message, row.place());
      this.unsettled.add(category);
      return undefined;
    };
  }

  private ask(): undefined {
    const example = this.ofType("expense")[0] ?? this.movements[0];
    if (!example) return undefined;
    const { row, written } = example;
    const what = shorten(row.text("memo") || row.text("name") || categoryOf(row), 60);
    const { digits } = this.reading.found;
    const side = written > 0n ? "debit" : "credit";
    const shown = this.isSided
      ? `a ${side} of ${asWritten(magnitude(written), digits)}`
      : asWritten(written, digits);
    const [usual, other] = written > 0n ? ["in", "out"] : ["out", "in"];
    const like = this.isSided ? `${side}s` : `${written > 0n ? "positive" : "negative"} amounts`;
    const byCategory = {
      value: "category",
      label: "As its category says: revenue is money in, and expenses out",
    };
    this.reading.found.ask({
      choice: "outflows",
      message: `Nothing here shows which amounts are money in. Which is “${what}”, written as ${shown}?`,
      answers: [
        ...(this.isSided || !row.has("category") || most(this.movements, isNegative) ? [] : [byCategory]),
        { value: "negative", label: `Money ${usual}, like all ${like}` },
        { value: "positive", label: `Money ${other}, like all ${like}` },
      ],
      place: row.place(),
    });
    return undefined;
  }

  private typeOf({ row }: CashRow): KnownType["type"] | undefined {
    return this.types.get(categoryOf(row))?.type;
  }

  private ofType(type: KnownType["type"]): CashRow[] {
    return this.movements.filter((each) => this.typeOf(each) === type);
  }

  /** How many of revenue and expenses would mostly run the wrong way. */
  private contradictions(flow: Flow): number {
    const goesOut = (each: CashRow): boolean => (flow(each) ?? 0n) < 0n;
    const comesIn = (each: CashRow): boolean => !goesOut(each);
    return Number(most(this.ofType("revenue"), goesOut)) + Number(most(this.ofType("expense"), comesIn));
  }
}

/** A "Cr" beside an amount makes it a credit, as a column of credits would. */
function withSide(each: CashRow): CashRow {
  const side = sideAfterAmount(each.row.text("amount")) ?? sideOfWord(each.row.text("side"));
  return side === "credit" ? { ...each, written: -magnitude(each.written) } : each;
}

/** The rows with `written` as money in less money out. Undefined once a problem or a question has been raised. */
export function directed(
  table: Table,
  rows: readonly CashRow[],
  reading: Reading,
  isAlone: boolean,
): CashRow[] | undefined {
  const [column] = columnsOf(table);
  if (column === "moneyIn") return [...rows];
  const sided = rows.map(withSide);
  const isSided = column === "debit" || sided.some((each, at) => each !== rows[at]);
  const flow = new Directions(table, sided, reading, isSided, isAlone).settle();
  if (!flow) return undefined;
  const moved = sided.map((each) => (each.kind === "movement" ? flow(each) : 0n));
  return moved.includes(undefined)
    ? undefined
    : sided.map((each, at) => ({ ...each, written: moved[at] ?? 0n }));
}
