import type { Money } from "../../../values/money";
import type { Books } from "../../../books/books";
import { filtersBy, PROJECT } from "../../../books/dimensions/filter";
import type { Dimensions } from "../../../books/dimensions/model";
import { commonTags, tagsKey } from "../../../books/dimensions/shares";
import type { ReportPeriod } from "../../../reports/report";
import { linePassing } from "../filtered";
import { chainOf } from "../rules/lookup";
import { KINDS, type Document, type DocumentLine, type Settlement } from "../rules/model";
import { linesAsTagged } from "../rules/tags";
import {
  accrued,
  isWithin,
  onLines,
  opposite,
  PREPAYMENTS,
  totalled,
  type Change,
  type Changes,
} from "./accrued";
import { applyLines } from "./apply-credit";
import { isDepositLine, isFeeLine, isIncomeLine, isPrepaymentLine } from "./credit-lines";
import { listedItems, type ListedItem } from "./open-items";
import { settlementDays } from "./settlement-days";
import { negated, UnsettledLines, type Parts } from "./unsettled-lines";

/** What a settlement counts on the cash basis, and a way to undo it, which gives what that counts. */
interface Counted {
  readonly changes: readonly Change[];
  readonly undo: () => readonly Change[];
}

/** The tags of the income that an open item was booked as, which is where the cash basis must take it out. */
function tagsAsBooked({ item, accruedBy }: ListedItem): Dimensions | undefined {
  return commonTags(accruedBy?.lines.filter(({ account }) => account === item.lines[0]?.account) ?? []);
}

/** Follows the documents' settlements in date order. Nothing later changes what an earlier day counted. */
class CashBasis {
  private readonly unsettled = new Map<Document, UnsettledLines>();
  private readonly listed: readonly ListedItem[];
  private readonly prepaidItems: ReadonlySet<Document>;
  private readonly bookedWith: ReadonlyMap<Document, Dimensions | undefined>;

  constructor(
    private readonly books: Books,
    private readonly period: ReportPeriod,
  ) {
    this.listed = listedItems(books);
    this.prepaidItems = new Set(this.listed.filter(({ prepaidBy }) => prepaidBy).map(({ item }) => item));
    this.bookedWith = new Map(this.listed.map((listed) => [listed.item, tagsAsBooked(listed)]));
  }

  /** In place of what the documents accrued, only the money that their credits moved. */
  issued(): Change[] {
    const { books, period } = this;
    return [...books.documents.byId.values()].flatMap((document) => [
      ...opposite(accrued(books, document, period)),
      ...chainOf(books, document.entry).flatMap(({ date }, place) => {
        if (!isWithin(date, period)) return [];
        return place % 2 === 0 ? this.moneyMovedBy(document) : opposite(this.moneyMovedBy(document));
      }),
    ]);
  }

  /** The same for listed open items, as far as these books hold the entries that made them. */
  listedByHand(): Change[] {
    return this.listed.flatMap(({ item, accruedBy, prepaidBy }) => {
      const entry = prepaidBy ?? accruedBy;
      return entry && isWithin(entry.date, this.period) ? opposite(this.counted(item)) : [];
    });
  }

  settled(): Change[] {
    const standing = new Map<Settlement, Counted>();
    return settlementDays(this.books, this.period.to).flatMap(({ day, document, settlement, isUndone }) => {
      if (!isUndone) standing.set(settlement, this.settle(document, settlement));
      const counted = standing.get(settlement);
      const changes = (isUndone ? counted?.undo() : counted?.changes) ?? [];
      return isWithin(day, this.period) ? changes : [];
    });
  }

  private moneyMovedBy(document: Document): Change[] {
    const fees = document.lines.map((line) => (isFeeLine(this.books, document, line) ? line.amount : 0n));
    return [...opposite(this.prepaidPart(document)), ...this.passingOn(document, fees)];
  }

  private settle(document: Document, { amount, other = "" }: Settlement): Counted {
    const credit = this.books.documents.byId.get(other);
    return credit ? this.apply(credit, document, amount) : this.pay(document, amount);
  }

  private pay(document: Document, amount: Money): Counted {
    const { shares, takeBack } = this.linesOf(document).pay(amount);
    return { changes: this.counted(document, shares), undo: () => this.counted(document, takeBack()) };
  }

  private apply(credit: Document, document: Document, amount: Money): Counted {
    const [given, taken] = [this.linesOf(credit), this.linesOf(document)];
    const { used, cancelled, paid } = applyLines(given, taken, amount, {
      pays: (line) => this.isPrepayment(credit, line) || isDepositLine(this.books, credit, line, document),
      isIncome: (line) => isIncomeLine(this.books, line),
      placeOf: (line) => (filtersBy(this.books.filter, PROJECT) ? (line.project ?? "") : "") + tagsKey(line),
    });
    const [moved, payment] = [this.prepaidPart(credit, used), this.pay(document, paid)];
    const undo = (): Change[] => {
      given.cancel(negated(used));
      taken.cancel(negated(cancelled));
      return [...opposite(moved), ...payment.undo()];
    };
    return { changes: [...moved, ...payment.changes], undo };
  }

  private linesOf(document: Document): UnsettledLines {
    const lines = this.unsettled.get(document) ?? new UnsettledLines(linesAsTagged(this.books, document));
    this.unsettled.set(document, lines);
    return lines;
  }

  private isPrepayment(document: Document, line: DocumentLine): boolean {
    if (!KINDS[document.kind].isCredit) return false;
    return this.prepaidItems.has(document) || isPrepaymentLine(this.books, document, line);
  }

  private passingOn(document: Document, parts?: Parts): Change[] {
    return onLines(document, parts).map(([account, amount], index) => [
      account,
      linePassing(this.books, document, index, amount, this.bookedWith.get(document)),
    ]);
  }

  /** Where so much of each of the document's lines counts: on its account, or among the prepayments. */
  private counted(document: Document, parts?: Parts): Change[] {
    const prepayments = PREPAYMENTS[KINDS[document.kind].role];
    const isPrepaid = document.lines.map((line) => this.isPrepayment(document, line));
    return this.passingOn(document, parts).map(([account, amount], index) => [
      isPrepaid[index] ? prepayments : account,
      amount,
    ]);
  }

  private prepaidPart(document: Document, parts?: Parts): Change[] {
    return this.counted(document, parts).filter(([line]) => typeof line === "symbol");
  }
}

export function cashBasisChanges(books: Books, period: ReportPeriod): Changes {
  const cashBasis = new CashBasis(books, period);
  return totalled([...cashBasis.issued(), ...cashBasis.listedByHand(), ...cashBasis.settled()]);
}
