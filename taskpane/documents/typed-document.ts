import {
  accountsOf,
  isDecimal,
  makeCommand,
  partsOfLine,
  toDecimal,
  toMoney,
  type Books,
  type Command,
  type Dimensions,
  type Money,
} from "../../src/api";
import {
  extension,
  KINDS,
  linesAsTagged,
  nextNumber,
  partyNameOf,
  type Document,
  type DocumentKind,
} from "../../src/subjects/documents/api";
import { today } from "../kit/days";
import { noteAgainst } from "./credit-source";
import { FIRST_NUMBERS, given } from "./sides";

export const BLANK_LINE = { account: "", memo: "", quantity: "", price: "", amount: "", project: "" };
export type TypedLine = Readonly<typeof BLANK_LINE> & { readonly dimensions?: Dimensions };

/** A document as it stands in the form. */
export interface TypedDocument {
  /** Empty for the next number. */
  readonly id: string;
  readonly party: string;
  readonly date: string;
  readonly terms: string;
  readonly due: string;
  readonly ref: string;
  readonly memo: string;
  readonly lines: readonly TypedLine[];
}

function blankDocument(): TypedDocument {
  return {
    id: "",
    party: "",
    date: today(),
    terms: "Net 30",
    due: "",
    ref: "",
    memo: "",
    lines: [BLANK_LINE],
  };
}

/** A credit whose line is the money. The bank is filled in only when there is just one. */
export function typedPrepayment(books: Books): TypedDocument {
  const banks = accountsOf(books.chart).filter(
    ({ flow, active, header }) => flow === "cash" && active && !header,
  );
  const account = banks.length === 1 ? (banks[0]?.code ?? "") : "";
  return { ...blankDocument(), lines: [{ ...BLANK_LINE, account, memo: "Payment in advance" }] };
}

/** A line that was split after it was posted starts out as a line for each part. */
function partsOf(line: Document["lines"][number]): Document["lines"] {
  if (!line.split) return [line];
  const { account, memo, project } = line;
  return partsOfLine({ ...line, debit: line.amount, credit: 0n }).map(({ debit: amount, dimensions }) => ({
    account,
    memo,
    project,
    amount,
    dimensions,
  }));
}

/** A credit that is made from an invoice or a bill says so in its note, which is how Apply knows. */
export function typedDocumentOf(books: Books, kind: DocumentKind, model?: Document): TypedDocument {
  const blank = blankDocument();
  if (!model) return blank;
  const lines = linesAsTagged(books, model)
    .flatMap(partsOf)
    .map((line) => ({
      account: line.account,
      memo: line.memo ?? "",
      quantity: line.quantity ?? "",
      price: line.price ?? "",
      amount: line.quantity && line.price ? "" : toDecimal(line.amount, books.company.digits),
      project: line.project ?? "",
      dimensions: line.dimensions,
    }));
  const isAgainstIt = KINDS[kind].isCredit && !KINDS[model.kind].isCredit;
  const memo = isAgainstIt ? noteAgainst(model) : (model.memo ?? "");
  return { ...blank, party: partyNameOf(books, model), terms: model.terms ?? blank.terms, memo, lines };
}

/** Tags alone don't count, since a new line starts with those of the one above. */
export const isUsed = ({ dimensions, ...line }: TypedLine): boolean =>
  Object.values(line).some((text) => text !== "");

export const suggestedNumber = (books: Books, kind: DocumentKind): string =>
  nextNumber(books, kind, FIRST_NUMBERS[kind]);

/** Undefined while it can't be worked out. */
export function amountOf(books: Books, { quantity, price, amount }: TypedLine): Money | undefined {
  if (amount !== "") return isDecimal(amount) ? toMoney(amount, books.company.digits) : undefined;
  return (isDecimal(quantity) && isDecimal(price) && extension(books, quantity, price)) || undefined;
}

/** A due date that is typed takes the place of the terms. */
export function issueCommand(books: Books, kind: DocumentKind, typed: TypedDocument): Command {
  const { terms, due, ...fields } = typed;
  const timing = due === "" ? { terms } : { due };
  const lines = typed.lines.filter(isUsed).map(({ quantity, price, amount, ...line }) => ({
    ...line,
    quantity: given(quantity),
    price: given(price),
    amount: given(amount),
  }));
  const id = given(typed.id) ?? suggestedNumber(books, kind);
  return kind === "invoice" || kind === "bill"
    ? makeCommand({ do: kind, ...fields, ...timing, id, lines })
    : makeCommand({ do: kind, ...fields, id, lines });
}
