import { moneyOf, type Books } from "../../books/books";
import { roleAccount } from "../../books/chart/roles";
import { agingOf, type Aging, type OpenItem } from "./aging";
import { agingDifferences } from "./aging-differences";
import { AGING_FIGURES } from "./locked";
import { companionLabel, COMPANIONS } from "./rules/control";
import { partyNameOf, titleOf } from "./rules/lookup";
import type { ControlRole } from "./rules/model";
import { balanceOf } from "../../books/ledger/queries";
import { compareDays, type Day } from "../../values/day";
import { compareNaturally } from "../../values/text";
import { dateColumn, moneyColumn, ReportBuilder, textColumn, unlessZero } from "../../reports/builder";
import { accountLabel } from "../../reports/entry-text";
import { asOf } from "../../reports/periods";
import type { ReportColumn, ReportDefinition } from "../../reports/report";
import { AGING_OF_ITS_OWN_ACCOUNT, AGING_TIED_TO_LEDGER } from "../../reports/shared-changes";

/** Each figure's name, and its column's header. */
const BUCKETS = [
  ["current", "Current"],
  ["1-30", "1–30 days"],
  ["31-60", "31–60 days"],
  ["61-90", "61–90 days"],
  ["over90", "Over 90 days"],
] as const;
const FIRST_BUCKET = 3;

/** What is unapplied has no age, so it has a column of its own, when there is any. */
function columnsOf(who: string, hasUnapplied: boolean): ReportColumn[] {
  const parts = [...BUCKETS.map(([, header]) => header), ...(hasUnapplied ? ["Unapplied"] : [])];
  const total = { add: parts.map((_, index) => FIRST_BUCKET + index) };
  const labels = [textColumn(who), dateColumn("Date"), dateColumn("Due")];
  return [...labels, ...parts.map(moneyColumn), { ...moneyColumn("Total"), total }];
}

function byParty(books: Books, items: readonly OpenItem[]): [string, OpenItem[]][] {
  const groups = new Map<string, OpenItem[]>();
  for (const item of items.toSorted((a, b) => compareDays(a.document.due, b.document.due))) {
    const party = partyNameOf(books, item.document);
    groups
      .set(party, groups.get(party) ?? [])
      .get(party)
      ?.push(item);
  }
  return [...groups].sort(([a], [b]) => compareNaturally(a, b));
}

function itemRow(
  report: ReportBuilder,
  { document, amount, bucket }: OpenItem,
  hasUnapplied: boolean,
): number {
  const label = titleOf(document) + (document.ref ? ` (${document.ref})` : "");
  const aged = BUCKETS.map(([name]) => unlessZero(name === bucket ? amount : 0n));
  const cells = [label, { day: document.date }, { day: document.due }, ...aged];
  return report.line([...cells, ...(hasUnapplied ? [""] : []), { amount }], {
    depth: 1,
    entry: document.entry,
  });
}

function addNotes(report: ReportBuilder, books: Books, role: ControlRole, aging: Aging, to: Day): void {
  const { account, total, controlBalance, inFormerAccounts, unapplied } = aging;
  report.gap();
  if (!books.roles.has(role)) {
    report.note(
      `No account has been chosen for ${role}. If the chart has one, give it that role under Accounts.`,
    );
  }
  if (account === undefined) return;
  const former =
    inFormerAccounts === 0n ? "" : ` and ${moneyOf(books, inFormerAccounts)} in its former account`;
  const ledger = `${moneyOf(books, controlBalance - inFormerAccounts)} in ${accountLabel(books, account)}${former}`;
  report.note(
    `The total ${total === controlBalance ? "agrees" : "DOES NOT AGREE"} with the ledger: ${ledger}.`,
  );
  for (const note of agingDifferences(books, role, aging)) report.note(note);
  if (unapplied !== 0n) {
    const screen = role === "receivables" ? "Invoices" : "Bills";
    report.note(
      `Unapplied postings belong to no document. To age them, list their open items under ${screen}.`,
    );
  }
  const companion = books.chart.get(roleAccount(books, COMPANIONS[role]));
  const adjustments = companion ? balanceOf(books, companion, { to }) : 0n;
  if (adjustments === 0n) return;
  report.note(
    `${companionLabel(books, role)} holds ${moneyOf(books, adjustments)} more, which isn't aged. Together they are ${moneyOf(books, total + adjustments)}.`,
  );
}

function agingReport(name: string, role: ControlRole, who: string, title: string): ReportDefinition {
  return {
    name,
    title: `${role === "receivables" ? "Receivables" : "Payables"} aging`,
    summary: `What is open with each ${who.toLowerCase()} on a day, by days past due, tied to the ledger.`,
    dates: "asOf",
    takesFilter: true,
    lockedFigures: AGING_FIGURES,
    earlierLayouts: [{ before: AGING_TIED_TO_LEDGER }, { before: AGING_OF_ITS_OWN_ACCOUNT }],
    build(books, { to }) {
      const aging = agingOf(books, role, to);
      const hasUnapplied = aging.unapplied !== 0n;
      const report = new ReportBuilder(columnsOf(who, hasUnapplied));
      const rows = byParty(books, aging.items).map(([party, items]) => {
        report.heading(party);
        const row = report.subtotal(
          `Total ${party}`,
          items.map((item) => itemRow(report, item, hasUnapplied)),
        );
        report.figure(
          `${party}.total`,
          report.amountAt(row, FIRST_BUCKET + BUCKETS.length + Number(hasUnapplied)),
        );
        return row;
      });
      if (hasUnapplied) {
        const amount = { amount: aging.unapplied };
        rows.push(
          report.line(["Postings with no document", "", "", ...BUCKETS.map(() => ""), amount, amount]),
        );
      }
      report.gap();
      const total = report.total(`Total ${role}`, rows);
      addNotes(report, books, role, aging, to);

      BUCKETS.forEach(([bucket], index) =>
        report.figure(bucket, report.amountAt(total, FIRST_BUCKET + index)),
      );
      report.figure("unapplied", aging.unapplied);
      report.figure("total", aging.total);
      report.figure("control", aging.controlBalance);
      return report.finish(title, asOf(to));
    },
  };
}

export const receivablesAging = {
  ...agingReport("ar-aging", "receivables", "Customer", "Accounts Receivable Aging"),
  order: 280,
};
export const payablesAging = {
  ...agingReport("ap-aging", "payables", "Vendor", "Accounts Payable Aging"),
  order: 290,
};
