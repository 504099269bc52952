import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import { countOf, labelOf, moneyOf, type Books } from "../../src/api";
import {
  acceptedOf,
  grossOf,
  linesIn,
  withChoice,
  withSkipped,
  type BankLine,
  type Choices,
  type Chosen,
  type PlannedLine,
  type Survey,
} from "../../src/interchange/api";
import { shortDay } from "../kit/days";
import { Section } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks } from "../kit/session";
import { MatchForm } from "./match-form";
import { tagsInWords } from "../kit/tags";
import { titleOfLine } from "./match-row";
import { RuleForm } from "./rule-form";

function bookingInWords(books: Books, { line, category }: PlannedLine): string {
  if (grossOf(line) === 0n) return "A fee";
  if (!category) return "No account yet";
  const why =
    "rule" in category ? `by the rule “${category.rule.contains}”` : `like entry ${category.like.number}`;
  return [
    `${labelOf(category.account)}, ${why}`,
    category.party,
    category.method,
    tagsInWords(books, category.dimensions),
  ]
    .filter(Boolean)
    .join(" · ");
}

function feeInWords(books: Books, line: BankLine): string | undefined {
  if (!line.fee || grossOf(line) === 0n) return undefined;
  return `Gross ${moneyOf(books, grossOf(line))}, fee ${moneyOf(books, line.fee)}`;
}

interface NewLineProps {
  readonly planned: PlannedLine;
  readonly hasProposal: boolean;
  readonly onRule: () => void;
  readonly onMatch: () => void;
  readonly onSkip: () => void;
}

function NewLine({ planned, hasProposal, onRule, onMatch, onSkip }: NewLineProps): ReactElement {
  const { line, category } = planned;
  const title = titleOfLine(line);
  const books = useBooks();
  const fee = feeInWords(books, line);
  const action = (text: string, label: string, onClick: () => void): ReactElement => (
    <Button size="small" aria-label={`${label} ${title}`} onClick={onClick}>
      {text}
    </Button>
  );
  return (
    <Row
      title={title}
      detail={
        <span className="sentences">
          <span>{`${shortDay(line.date)} · ${bookingInWords(books, planned)}`}</span>
          {fee && <span>{fee}</span>}
          {hasProposal && <strong>It has an unticked match above</strong>}
          <span className="line-actions">
            {!(category && "rule" in category) && action("Rule", "Add a rule for", onRule)}
            {action("Match", "Match", onMatch)}
            {action("Skip", "Skip", onSkip)}
          </span>
        </span>
      }
      aside={<MoneyText amount={line.amount} />}
    />
  );
}

interface NewLinesProps {
  readonly survey: Survey;
  readonly lines: readonly PlannedLine[];
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
  readonly onRules: () => void;
}

/** The lines that go to Drafts. Each can be given a rule, matched by hand or skipped instead. */
export function NewLines({ survey, lines, choices, onChange, onRules }: NewLinesProps): ReactElement {
  const [form, setForm] = useState<{ readonly line: BankLine; readonly isRule: boolean }>();
  const open = useMemo(() => acceptedOf(survey, choices).open, [survey, choices]);
  const proposedFor = linesIn(survey.proposed);
  const close = (): void => setForm(undefined);
  function closeRule(): void {
    close();
    onRules();
  }
  function match(chosen: Chosen): void {
    close();
    onChange(withChoice(choices, chosen));
  }

  function rowOf(planned: PlannedLine): ReactElement {
    const { line } = planned;
    if (line !== form?.line) {
      return (
        <NewLine
          planned={planned}
          hasProposal={proposedFor.has(line)}
          onRule={() => setForm({ line, isRule: true })}
          onMatch={() => setForm({ line, isRule: false })}
          onSkip={() => onChange(withSkipped(choices, line, true))}
        />
      );
    }
    return (
      <li>
        <div className="row line-form">
          {form.isRule ? (
            <RuleForm line={line} lines={lines} onClose={closeRule} />
          ) : (
            <MatchForm
              line={line}
              lines={lines.map((each) => each.line)}
              open={open}
              onMatch={match}
              onCancel={close}
            />
          )}
        </div>
      </li>
    );
  }

  return (
    <Section title={`${countOf(lines.length, "new line")}, for Drafts`}>
      <List label="New lines" items={lines}>
        {rowOf}
      </List>
    </Section>
  );
}
