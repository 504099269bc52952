import type { Books } from "../../books/books";
import { isTemporary, type Account, type Chart } from "../../books/chart/model";
import { cashFlowOf, sectionOf } from "../../books/chart/sections";
import { unfiltered } from "../../books/dimensions/filter";
import type { Entry } from "../../books/entries/model";
import { netDebitOf } from "../../books/ledger/queries";
import { heldDayFrom } from "../../books/rollover/model";
import { magnitude } from "../../kernel/amounts";
import { sum } from "../../kernel/balance";
import { take, type Flow } from "../../kernel/cash-flow";
import { addDays, type Day } from "../../values/day";
import { accumulatedAccounts } from "../assets/rules/lookup";
import { investingAccounts } from "../assets/queries";

export type Kind = "cash" | "income" | "working" | "investing" | "debt" | "equity";

export function isOperating(kind: string | undefined): boolean {
  return kind === "income" || kind === "working";
}

function kindOf(chart: Chart, account: Account, investing: ReadonlySet<string>): Kind {
  const { code, type } = account;
  const flow = cashFlowOf(chart, account);
  if (flow === "cash") return "cash";
  if (flow === "investing" || investing.has(code)) return "investing";
  if (flow === "financing") return type === "liability" ? "debt" : "equity";
  if (type === "equity" && account.flow !== "operating") return "equity";
  return isTemporary(type) ? "income" : "working";
}

/** An entry as the kernel takes it. */
export interface Movements {
  readonly open: readonly Flow[];
  /** The revenue and expense movements that were folded into investing: gains, losses and depreciation. */
  readonly folded: readonly Flow[];
}

const totalOf = (flows: readonly Flow[]): bigint => sum(flows.map(({ amount }) => amount));

/** The expenses that answer the assets' movements one for one, as in a month's depreciation. */
function matchingExpenses(assets: readonly Flow[], income: readonly Flow[]): Flow[] | undefined {
  const matched: Flow[] = [];
  for (const asset of assets) {
    const match = income.find((flow) => flow.amount === -asset.amount && !matched.includes(flow));
    if (!match) return undefined;
    matched.push(match);
  }
  return matched;
}

/** As much of the expenses as the amount of depreciation, from one of just that amount or else in their order. */
function chargesFor(depreciation: bigint, expenses: readonly Flow[]): Flow[] {
  const whole = expenses.find(({ amount }) => amount === -depreciation);
  if (whole) return [whole];
  let left = -depreciation;
  return expenses.map((expense) => {
    const amount = take(left, expense.amount);
    left -= amount;
    return { ...expense, amount };
  });
}

/** The movements less the parts that were taken of them. */
function without(all: readonly Flow[], parts: readonly Flow[]): Flow[] {
  return all
    .map((flow) => ({
      ...flow,
      amount: flow.amount - totalOf(parts.filter(({ account }) => account === flow.account)),
    }))
    .filter(({ amount }) => amount !== 0n);
}

/** Sorts the accounts, and each entry's movements, into the statement's sections. */
export class Sections {
  readonly kinds: ReadonlyMap<string, Kind>;
  private readonly accumulated: ReadonlySet<string>;

  constructor(private readonly books: Books) {
    const investing = investingAccounts(books);
    this.kinds = new Map(books.chart.map((account) => kindOf(books.chart, account, investing)));
    this.accumulated = accumulatedAccounts(books);
  }

  /** An entry that doesn't is wholly in the changes of the operating accounts. */
  goesBeyondOperating({ lines }: Entry): boolean {
    return lines.some(({ account }) => {
      const kind = this.kinds.get(account);
      return kind !== "cash" && !isOperating(kind);
    });
  }

  /**
   * When an entry credits an investing asset, its cost, accumulated depreciation and gain or loss are one
   * investing movement: the proceeds of a sale, or nothing for depreciation.
   */
  movementsOf(entry: Entry): Movements {
    const all = this.byAccount(entry);
    const assets = all.filter(
      ({ account, kind }) => kind === "investing" && this.books.chart.get(account)?.type === "asset",
    );
    const income = all.filter(({ kind }) => kind === "income");
    const isContra = assets.length > 0 && assets.every(({ account }) => this.isContra(account, entry.date));
    const isWriteBack = assets.length > 0 && assets.every(({ account }) => this.accumulated.has(account));
    if (!isContra && !isWriteBack && !assets.some(({ amount }) => amount > 0n))
      return { open: all, folded: [] };

    const isOneWay = isContra || isWriteBack || assets.every(({ amount }) => amount > 0n);
    const expenses = income.filter(({ account }) => this.books.chart.get(account)?.type === "expense");
    const matching = isOneWay ? matchingExpenses(assets, expenses) : undefined;
    const folded =
      matching ?? (isContra && expenses.length > 0 ? chargesFor(totalOf(assets), expenses) : income);
    const amount = totalOf([...assets, ...folded]);
    return { open: [...without(all, [...assets, ...folded]), ...this.asOne(assets, amount)], folded };
  }

  /** A fixed or other asset with a credit balance is accumulated depreciation, in the register or not. */
  private isContra(code: string, day: Day): boolean {
    const { chart, rollover } = this.books;
    const account = chart.get(code);
    if (!account || sectionOf(chart, account) === "currentAsset") return false;
    const balances = [addDays(day, -1), day].map((to) =>
      netDebitOf(unfiltered(this.books), code, { to: heldDayFrom(rollover, to) }),
    );
    return balances.every((balance) => balance <= 0n) && balances.some((balance) => balance < 0n);
  }

  private byAccount({ lines }: Entry): Flow[] {
    const amounts = new Map<string, bigint>();
    for (const { account, debit, credit } of lines) {
      amounts.set(account, (amounts.get(account) ?? 0n) + credit - debit);
    }
    return [...amounts]
      .map(([account, amount]) => ({ account, kind: this.kinds.get(account) ?? "", how: "open", amount }))
      .filter(({ kind, amount }) => kind !== "cash" && amount !== 0n);
  }

  /** Under the account that moved most in the amount's direction. */
  private asOne(assets: readonly Flow[], amount: bigint): Flow[] {
    const largestFirst = assets.toSorted((a, b) => Number(magnitude(b.amount) - magnitude(a.amount)));
    const main = largestFirst.find((flow) => flow.amount > 0n === amount > 0n) ?? largestFirst[0];
    return main && amount !== 0n ? [{ ...main, amount }] : [];
  }
}
