import type { Books } from "../../books/books";
import { PARTY } from "../../books/dimensions/model";
import { recordPasses } from "../../books/dimensions/records";
import { Refused } from "../../books/refusal";
import type { TieOut } from "../../books/registers/register";
import { chargesOf, totalThrough, type Charge } from "../../books/registers/track";
import { labelOf } from "../../books/chart/model";
import { sum } from "../../kernel/balance";
import { addDays, earlierOf, LAST_DAY } from "../../values/day";
import type { Money } from "../../values/money";
import { countOf } from "../../values/text";
import { moneyColumn, ReportBuilder, textColumn, unlessZero } from "../../reports/builder";
import { refuseFilterBy } from "../../reports/filtered";
import { forPeriod, monthCount, monthsOf, shortPeriod } from "../../reports/periods";
import type { ReportDefinition, ReportPeriod } from "../../reports/report";
import { ledgerCell, money, tieOutNotes } from "../../reports/tie-outs";
import { WATERFALL_FIGURES } from "./locked";
import { trackOf } from "./rules/figures";
import { balanceOn, paidOn, releasesOf, scheduleTieOuts } from "./balances";
import type { Schedule } from "./rules/model";
import { runsToCome } from "./rules/run";

const MOST_MONTHS = 120;

/** The period's months or, when `of` asks, its runs of three months, which fit a printed page. */
function spansOf(period: ReportPeriod): ReportPeriod[] {
  const months = monthsOf(period);
  const by = period.of?.toLowerCase() ?? "month";
  if (by === "month") return months;
  if (by !== "quarter") throw new Refused("bad-field", "Ask for the columns by month or by quarter.");
  return months.flatMap(({ from }, index) =>
    index % 3 === 0 ? [{ from, to: months[index + 2]?.to ?? period.to }] : [],
  );
}

function within(charges: readonly Charge[], { from, to }: ReportPeriod): Money {
  return totalThrough(
    charges.filter(({ date }) => date >= from),
    to,
  );
}

/** Beginning, added, each month, canceled, ending, not yet posted, and the balance as posted. */
function amountsOf(books: Books, schedule: Schedule, period: ReportPeriod): Money[] {
  const toCome = runsToCome(books, schedule, LAST_DAY);
  const charges = [...chargesOf(trackOf(books, schedule)), ...toCome];
  const dayBefore = addDays(period.from, -1);
  const moves = [
    balanceOn(books, schedule, dayBefore) - totalThrough(toCome, dayBefore),
    within([{ date: paidOn(books, schedule), amount: schedule.total }], period),
    ...spansOf(period).map((span) => -within(charges, span)),
    -within(releasesOf(schedule), period),
  ];
  return [...moves, sum(moves), totalThrough(toCome, period.to), balanceOn(books, schedule, period.to)];
}

function addAccount(report: ReportBuilder, books: Books, tie: TieOut, period: ReportPeriod): void {
  const { code } = tie.account;
  const last = spansOf(period).length + 6;
  report.heading(labelOf(tie.account));
  const lines = [...books.schedules.values()]
    .filter(({ balanceAccount }) => balanceAccount === code)
    .flatMap((schedule) => {
      const amounts = amountsOf(books, schedule, period);
      if (amounts.every((amount) => amount === 0n)) return [];
      const row = report.line(
        [
          schedule.name,
          ...amounts.map((amount, index) => (index + 1 >= last - 2 ? money(amount) : unlessZero(amount))),
        ],
        { depth: 1 },
      );
      const figure = (name: string, amount: Money): void => report.figure(`${schedule.id}.${name}`, amount);
      spansOf(period).forEach(({ from }, index) =>
        figure(from.slice(0, 7), -report.amountAt(row, index + 3)),
      );
      figure("beginning", report.amountAt(row, 1));
      ["ending", "unposted", "balance"].forEach((name, index) =>
        figure(name, report.amountAt(row, last - 2 + index)),
      );
      return [row];
    });
  const total = report.subtotal("Total", lines, { depth: 1 });
  const blanks = Array.from({ length: last - 1 }, () => "");
  report.line(["In the ledger", ...blanks, ledgerCell([tie], period.to)], { depth: 1 });
  report.line(["Difference", ...blanks, money(report.amountAt(total, last) - tie.ledger)], { depth: 1 });
}

export const scheduleWaterfall: ReportDefinition = {
  name: "schedule-waterfall",
  order: 190,
  title: "Prepaid and deferred revenue waterfall",
  tab: "Waterfall",
  summary:
    "What each schedule expenses or earns month by month, posted and still to come, tied to the ledger.",
  dates: "period",
  takesFilter: true,
  lockedFigures: WATERFALL_FIGURES,
  of: { label: "By month or quarter", isRequired: false },
  build(all, period) {
    refuseFilterBy(all, [PARTY], "A schedule has no party.");
    const books = { ...all, schedules: all.schedules.filter((schedule) => recordPasses(all, schedule)) };
    if (monthCount(period) > MOST_MONTHS) {
      const message = `That period has ${countOf(monthCount(period), "month")}, and this report shows up to ${MOST_MONTHS}. Choose a shorter period.`;
      throw new Refused("period-too-long", message);
    }
    const moves = ["Beginning", "Added", ...spansOf(period).map(shortPeriod), "Canceled"];
    const report = new ReportBuilder([
      textColumn("Schedule"),
      ...moves.map(moneyColumn),
      { ...moneyColumn("Ending"), total: { add: moves.map((_, index) => index + 1) } },
      moneyColumn("Not yet posted"),
      moneyColumn("Balance as posted"),
    ]);
    const begun = books.schedules.filter((each) => earlierOf(each.start, paidOn(books, each)) <= period.to);
    const tieOuts = scheduleTieOuts(books, period.to).filter(({ account }) =>
      begun.some(({ balanceAccount }) => balanceAccount === account.code),
    );
    for (const [index, tie] of tieOuts.entries()) {
      if (index > 0) report.gap();
      addAccount(report, books, tie, period);
    }
    if (tieOuts.length > 0) tieOutNotes(report, books, tieOuts, "schedules");
    else report.note("There are no prepaid or deferred revenue schedules.");
    return report.finish("Prepaid and Deferred Revenue Waterfall", forPeriod(period, books));
  },
};
