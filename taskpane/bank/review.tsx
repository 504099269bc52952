import { Button } from "@fluentui/react-components";
import { useMemo, useState, type ReactElement } from "react";
import { countOf, importBankLines, sum, waitingOf, type Account } from "../../src/api";
import {
  checkNewLines,
  newLines,
  offersFor,
  planLines,
  withoutMatches,
  withSettlements,
  type BankLine,
  type BankRule,
  type BankStatement,
  type PlannedLine,
} from "../../src/interchange/api";
import type { BankLayout } from "../../src/subjects/bank/api";
import { ActionButton } from "../kit/action";
import { shortDay } from "../kit/days";
import { Buttons, Facts, Note, Section } from "../kit/layout";
import { List } from "../kit/list";
import { MoneyText } from "../kit/money";
import { useBooks, useSession, useStore } from "../kit/session";
import { Findings } from "./findings";
import { LineRow, MatchRow } from "./planned-lines";
import { RuleForm } from "./rule-form";
import { Settlements } from "./settlements";

function Totals({
  plan,
  account,
}: {
  readonly plan: readonly PlannedLine[];
  readonly account: Account;
}): ReactElement {
  const amounts = plan.map(({ line }) => line.amount);
  const [first, last] = [plan[0]?.line.date, plan.at(-1)?.line.date];
  const [into, out] =
    account.type === "liability" ? ["Payments and refunds", "Charges"] : ["Money in", "Money out"];
  return (
    <Facts
      facts={[
        [countOf(plan.length, "line"), first && last && `${shortDay(first)} – ${shortDay(last)}`],
        [into, <MoneyText amount={sum(amounts.filter((amount) => amount > 0n))} />],
        [out, <MoneyText amount={sum(amounts.filter((amount) => amount < 0n))} />],
      ]}
    />
  );
}

function NewLines({
  lines,
  onRules,
}: {
  readonly lines: readonly PlannedLine[];
  readonly onRules: () => void;
}): ReactElement {
  const [ruling, setRuling] = useState<BankLine>();
  function closeRule(): void {
    setRuling(undefined);
    onRules();
  }
  return (
    <Section title={`${countOf(lines.length, "new line")}, for Drafts`}>
      <List label="New lines" items={lines}>
        {(planned) =>
          planned.line === ruling ? (
            <RuleForm description={ruling.description} onClose={closeRule} />
          ) : (
            <LineRow
              planned={planned}
              onRule={planned.category ? undefined : () => setRuling(planned.line)}
            />
          )
        }
      </List>
    </Section>
  );
}

function actionInWords(payments: number, drafts: number): string {
  if (payments > 0) return `Post ${countOf(payments, "payment")}${drafts > 0 ? `, draft ${drafts}` : ""}`;
  return drafts > 0 ? `Add ${countOf(drafts, "line")} to Drafts` : "Accept the matches";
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

/** What would become of each line of the file, with the chance to say no to a match. */
export function Review({ account, statement, layout, rules, onRules, onClose }: ReviewProps): ReactElement {
  const [books, session] = [useBooks(), useSession()];
  const { entries } = useStore(session.drafts.summary);
  const [rejected, setRejected] = useState<ReadonlySet<BankLine>>(new Set());
  const proposed = useMemo(
    () => planLines({ books, rules, waiting: waitingOf(books, entries) }, account, statement),
    [books, rules, entries, account, statement],
  );
  const [ticks, setTicks] = useState<ReadonlyMap<BankLine, boolean>>(new Map());
  const offers = useMemo(
    () => offersFor(books, withoutMatches(proposed, rejected)),
    [books, proposed, rejected],
  );
  const ticked = offers.filter(({ line, isLikely }) => ticks.get(line) ?? isLikely);
  const settling = new Map(ticked.map(({ line, document }) => [line, document.id]));
  const plan = withSettlements(withoutMatches(proposed, rejected), settling);
  const fresh = newLines(plan);
  const known = proposed.filter(({ recognition }) => recognition?.kind === "known");
  const matches = proposed.flatMap(({ line, recognition }) =>
    recognition && recognition.kind !== "known" ? [{ line, recognition }] : [],
  );

  function accept(line: BankLine, isAccepted: boolean): void {
    const others = [...rejected].filter((other) => other !== line);
    setRejected(new Set(isAccepted ? others : [...others, line]));
  }

  const hasWork = known.length < plan.length;
  return (
    <>
      {plan.length > 0 && <Totals plan={plan} account={account} />}
      {!hasWork && (
        <Note intent="success" title="Nothing to add">
          {plan.length > 0
            ? "Every line of this file was imported before."
            : "The file has no lines for this account."}
        </Note>
      )}
      <Findings findings={checkNewLines(books, account, plan)} />
      {matches.length > 0 && (
        <Section title={`${countOf(matches.length, "line")} that you have already`}>
          <p className="quiet">Untick a wrong match, and that line goes to Drafts as new.</p>
          <List label="Matches" items={matches}>
            {(match) => (
              <MatchRow
                {...match}
                isAccepted={!rejected.has(match.line)}
                onAccept={(isAccepted) => accept(match.line, isAccepted)}
              />
            )}
          </List>
        </Section>
      )}
      {offers.length > 0 && (
        <Settlements
          offers={offers}
          chosen={settling}
          onTick={(line, isTicked) => setTicks(new Map(ticks).set(line, isTicked))}
        />
      )}
      {fresh.length > 0 && <NewLines lines={fresh} onRules={onRules} />}
      {known.length > 0 && (
        <details>
          <summary>{countOf(known.length, "line")} imported before</summary>
          <List label="Lines imported before" items={known}>
            {(planned) => <LineRow planned={planned} />}
          </List>
        </details>
      )}
      <div className="form-foot pinned">
        <Buttons>
          {hasWork && (
            <ActionButton
              appearance="primary"
              action={async () =>
                onClose(await importBankLines(session, { account, statement, layout, rejected, settling }))
              }
            >
              {actionInWords(settling.size, fresh.length)}
            </ActionButton>
          )}
          <Button onClick={() => onClose()}>{hasWork ? "Cancel" : "Done"}</Button>
        </Buttons>
      </div>
    </>
  );
}
