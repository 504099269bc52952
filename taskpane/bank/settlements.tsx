import type { ReactElement } from "react";
import { countOf, moneyOf, type Books } from "../../src/api";
import type { BankLine, Offer } from "../../src/interchange/api";
import { KINDS, mentionOf, partyNameOf } from "../../src/subjects/documents/api";
import { shortDay } from "../kit/days";
import { Section } from "../kit/layout";
import { List } from "../kit/list";
import { useBooks } from "../kit/session";
import { titleOfLine } from "./planned-lines";
import { TickRow } from "./tick-row";

function offerInWords(books: Books, { line, document, rest }: Offer): string {
  const what = `${KINDS[document.kind].isCredit ? "Refunds" : "Pays"} ${mentionOf(document)}`;
  const how = rest === 0n ? "in full" : `leaving ${moneyOf(books, rest)}`;
  return `${shortDay(line.date)} · ${what}, ${partyNameOf(books, document)}, ${how}`;
}

interface SettlementsProps {
  readonly offers: readonly Offer[];
  readonly chosen: ReadonlyMap<BankLine, string>;
  readonly onTick: (line: BankLine, isTicked: boolean) => void;
}

export function Settlements({ offers, chosen, onTick }: SettlementsProps): ReactElement {
  const books = useBooks();
  return (
    <Section title={`${countOf(offers.length, "line")} that may pay an invoice or bill`}>
      <p className="quiet">A ticked line is posted as that payment. The others go to Drafts.</p>
      <List label="Payments" items={offers}>
        {(offer) => (
          <TickRow
            title={titleOfLine(offer.line)}
            detail={offerInWords(books, offer)}
            amount={offer.line.amount}
            isTicked={chosen.has(offer.line)}
            onTick={(isTicked) => onTick(offer.line, isTicked)}
          />
        )}
      </List>
    </Section>
  );
}
