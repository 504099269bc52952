import type { ReactElement } from "react";
import { countOf, labelOf, magnitude, moneyOf, shorten, type Books, type Money } from "../../src/api";
import {
  feeOf,
  netOf,
  reasonInWords,
  type BankLine,
  type Counterpart,
  type Match,
} from "../../src/interchange/api";
import { KINDS, mentionOf, openAmount } from "../../src/subjects/documents/api";
import { beforeMoves } from "../../src/subjects/reclassification/api";
import { shortDay } from "../kit/days";
import { useBooks } from "../kit/session";
import { TickRow } from "./tick-row";

export const titleOfLine = ({ description }: BankLine): string =>
  shorten(description, 80) || "No description";

const unsigned = (books: Books, amount: Money): string => moneyOf(books, magnitude(amount));

/** "entry 12", "Drafts row 7" or "invoice 1001". */
export function nameOfCounterpart(books: Books, { where, origin }: Counterpart): string {
  if (where.in === "journal") {
    const numbers = [...new Set(where.postings.map((posted) => beforeMoves(books, posted).entry.number))];
    return numbers.length === 0
      ? "a posted entry"
      : `${numbers.length > 1 ? "entries" : "entry"} ${numbers.join(", ")}`;
  }
  if (where.in === "document") return mentionOf(where.document);
  if (where.in === "skipped") return "a line that you skipped";
  const row = `Drafts row ${(where.draft.lines[0]?.row ?? where.row) + 1}`;
  return where.in === "transfer" && origin ? `${row}, as a transfer with ${labelOf(origin)}` : row;
}

function paymentInWords(books: Books, { where, amount, parties = [] }: Counterpart): string {
  if (where.in !== "document") return "";
  const { document } = where;
  const rest = openAmount(books, document) - magnitude(amount);
  const how =
    rest === 0n ? "in full" : `${unsigned(books, amount)} of ${unsigned(books, openAmount(books, document))}`;
  return `${KINDS[document.kind].isCredit ? "Refunds" : "Pays"} ${mentionOf(document)}, ${parties.join()}, ${how}`;
}

/** A sentence for each thing that the match is to. */
export function counterpartsInWords(books: Books, match: Match, verb: string): string[] {
  const { kind, counterparts } = match;
  const sentences = counterparts.map((counterpart) => {
    const { where, date, memo, ref, amount } = counterpart;
    if (where.in === "document") return paymentInWords(books, counterpart);
    const details = [
      shortDay(date),
      memo && `“${shorten(memo, 50)}”`,
      ref && `ref ${shorten(ref, 20)}`,
      amount !== netOf(match.lines) && moneyOf(books, amount),
    ];
    const source = kind === "repeat" ? ", from an earlier file" : "";
    return `${verb} ${nameOfCounterpart(books, counterpart)}${source} (${details.filter(Boolean).join(", ")})`;
  });
  const fee = feeOf(match);
  return fee === 0n
    ? sentences
    : [...sentences, `Posts a ${fee > 0n ? "fee" : "returned fee"} of ${unsigned(books, fee)}`];
}

interface MatchRowProps {
  readonly match: Match;
  readonly isTicked: boolean;
  readonly onTick: (isTicked: boolean) => void;
  /** As the screen shows amounts, where that isn't with money in positive. */
  readonly shown?: (amount: Money) => Money;
}

/** The bank's side, the books' side, and the reason. */
export function MatchRow({
  match,
  isTicked,
  onTick,
  shown = (amount) => amount,
}: MatchRowProps): ReactElement {
  const books = useBooks();
  const { lines } = match;
  const titles = [...new Set(lines.map(titleOfLine))].join(" + ");
  const atBank = lines.map(({ date, amount, check }) =>
    [
      shortDay(date),
      check && `${amount > 0n ? "slip" : "check"} ${check}`,
      lines.length > 1 && moneyOf(books, shown(amount)),
    ]
      .filter(Boolean)
      .join(" · "),
  );
  const sentences = [...atBank, ...counterpartsInWords(books, match, isTicked ? "Matches" : "May be")];
  return (
    <TickRow
      title={lines.length > 1 ? `${countOf(lines.length, "line")}: ${titles}` : titles}
      detail={
        <span className="sentences">
          {sentences.map((sentence, at) => (
            <span key={at}>{sentence}</span>
          ))}
          <strong>{reasonInWords(match)}</strong>
        </span>
      }
      amount={shown(netOf(lines))}
      isTicked={isTicked}
      onTick={onTick}
    />
  );
}
