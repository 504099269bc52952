import type { Books } from "../../books/books";
import type { Account } from "../../books/chart/model";
import { openAmount, partyNameOf, roomOn } from "../../subjects/documents/rules/lookup";
import { debitsControl, type Document } from "../../subjects/documents/rules/model";
import { checkOpenDay } from "../../books/periods/checks";
import { magnitude } from "../../kernel/amounts";
import { makeCommand } from "../../subjects/make-command";
import type { Command } from "../../subjects/registry";
import { compareDays } from "../../values/day";
import { toDecimal, type Money } from "../../values/money";
import { payeeWords } from "./payee";
import { newLines, type PlannedLine } from "./plan";
import type { BankLine } from "./statement";

/** An open document that a new line may pay. */
export interface Offer {
  readonly line: BankLine;
  readonly document: Document;
  /** What the line would leave open. */
  readonly rest: Money;
  /** The description names the document or its party, and the amount is all that is open. */
  readonly isLikely: boolean;
}

interface Candidate {
  readonly document: Document;
  readonly names: readonly string[];
  readonly numbers: readonly string[];
}

/** Words that many businesses' names share. */
const COMMON = new Set(["and", "company", "corp", "inc", "llc", "llp", "ltd"]);
/** A shorter number turns up in descriptions by chance. */
const SHORTEST_NUMBER = 4;

/** With a space at each end and wherever letters meet digits, so that INV-1001 is found in "INV1001" but not "INV-10012". */
function spaced(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{L}+|\p{N}+/gu) ?? []).join(" ")} `;
}

function candidatesIn(books: Books): Candidate[] {
  return [...books.documents.byId.values()]
    .filter((document) => openAmount(books, document) > 0n)
    .sort((a, b) => compareDays(a.due, b.due))
    .map((document) => ({
      document,
      names: payeeWords(partyNameOf(books, document)).filter((word) => !COMMON.has(word)),
      numbers: [document.id, document.ref ?? ""]
        .map(spaced)
        .filter((number) => number.trim().length >= SHORTEST_NUMBER),
    }));
}

/** How a description points to a document. Banks cut names short, so the first two words of one will do. */
const citesNumber = (text: string, { numbers }: Candidate): boolean =>
  numbers.some((number) => text.includes(number));
const citesName = (text: string, { names }: Candidate): boolean =>
  names.length > 0 && names.slice(0, 2).every((word) => text.includes(` ${word} `));

/** From the surest to the loosest. A part payment needs more than its amount to go on. */
const PASSES = [
  { cites: citesNumber, isWhole: true, isLikely: true },
  { cites: citesNumber, isWhole: false, isLikely: false },
  { cites: citesName, isWhole: true, isLikely: true },
  { cites: citesName, isWhole: false, isLikely: false },
  { cites: () => true, isWhole: true, isLikely: false },
];

/** At most one document for each new line, the one longest due first, and never more than is open on it. */
export function offersFor(books: Books, plan: readonly PlannedLine[]): Offer[] {
  const candidates = candidatesIn(books);
  const lines = newLines(plan)
    .map(({ line }) => line)
    .filter(({ date, amount }) => amount !== 0n && checkOpenDay(books.periods, date, "date").length === 0);
  const offers = new Map<BankLine, Offer>();
  const left = new Map(candidates.map(({ document }) => [document, openAmount(books, document)]));
  const restAfter = (line: BankLine, document: Document): Money =>
    (left.get(document) ?? 0n) - magnitude(line.amount);

  for (const { cites, isWhole, isLikely } of PASSES) {
    for (const line of lines.filter((one) => !offers.has(one))) {
      const text = spaced(line.description);
      const document = candidates.find((candidate) => {
        const { document: open } = candidate;
        const rest = restAfter(line, open);
        if (debitsControl(open.kind) !== line.amount > 0n || rest < 0n || (rest === 0n) !== isWhole)
          return false;
        return cites(text, candidate) && roomOn(books, open, line.date) === openAmount(books, open);
      })?.document;
      if (!document) continue;
      const rest = restAfter(line, document);
      offers.set(line, { line, document, rest, isLikely });
      left.set(document, rest);
    }
  }
  return lines.flatMap((line) => offers.get(line) ?? []);
}

/** The plan with the documents that the user chose to settle, by their ids. A line that is no longer new settles none. */
export function withSettlements(
  plan: readonly PlannedLine[],
  chosen: ReadonlyMap<BankLine, string>,
): PlannedLine[] {
  return plan.map((planned) =>
    planned.recognition ? planned : { ...planned, settles: chosen.get(planned.line) },
  );
}

/** Each carries its line's key, by which a later file knows the line. */
export function paymentCommands(books: Books, account: Account, plan: readonly PlannedLine[]): Command[] {
  return plan.flatMap(({ line, key, settles: document }) => {
    if (document === undefined) return [];
    const amount = toDecimal(magnitude(line.amount), books.company.digits);
    return [
      makeCommand({
        do: "pay",
        key,
        document,
        date: line.date,
        amount,
        account: account.code,
        ref: line.check,
      }),
    ];
  });
}
