import { Button } from "@fluentui/react-components";
import type { ReactElement } from "react";
import { countOf, shorten } from "../../src/api";
import { describePlace } from "../../src/interchange/api";
import { isNew, shownAmount, type PlannedEntry } from "../../src/tasks/api";
import { shortDay } from "../kit/days";
import { Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { settle, type PartProps } from "./job";

function EntryRow({ job, plan, entry }: PartProps & { readonly entry: PlannedEntry }): ReactElement {
  const { date, memo, ref, lines, place, repeats, differsFrom, replaces, dealing } = entry;
  const parties = dealing?.party ?? dealing?.parties?.map(({ party }) => party).join(", ");
  const nameOf = (code: string): string => plan.accounts.find((one) => one.code === code)?.source ?? code;
  const detail = (
    <span className="stack tight">
      {[shortDay(date), ref, parties && `Party: ${parties}`, describePlace(place)]
        .filter(Boolean)
        .join(" · ")}
      {lines.map(({ account, amount, project, dimensions = {} }, index) => (
        <span key={index}>
          {amount.startsWith("-") ? "Cr" : "Dr"} {shownAmount(amount.replace("-", ""), plan.digits)}{" "}
          {[nameOf(account), project, ...Object.values(dimensions)].filter(Boolean).join(" · ")}
        </span>
      ))}
      {repeats !== undefined && <strong>Already in the books, as entry {repeats}</strong>}
      {differsFrom !== undefined && <strong>In the books in another form, as entry {differsFrom}</strong>}
      {replaces !== undefined && <strong>Replaces entry {replaces}</strong>}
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
  return <Row title={shorten(memo, 80) || "No memo"} detail={detail} action={isNew(entry) && leaveOut} />;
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
            title={describePlace({ sheet: props.job.source.name, ...place })}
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
