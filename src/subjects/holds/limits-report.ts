import { moneyOf, type Books } from "../../books/books";
import { UNTAGGED } from "../../books/dimensions/model";
import { Refused } from "../../books/refusal";
import { moneyColumn, ReportBuilder, textColumn, unlessZero } from "../../reports/builder";
import { asOf } from "../../reports/periods";
import type { ReportDefinition } from "../../reports/report";
import { selectAccounts } from "../../reports/select-accounts";
import type { Day } from "../../values/day";
import { balanceName } from "./rules/breach";
import { boundsOf, NO_VALUE, type Bound, type Limit } from "./rules/model";
import { limitsInOrder, scopeOf, standingsOn } from "./standings";

const COLUMNS = [
  textColumn("Account"),
  moneyColumn("Balance"),
  moneyColumn("Held"),
  { ...moneyColumn("Room left"), skipsTotals: true },
  textColumn("Status"),
];

/** Room under a limit can't be shared out, so a filter only picks values of the limit's own dimension. */
function limitsToShow(books: Books, of: string | undefined): Limit[] {
  const { filter = [] } = books;
  const codes =
    of === undefined ? undefined : new Set(selectAccounts(books.chart, of).map(({ code }) => code));
  const asked = limitsInOrder(books).filter(({ account }) => codes?.has(account) ?? true);
  const shown = asked.filter(({ per }) => filter.every(({ name }) => name === per));
  if (shown.length > 0 || asked.length === 0) return shown;
  const names = filter.map(({ name }) => name).join(" and ");
  const message = `No limit is kept for each ${names}, so none has room of its own under this filter. Run the report without it.`;
  throw new Refused("bad-field", message);
}

function addBound(report: ReportBuilder, books: Books, limit: Limit, bound: Bound, to: Day): void {
  const { account, per } = limit;
  const name = balanceName(books, { account }, NO_VALUE);
  const terms = `${bound} of ${moneyOf(books, limit[bound] ?? 0n)}`;
  if (per !== undefined) report.heading(`${name}, ${terms} for each ${per}`);
  const rows = standingsOn(books, limit, to).flatMap(({ value, balance, rooms }) => {
    const { held = 0n, room = 0n } = rooms.find((each) => each.bound === bound) ?? {};
    const key = per === undefined ? account : `${account}.${value || UNTAGGED}`;
    report.figure(`${key}.balance`, balance);
    report.figure(`${key}.${bound}.held`, held);
    report.figure(`${key}.${bound}.room`, room);
    const label = per === undefined ? `${name}, ${terms}` : value || `No ${per}`;
    const trace = { ...scopeOf(books, limit, value), to, includesClosing: true };
    const cells = [label, { amount: balance, trace }, unlessZero(held), { amount: room }];
    return report.line([...cells, room < 0n ? `Past its ${bound}` : ""], {
      depth: per === undefined ? 0 : 1,
    });
  });
  if (per !== undefined)
    report.figure(`${account}.balance`, report.amountAt(report.subtotal(`Total ${name}`, rows), 1));
}

export const limitsReport: ReportDefinition = {
  name: "limits",
  order: 345,
  title: "Limits and room left",
  tab: "Limits",
  summary: "Each limited balance, what is held and the room left, such as a trust account's by client.",
  dates: "asOf",
  of: { label: "Accounts", isRequired: false },
  takesFilter: true,
  answersForYearEnd: true,
  build(books, { to, of }) {
    const report = new ReportBuilder(COLUMNS);
    const limits = limitsToShow(books, of);
    for (const limit of limits) {
      for (const bound of boundsOf(limit)) {
        addBound(report, books, limit, bound, to);
        report.gap();
      }
    }
    report.note(
      limits.length === 0
        ? "No limit is set on these accounts."
        : "Room left is the balance's distance from its limit, less what is held. Entries dated later may need some of it.",
    );
    return report.finish("Limits and Room Left", asOf(to));
  },
};
