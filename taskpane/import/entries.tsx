import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, formatMoney, shorten, toMoney } from "../../src/api";
import { describePlace, type SourceTotal } from "../../src/interchange/api";
import type { PlannedEntry } from "../../src/tasks/api";
import { shortDay } from "../kit/days";
import { Facts, INTENT_ICONS, Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { settle, type PartProps } from "./job";

/** A fraction of a cent is shown as the source has it. */
function shown(decimal: string, digits: number): string {
  const amount = toMoney(decimal, digits);
  return amount === undefined ? decimal : formatMoney(amount, digits);
}

function EntryRow({ job, plan, entry }: PartProps & { readonly entry: PlannedEntry }): ReactElement {
  const { date, memo, ref, lines, place, repeats } = entry;
  const nameOf = (code: string): string => plan.accounts.find((one) => one.code === code)?.source ?? code;
  const detail = (
    <span className="stack tight">
      {[shortDay(date), ref, describePlace(place)].filter(Boolean).join(" · ")}
      {lines.map(({ account, amount }, index) => (
        <span key={index}>
          {amount.startsWith("-") ? "Cr" : "Dr"} {shown(amount.replace("-", ""), plan.digits)}{" "}
          {nameOf(account)}
        </span>
      ))}
      {repeats !== undefined && <strong>Already in the books, as entry {repeats}</strong>}
    </span>
  );
  const leaveOut = (
    <Button
      size="small"
      aria-label={`Leave out ${describePlace(place)}`}
      onClick={() => settle({ leftOut: [...(job.choices.leftOut ?? []), place] })}
    >
      Leave out
    </Button>
  );
  return (
    <Row title={shorten(memo, 80) || "No memo"} detail={detail} action={repeats === undefined && leaveOut} />
  );
}

export function Entries(props: PartProps): ReactElement | undefined {
  const { entries } = props.plan;
  const { leftOut = [] } = props.job.choices;
  if (entries.length + leftOut.length === 0) return undefined;
  return (
    <Section title="Entries">
      <details>
        <summary>{countOf(entries.length, "entry", "entries")} read</summary>
        <List label="Entries" items={entries}>
          {(entry) => <EntryRow {...props} entry={entry} />}
        </List>
      </details>
      <List label="Entries left out" items={leftOut}>
        {(place, index) => (
          <Row
            title={describePlace(place)}
            detail="Left out"
            action={
              <Button size="small" onClick={() => settle({ leftOut: leftOut.toSpliced(index, 1) })}>
                Put back
              </Button>
            }
          />
        )}
      </List>
    </Section>
  );
}

function TotalRow({ total, digits }: { readonly total: SourceTotal; readonly digits: number }): ReactElement {
  const [stated, found] = [total.stated, total.found].map(
    ({ debits, credits }) => `${shown(debits, digits)} Dr, ${shown(credits, digits)} Cr`,
  );
  return (
    <Row
      icon={INTENT_ICONS[stated === found ? "success" : "warning"]}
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
  const repeats = entries.length - adds.entries;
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
      <List
        label="The source's own totals"
        items={totals}
        empty={<p className="quiet">The source has no totals of its own to compare with.</p>}
      >
        {(total) => <TotalRow total={total} digits={digits} />}
      </List>
    </Section>
  );
}
