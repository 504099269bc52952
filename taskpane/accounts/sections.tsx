import { useMemo, type ReactElement } from "react";
import {
  countOf,
  labelOf,
  SECTION_NAMES,
  SECTIONS_OF_TYPE,
  type Section as StatementSection,
} from "../../src/api";
import { commandsFor, proposeSections, type Proposal } from "../../src/subjects/sections/api";
import { ChoiceField } from "../kit/fields";
import { CommandForm, useFields } from "../kit/form";
import { Screen, Section } from "../kit/layout";
import { usePage } from "../kit/list";
import { goBack } from "../kit/navigation";
import { useBooks } from "../kit/session";

interface ChoicesProps {
  readonly title: string;
  readonly proposals: readonly Proposal[];
  /** What to check about each account, by code. */
  readonly doubts: ReadonlyMap<string, string>;
  readonly onChoose: (code: string, section: StatementSection) => void;
}

function hintOf({ flow }: Proposal, doubt: string | undefined): string | undefined {
  return [doubt, flow && `Its cash flow will be set to ${flow}.`].filter(Boolean).join(" ") || undefined;
}

function Choices({ title, proposals, doubts, onChoose }: ChoicesProps): ReactElement | undefined {
  const { shown, pager } = usePage(proposals);
  if (proposals.length === 0) return undefined;
  return (
    <Section title={`${title} (${proposals.length})`}>
      {shown.map((proposal) => {
        const { account, section } = proposal;
        return (
          <ChoiceField<StatementSection>
            key={account.code}
            label={labelOf(account)}
            hint={hintOf(proposal, doubts.get(account.code))}
            choices={SECTIONS_OF_TYPE[account.type].map((own) => [own, SECTION_NAMES[own]])}
            value={section}
            onChange={(chosen) => onChoose(account.code, chosen)}
          />
        );
      })}
      {pager}
    </Section>
  );
}

/** Nothing is recorded until Save, so that all of the proposal can be looked over first. */
export default function Sections(): ReactElement {
  const books = useBooks();
  const choices = useFields({ sections: new Map<string, StatementSection>() }, "sections");
  const chosen = choices.values.sections;
  // These don't follow the user's choices, so that an account stays in its place once it is dealt with.
  const doubts = useMemo(() => {
    const unsure = proposeSections(books).filter(({ isSure }) => !isSure);
    return new Map(unsure.map(({ account, reason }) => [account.code, reason]));
  }, [books]);
  const proposals = proposeSections(books, chosen);
  const commands = commandsFor(books, proposals);
  const isDoubted = ({ account }: Proposal): boolean => doubts.has(account.code);
  const choose = (code: string, section: StatementSection): void =>
    choices.set({ sections: new Map([...chosen, [code, section]]) });
  return (
    <Screen title="Sections of the statements">
      <CommandForm
        commands={commands}
        submit="Save the sections"
        done="The sections are saved. Run the statements again to see them."
        kept={[choices]}
        summary={
          <span>
            {commands.length > 0 ? `${countOf(commands.length, "account")} to change` : "Nothing to change"}
          </span>
        }
        onPosted={goBack}
        onCancel={goBack}
      >
        <p>
          A section is where an account stands on the balance sheet or the profit and loss. It changes no
          entry and no balance. A subaccount follows its parent unless you choose otherwise.
        </p>
        <Choices
          title="Check these"
          proposals={proposals.filter(isDoubted)}
          doubts={doubts}
          onChoose={choose}
        />
        <Choices
          title={doubts.size > 0 ? "The other accounts" : "All accounts"}
          proposals={proposals.filter((proposal) => !isDoubted(proposal))}
          doubts={doubts}
          onChoose={choose}
        />
      </CommandForm>
    </Screen>
  );
}
