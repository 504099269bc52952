import { magnitude } from "../../../kernel/amounts";
import { groupsOf } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { shorten } from "../../../values/text";
import { most } from "../guess/contents";
import type { KnownType, Reading } from "../reading";
import { bestChecks, countHolding, mostlyHold } from "../running-balance";
import { type Direction, directionReader, sideAfterAmount, sideOfWord } from "../sides";
import { asWritten } from "../signs";
import { type Table, titlesOf } from "../table";
import { type CashRow, categoryAccountOf, categoryOf, columnsOf } from "./rows";

/** A row's money in less money out. Undefined once a problem has been raised. */
type Flow = (row: CashRow) => Money | undefined;

const AS_WRITTEN: Flow = ({ written }) => written;
const NEGATED: Flow = ({ written }) => -written;
const STATES_ITS_TYPE = /\b(income|revenues?|sales|expenses?|costs?)\b/i;
const OF_MONEY_IN = /\b(income|receipts|revenues?|sales|deposits|donations)\b/i;
const OF_MONEY_OUT = /\b(expenses?|expenditures?|payments|purchases|disbursements|spending)\b/i;

const isNegative = ({ written }: CashRow): boolean => written < 0n;

/** Works out which of a cashbook's amounts are money in, and asks when nothing in it shows that. */
class Directions {
  private readonly movements: readonly CashRow[];
  private readonly types: ReadonlyMap<string, KnownType>;
  private readonly unsettled = new Set<string>();

  constructor(
    private readonly table: Table,
    private readonly rows: readonly CashRow[],
    private readonly reading: Reading,
    /** Whether the rows are debits and credits, which a bookkeeper and a bank mean in opposite ways. */
    private readonly isSided: boolean,
  ) {
    this.movements = rows.filter(({ kind, written }) => kind === "movement" && written !== 0n);
    const categories = groupsOf(this.movements, ({ row }) => categoryOf(row)).map(([{ row }]) =>
      categoryAccountOf(row),
    );
    this.types = reading.typesOf(categories.filter(({ account }) => account !== ""));
  }

  settle(): Flow | undefined {
    const { outflows } = this.reading.choices;
    if (this.movements.length === 0) return AS_WRITTEN;
    if (outflows) return { negative: AS_WRITTEN, positive: NEGATED, category: this.unsigned() }[outflows];
    return (
      this.byWords() ??
      this.byBalance() ??
      this.bySigns() ??
      this.byTitle() ??
      this.byCategories() ??
      this.ask()
    );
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
    const flows = [AS_WRITTEN, NEGATED, this.byBalanceAlone()];
    const scores = flows.map((flow) => {
      const steps = this.rows.map((each) => ({ ...each, moved: flow(each) ?? 0n }));
      const checks = bestChecks(steps, [1n]);
      return mostlyHold(checks) ? countHolding(checks) : 0;
    });
    const [written = 0, negated = 0, alone = 0] = scores;
    if (alone > Math.max(written, negated)) return this.byCategories();
    const flow = written > negated ? AS_WRITTEN : NEGATED;
    return written !== negated && this.contradictions(flow) === 0 ? flow : undefined;
  }

  /** Amounts without signs go the way that the balance beside them went. */
  private byBalanceAlone(): Flow {
    const flows = new Map<CashRow, Money>();
    for (const ordered of [this.rows, this.rows.toReversed()]) {
      const found = ordered.flatMap((each, at) => {
        const before = ordered[at - 1]?.balance;
        const moved = before === undefined || each.balance === undefined ? 0n : each.balance - before;
        return moved !== 0n && magnitude(moved) === each.written ? [[each, moved] as const] : [];
      });
      if (found.length <= flows.size) continue;
      flows.clear();
      for (const [each, moved] of found) flows.set(each, moved);
    }
    return (each) => flows.get(each);
  }

  /** Signs are taken as they are when the expenses bear them out, or when most amounts are negative. */
  private bySigns(): Flow | undefined {
    const expenses = this.ofType("expense");
    const spending =
      expenses.length > 0 ? expenses : this.movements.filter((each) => this.typeOf(each) !== "revenue");
    const isEvident = most(spending, isNegative) && (expenses.length > 0 || !this.isSided);
    return isEvident && this.contradictions(AS_WRITTEN) === 0 ? AS_WRITTEN : undefined;
  }

  /** A sheet called Expenses holds only those. */
  private byTitle(): Flow | undefined {
    const titles = titlesOf(this.table).join(" ").replaceAll("_", " ");
    const [isIn, isOut] = [OF_MONEY_IN.test(titles), OF_MONEY_OUT.test(titles)];
    if (isIn === isOut || this.isSided || most(this.movements, isNegative)) return undefined;
    if (this.ofType(isIn ? "expense" : "revenue").length > 0) return undefined;
    const message = `Every amount in ${this.table.name} is read as money ${isIn ? "in" : "out"}, as its title says.`;
    this.reading.found.report("notice", message);
    return isIn ? AS_WRITTEN : NEGATED;
  }

  /** Amounts without signs need no question when the balance or the category of every row is plain. */
  private byCategories(): Flow | undefined {
    const byBalance = this.byBalanceAlone();
    const isPlain = (each: CashRow): boolean => {
      const category = categoryOf(each.row);
      const { type, isGuess } = this.types.get(category) ?? {};
      const isSure =
        (type === "revenue" || type === "expense") && (!isGuess || STATES_ITS_TYPE.test(category));
      return isSure || byBalance(each) !== undefined;
    };
    return !this.isSided && !this.movements.some(isNegative) && this.movements.every(isPlain)
      ? this.unsigned()
      : undefined;
  }

  private unsigned(): Flow {
    const byBalance = this.byBalanceAlone();
    return (each) => {
      const { row, written } = each;
      const [category, type] = [categoryOf(row), this.typeOf(each)];
      const moved = written === 0n ? 0n : byBalance(each);
      if (moved !== undefined) return moved;
      const { found } = this.reading;
      if (category !== "") found.declare({ account: category, type, place: row.place() });
      if (type === "revenue" || type === "expense") return type === "revenue" ? written : -written;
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
export function directed(table: Table, rows: readonly CashRow[], reading: Reading): CashRow[] | undefined {
  const [column] = columnsOf(table);
  if (column === "moneyIn") return [...rows];
  const sided = rows.map(withSide);
  const isSided = column === "debit" || sided.some((each, at) => each !== rows[at]);
  const flow = new Directions(table, sided, reading, isSided).settle();
  if (!flow) return undefined;
  const moved = sided.map((each) => (each.kind === "movement" ? flow(each) : 0n));
  return moved.includes(undefined)
    ? undefined
    : sided.map((each, at) => ({ ...each, written: moved[at] ?? 0n }));
}
