import type { Books } from "../../../books/books";
import type { Account } from "../../../books/chart/model";
import { checkOpenDay } from "../../../books/periods/checks";
import { openAmount, partyNameOf, roomOn, titleOf } from "../../../subjects/documents/rules/lookup";
import { debitsControl } from "../../../subjects/documents/rules/model";
import { compareDays, type Day } from "../../../values/day";
import { groupsOf } from "../../../values/lists";
import type { Money } from "../../../values/money";
import { payeeDigest } from "../payee";
import type { BankLine } from "../statement";
import type { Counterpart } from "./counterparts";
import { described, numbersToCite, type Described } from "./evidence";
import { grossOf, netOf, spreadOver, type Match, type Reason } from "./match";
import { isLikeName, isSameName, mentionOfParty, type Mention } from "./names";
import { OtherParties } from "./other-party";
import { isPartOf, partsOf } from "./sums";

/** The documents with something open on them, as money in or out, the one longest due first. */
export function openDocuments(books: Books, account: Account): Counterpart[] {
  return [...books.documents.byId.values()]
    .sort((a, b) => compareDays(a.due, b.due))
    .flatMap((document): Counterpart[] => {
      const open = openAmount(books, document);
      // No customer pays into a card.
      if (open <= 0n || (account.card && document.kind === "invoice")) return [];
      return [
        {
          id: `document ${document.id}`,
          where: { in: "document", document },
          date: document.date,
          amount: debitsControl(document.kind) ? open : -open,
          memo: titleOf(document),
          parties: [partyNameOf(books, document)],
          references: [document.id, document.ref ?? ""],
        },
      ];
    });
}

/** Whether all that is open on a document could be paid on the day. Anything else can always be matched. */
export function isPayableOn(books: Books, { where }: Counterpart, day: Day): boolean {
  if (where.in !== "document") return true;
  const isOpenDay = checkOpenDay(books.periods, day, "date").length === 0;
  return isOpenDay && roomOn(books, where.document, day) === openAmount(books, where.document);
}

/** An open document, as the offers so far leave it. */
interface Owed {
  readonly document: Counterpart;
  readonly party: Mention;
  readonly numbers: readonly string[];
  amount: Money;
}

/** A new line, for its gross. */
interface Payment extends Described {
  readonly payee: string;
  readonly amount: Money;
}

function paymentOf(line: BankLine): Payment {
  return { ...described(line), payee: payeeDigest(line.description), amount: grossOf(line) };
}

type Cites = (payment: Payment, owed: Owed) => boolean;

const byNumber: Cites = ({ text }, { numbers }) => numbers.some((number) => text.includes(number));
const byName: Cites = (payment, { party }) => isSameName(payment, party);
const byPartOfName: Cites = (payment, { party }) => isLikeName(payment, party);
const byAnything: Cites = () => true;
const namingNobody: Cites = ({ name }) => name.length === 0;

/** Offers each line at most once, and never more than is open on a document. */
class Offers {
  readonly found: Match[] = [];
  private readonly payments: Set<Payment>;
  private readonly owed: Owed[];

  constructor(
    private readonly books: Books,
    lines: readonly BankLine[],
    documents: readonly Counterpart[],
  ) {
    this.payments = new Set(lines.map(paymentOf).filter(({ amount }) => amount !== 0n));
    this.owed = documents.map((document) => ({
      document,
      party: mentionOfParty(document.parties?.[0] ?? ""),
      numbers: numbersToCite(document),
      amount: document.amount,
    }));
  }

  inFull(reason: Reason, cites: Cites): void {
    this.oneDocument(reason, (payment, owed) => payment.amount === owed.amount && cites(payment, owed));
  }

  inPart(reason: Reason, cites: Cites): void {
    this.oneDocument(
      reason,
      (payment, owed) => isPartOf(payment.amount, owed.amount) && cites(payment, owed),
    );
  }

  /** A deposit may hold several customers' checks, but a payment goes to one vendor. */
  severalDocuments(reason: Reason, cites: Cites): void {
    for (const payment of this.payments) {
      const cited = this.owed
        .filter((owed) => isPartOf(owed.amount, payment.amount) && cites(payment, owed))
        .filter(({ document }) => document.date <= payment.line.date);
      const byParty = groupsOf(cited, ({ document }) => document.parties?.[0] ?? "");
      const parts = [...byParty, ...(payment.amount > 0n ? [cited] : [])]
        .map((some) => partsOf(some, payment.amount))
        .find((some) => some?.every((owed) => this.isPayable(payment, owed)));
      if (parts) this.offer(reason, [payment], parts);
    }
  }

  severalLines(reason: Reason, cites: Cites): void {
    const payments = [...this.payments];
    for (const owed of this.owed) {
      const citing = payments
        .filter((payment) => isPartOf(payment.amount, owed.amount) && cites(payment, owed))
        .filter((payment) => this.payments.has(payment) && payment.line.date >= owed.document.date);
      const parts = groupsOf(citing, ({ payee }) => payee)
        .map((some) => partsOf(some, owed.amount))
        .find((some) => some?.every((payment) => this.isPayable(payment, owed)));
      if (parts) this.offer(reason, parts, [owed]);
    }
  }

  private oneDocument(reason: Reason, fits: Cites): void {
    for (const payment of this.payments) {
      const owed = this.owed.find((each) => fits(payment, each) && this.isPayable(payment, each));
      if (owed) this.offer(reason, [payment], [owed]);
    }
  }

  private isPayable({ line }: Payment, { document }: Owed): boolean {
    return isPayableOn(this.books, document, line.date);
  }

  private offer(reason: Reason, payments: readonly Payment[], owed: readonly Owed[]): void {
    const open = owed.map(({ document, amount }) => ({ ...document, amount }));
    const counterparts = spreadOver(open, netOf(payments));
    owed.forEach((each, at) => (each.amount -= counterparts[at]?.amount ?? 0n));
    for (const payment of payments) this.payments.delete(payment);
    this.found.push({ kind: "match", reason, lines: payments.map(({ line }) => line), counterparts });
  }
}

/** The documents that the lines may pay, from the surest to the loosest. A part payment needs more than its amount. */
export function offersFor(
  books: Books,
  lines: readonly BankLine[],
  documents: readonly Counterpart[],
): Match[] {
  if (documents.length === 0) return [];
  const offers = new Offers(books, lines, documents);
  const otherParties = new OtherParties(books);
  const forOwnParty =
    (cites: Cites): Cites =>
    (payment, owed) =>
      cites(payment, owed) && !otherParties.namedBy(payment.line, owed.document);
  // A line goes to the party that it names best, before it is offered for another's documents.
  for (const narrowed of [forOwnParty, (cites: Cites) => cites]) {
    offers.inFull("reference", narrowed(byNumber));
    offers.severalDocuments("referenceTotal", narrowed(byNumber));
    offers.severalLines("referenceTotal", narrowed(byNumber));
    offers.inPart("partOfReference", narrowed(byNumber));
    offers.inFull("payee", narrowed(byName));
    offers.severalDocuments("payeeTotal", narrowed(byName));
    offers.severalLines("payeeTotal", narrowed(byName));
    offers.inPart("partOfPayee", narrowed(byName));
  }
  offers.inFull("likePayee", byPartOfName);
  offers.inFull("amount", byAnything);
  // A line that names a payee is no deposit of several customers' checks, nor a check for several bills.
  offers.severalDocuments("total", namingNobody);
  offers.severalLines("total", namingNobody);
  return offers.found.map((offer) => otherParties.checked(offer));
}
