import { Button } from "@fluentui/react-components";
import { useState, type ReactElement } from "react";
import { categoriseWaiting, countOf, labelOf, showRules, type Account, type RulesRead } from "../../src/api";
import { grossOf, isIn, newLines, paymentsIn, type PlannedLine } from "../../src/interchange/api";
import { bankAccounts } from "../../src/subjects/reconciliations/api";
import { ActionButton } from "../kit/action";
import { ChoiceField } from "../kit/fields";
import { FileButton } from "../kit/file-button";
import { useFields } from "../kit/form";
import { Buttons, Empty, Note, Screen, Section } from "../kit/layout";
import { announce, announceFailure } from "../kit/messages";
import { go, type Target } from "../kit/navigation";
import { useBooks, useSession } from "../kit/session";
import { FileFields } from "./file-fields";
import { Findings } from "./findings";
import { RecordedMatches } from "./recorded-matches";
import { Review } from "./review";
import { RecordedSkips } from "./skipped-lines";
import { BANK_FILE_ENDINGS, useBankFile } from "./use-bank-file";
import { useRules } from "./use-rules";

function Imported({
  plan,
  account,
}: {
  readonly plan: readonly PlannedLine[];
  readonly account: Account;
}): ReactElement {
  const fresh = newLines(plan);
  const blank = fresh.filter(({ line, category }) => !category && grossOf(line) !== 0n).length;
  const paid = paymentsIn(plan);
  const had = plan.filter(({ match }) => match && !isIn(match, "document") && !isIn(match, "skipped")).length;
  const skipped = plan.filter(
    ({ match, isSkipped }) => isSkipped || (match && isIn(match, "skipped")),
  ).length;
  const withoutDrafts = "Nothing to add to Drafts";
  return (
    <Note
      intent="success"
      title={fresh.length > 0 ? `Added ${countOf(fresh.length, "line")} to Drafts` : withoutDrafts}
    >
      <div className="stack">
        <p>
          {paid > 0 && `Posted ${countOf(paid, "payment")}. `}
          {had > 0 && `You had ${countOf(had, "line")} already. `}
          {skipped > 0 && `Skipped ${countOf(skipped, "line")}. `}
          {blank > 0 && `${countOf(blank, "line needs", "lines need")} an account on the Drafts sheet. `}
          {fresh.length > 0 && "What is on Drafts isn't in the books until you post it."}
        </p>
        <Buttons>
          {fresh.length > 0 && <Button onClick={() => go("drafts")}>Go to Drafts</Button>}
          <Button onClick={() => go("reconcile", { account: account.code })}>Reconcile</Button>
        </Buttons>
      </div>
    </Note>
  );
}

function Rules({ rules }: Pick<RulesRead, "rules">): ReactElement {
  const [books, session] = [useBooks(), useSession()];
  async function apply(): Promise<void> {
    const filled = await categoriseWaiting(session);
    announce(
      filled > 0
        ? `Filled in ${countOf(filled, "cell")} on Drafts.`
        : "No rule or earlier entry fits a blank bank line on Drafts.",
    );
  }
  return (
    <Section title={rules.length > 0 ? countOf(rules.length, "rule") : "Rules"}>
      <p className="quiet">
        A line gets its account from the first rule that fits, or else from how its payee was last booked.
      </p>
      <Buttons>
        <ActionButton action={() => showRules(session.workbook, books)}>Edit the rules</ActionButton>
        <ActionButton action={apply}>Apply to Drafts</ActionButton>
      </Buttons>
    </Section>
  );
}

function AccountFiles({ account }: { readonly account: Account }): ReactElement {
  const { drafts } = useSession();
  const file = useBankFile(account, `bank file for ${account.code}`);
  const [{ rules, findings }, readRules] = useRules();
  const [imported, setImported] = useState<readonly PlannedLine[]>();
  const { picked, statement, reading } = file;

  function close(plan?: readonly PlannedLine[]): void {
    file.pick(undefined);
    setImported(plan);
    if (plan && newLines(plan).length > 0) drafts.show().catch(announceFailure);
  }

  return (
    <>
      <Buttons>
        <FileButton appearance={picked ? undefined : "primary"} accept={BANK_FILE_ENDINGS} onFile={file.pick}>
          {picked ? "Choose another file" : "Choose a file"}
        </FileButton>
        {!picked && <span className="quiet">CSV, OFX, QIF or CAMT</span>}
      </Buttons>
      <FileFields file={file} />
      {!picked && imported && <Imported plan={imported} account={account} />}
      {!picked && <Rules rules={rules} />}
      <Findings findings={findings} />
      {statement && (
        <Review
          account={account}
          statement={statement}
          layout={reading?.layout}
          rules={rules}
          onRules={readRules}
          onClose={close}
        />
      )}
      {!picked && <RecordedMatches account={account} />}
      {!picked && <RecordedSkips account={account} />}
    </>
  );
}

export default function Bank(target: Target): ReactElement {
  const accounts = bankAccounts(useBooks()).filter(({ active }) => active);
  const { values, set } = useFields({ code: target.account }, `bank files opened on ${target.account}`);
  const account = accounts.find((each) => each.code === values.code) ?? accounts[0];
  return (
    <Screen title="Bank files">
      {account ? (
        <>
          <ChoiceField
            label="Account"
            choices={accounts.map((each) => [each.code, labelOf(each)])}
            value={account.code}
            onChange={(code) => set({ code })}
          />
          <AccountFiles key={account.code} account={account} />
        </>
      ) : (
        <Empty
          title="No bank or card account yet"
          action={<Button onClick={() => go("accounts")}>Go to Accounts</Button>}
        >
          Mark an account as cash or as a card, and then bring in its files here.
        </Empty>
      )}
    </Screen>
  );
}
