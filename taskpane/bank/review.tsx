import { Button } from "@fluentui/react-components";
import { useCallback, useMemo, useState, type ReactElement } from "react";
import { countOf, importBankLines, sum, type Account } from "../../src/api";
import {
  booksFees,
  checkNewLines,
  isIn,
  linesIn,
  newLines,
  paymentsIn,
  planLines,
  surveyOf,
  withSkipped,
  type BankRule,
  type BankStatement,
  type PlannedLine,
  type Survey,
} from "../../src/interchange/api";
import { feeAccountOf, type BankLayout } from "../../src/subjects/bank/api";
import { AccountField } from "../kit/account-field";
import { ActionButton } from "../kit/action";
import { acceptsCautions } from "../kit/cautions";
import { shortDay } from "../kit/days";
import { AddedTags } from "../kit/added-tags";
import { Buttons, Facts, Note } from "../kit/layout";
import { List, Row } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks, useSession } from "../kit/session";
import { useWork } from "../kit/use-work";
import { Findings } from "./findings";
import { counterpartsInWords, titleOfLine } from "./match-row";
import { Matches } from "./matches";
import { NewLines } from "./new-lines";
import { SkippedInFile } from "./skipped-lines";
import { useChoices } from "./use-choices";
import { useWaiting } from "./use-waiting";

interface PlanProps {
  readonly plan: readonly PlannedLine[];
}

function Totals({ plan, account }: PlanProps & { readonly account: Account }): ReactElement {
  const amounts = plan.map(({ line }) => line.amount);
  const fees = plan.flatMap(({ line }) => line.fee || []);
  const [first, last] = [plan[0]?.line.date, plan.at(-1)?.line.date];
  const [into, out] =
    account.type === "liability" ? ["Payments and refunds", "Charges"] : ["Money in", "Money out"];
  return (
    <Facts
      facts={[
        [countOf(plan.length, "line"), first && last && `${shortDay(first)} – ${shortDay(last)}`],
        [into, <MoneyText amount={sum(amounts.filter((amount) => amount > 0n))} />],
        [out, <MoneyText amount={sum(amounts.filter((amount) => amount < 0n))} />],
        ["After fees of", fees.length > 0 && <MoneyText amount={sum(fees)} />],
      ]}
    />
  );
}

function ImportedBefore({ plan }: PlanProps): ReactElement | undefined {
  const books = useBooks();
  const known = plan.flatMap(({ line, match }) =>
    match?.kind === "known" && !isIn(match, "skipped") ? [{ line, match }] : [],
  );
  if (known.length === 0) return undefined;
  return (
    <details>
      <summary>{countOf(known.length, "line")} imported before</summary>
      <List label="Lines imported before" items={known}>
        {({ line, match }) => (
          <Row
            title={titleOfLine(line)}
            detail={[shortDay(line.date), ...counterpartsInWords(books, match, "In")].join(" · ")}
            aside={<MoneyText amount={line.amount} />}
          />
        )}
      </List>
    </details>
  );
}

function actionInWords(plan: readonly PlannedLine[]): string {
  const [payments, drafts] = [paymentsIn(plan), newLines(plan).length];
  if (payments > 0) return `Post ${countOf(payments, "payment")}${drafts > 0 ? `, draft ${drafts}` : ""}`;
  if (drafts > 0) return `Add ${countOf(drafts, "line")} to Drafts`;
  const skipped = plan.filter(({ isSkipped }) => isSkipped).length;
  const hasMatches = plan.some(({ match }) => match && match.kind !== "known");
  return hasMatches ? "Accept the matches" : `Skip ${countOf(skipped, "line")}`;
}

interface ReviewProps {
  readonly account: Account;
  readonly statement: BankStatement;
  readonly layout?: BankLayout;
  readonly rules: readonly BankRule[];
  readonly onRules: () => void;
  /** With what became of each line, unless the user gave up. */
  readonly onClose: (imported?: readonly PlannedLine[]) => void;
}

interface DecisionsProps extends Omit<ReviewProps, "rules"> {
  readonly survey: Survey;
  readonly isCurrent: boolean;
}

function Decisions({
  account,
  statement,
  layout,
  survey,
  isCurrent,
  onRules,
  onClose,
}: DecisionsProps): ReactElement {
  const [books, session] = [useBooks(), useSession()];
  const [choices, setChoices] = useChoices(account, statement);
  const [feeCode, setFeeCode] = useState(feeAccountOf(books, account)?.code ?? "");
  const [dimensions, setDimensions] = useState({});
  const plan = useMemo(() => planLines(survey, choices), [survey, choices]);
  const fresh = useMemo(() => newLines(plan), [plan]);
  const proposedFor = linesIn(survey.proposed);
  const unticked = fresh.filter(({ line }) => proposedFor.has(line)).length;
  const hasWork = plan.some(({ match }) => match?.kind !== "known");

  async function bringIn(): Promise<void> {
    const feeAccount = books.chart.get(feeCode);
    const asked = { account, statement, layout, choices, feeAccount, dimensions, accepts: acceptsCautions };
    const imported = await importBankLines(session, asked);
    if (imported) onClose(imported);
  }

  return (
    <>
      <Findings findings={survey.findings} />
      {plan.length > 0 && <Totals plan={plan} account={account} />}
      {!hasWork && (
        <Note intent="success" title="Nothing to add">
          {plan.length > 0
            ? "Every line of this file was imported before."
            : "The file has no lines for this account."}
        </Note>
      )}
      <Findings findings={checkNewLines(books, account, plan)} />
      {booksFees(plan) && (
        <AccountField
          label="Book the fees to"
          hint="It is remembered for this account."
          value={feeCode}
          onChange={setFeeCode}
        />
      )}
      {(booksFees(plan) || paymentsIn(plan) > 0) && (
        <AddedTags
          hint="The payments and fees of matched lines take the tags of what they match. Choose a value only to add to them."
          value={dimensions}
          onChange={setDimensions}
        />
      )}
      <Matches proposed={survey.proposed} plan={plan} choices={choices} onChange={setChoices} />
      {fresh.length > 0 && (
        <NewLines survey={survey} lines={fresh} choices={choices} onChange={setChoices} onRules={onRules} />
      )}
      <SkippedInFile
        account={account}
        plan={plan}
        onRestore={(line) => setChoices(withSkipped(choices, line, false))}
      />
      <ImportedBefore plan={plan} />
      <div className="form-foot pinned">
        {unticked > 0 && (
          <p className="quiet">
            {countOf(unticked, "line with an unticked match goes", "lines with an unticked match go")} to
            Drafts.
          </p>
        )}
        <Buttons>
          {hasWork && (
            <ActionButton appearance="primary" disabled={!isCurrent} action={bringIn}>
              {actionInWords(plan)}
            </ActionButton>
          )}
          <Button onClick={() => onClose()}>{hasWork ? "Cancel" : "Done"}</Button>
        </Buttons>
      </div>
    </>
  );
}

/** What would become of each line of the file, with the chance to decide otherwise. */
export function Review({ rules, ...props }: ReviewProps): ReactElement | undefined {
  const { account, statement } = props;
  const [books, waiting] = [useBooks(), useWaiting()];
  const { result: survey, isCurrent } = useWork(
    useCallback(
      () => surveyOf({ books, rules, waiting }, account, statement),
      [books, rules, waiting, account, statement],
    ),
  );
  // Choices name the lines of one reading of one file, so they go with its survey.
  if (survey?.statement !== statement) return undefined;
  return <Decisions {...props} survey={survey} isCurrent={isCurrent} />;
}
