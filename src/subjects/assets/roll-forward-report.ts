import type { Books } from "../../books/books";
import type { TieOut } from "../../books/registers/register";
import { sum } from "../../kernel/balance";
import { addDays } from "../../values/day";
import type { Money } from "../../values/money";
import { accountLabel } from "../../reports/entry-text";
import { moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { forPeriod } from "../../reports/periods";
import type { ReportDefinition, ReportPeriod } from "../../reports/report";
import { ledgerCell, money, tieOutNotes } from "../../reports/tie-outs";
import { withAssetsPassing } from "./filtered";
import { ROLL_FORWARD_FIGURES } from "./locked";
import { assetTieOuts, movementsOf, totalOf, type Movement } from "./positions";
import type { Asset } from "./rules/model";

const FIGURES = ["beginning", "additions", "depreciation", "disposals", "ending"];
const COLUMNS = [
  textColumn("Asset"),
  ...["Beginning", "Additions", "Depreciation", "Disposals", "Ending"].map(moneyColumn),
];

const PARTS = {
  cost: { title: "Cost", account: "costAccount", sign: 1n },
  accumulated: { title: "Accumulated depreciation", account: "accumulatedAccount", sign: -1n },
} as const;
type Part = keyof typeof PARTS;

function amountsOf(books: Books, asset: Asset, part: Part, { from, to }: ReportPeriod): Money[] {
  const movements = movementsOf(books, asset).filter(({ date }) => date <= to);
  const during = (kind: Movement["kind"]): Movement[] =>
    movements.filter((movement) => movement.kind === kind && movement.date >= from);
  const before = movements.filter(({ date }) => date < from);
  const amounts = [before, during("addition"), during("depreciation"), during("disposal")].map((some) =>
    totalOf(some, part),
  );
  return [...amounts, sum(amounts)];
}

function addFigures(report: ReportBuilder, name: string, row: number): void {
  FIGURES.forEach((figure, index) => report.figure(`${name}.${figure}`, report.amountAt(row, index + 1)));
}

/** Each account's assets, then their total beside the ledger's. Gives the total's row. */
function addPart(
  report: ReportBuilder,
  books: Books,
  part: Part,
  period: ReportPeriod,
  closing: readonly TieOut[],
): number {
  const { title, account, sign } = PARTS[part];
  const assets = [...books.assets.byId.values()];
  const isOwn = (tie: TieOut): boolean => assets.some((asset) => asset[account] === tie.account.code);
  report.heading(title);
  const lines = [...new Set(assets.map((asset) => asset[account]))].flatMap((code) => {
    const rows = assets
      .filter((asset) => asset[account] === code)
      .map((asset) => ({ asset, amounts: amountsOf(books, asset, part, period) }))
      .filter(({ amounts }) => amounts.some((amount) => amount !== 0n));
    if (rows.length > 0) report.heading(accountLabel(books, code), 1);
    return rows.map(({ asset, amounts }) => report.line([asset.name, ...amounts.map(money)], { depth: 2 }));
  });
  const total = report.subtotal(`Total ${title.toLowerCase()}`, lines);
  addFigures(report, part, total);

  const dayBefore = addDays(period.from, -1);
  const beginning = ledgerCell(assetTieOuts(books, dayBefore).filter(isOwn), dayBefore, sign);
  const ending = ledgerCell(closing.filter(isOwn), period.to, sign);
  report.line(["In the ledger", beginning, "", "", "", ending], { depth: 1 });
  const difference = (column: number, ledger: Money): Money => report.amountAt(total, column) - ledger;
  report.line(
    ["Difference", money(difference(1, beginning.amount)), "", "", "", money(difference(5, ending.amount))],
    { depth: 1 },
  );
  report.figure(`${part}.ledger`, ending.amount);
  report.gap();
  return total;
}

export const assetRollForward: ReportDefinition = {
  name: "asset-roll-forward",
  order: 170,
  title: "Fixed asset roll-forward",
  tab: "Asset roll-forward",
  summary: "Additions, depreciation and disposals, from the opening balances to the ledger's closing ones.",
  dates: "period",
  takesFilter: true,
  lockedFigures: ROLL_FORWARD_FIGURES,
  build(all, period) {
    const books = withAssetsPassing(all);
    const report = new ReportBuilder(COLUMNS);
    const closing = assetTieOuts(books, period.to);
    const cost = addPart(report, books, "cost", period, closing);
    const accumulated = addPart(report, books, "accumulated", period, closing);
    addFigures(report, "bookValue", report.total("Net book value", [cost], { subtract: [accumulated] }));
    if (closing.length > 0) tieOutNotes(report, books, closing, "register");
    return report.finish("Fixed Asset Roll-Forward", forPeriod(period, books));
  },
};
