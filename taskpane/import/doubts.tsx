import type { ReactElement } from "react";
import { describePlace } from "../../src/interchange/api";
import { DOUBTS, isAbout, isDoubt, type Answer, type Doubt, type DoubtKind } from "../../src/tasks/api";
import { ChoiceField } from "../kit/fields";
import { Section } from "../kit/layout";
import { List } from "../kit/list";
import { FindingRow } from "./findings";
import { settle, type Job, type PartProps } from "./job";
import { Versions } from "./versions";
import "./import.css";

const TITLES: Record<DoubtKind, string> = {
  changed: "Changed in the source",
  missing: "No longer in the source",
  tags: "Tagged otherwise in the source",
  fill: "Tags and parties for earlier entries",
  names: "Names that are much alike",
  closing: "Closing entries",
  overlap: "Already in the balances",
  totals: "Totals that differ",
  zero: "Nothing but zeros",
};

const KINDS = Object.keys(TITLES) as DoubtKind[];

/** An answer for all of a kind takes the place of those for single ones. */
function give({ choices }: Job, answer: Answer): void {
  const isOutdated = ({ kind, topic }: Answer): boolean =>
    kind === answer.kind && (answer.topic === undefined || isAbout(topic, answer.topic));
  settle({ answers: [...(choices.answers ?? []).filter((each) => !isOutdated(each)), answer] });
}

interface AnswerFieldProps {
  readonly job: Job;
  readonly label: string;
  readonly answer: Answer;
}

function AnswerField({ job, label, answer }: AnswerFieldProps): ReactElement {
  const choices = Object.entries(DOUBTS[answer.kind]);
  return (
    <ChoiceField<string>
      label={label}
      choices={[["", "Choose…"], ...choices]}
      value={answer.value}
      onChange={(value) => give(job, { ...answer, value })}
    />
  );
}

function labelOf({ topic, place }: Doubt): string {
  if (typeof topic === "number") return `What to do with entry ${topic}`;
  return place ? `What to do with ${describePlace(place)}` : "What to do";
}

function DoubtRows({ job, doubt }: { readonly job: Job; readonly doubt: Doubt }): ReactElement {
  const { kind, topic, versions = [], answer = "" } = doubt;
  return (
    <>
      <FindingRow job={job} finding={doubt} isQuoted={versions.length === 0} />
      <li>
        <div className="row-choices stack tight">
          <Versions versions={versions} />
          <AnswerField job={job} label={labelOf(doubt)} answer={{ kind, topic, value: answer }} />
        </div>
      </li>
    </>
  );
}

/** What the plan can't settle by itself. Each stays on show once it is answered, so that the answer can be changed. */
export function Doubts({ job, plan }: PartProps): ReactElement {
  const all = plan.findings.filter(isDoubt);
  return (
    <>
      {KINDS.map((kind) => {
        const doubts = all.filter((doubt) => doubt.kind === kind);
        if (doubts.length === 0) return undefined;
        const [shared = "", ...others] = new Set(doubts.map(({ answer }) => answer));
        return (
          <Section key={kind} title={TITLES[kind]}>
            {doubts.length > 1 && (
              <AnswerField
                job={job}
                label={`What to do with ${doubts.length === 2 ? "both" : `all ${doubts.length.toLocaleString("en-US")}`}`}
                answer={{ kind, value: others.length > 0 ? "" : shared }}
              />
            )}
            <List label={TITLES[kind]} items={doubts}>
              {(doubt) => <DoubtRows job={job} doubt={doubt} />}
            </List>
          </Section>
        );
      })}
    </>
  );
}
