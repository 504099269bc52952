import { sum } from "../../../kernel/balance";
import { compareDays } from "../../../values/day";
import { groupsOf } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { differs, type Comparison } from "../ties";
import type { RowLine } from "./rows";

/** What following an account's running balance down its lines showed. */
export interface Run {
  /** Oldest first, without the doubtful lines that turned out to move nothing. */
  readonly lines: readonly RowLine[];
  readonly comparisons: readonly Comparison[];
  /** The balance after the last line, if any is given. */
  readonly balance?: Money;
}

/** How far a line moves the balance. */
type Move = (line: RowLine) => Money;

/** Agreements less differences. */
export function scoreOf(comparisons: readonly Comparison[]): number {
  return comparisons.length - 2 * comparisons.filter(differs).length;
}

function counts({ doubt, balance }: RowLine, moved: Money, before: Money | undefined): boolean {
  if (!doubt) return true;
  if (balance === (before ?? 0n) + moved) return true;
  return balance !== undefined && balance === before ? false : doubt.isLikelyReal;
}

function byRow(ordered: readonly RowLine[], move: Move, opening: Money | undefined): Run {
  const [lines, comparisons]: [RowLine[], Comparison[]] = [[], []];
  let balance = opening;
  for (const line of ordered) {
    if (!counts(line, move(line), balance)) continue;
    lines.push(line);
    const found = balance === undefined ? undefined : balance + move(line);
    if (found !== undefined && line.balance !== undefined) {
      comparisons.push({
        what: "running balance",
        stated: { amount: line.balance, place: line.place },
        found,
      });
    }
    balance = line.balance ?? found;
  }
  return { lines, comparisons, balance };
}

/** Whether one day's balances are those of its lines in some order, or all the same. */
function isOneRun(day: readonly RowLine[], move: Move): boolean {
  const balances = new Set(day.flatMap(({ balance }) => balance ?? []));
  const firsts = day.filter((line) => line.balance !== undefined && !balances.has(line.balance - move(line)));
  return balances.size <= 1 || firsts.length <= 1;
}

/** For a bank that gives each line the day's last balance, or lists a day's lines in another order than it posted them. */
function byDay({ lines }: Run, move: Move, opening: Money | undefined): Run | undefined {
  const ordered = lines.toSorted((a, b) => compareDays(a.date, b.date));
  const comparisons: Comparison[] = [];
  let possible = opening === undefined ? undefined : [opening];
  for (const day of groupsOf(ordered, ({ date }) => date)) {
    const given = day.flatMap(({ balance }) => balance ?? []);
    const moved = sum(day.map(move));
    const reached = possible?.map((balance) => balance + moved);
    if (!isOneRun(day, move)) return undefined;
    possible =
      given.length === 0
        ? reached
        : [...new Set(given)].filter((balance) => reached?.includes(balance) ?? true);
    const [found] = given.length > 0 ? (possible ?? []) : [];
    if (given.length > 0 && found === undefined) return undefined;
    if (reached && found !== undefined) {
      comparisons.push({ what: "running balance", stated: { amount: found, place: day[0].place }, found });
    }
  }
  const balance = possible?.length === 1 ? possible[0] : undefined;
  return comparisons.length > 0 ? { lines: ordered, comparisons, balance } : undefined;
}

/** Follows the balance from the oldest line, which may be the table's first or its last. */
export function followBalance(lines: readonly RowLine[], move: Move, opening: Money | undefined): Run {
  const order = compareDays(lines[0]?.date ?? "", lines.at(-1)?.date ?? "");
  const [down, up] = [byRow(lines, move, opening), byRow(lines.toReversed(), move, opening)];
  const isUp = order === 0 ? scoreOf(up.comparisons) > scoreOf(down.comparisons) : order > 0;
  const run = isUp ? up : down;
  if (!run.comparisons.some(differs)) return run;
  // A line may be dated before others that the bank posted first.
  const other = isUp ? down : up;
  const isOtherWhole = other.comparisons.length > 1 && !other.comparisons.some(differs);
  const isDateOrdered = run.lines.every(({ date }, at) => date >= (run.lines[at - 1]?.date ?? ""));
  return isOtherWhole && !isDateOrdered ? other : (byDay(run, move, opening) ?? run);
}
