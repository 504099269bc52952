import type { Books } from "../../books/books";
import { longDay, type Day } from "../../values/day";
import { countOf } from "../../values/text";
import { countColumn, dateColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import { asOf } from "../../reports/periods";
import type { ReportCell, ReportDefinition } from "../../reports/report";
import { ledgerCell, money, tieOutNotes } from "../../reports/tie-outs";
import { BASIS_WORDS } from "./basis-words";
import { withAssetsPassing } from "./filtered";
import { REGISTER_FIGURES } from "./locked";
import { acquiredOn } from "./rules/figures";
import { assetTieOuts, positionOf, type Position } from "./positions";
import { basisOf } from "./queries";
import { disposalOf, type Asset } from "./rules/model";

const [COST, ACCUMULATED] = [4, 5];
const COLUMNS = [
  textColumn("Asset"),
  textColumn("Tag"),
  dateColumn("In service"),
  countColumn("Months"),
  moneyColumn("Cost"),
  moneyColumn("Accumulated depreciation"),
  { ...moneyColumn("Book value"), total: { add: [COST], subtract: [ACCUMULATED] } },
  { ...moneyColumn("Scheduled to date"), skipsTotals: true },
  { ...moneyColumn("Salvage"), skipsTotals: true },
];

const BASIS_COLUMNS = [
  textColumn("Asset"),
  textColumn("Serial number"),
  textColumn("How acquired"),
  dateColumn("In service"),
  moneyColumn("Book cost"),
  moneyColumn("§723 basis"),
  moneyColumn("Depreciable basis"),
  moneyColumn("Built-in gain (loss)"),
];

/** Disposed assets stay on the register, at nothing. */
function listedOn(books: Books, day: Day): Position[] {
  return [...books.assets.byId.values()]
    .map((asset) => positionOf(books, asset, day))
    .filter(
      ({ asset, accumulated }) => accumulated !== 0n || (!asset.isRemoved && acquiredOn(books, asset) <= day),
    );
}

function labelOn(asset: Asset, day: Day): string {
  if (asset.isRemoved) return `${asset.name} (later removed)`;
  const disposal = disposalOf(asset);
  return disposal && disposal.postedOn <= day
    ? `${asset.name} (disposed of ${longDay(disposal.date)})`
    : asset.name;
}

function addFigures(report: ReportBuilder, { asset, ...amounts }: Position): void {
  for (const [name, amount] of Object.entries({ ...amounts, ...basisOf(asset) })) {
    report.figure(`${asset.id}.${name}`, amount);
  }
}

/** The rows that set the register's total beside the ledger. */
function tieToLedger(report: ReportBuilder, books: Books, total: number, to: Day): void {
  const tieOuts = assetTieOuts(books, to);
  const holdsCost = new Set([...books.assets.byId.values()].map(({ costAccount }) => costAccount));
  const cost = ledgerCell(
    tieOuts.filter(({ account }) => holdsCost.has(account.code)),
    to,
  );
  const accumulated = ledgerCell(
    tieOuts.filter(({ account }) => !holdsCost.has(account.code)),
    to,
    -1n,
  );
  const ledger = report.line([
    "In the ledger",
    "",
    "",
    "",
    cost,
    accumulated,
    money(cost.amount - accumulated.amount),
  ]);
  report.subtotal("Difference", [total], { subtract: [ledger] });
  tieOutNotes(report, books, tieOuts, "register");
}

export const fixedAssets: ReportDefinition = {
  name: "fixed-assets",
  order: 160,
  title: "Fixed asset register",
  tab: "Fixed assets",
  summary: "Each asset's cost, depreciation and book value, tied to the ledger.",
  dates: "asOf",
  takesFilter: true,
  lockedFigures: REGISTER_FIGURES,
  build(all, { to }) {
    const books = withAssetsPassing(all);
    const report = new ReportBuilder(COLUMNS);
    const lines = listedOn(books, to).map((position) => {
      addFigures(report, position);
      const { asset, cost, accumulated, bookValue, scheduled } = position;
      const amounts = [cost, accumulated, bookValue, scheduled, cost === 0n ? 0n : asset.salvage].map(money);
      return report.line([
        labelOn(asset, to),
        asset.tag ?? "",
        { day: asset.inService },
        asset.months,
        ...amounts,
      ]);
    });
    const total = report.total("Total", lines);
    report.figure("cost", report.amountAt(total, COST));
    report.figure("accumulated", report.amountAt(total, ACCUMULATED));
    report.figure("bookValue", report.amountAt(total, COST) - report.amountAt(total, ACCUMULATED));
    if (books.assets.byId.size > 0) tieToLedger(report, books, total, to);
    return report.finish("Fixed Asset Register", asOf(to));
  },
};

function basisCells({ asset, cost }: Position): ReportCell[] {
  const basis = basisOf(asset);
  const how = asset.basis ? BASIS_WORDS[asset.basis.rule] : "Not entered";
  const start = [asset.name, asset.serial ?? "", how, { day: asset.inService }, money(cost)];
  return basis
    ? [...start, ...[basis.basis723, basis.depreciableBasis, basis.builtInGain].map(money)]
    : start;
}

export const assetTaxBasis: ReportDefinition = {
  name: "asset-tax-basis",
  order: 180,
  title: "Tax basis of fixed assets",
  tab: "Asset tax basis",
  summary: "Each asset's tax basis and built-in gain beside its book cost, for the tax preparer.",
  dates: "asOf",
  takesFilter: true,
  build(all, { to }) {
    const books = withAssetsPassing(all);
    const report = new ReportBuilder(BASIS_COLUMNS);
    const held = listedOn(books, to).filter(({ cost }) => cost !== 0n);
    for (const position of held) addFigures(report, position);
    report.total(
      "Total",
      held.map((position) => report.line(basisCells(position))),
    );
    report.gap();
    const missing = held.filter(({ asset }) => !asset.basis).length;
    report.figure("missing", missing);
    if (missing > 0)
      report.note(`The basis totals leave out ${countOf(missing, "asset")} with no basis entered.`);
    report.note("These are bases at acquisition. Tax depreciation is left to the preparer.");
    return report.finish("Tax Basis of Fixed Assets", asOf(to));
  },
};
