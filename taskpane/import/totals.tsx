import type { ReactElement } from "react";
import { formatMoney } from "../../src/api";
import { describePlace, type SourceTotal } from "../../src/interchange/api";
import { aboutTotals, shownAmount, ties } from "../../src/tasks/api";
import { Facts, INTENT_ICONS, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import type { PartProps } from "./job";

/** What an accountant would check against the source's own statements. */
export function KeyFigures({ plan: { keyFigures, totals, digits } }: PartProps): ReactElement | undefined {
  if (!keyFigures) return undefined;
  return (
    <Section title="The books after this import">
      <div className="card">
        <Facts facts={keyFigures.map(([label, amount]) => [label, formatMoney(amount, digits)])} />
      </div>
      <p className="quiet">{aboutTotals(totals)}</p>
    </Section>
  );
}

function TotalRow({ total, digits }: { readonly total: SourceTotal; readonly digits: number }): ReactElement {
  const [stated, found] = [total.stated, total.found].map(
    ({ debits, credits }) => `${shownAmount(debits, digits)} Dr, ${shownAmount(credits, digits)} Cr`,
  );
  return (
    <Row
      icon={INTENT_ICONS[ties(total) ? "success" : "warning"]}
      title={`${total.label} (${describePlace(total.place)})`}
      detail={
        <span className="stack tight">
          <span>It says {stated}</span>
          <span>Its rows give {found}</span>
        </span>
      }
    />
  );
}

export function Totals({ plan: { adds, entries, totals, digits, currency } }: PartProps): ReactElement {
  const repeats = entries.filter((entry) => entry.repeats !== undefined).length;
  return (
    <Section title="Totals">
      <div className="card">
        <Facts
          facts={[
            ["New entries", adds.entries.toLocaleString("en-US")],
            ["Already in the books", repeats > 0 && repeats.toLocaleString("en-US")],
            [`Debits, ${currency}`, formatMoney(adds.debits, digits)],
            [`Credits, ${currency}`, formatMoney(adds.credits, digits)],
          ]}
        />
      </div>
      <List label="The source's own totals" items={totals}>
        {(total) => <TotalRow total={total} digits={digits} />}
      </List>
    </Section>
  );
}
