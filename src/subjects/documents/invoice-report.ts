import { moneyOf, type Books } from "../../books/books";
import {
  discountLeft,
  isVoid,
  openAmount,
  standingSettlements,
  titleOf,
  unknownDocument,
} from "./rules/lookup";
import { KINDS, type Document, type DocumentLine } from "./rules/model";
import { describeSettlement } from "./words";
import { entryNumbered } from "../../books/entries/lookup";
import { findParty } from "../parties/rules/lookup";
import { Refused } from "../../books/refusal";
import { longDay } from "../../values/day";
import { toMoney } from "../../values/money";
import { countColumn, moneyColumn, ReportBuilder, textColumn } from "../../reports/builder";
import type { ReportCell, ReportColumn, ReportDefinition } from "../../reports/report";

/** The party comes first, so the sheet's own header is its, and the items' headings follow. */
function columnsOf({ kind }: Document): ReportColumn[] {
  const { role, isCredit } = KINDS[kind];
  const toWhom = isCredit ? "Credit to" : "Bill to";
  const price = { ...moneyColumn(""), skipsTotals: true };
  return [textColumn(role === "payables" ? "From" : toWhom), countColumn(""), price, moneyColumn("")];
}

/** A price may be finer than a cent, and then it is text, which no number format rounds. */
function priceCell({ company: { digits } }: Books, price: string | undefined): ReportCell {
  if (price === undefined) return "";
  const amount = toMoney(price, digits);
  return amount === undefined ? price : { amount };
}

function lineCells(books: Books, { account, memo, quantity, price, amount }: DocumentLine): ReportCell[] {
  const description = memo ?? books.chart.get(account)?.name ?? account;
  return [description, quantity === undefined ? "" : Number(quantity), priceCell(books, price), { amount }];
}

function addParticulars(report: ReportBuilder, books: Books, document: Document): void {
  const party = findParty(books, document.party);
  for (const text of [party?.name, party?.address, party?.email]) {
    if (text) report.line([text], { depth: 1 });
  }
  if (document.ref) report.line([`Reference ${document.ref}`], { depth: 1 });
  report.gap();
}

function addBalance(report: ReportBuilder, books: Books, document: Document, total: number): void {
  const settled = standingSettlements(books, document).map((settlement) => {
    const day = entryNumbered(books, settlement.entry)?.date ?? document.date;
    const label = `${describeSettlement(books, document, settlement)}, ${longDay(day)}`;
    return report.line([label, "", "", { amount: -settlement.amount }], {
      depth: 1,
      entry: settlement.entry,
    });
  });
  if (isVoid(books, document))
    settled.push(report.line(["Voided", "", "", { amount: -document.total }], { depth: 1 }));
  report.total(KINDS[document.kind].isCredit ? "Credit remaining" : "Balance due", [total, ...settled]);
}

function addNotes(report: ReportBuilder, books: Books, document: Document): void {
  const { offer, memo } = document;
  const discount = discountLeft(books, document);
  report.gap();
  if (offer && discount > 0n && openAmount(books, document) > discount) {
    report.note(`${moneyOf(books, discount)} may be taken off if it is paid by ${longDay(offer.through)}.`);
  }
  if (document.listedOn) report.note(`The amount is what was still open on ${longDay(document.listedOn)}.`);
  if (memo) report.note(memo);
}

function subtitleOf({ kind, date, due, terms }: Document): string {
  const timing = KINDS[kind].isCredit ? [] : [terms, `Due ${longDay(due)}`];
  return [`Dated ${longDay(date)}`, ...timing].filter(Boolean).join(" · ");
}

export const invoiceSheet: ReportDefinition = {
  name: "invoice",
  order: 300,
  title: "Invoice",
  summary: "One invoice, credit note or bill to print, with its payments and balance.",
  dates: "none",
  whyUnfiltered: "A customer is sent the whole invoice.",
  of: { label: "Number", isRequired: true },
  build(books, { of = "" }) {
    const document = books.documents.byId.get(of);
    if (!document) {
      const { code, message } = unknownDocument(of, "of");
      throw new Refused(code, message);
    }
    const report = new ReportBuilder(columnsOf(document));
    addParticulars(report, books, document);
    report.columnHeadings(["Description", "Quantity", "Price", "Amount"]);
    const lines = document.lines.map((line) => report.line(lineCells(books, line), { depth: 1 }));
    addBalance(report, books, document, report.subtotal("Total", lines));
    addNotes(report, books, document);

    report.figure("total", document.total);
    report.figure("open", openAmount(books, document));
    report.figure("due", document.due);
    return report.finish(
      titleOf(document) + (isVoid(books, document) ? " (VOID)" : ""),
      subtitleOf(document),
    );
  },
};
