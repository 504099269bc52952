import { useState, type ReactElement } from "react";
import { isDay } from "../../src/api";
import type { Question } from "../../src/interchange/api";
import type { ImportChoices } from "../../src/tasks/api";
import { DateField } from "../kit/date-field";
import { ChoiceField, TextField } from "../kit/fields";
import { Section } from "../kit/layout";
import { FindingRow } from "./findings";
import { changeJob, settle, type Job, type PartProps } from "./job";

const LABELS: Record<Question["choice"], string> = {
  dayOrder: "Order of day and month",
  decimalMark: "Decimal mark",
  year: "Year of the first entry",
  openingDate: "Date of the balances",
  outflows: "Money in or out",
  debits: "Debit or credit",
  figures: "Amounts to read",
  realDates: "The real dates",
  trialBalance: "The trial balance",
  summaries: "Rows that may be summaries",
  voids: "Void rows",
  fractions: "Fractions of a cent",
};

/** An answer that is still being typed settles nothing. */
function choiceOf({ choice, answers }: Question, answer: string): ImportChoices {
  if (choice === "year") return { year: /^\d{4}$/.test(answer) ? Number(answer) : undefined };
  if (choice === "openingDate") return { openingDate: isDay(answer) ? answer : undefined };
  return { [choice]: answers.find(({ value }) => value === answer)?.value };
}

function Answer({ job, question }: { readonly job: Job; readonly question: Question }): ReactElement {
  const { choice, answers } = question;
  const [value, setValue] = useState(String(job.choices[choice] ?? ""));
  function onChange(answer: string): void {
    setValue(answer);
    if (!job.asked.includes(question)) changeJob({ asked: [...job.asked, question] });
    settle(choiceOf(question, answer));
  }
  const field = { label: LABELS[choice], value, onChange };
  if (choice === "year") return <TextField {...field} placeholder="2026" />;
  if (choice === "openingDate") return <DateField {...field} />;
  const choices = answers.map((answer) => [answer.value, answer.label] as const);
  return <ChoiceField<string> {...field} choices={[["", "Choose…"], ...choices]} />;
}

/** A question stays on show once it is answered, so that the answer can be changed. */
export function Questions({ job, plan }: PartProps): ReactElement | undefined {
  const fresh = plan.questions.filter(({ choice }) => !job.asked.some((other) => other.choice === choice));
  const questions = [...job.asked, ...fresh];
  if (questions.length === 0) return undefined;
  return (
    <Section title="Questions">
      {questions.map((question) => (
        <div key={question.choice} className="stack tight">
          {plan.questions.some(({ choice }) => choice === question.choice) && (
            <ul className="rows">
              <FindingRow job={job} finding={{ ...question, severity: "problem" }} />
            </ul>
          )}
          <Answer job={job} question={question} />
        </div>
      ))}
    </Section>
  );
}
