import { hasStarted } from "../../../books/books";
import { type Account, accountsOf } from "../../../books/chart/model";
import { ROLES } from "../../../books/chart/role-list";
import { magnitude } from "../../../kernel/amounts";
import { sum } from "../../../kernel/balance";
import { addDays, longDay, monthEnd } from "../../../values/day";
import { formatMoney, type Money, plainDecimal, toDecimal } from "../../../values/money";
import { amountOf } from "../../../interchange/movements";
import { isRetainedEarnings } from "../accounts/words";
import { ClosingFinder } from "./finder";
import type { PlannedEntry } from "../entries";
import type { Setting } from "../setting";
import { digestOfVersions, incomingOf } from "../again/traits";

export interface Closed {
  readonly entries: readonly PlannedEntry[];
  /** The code of the account for retained earnings, if a closing entry was set aside. */
  readonly retained?: string;
  /** Those to add to the chart for the closing entries. */
  readonly accounts: readonly Pick<Account, "code" | "name" | "type">[];
  /** Digests of the doubtful ones that the user has just called closing entries. */
  readonly declined: readonly string[];
}

/** The change in inventory that closing entries record is part of the year's cost of sales. */
const INVENTORY_CHANGE = {
  code: "Change in inventory",
  name: "Change in inventory",
  type: "expense",
} as const;

/** The books' own account for retained earnings, else the source's, else the one that a close would add. */
function retainedEarningsIn(closings: readonly PlannedEntry[], setting: Setting): string {
  const { books, accounts, typeOf, labelOf } = setting;
  const used = closings.flatMap(({ lines }) => lines.map(({ account }) => account));
  const postable = accountsOf(books.chart).filter(({ active, header }) => active && !header);
  const named = [...used, ...[...postable, ...accounts].map(({ code }) => code)].find(
    (code) => typeOf(code) === "equity" && isRetainedEarnings(labelOf(code)),
  );
  const { code, name } = ROLES.retainedEarnings;
  return books.roles.get("retainedEarnings") ?? named ?? (typeOf(code) === undefined ? code : name);
}

/** What is left of a closing entry once retained earnings stand in for its revenue and expenses. */
function withoutEarnings(
  entry: PlannedEntry,
  retained: string,
  finder: ClosingFinder,
  digits: number,
): PlannedEntry[] {
  const total = (lines: PlannedEntry["lines"]): Money => sum(lines.map((line) => amountOf(line, digits)));
  const lineOf = (account: string, amount: Money): PlannedEntry["lines"] =>
    amount === 0n ? [] : [{ account, amount: plainDecimal(toDecimal(amount, digits)), place: entry.place }];
  const kept = entry.lines.filter(({ account }) => account !== retained && !finder.isProfitOrLoss(account));
  const counted = total(kept.filter(({ account }) => finder.isInventory(account)));
  const rest = total(entry.lines) - total(kept) + counted;
  const lines = [...kept, ...lineOf(INVENTORY_CHANGE.code, -counted), ...lineOf(retained, rest)];
  return lines.length > 0 ? [{ ...entry, lines }] : [];
}

const digestOfEntry = (entry: PlannedEntry): string => digestOfVersions([incomingOf(entry)]);

