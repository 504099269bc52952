import type { Day } from "../../values/day";
import { valueOf, type Filter, type Filterable } from "../dimensions/filter";
import { NO_TURNOVER, plus, Series, type Turnover } from "./series";

/** A level for each name, with a series under the last. */
interface Branch {
  readonly byValue: Map<string, Branch>;
  readonly series: Series;
}

export interface Combination {
  /** One for each name, and "" for untagged. */
  readonly values: readonly string[];
  readonly turnover: Turnover;
}

const newBranch = (): Branch => ({ byValue: new Map(), series: new Series() });

/** One account's turnover for each combination of the values of some dimensions. */
export class Breakdown {
  private readonly root = newBranch();

  constructor(readonly names: readonly string[]) {}

  add(tags: Filterable, day: Day, turnover: Turnover): void {
    let branch = this.root;
    for (const name of this.names) {
      const value = valueOf(tags, name);
      const next = branch.byValue.get(value) ?? newBranch();
      branch.byValue.set(value, next);
      branch = next;
    }
    branch.series.add(day, turnover);
  }

  /** The filter has a condition for each of the names, in their order. */
  between(filter: Filter, from: Day | undefined, to: Day | undefined): Turnover {
    const under = (branch: Branch | undefined, level: number): Turnover => {
      const values = filter[level]?.values;
      if (!branch || !values) return branch?.series.between(from, to) ?? NO_TURNOVER;
      return values.reduce(
        (total, value) => plus(total, under(branch.byValue.get(value), level + 1)),
        NO_TURNOVER,
      );
    };
    return under(this.root, 0);
  }

  /** Each combination that was ever counted, in no order that can be relied on. */
  each(from: Day | undefined, to: Day | undefined): Combination[] {
    const under = (branch: Branch, values: readonly string[]): Combination[] =>
      values.length === this.names.length
        ? [{ values, turnover: branch.series.between(from, to) }]
        : [...branch.byValue].flatMap(([value, next]) => under(next, [...values, value]));
    return under(this.root, []);
  }
}