/** Whether it is a closing entry, and whether only the user's answer says so. */
function judge(
  entry: PlannedEntry,
  finder: ClosingFinder,
  setting: Setting,
): "ordinary" | "known" | "answered" {
  const { remarks, digits, isLeftOut, wasDeclined } = setting;
  const verdict = isLeftOut(entry) ? undefined : finder.closesEarnings(entry);
  if (!verdict) return "ordinary";
  const { date, place, lines } = entry;
  if (finder.isHeldAsItIs(entry)) {
    const message =
      "This is a closing entry, and the books hold it as an ordinary one, which empties its period's profit and loss. To mend that, undo the earlier import and import again.";
    if (verdict === "surely") remarks.note("warning", message, place);
    return "ordinary";
  }
  const swept = sum(
    lines.filter(({ account }) => finder.isProfitOrLoss(account)).map((line) => amountOf(line, digits)),
  );
  const moved = `${formatMoney(magnitude(swept), digits)} of ${swept < 0n ? "net expenses" : "net income"}`;
  if (verdict === "perhaps" && !wasDeclined(digestOfEntry(entry))) {
    const strays = finder.straysIn(entry).map(setting.labelOf).join(", ");
    const hint =
      strays && ` It also posts to ${strays}. If that is revenue or an expense, change its type first.`;
    const message = `This may be a closing entry: it moves ${moved} to equity on ${longDay(date)}. Posted as an ordinary entry, it changes that period's profit.${hint}`;
    const answer = remarks.ask({ kind: "closing", message, prompt: "Is it a closing entry?", place });
    return answer === "yes" ? "answered" : "ordinary";
  }
  const message = `This closing entry of ${longDay(date)} moves ${moved} to equity, which would empty that period's profit and loss. So its revenue and expense lines are not posted. Total equity is the same, and closing the year here makes the move.`;
  return remarks.ask({ kind: "closing", message, place }, "yes") === "yes" ? "known" : "ordinary";
}

/** Closing entries that all fall on one day of the year show where the source's fiscal year ends. */
function checkYearEnd(closings: readonly PlannedEntry[], { books, company, remarks }: Setting): void {
  const starts = closings.map(({ date }) => (date === monthEnd(date) ? addDays(date, 1) : date).slice(5));
  const [start, ...others] = new Set(starts);
  if (hasStarted(books) || others.length > 0 || !start?.endsWith("-01") || start === company.fiscalYearStart)
    return;
  const message = `The source closes its books as if its year started on ${start}, but the new books' year starts on ${company.fiscalYearStart}. If so, change the start of the fiscal year.`;
  remarks.note("warning", message, closings[0]?.place);
}

/**
 * Keeps the source's closing entries from emptying the statements. The books show unclosed earnings in equity by
 * themselves, and their own close then leaves every account as the source has it.
 */
export function settleClosings(entries: readonly PlannedEntry[], setting: Setting): Closed {
  const { remarks, digits } = setting;
  const finder = new ClosingFinder(entries, setting);
  const shut = new Set<PlannedEntry>();
  for (const entry of entries) {
    const pair = shut.has(entry) ? [] : finder.shutAndReopened(entry);
    if (pair.length === 0 || pair.some((each) => finder.isHeldAsItIs(each))) continue;
    const what =
      pair.length > 1
        ? "It is left out with the opening entry that puts the balances back"
        : "It is left out";
    const message = `This closing entry empties the balance sheet on ${longDay(entry.date)}. ${what}, so that the balances run on.`;
    if (remarks.ask({ kind: "closing", message, place: entry.place }, "yes") === "yes")
      pair.forEach((each) => shut.add(each));
  }
  const running = entries.filter((entry) => !shut.has(entry));
  const verdicts = running.map((entry) => judge(entry, finder, setting));
  const closings = new Set(running.filter((_, at) => verdicts[at] !== "ordinary"));
  const declined = running.filter((_, at) => verdicts[at] === "answered").map(digestOfEntry);
  if (closings.size === 0) return { entries: running, accounts: [], declined };
  const retained = retainedEarningsIn([...closings], setting);
  checkYearEnd([...closings], setting);
  const settled = running.flatMap((entry) =>
    closings.has(entry) ? withoutEarnings(entry, retained, finder, digits) : entry,
  );
  const isCounted = settled.some(({ lines }) =>
    lines.some(({ account }) => account === INVENTORY_CHANGE.code),
  );
  const { name, type } = ROLES.retainedEarnings;
  const accounts = [{ code: retained, name, type }, ...(isCounted ? [INVENTORY_CHANGE] : [])].filter(
    ({ code }) => setting.typeOf(code) === undefined,
  );
  for (const account of accounts)
    remarks.note("notice", `The account “${account.name}” is added, for the source's closing entries.`);
  return { entries: settled, retained, accounts, declined };
}
